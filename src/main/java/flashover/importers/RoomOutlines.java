package flashover.importers;

import static java.util.Objects.requireNonNull;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/** The rooms that a drawing's lines make, and what lies round each of them. */
final class RoomOutlines {
    /** A wall this far from the centre of a square on the rim runs along the rim. */
    private static final double RIM_REACH = 1.6;

    /** How far to one side of a line its room is looked for. */
    private static final double ASIDE = 0.25;

    /** The counts are of edges. {@code doors} takes in doorways and gaps, and {@code openings} windows too. */
    static final class Outline {
        final int index;
        final Area area;
        final int size;
        final Envelope box = new Envelope();
        final Map<Outline, List<Stroke>> neighbours = new LinkedHashMap<>();
        int walls;
        int objects;
        int railings;
        int openings;
        int doors;
        int gaps;

        /** How many of its squares are on the map's rim, and those of them from which no wall bars the way off the map. */
        int rim;

        final List<Square> openRim = new ArrayList<>();

        private Outline(Room room) {
            index = room.index();
            area = room.area();
            size = area.size();
            area.forEach(square -> box.expandToInclude(square.x(), square.y()));
        }

        private void add(Outline other, Stroke stroke) {
            neighbours.computeIfAbsent(other, it -> new ArrayList<>()).add(stroke);
            walls++;
            objects += stroke.kind() == Stroke.Kind.OBJECT ? 1 : 0;
            railings += stroke.kind() == Stroke.Kind.RAILING ? 1 : 0;
            openings += stroke.opening() ? 1 : 0;
            doors += stroke.opening() && !stroke.windowLike() ? 1 : 0;
            gaps += stroke.kind() == Stroke.Kind.GAP ? 1 : 0;
        }
    }

    private final GridSnapper snapped;
    private final Board walled;
    private final List<Outline> all;
    private final Map<Integer, Outline> byRegion = new HashMap<>();

    RoomOutlines(DrawnWalls drawn, GridSnapper snapped) {
        this.snapped = snapped;
        BoardBuilder draft = new BoardBuilder(snapped.width(), snapped.height())
                .ground(Area.block(new Square(0, 0), snapped.width(), snapped.height()), Ground.FLOOR);
        snapped.edges().keySet().forEach(edge -> draft.barrier(edge, Barrier.WALL));
        walled = draft.build();
        all = walled.rooms().all().stream().map(Outline::new).toList();
        all.forEach(room -> byRegion.merge(
                snapped.region(room.area.first()), room, (one, other) -> one.size < other.size ? other : one));
        for (Square square : walled.all().border()) {
            at(square).rim++;
            if (leadsOffTheMap(square, drawn)) {
                at(square).openRim.add(square);
            }
        }
        snapped.edges().forEach((edge, stroke) -> {
            Outline one = at(edge.a());
            Outline other = at(edge.b());
            if (!one.equals(other)) {
                one.add(other, stroke);
                other.add(one, stroke);
            }
        });
    }

    /** The map as floor, with a wall on every edge that has anything. */
    Board walled() {
        return walled;
    }

    List<Outline> all() {
        return all;
    }

    Map<Edge, Stroke> edges() {
        return snapped.edges();
    }

    Outline at(Square square) {
        return all.get(requireNonNull(walled.rooms().at(square)).index());
    }

    /** The room on a line's left, for a {@code side} of 1, or on its right for -1. A pocket too small to hold a square is none. */
    @Nullable
    Outline beside(Stroke stroke, int side) {
        return byRegion.get(snapped.region(stroke.line().pointAlongOffset(0.5, side * ASIDE)));
    }

    /** Whether it is only the inside of a thick wall. */
    boolean buried(Outline room) {
        return snapped.buried(room.area.first());
    }

    private boolean leadsOffTheMap(Square square, DrawnWalls drawn) {
        double x = square.x() + 0.501;
        double y = square.y() + 0.502;
        return Direction.STRAIGHT.stream()
                .filter(side -> !walled.contains(square.step(side)))
                .anyMatch(side ->
                        !drawn.bars(new LineSegment(x, y, x + RIM_REACH * side.dx(), y + RIM_REACH * side.dy())));
    }
}
