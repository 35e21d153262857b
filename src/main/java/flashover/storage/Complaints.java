package flashover.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.util.Collection;

/** Jackson's failures and pointers, in words for whoever typed the file. */
final class Complaints {
    private Complaints() {}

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
