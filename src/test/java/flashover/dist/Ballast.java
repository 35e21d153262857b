package flashover.dist;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The large parts of the JDK that come with ImageIO's modules and are never run: Swing's looks, sound, XML parsers and TLS. */
final class Ballast {
    private static final List<String> FOLDERS = List.of(
            "/java.base/sun/security/ssl",
            "/java.desktop/com/sun/java/swing",
            "/java.desktop/com/sun/media/sound",
            "/java.desktop/javax/swing/colorchooser",
            "/java.desktop/javax/swing/plaf",
            "/java.desktop/javax/swing/table",
            "/java.desktop/javax/swing/text",
            "/java.desktop/javax/swing/tree",
            "/java.desktop/sun/print",
            "/java.desktop/sun/swing",
            "/java.xml/com/sun/org",
            "/java.xml/com/sun/xml");

    private Ballast() {}

    /** For jlink's --exclude-resources. It refuses to lose a whole package, so the smallest class of each stays. */
    static String pattern() throws IOException {
        Map<Path, Path> kept = new TreeMap<>();
        Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
        for (String folder : FOLDERS) {
            try (Stream<Path> files = Files.walk(modules.resolve(folder.substring(1)))) {
                for (Path file :
                        files.filter(it -> it.toString().endsWith(".class")).toList()) {
                    Path smallest = kept.get(file.getParent());
                    if (smallest == null || Files.size(file) < Files.size(smallest)) {
                        kept.put(file.getParent(), file);
                    }
                }
            }
        }
        String stays = kept.values().stream()
                .map(file -> Pattern.quote("/" + modules.relativize(file)))
                .collect(Collectors.joining("|"));
        return "regex:(?=" + String.join("|", FOLDERS) + ")(?!" + stays + ").*\\.class";
    }
}
