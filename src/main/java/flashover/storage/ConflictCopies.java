package flashover.storage;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that syncing services give to the second version of a file that was changed on two computers. */
final class ConflictCopies {
    /** Syncthing's, Dropbox's in several languages, Nextcloud's and ownCloud's, and Google Drive's. */
    private static final Pattern CONFLICT_MARKER = Pattern.compile("(?i)[._](sync-)?conflict-\\d{8}-\\d{6}"
            + "|\\(.*(conflicted copy|case conflict|(conflic?t|konflikt).*\\d{4}-\\d\\d-\\d\\d).*\\)"
            + "|\\[conflict( \\d+)?]");

    /** Google Drive's number, and OneDrive's with the name that Windows or macOS gives a computer. */
    private static final Pattern SERVICE_SUFFIX = Pattern.compile(
            " ?\\(\\d+\\)|-(DESKTOP|LAPTOP|WIN)-[A-Z0-9]{5,}(-\\d+)?|-.*(MacBook|iMac|Mac[ -](mini|Studio|Pro)).*");

    private ConflictCopies() {}

    static boolean hasConflictMarker(Path file) {
        return CONFLICT_MARKER.matcher(stem(file)).find();
    }

    /** Whether the file's name is the original's with an ending that only a service would add. */
    static boolean namedByAService(Path file, Path original) {
        return SERVICE_SUFFIX.matcher(suffix(file, original)).matches();
    }

    /** The file among these whose name, with a number or a computer's name added, is this one's. */
    static Optional<Path> original(Path file, List<Path> others) {
        return others.stream()
                .filter(other -> suffix(file, other).matches(" \\d+| ?\\(\\d+\\)|-.+"))
                .max(comparingInt(other -> stem(other).length()));
    }

    /** What the file's name adds to the original's, or nothing if it doesn't start with that. */
    static String suffix(Path file, Path original) {
        return stem(file).startsWith(stem(original))
                ? stem(file).substring(stem(original).length())
                : "";
    }

    /** Every other version of one of Flashover's own files. Nobody names these, so any ending added to the name marks a copy. */
    static List<Path> of(Path original) {
        try (Stream<Path> files =
                Files.list(requireNonNull(original.toAbsolutePath().getParent()))) {
            return files.filter(file -> file.toString().endsWith(".json")
                            && suffix(file, original).matches("[-_ .(\\[].*")
                            && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException noFolder) {
            return List.of();
        }
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.json$", "");
    }
}
