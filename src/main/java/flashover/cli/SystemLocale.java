package flashover.cli;

import flashover.storage.BadFile;
import flashover.storage.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * On Linux, Java decodes file names by the locale that it starts in, and no option changes that. With {@code LC_ALL=C}
 * each byte past ASCII is replaced before the app runs, so a folder named José can't be reached.
 */
public final class SystemLocale {
    private static final String REPLACED = "\uFFFD";
    private static final String UTF_8_LOCALE = "C.UTF-8";

    /** Java can neither read nor pass on its own arguments whole, so a shell takes them from the kernel. */
    private static final String RUN_PARENT_AGAIN = "mapfile -d '' words < /proc/$PPID/cmdline && exec \"${words[@]}\"";

    private SystemLocale() {}

    /** If a name was lost, runs this same command in a UTF-8 locale and returns its exit status. */
    public static OptionalInt rerunIfNamesAreLost(String... args) {
        boolean lost = Stream.concat(
                        Stream.of(args), Stream.of(System.getProperty("user.home"), System.getProperty("user.dir")))
                .anyMatch(name -> name.contains(REPLACED));
        if (!lost || UTF_8_LOCALE.equals(System.getenv("LC_ALL")) || !Files.exists(Path.of("/proc/self/cmdline"))) {
            return OptionalInt.empty();
        }
        ProcessBuilder again = new ProcessBuilder("bash", "-c", RUN_PARENT_AGAIN).inheritIO();
        again.environment().put("LC_ALL", UTF_8_LOCALE);
        try {
            Process app = again.start();
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                app.destroy();
                app.onExit().join();
            }));
            return OptionalInt.of(app.onExit().join().exitValue());
        } catch (IOException noShell) {
            return OptionalInt.empty();
        }
    }

    /** Throws BadFile if part of the name was lost, since what is left of it would be some other file or folder. */
    public static Path path(String name) {
        try {
            Path path = Path.of(name);
            String whole = path.isAbsolute() ? name : System.getProperty("user.dir") + "/" + name;
            // Maven is a Java program too, and passes on a question mark for each byte that it lost.
            if ((whole.contains(REPLACED) || whole.contains("??")) && !Files.exists(path)) {
                throw unreadable(whole);
            }
            return path;
        } catch (InvalidPathException invalid) {
            throw name.contains(REPLACED) ? unreadable(name) : new BadFile(name + ": " + invalid.getReason(), invalid);
        }
    }

    private static BadFile unreadable(String name) {
        return new BadFile(
                name + ": Java can't read this name in the system's encoding, "
                        + System.getProperty("native.encoding")
                        + ". Nothing was changed. Set LC_ALL to a locale that can spell it, such as C.UTF-8, or use a folder with a plain name");
    }

    /** The Flashover folder in the user's home. Throws BadFile if Java can't name it. */
    public static Home usualHome() {
        var unused = path(System.getProperty("user.home"));
        return Home.usual();
    }
}
