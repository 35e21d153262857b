package flashover.grid;

import java.util.StringJoiner;
import java.util.regex.Pattern;

/** An area written as squares and rectangles: {@code "B2:D3 F4"}. */
final class AreaText {
    private static final Pattern GAP = Pattern.compile("[\\s,]+");
    private static final Pattern COLON = Pattern.compile("\\s*:\\s*");

    private AreaText() {}

    static Area parse(String text) {
        Area.Builder area = new Area.Builder();
        GAP.splitAsStream(COLON.matcher(text).replaceAll(":"))
                .filter(part -> !part.isEmpty())
                .map(part -> part.split(":", 2))
                .forEach(ends -> area.add(Area.between(Square.parse(ends[0]), Square.parse(ends[ends.length - 1]))));
        return area.build();
    }

    static String of(Area area) {
        StringJoiner text = new StringJoiner(" ");
        Area.Builder written = new Area.Builder();
        for (Square corner : area) {
            if (written.contains(corner.x(), corner.y())) {
                continue;
            }
            int width = run(area, corner, written);
            int height = 1;
            while (run(area, corner.plus(0, height), written) >= width) {
                height++;
            }
            written.add(Area.block(corner, width, height));
            text.add(width * height == 1 ? corner.toString() : corner + ":" + corner.plus(width - 1, height - 1));
        }
        return text.toString();
    }

    private static int run(Area area, Square from, Area.Builder written) {
        int x = from.x();
        while (area.contains(x, from.y()) && !written.contains(x, from.y())) {
            x++;
        }
        return x - from.x();
    }
}
