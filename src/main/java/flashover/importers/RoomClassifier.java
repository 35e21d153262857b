package flashover.importers;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.Square;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Guesses what a drawing doesn't say: which rooms are indoors, outdoors or solid, and which portals are doors, windows or doorways. */
final class RoomClassifier {
    /** A room with so much of its outline on the map's rim goes on beyond it, in the open. */
    private static final double OPEN_RIM = 0.3;

    private static final double MOSTLY_WALLED = 0.75;
    private static final int LARGEST_NOOK = 12;
    private static final int LARGEST_PILLAR = 2;
    private static final double WIDEST_SMALL_WINDOW = 0.85;
    private static final double WIDEST_WINDOW = 2.5;

    /** What lies round one room. */
    private static final class Surround {
        int rim;
        int walls;
        int objects;
        int openings;
        int gaps;
        final Set<Room> neighbours = new LinkedHashSet<>();
    }

    private final DrawnWalls sketch;
    private final GridSnapper tracing;
    private final Board walled;
    private final List<Surround> bounds;

    RoomClassifier(DrawnWalls sketch, GridSnapper tracing) {
        this.sketch = sketch;
        this.tracing = tracing;
        BoardBuilder draft = new BoardBuilder(tracing.width(), tracing.height())
                .ground(Area.block(new Square(0, 0), tracing.width(), tracing.height()), Ground.FLOOR);
        tracing.edges().keySet().forEach(edge -> draft.barrier(edge, Barrier.WALL));
        walled = draft.build();
        bounds = walled.rooms().all().stream().map(room -> new Surround()).toList();
        walled.all().border().forEach(square -> bounds.get(room(square).index()).rim++);
        tracing.edges().forEach((edge, stroke) -> {
            count(room(edge.a()), room(edge.b()), stroke);
            count(room(edge.b()), room(edge.a()), stroke);
        });
    }

    BoardBuilder draft() {
        List<Room> rooms = walled.rooms().all();
        BitSet outdoors = new BitSet();
        rooms.forEach(room -> outdoors.set(room.index(), outdoors(room)));
        Lists.minus(rooms, room -> !nook(room, outdoors)).forEach(room -> outdoors.set(room.index()));
        Square middle = new Square(walled.width() / 2, walled.height() / 2);
        // One great hall that is open on a side would otherwise leave nothing to burn.
        if (outdoors.cardinality() == rooms.size() && sketch.enclosure(middle) >= MOSTLY_WALLED) {
            outdoors.clear(room(middle).index());
        }
        List<Ground> grounds = rooms.stream()
                .map(room -> outdoors.get(room.index())
                        ? Ground.OUTDOORS
                        : solid(room, outdoors) ? Ground.SOLID : Ground.FLOOR)
                .toList();
        BoardBuilder draft = walled.edit();
        rooms.forEach(room -> draft.ground(room.area(), grounds.get(room.index())));
        tracing.edges()
                .forEach((edge, stroke) -> draft.barrier(
                        edge,
                        barrier(
                                stroke,
                                grounds.get(room(edge.a()).index())
                                        != grounds.get(room(edge.b()).index()))));
        return draft;
    }

    private Room room(Square square) {
        return requireNonNull(walled.rooms().at(square));
    }

    private void count(Room room, Room other, Stroke stroke) {
        if (room.index() != other.index()) {
            Surround round = bounds.get(room.index());
            round.neighbours.add(other);
            round.walls++;
            round.objects += stroke.kind() == Stroke.Kind.OBJECT ? 1 : 0;
            round.openings += stroke.opening() ? 1 : 0;
            round.gaps += stroke.kind() == Stroke.Kind.GAP ? 1 : 0;
        }
    }

    /** A room that the crop cuts through is indoors if the walls go on round it. */
    private boolean outdoors(Room room) {
        Surround round = bounds.get(room.index());
        if (round.rim == 0) {
            return false;
        }
        int right = walled.width() - 1;
        int bottom = walled.height() - 1;
        Area corners =
                Area.of(new Square(0, 0), new Square(right, 0), new Square(0, bottom), new Square(right, bottom));
        Square onRim = room.area()
                .filter(it -> it.x() == 0 || it.y() == 0 || it.x() == right || it.y() == bottom)
                .first();
        return (room.area().overlaps(corners) || round.rim >= OPEN_RIM * (round.rim + round.walls))
                && sketch.enclosure(onRim) < 1;
    }

    /** Walls that overshoot their corners leave odd little shapes that are open to the air. A hut would be a rectangle. */
    private boolean nook(Room room, BitSet outdoors) {
        Surround round = bounds.get(room.index());
        Area area = room.area();
        Square last = Collections.max(area.squares());
        boolean hut = area.equals(Area.between(area.first(), last))
                && last.x() > area.first().x()
                && last.y() > area.first().y();
        return round.gaps > 0
                && round.gaps == round.openings
                && area.size() <= LARGEST_NOOK
                && !hut
                && round.neighbours.stream().anyMatch(other -> outdoors.get(other.index()));
    }

    /** A pillar, the inside of a thick wall, or the rock between passages: it has no way in, and is no building of its own. */
    private boolean solid(Room room, BitSet outdoors) {
        Surround round = bounds.get(room.index());
        if (round.openings > 0 || round.walls == 0) {
            return false;
        }
        int size = room.area().size();
        return size <= LARGEST_PILLAR
                || tracing.buried(room.area().first())
                || 2 * round.objects > round.walls
                || (round.rim == 0
                        && round.neighbours.stream().noneMatch(other -> outdoors.get(other.index()))
                        && round.neighbours.stream()
                                .anyMatch(
                                        other -> other.area().size() > size || bounds.get(other.index()).openings > 0));
    }

    private static Barrier barrier(Stroke stroke, boolean outerWall) {
        boolean small = stroke.length() < WIDEST_SMALL_WINDOW;
        return switch (stroke.kind()) {
            case WALL, OBJECT -> Barrier.WALL;
            case SHUT -> small && outerWall ? Barrier.WINDOW : Barrier.DOOR;
            case CLEAR -> small || (outerWall && stroke.length() < WIDEST_WINDOW) ? Barrier.WINDOW : Barrier.DOORWAY;
            case GAP -> Barrier.DOORWAY;
        };
    }
}
