package flashover.grid;

import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;

/** A board's walls, shut doors and rock faces as exact segments. It shares no code with {@link Sight}, so that it can check it. */
public final class Occluders {
    private static final Set<Barrier> OPAQUE = Set.of(Barrier.WALL, Barrier.DOOR, Barrier.SECRET_DOOR, Barrier.ICE);
    private final STRtree segments = new STRtree();

    public Occluders(Board board) {
        for (int y = 0; y <= board.height(); y++) {
            for (int x = 0; x <= board.width(); x++) {
                boolean rock = board.ground(x, y) == Ground.SOLID;
                if (OPAQUE.contains(board.barrier(x, y, Direction.WEST))
                        || rock != (board.ground(x - 1, y) == Ground.SOLID)) {
                    add(new LineSegment(x, y, x, y + 1));
                }
                if (OPAQUE.contains(board.barrier(x, y, Direction.NORTH))
                        || rock != (board.ground(x, y - 1) == Ground.SOLID)) {
                    add(new LineSegment(x, y, x + 1, y));
                }
            }
        }
    }

    /** Whether the line between two centres touches no segment, not even at its end. */
    public boolean clear(Square from, Square to) {
        LineSegment line = new LineSegment(
                new Coordinate(from.x() + 0.5, from.y() + 0.5), new Coordinate(to.x() + 0.5, to.y() + 0.5));
        List<?> near = segments.query(new Envelope(line.p0, line.p1));
        return near.stream().allMatch(segment -> line.intersection((LineSegment) segment) == null);
    }

    private void add(LineSegment segment) {
        segments.insert(new Envelope(segment.p0, segment.p1), segment);
    }
}
