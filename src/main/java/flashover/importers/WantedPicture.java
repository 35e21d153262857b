package flashover.importers;

import flashover.grid.Art;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Where a picture that is kept in another file belongs on a map, in squares. {@code path} is its author's, may be empty, and is never opened. */
public record WantedPicture(String path, double x, double y, double width, double height) {
    /** Throws IllegalArgumentException if no picture could lie there. */
    public WantedPicture {
        if (Math.min(width, height) < Art.SMALLEST) {
            throw new IllegalArgumentException("its picture is less than half a square across");
        }
    }

    public Art laid(String id) {
        return new Art(id, x, y, width, height);
    }

    /** The last part of its path, or null if it has none. */
    public @Nullable String name() {
        String last = StringUtils.substringAfterLast(
                "/" + StringUtils.substringBefore(path, '?').replace('\\', '/'), '/');
        try {
            return ImportedMap.line(URLDecoder.decode(last.replace("+", "%2B"), StandardCharsets.UTF_8));
        } catch (IllegalArgumentException notEncoded) {
            return ImportedMap.line(last);
        }
    }

    /** The file of that name, whatever its extension, or else the first. */
    public Path among(List<Path> files) {
        return files.stream()
                .filter(file -> stem(String.valueOf(file.getFileName())).equalsIgnoreCase(stem(String.valueOf(name()))))
                .findFirst()
                .orElse(files.get(0));
    }

    private static String stem(String name) {
        return StringUtils.substringBeforeLast(name, ".");
    }
}
