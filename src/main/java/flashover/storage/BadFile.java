package flashover.storage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Graphemes;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** A file that can't be used. The message names the file, the place and the cause, and is fit to show as it is. */
public class BadFile extends RuntimeException {
    private static final int LONGEST = 900;

    public BadFile(String message) {
        super(oneLine(message));
    }

    public BadFile(String message, Throwable cause) {
        super(oneLine(message), cause);
    }

    /** A message may quote any text from the file, so it is cleaned up for showing on one line. */
    private static String oneLine(String message) {
        return Graphemes.abbreviateMiddle(message.replaceAll("\\p{Cntrl}", " "), LONGEST);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }

    public static BadFile of(Path file, IOException failure) {
        String message = file + ": " + reason(failure);
        return failure instanceof NoSuchFileException ? new BadFile(message, failure) : new Unreadable(message);
    }

    /** Rethrows an IllegalArgumentException as a BadFile that names this file. */
    public static <T> T wrapErrors(Path file, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (IllegalArgumentException wrong) {
            throw new BadFile(file + ": " + wrong.getMessage(), wrong);
        }
    }

    /** The cause in words. For the commonest ones, the JDK's message holds only the path. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file is where a folder should be";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return requireNonNullElse(reason, failure.getClass().getSimpleName());
    }

    /** A file that can't be read just now, or is from a later version. It may be perfectly whole, and must be left alone. */
    public static final class Unreadable extends BadFile {
        Unreadable(String message) {
            super(message);
        }
    }
}
