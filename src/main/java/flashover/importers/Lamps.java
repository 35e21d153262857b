package flashover.importers;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Lamp;
import flashover.grid.Light;
import flashover.grid.Square;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;

/** Puts a file's lights on the map. */
final class Lamps {
    private static final int MOST = 2_000;

    /** A light where it was drawn, in squares from the map's top left. */
    record Drawn(double x, double y, Light light) {}

    private Lamps() {}

    /** Each goes to the nearest open square on its own side of the drawn walls, which the grid may have moved past it. A square keeps its strongest. */
    static List<Lamp> placed(List<Drawn> lights, Board board, List<Stroke> strokes) {
        STRtree walls = new STRtree();
        strokes.forEach(it -> walls.insert(new Envelope(it.line().p0, it.line().p1), it.line()));
        Area open = board.open();
        Map<Square, Lamp> lamps = new TreeMap<>();
        for (Drawn light : lights) {
            Square under = new Square((int) Math.floor(light.x()), (int) Math.floor(light.y()));
            Area near = board.contains(under) && lamps.size() < MOST
                    ? Area.of(under).grown().within(open)
                    : Area.NONE;
            near.squares().stream()
                    .min(comparingDouble(
                            it -> distance(new LineSegment(light.x(), light.y(), it.x() + 0.5, it.y() + 0.5), walls)))
                    .ifPresent(at -> lamps.merge(
                            at,
                            new Lamp(at, light.light()),
                            BinaryOperator.maxBy(comparingInt(it -> it.light().reach()))));
        }
        return List.copyOf(lamps.values());
    }

    /** A way through a wall counts as longer than any that is clear. */
    private static double distance(LineSegment way, STRtree walls) {
        List<?> near = walls.query(new Envelope(way.p0, way.p1));
        return way.getLength()
                + (near.stream().anyMatch(wall -> way.intersection((LineSegment) wall) != null) ? Board.LARGEST : 0);
    }
}
