package flashover.importers;

import flashover.grid.Art;
import java.awt.geom.Rectangle2D;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A storey's picture, which is kept in another file. {@code path} is its author's, may be empty, and is never opened. {@code place} is
 * where the whole of it belongs on the map, in squares, and {@code shown} the part of that which is the storey's.
 */
public record WantedPicture(String path, Rectangle2D place, Rectangle2D shown) {
    /** Throws IllegalArgumentException if no picture could lie there. */
    public WantedPicture {
        if (Math.min(place.getWidth(), place.getHeight()) < Art.SMALLEST) {
            throw new IllegalArgumentException("its picture is less than half a square across");
        }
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

    /** The file of that name, whatever its extension. */
    public Optional<Path> among(List<Path> files) {
        String name = name();
        return files.stream()
                .filter(file ->
                        name != null && stem(String.valueOf(file.getFileName())).equalsIgnoreCase(stem(name)))
                .findFirst();
    }

    private static String stem(String name) {
        return StringUtils.substringBeforeLast(name, ".");
    }
}
