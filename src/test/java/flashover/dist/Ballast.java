package flashover.dist;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/** The large parts of the JDK and the libraries that are never run. The app uses AWT only for pictures in memory, and has no network. */
final class Ballast {
    private static final List<String> EVERYWHERE = List.of(
            "atlantafx/base/(controls|layout|util)",
            "com/sun/(crypto|java/swing|media/sound|org|xml)",
            "com/sun/javafx/(charts|scene/control/skin/caspian)",
            "com/sun/prism/j2d",
            "javafx/(print|scene/chart)",
            "javax/(net/ssl|print|sound|xml/catalog)",
            "javax/swing/(colorchooser|plaf|table|text|tree)",
            "jdk/xml/internal",
            "org/apache/commons/lang3/(builder|concurrent|reflect|text|time)",
            "org/apache/commons/text/(lookup|numbers|translate)",
            "org/locationtech/jts/(awt|coverage|geomgraph|io|noding|operation|precision|simplify|triangulate)",
            "sun/net/(ftp|www/http|www/protocol/https?)",
            "sun/(print|swing)",
            "sun/security/(ec|pkcs|pkcs12|provider/certpath|rsa|ssl|tools|util/math|validator|x509)");

    /** Other systems may start their AWT differently, and have not been tried without these. */
    private static final List<String> ON_LINUX = List.of(
            "com/sun/(accessibility|beans|swing)",
            "java/awt/dnd",
            "javax/(accessibility|swing)",
            "sun/awt/(X11|datatransfer|im|screencast)",
            "sun/font(?!/(AttributeValues|EAttribute|FontAccess|FontUtilities))",
            "sun/java2d/(opengl|x11|xr)");

    private static final Pattern FOLDERS = Pattern.compile(
            Stream.concat(EVERYWHERE.stream(), SystemUtils.IS_OS_LINUX ? ON_LINUX.stream() : Stream.of())
                    .collect(Collectors.joining("|", "(", ")/[\\w/$.-]+")));

    /** Pictures for the JDK's documents, native libraries that the runtime has unpacked, and JavaFX's own theme. */
    private static final String RESOURCES =
            ".*/doc-files/.*|/javafx[^/]+/[^/]+\\.(so|dll|dylib|jar)|.*/skin/modena/.*\\.(css|png)";

    /** For jlink's --exclude-files. */
    static final String FILES =
            "regex:.*/(lib(awt_xawt|fontmanager|freetype|jawt|jsig|jsound|mlib_image|prefs|splashscreen)\\.so"
                    + "|(jrunscript|keytool)(\\.exe)?|jexec|classlist|cacerts|public_suffix_list\\.dat)";

    private Ballast() {}

    /** Stops the build if the app has come to use any of it. */
    static void check(FileSystem app) throws IOException {
        Matcher used = FOLDERS.matcher(Packager.code(app, "/flashover"));
        if (used.find()) {
            throw new IllegalStateException("The app uses " + used.group() + ", so take that off Ballast's list");
        }
    }

    /** For jlink's --exclude-resources. It refuses to lose a whole package, so the smallest file of each stays. */
    static String resources(List<Path> jars) throws IOException {

        List<String> kept = new ArrayList<>();
        try (Stream<Path> modules =
                Files.list(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
            for (Path module : modules.toList()) {
                kept.addAll(smallest(module));
            }
        }
        for (Path jar : jars) {
            try (FileSystem library = FileSystems.newFileSystem(jar)) {
                kept.addAll(smallest(library.getPath("/")));
            }
        }
        return "regex:" + RESOURCES + "|/[^/]+/(?=" + FOLDERS + ")(?!" + String.join("|", kept) + ").*";
    }

    private static List<String> smallest(Path root) throws IOException {
        Map<Path, Path> smallest = new TreeMap<>();
        for (Path file : Packager.files(root)) {
            if (FOLDERS.matcher(root.relativize(file).toString()).matches()) {
                Path other = smallest.get(file.getParent());
                if (other == null || weight(file) < weight(other)) {
                    smallest.put(file.getParent(), file);
                }
            }
        }
        return smallest.values().stream()
                .map(file -> Pattern.quote(root.relativize(file).toString()))
                .toList();
    }

    /** A package that has classes must keep one. */
    private static long weight(Path file) throws IOException {
        return Files.size(file) + (file.toString().endsWith(".class") ? 0 : Integer.MAX_VALUE);
    }
}
