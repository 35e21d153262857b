package flashover.grid;

import static java.util.stream.Collectors.joining;

import java.awt.geom.Line2D;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The walls as an imported file drew them, which no rule uses. Each edge that the import made of them has the stretches of
 * line that lie nearest to it, so a line is shown only while its edge is a wall, and only to those who know of that wall.
 */
public record Tracing(Map<Edge, List<Line>> lines) {
    public static final Tracing NONE = new Tracing(Map.of());

    /** In hundredths of a square, from the top left of its edge's second square. */
    public record Line(int x1, int y1, int x2, int y2) {
        public static final double SQUARE = 100;

        private static Line parse(String text) {
            if (!text.matches("(-?\\d{1,3} ){3}-?\\d{1,3}")) {
                throw new IllegalArgumentException("a line is four whole numbers, like \"0 0 0 100\"");
            }
            int[] ends = Stream.of(text.split(" ")).mapToInt(Integer::parseInt).toArray();
            return new Line(ends[0], ends[1], ends[2], ends[3]);
        }

        private boolean hides(Line other, double eyeX, double eyeY) {
            return !equals(other)
                    && Line2D.linesIntersect(
                            x1, y1, x2, y2, eyeX, eyeY, (other.x1 + other.x2) / 2.0, (other.y1 + other.y2) / 2.0);
        }

        @Override
        public String toString() {
            return x1 + " " + y1 + " " + x2 + " " + y2;
        }
    }

    public Tracing {
        lines = Collections.unmodifiableMap(new LinkedHashMap<>(lines));
    }

    /** Reads what {@link #text} writes. */
    public static Tracing parse(Map<Edge, String> text) {
        Map<Edge, List<Line>> lines = new LinkedHashMap<>();
        text.forEach((edge, all) -> lines.put(
                edge,
                all.isBlank()
                        ? List.of()
                        : Stream.of(all.split(","))
                                .map(line -> Line.parse(line.strip()))
                                .toList()));
        return new Tracing(lines);
    }

    public Map<Edge, String> text() {
        Map<Edge, String> text = new LinkedHashMap<>();
        lines.forEach(
                (edge, all) -> text.put(edge, all.stream().map(Line::toString).collect(joining(", "))));
        return text;
    }

    /** Only the lines of these walls, and of those only what is in plain sight from a known square beside its wall. */
    public Tracing seenFrom(Area known, Predicate<Edge> wall) {
        Map<Edge, List<Line>> seen = new LinkedHashMap<>();
        lines.forEach((edge, all) -> {
            if ((known.contains(edge.a()) || known.contains(edge.b())) && wall.test(edge)) {
                seen.put(
                        edge,
                        all.stream()
                                .filter(line -> (known.contains(edge.a()) && inSight(edge, edge.a(), line, all))
                                        || (known.contains(edge.b()) && inSight(edge, edge.b(), line, all)))
                                .toList());
            }
        });
        return new Tracing(seen);
    }

    private static boolean inSight(Edge edge, Square eye, Line line, List<Line> others) {
        double x = (eye.x() - edge.b().x() + 0.5) * Line.SQUARE;
        double y = (eye.y() - edge.b().y() + 0.5) * Line.SQUARE;
        return others.stream().noneMatch(other -> other.hides(line, x, y));
    }

    Tracing shifted(int dx, int dy, Predicate<Square> onMap) {
        Map<Edge, List<Line>> moved = new LinkedHashMap<>();
        lines.forEach((edge, all) -> moved.put(edge.shifted(dx, dy), all));
        moved.keySet().removeIf(edge -> !onMap.test(edge.a()) || !onMap.test(edge.b()));
        return new Tracing(moved);
    }
}
