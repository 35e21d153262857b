package flashover.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import flashover.storage.BadFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.regex.Pattern;

/** A reader with its samples. Whatever it is given, it must either refuse clearly or accept and put to use. */
record Trial(Samples samples, Path input, Use use) {
    private static final Pattern JARGON = Pattern.compile(
            "Exception|\\b(java|com|org|flashover)\\.[a-z]+\\.|`(?=\\w{8})|Cannot |out of bounds|For input string|: null$|Illegal|bound must|[a-z]+[A-Z]\\w*\\[\\w+=");
    private static final int LONGEST_MESSAGE = 1200;

    /** Reads the input and uses it. It refuses by throwing BadFile, or by returning false. */
    @FunctionalInterface
    interface Use {
        boolean of(Path input, Random random) throws IOException;
    }

    /** Returns whether the file was accepted, and throws on a fault. The play is seeded by the file, so that it alone repeats one. */
    boolean run(byte[] file) throws IOException {
        try {
            return use.of(Files.write(input, file), new Random(Arrays.hashCode(file)));
        } catch (BadFile refusal) {
            return refused(refusal, input);
        }
    }

    /** What the message only quotes from the input is not held against it. */
    static boolean refused(RuntimeException refusal, Path input) throws IOException {
        String text = new String(Files.readAllBytes(input), UTF_8);
        String message = String.valueOf(refusal.getMessage());
        if (message.length() < 10
                || message.length() > LONGEST_MESSAGE + (refusal instanceof BadFile ? 0 : text.length())
                || JARGON.matcher(message).results().anyMatch(jargon -> !text.contains(jargon.group()))) {
            throw new AssertionError("not a message for a GM: " + message, refusal);
        }
        return false;
    }
}
