package flashover.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.io.IOException;
import java.util.Collection;

/** Jackson's failures and pointers, in words for whoever typed the file. */
final class JsonErrors {
    private JsonErrors() {}

    /** " (steps #3, at)": people count from 1. */
    static String place(JsonPointer at) {
        StringBuilder place = new StringBuilder();
        for (JsonPointer rest = at; !rest.matches(); rest = rest.tail()) {
            boolean index = rest.getMatchingIndex() >= 0;
            place.append(
                    index
                            ? " #" + (rest.getMatchingIndex() + 1)
                            : (place.isEmpty() ? "" : ", ") + rest.getMatchingProperty());
        }
        return place.isEmpty() ? "" : " (" + place + ")";
    }

    /** ", line 3: not valid JSON: ...", from the failure's type and location. Jackson's own words are for programmers. */
    static String syntax(JsonProcessingException failure, byte[] bytes) {
        JsonLocation at = failure.getLocation();
        if (failure instanceof StreamConstraintsException || at == null) {
            return ": not valid JSON: it is nested too deeply, or has a name or a number that is too long";
        }
        long offset = at.getByteOffset();
        String cause;
        if (failure instanceof MismatchedInputException) {
            cause = "there is more after the last closing bracket";
        } else if (failure instanceof JsonEOFException || offset >= bytes.length) {
            cause = "it ends too soon";
        } else if (failure.getProcessor() instanceof JsonParser parser && isDuplicate(bytes, at)) {
            cause = '"' + parser.getParsingContext().getCurrentName() + "\" is given twice";
        } else if (offset >= 0 && Character.isISOControl(bytes[(int) offset])) {
            cause = "there is an unfinished value, a line break inside quotes, or an invisible character";
        } else {
            cause = "near column " + at.getColumnNr()
                    + ", look for a missing or extra comma, colon, bracket or \\, or text without straight double quotes";
        }
        return ", line " + at.getLineNr() + ": not valid JSON: " + cause;
    }

    /** A field given twice has no exception type of its own, but is the one mistake that a lenient parser gets past. */
    private static boolean isDuplicate(byte[] bytes, JsonLocation mistake) {
        try (JsonParser lenient = Json.MAPPER.createParser(bytes)) {
            lenient.disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
            while (lenient.nextToken() != null) {
                // Text is skipped unread, since it may be a whole picture.
            }
            return true;
        } catch (JsonProcessingException other) {
            JsonLocation at = other.getLocation();
            return at != null && (at.getLineNr() != mistake.getLineNr() || at.getColumnNr() != mistake.getColumnNr());
        } catch (IOException unreadable) {
            return false;
        }
    }

    static String cause(JsonProcessingException failure) {
        for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
            if (cause instanceof IllegalArgumentException && !(cause instanceof NumberFormatException)) {
                return requireNonNull(cause.getMessage());
            }
        }
        if (failure instanceof InvalidNullException) {
            return "a value is missing";
        }
        if (failure instanceof UnrecognizedPropertyException unknown) {
            return "unknown field \"" + unknown.getPropertyName() + '"';
        }
        Class<?> wanted = failure instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
        if (wanted == null) {
            return failure.getCause() instanceof InputCoercionException
                    ? "that number is too large"
                    : "this value can't be used here";
        }
        return "expected "
                + switch (wanted.getSimpleName()) {
                    case "int", "Integer", "long", "Long" -> "a whole number";
                    case "double", "Double" -> "a number";
                    case "boolean", "Boolean" -> "true or false";
                    case "String" -> "text in quotes";
                    default ->
                        Collection.class.isAssignableFrom(wanted) ? "a list between [ and ]" : "fields between { and }";
                };
    }
}
