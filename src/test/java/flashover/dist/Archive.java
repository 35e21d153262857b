package flashover.dist;

import flashover.encounter.Lists;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The runtime's class-data archive. Its list of classes is recorded afresh by every build, so it can't go stale. */
final class Archive {
    /** What a start needs and the rehearsal can't load, having no display, graphics card or runtime of its own. */
    private static final Pattern UNREHEARSED = Pattern.compile(
            "(flashover/Main|sun/net/www/protocol/jrt/|com/sun/glass/ui/((gtk|mac|win)/|InvokeLater|(System)?Clipboard)"
                    + "|com/sun/prism/(es2|d3d|ps|impl/ps)/).*\\.class");

    /** What the rehearsal loads only because it runs from jars, or for its own purposes. */
    private static final Pattern REHEARSAL_ONLY = Pattern.compile(
            "^(@[a-z-]+ )?(java/util/(jar|zip/Zip)|sun/net/www/protocol/jar|sun/security/(provider|jca|util)|org/apache/commons/lang3/(Array|System|Thread))");

    private Archive() {}

    static void dump(Path runtime, Path work) throws IOException, InterruptedException {
        Path classes = work.resolve("classes.txt");
        Path log = work.resolve("rehearsal.log");
        boolean whole = Jdk.java(
                Jdk.HOME,
                log,
                "-XX:DumpLoadedClassList=" + classes,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                Jdk.CLASS_PATH,
                Rehearsal.class.getName(),
                work.resolve("home"));
        if (!whole) {
            System.err.println("The rehearsal stopped early, so the app will start more slowly. See " + log);
        }
        Files.write(
                classes,
                Lists.concat(
                        Lists.minus(Files.readAllLines(classes), REHEARSAL_ONLY.asPredicate()), unrehearsed(runtime)));
        log = work.resolve("archive.log");
        if (!Jdk.java(
                runtime, log, "-Xshare:dump", "-XX:+UseSerialGC", "-Xmx256m", "-XX:SharedClassListFile=" + classes)) {
            throw new IllegalStateException("The class-data archive could not be made. See " + log);
        }
    }

    private static List<String> unrehearsed(Path runtime) throws IOException {
        try (FileSystem image =
                FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", runtime.toString()))) {
            return Packager.files(image.getPath("/modules")).stream()
                    .map(file -> file.subpath(2, file.getNameCount()).toString())
                    .filter(UNREHEARSED.asMatchPredicate())
                    .map(file -> file.replace(".class", ""))
                    .toList();
        }
    }
}
