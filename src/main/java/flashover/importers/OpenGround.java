package flashover.importers;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.importers.RoomOutlines.Outline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Guesses which rooms of a drawing have no roof. Sizes are in squares. */
final class OpenGround {
    /** A room with so much of its outline on the map's rim goes on beyond it, in the open. */
    private static final double OPEN_RIM = 0.3;

    private static final double MOSTLY_WALLED = 0.75;
    private static final double MOSTLY_FENCED = 0.5;
    private static final int LARGEST_NOOK = 12;

    /** The share of the map that a wall must enclose to be a wall round the map. */
    private static final double MOST_OF_THE_MAP = 0.6;

    /** A room of this size with no door and no neighbours is a field. */
    private static final int SMALLEST_FIELD = 400;

    /** A loop round no more than this may hold up a roof, so it is no sign of open ground. */
    private static final int LARGEST_PIER = 4;

    private static final int NARROWEST_YARD = 4;
    private static final int NARROWEST_BAILEY = 10;
    private static final int FEWEST_WINDOWS = 3;
    private static final double NARROWEST_GATE = 1.8;

    /** A cave's outline is longer than this, for the rectangle that holds it, and a yard's is not. */
    private static final double WINDING = 1.3;

    private final RoomOutlines outlines;
    private final DrawnWalls drawn;
    private final Board map;
    private final Area rim;
    private final boolean framedByHabit;
    private final boolean framed;
    private final BitSet open = new BitSet();

    OpenGround(RoomOutlines outlines, DrawnWalls drawn, boolean framedByHabit) {
        this.outlines = outlines;
        this.drawn = drawn;
        this.framedByHabit = framedByHabit;
        map = outlines.walled();
        rim = map.all().border();
        framed = outlines.all().stream().allMatch(room -> room.openRim.isEmpty());
    }

    /** By their indexes. */
    BitSet rooms() {
        List<Outline> rooms = outlines.all();
        mark(this::runsOffTheMap);
        mark(this::nook);
        Square middle = new Square(map.width() / 2, map.height() / 2);
        // One great hall that is open on a side would otherwise leave nothing to burn.
        if (open.cardinality() == rooms.size() && drawn.enclosure(middle) >= MOSTLY_WALLED) {
            open.clear(outlines.at(middle).index);
        }
        mark(room -> insideTheFrame(room) || insideAFence(room));
        mark(room ->
                toTheOpen(room).filter(it -> it.kind() == Stroke.Kind.RAILING).count() > MOSTLY_FENCED * room.walls);
        // An inner court is known by the outer one that it opens on to.
        mark(this::yard);
        mark(this::yard);
        return open;
    }

    private void mark(Predicate<Outline> test) {
        Lists.minus(outlines.all(), room -> isOpen(room) || !test.test(room)).forEach(room -> open.set(room.index));
    }

    private boolean isOpen(Outline room) {
        return open.get(room.index);
    }

    /** A room that the crop cuts through is indoors if the walls go on round it. */
    private boolean runsOffTheMap(Outline room) {
        if (room.rim == 0) {
            return false;
        }
        int right = map.width() - 1;
        int bottom = map.height() - 1;
        Area corners =
                Area.of(new Square(0, 0), new Square(right, 0), new Square(0, bottom), new Square(right, bottom));
        Area cornersHeld = room.area.within(corners);
        Square onRim = cornersHeld.isEmpty()
                ? room.area
                        .filter(it -> it.x() == 0 || it.y() == 0 || it.x() == right || it.y() == bottom)
                        .first()
                : cornersHeld.first();
        return (!cornersHeld.isEmpty() || room.rim >= OPEN_RIM * (room.rim + room.walls)) && drawn.enclosure(onRim) < 1;
    }

    /** Walls that overshoot their corners leave odd little shapes that are open to the air. A hut would be a rectangle. */
    private boolean nook(Outline room) {
        boolean hut = room.size == (room.box.getWidth() + 1) * (room.box.getHeight() + 1) && room.box.minExtent() > 0;
        return room.gaps > 0
                && room.gaps == room.openings
                && room.size <= LARGEST_NOOK
                && !hut
                && room.neighbours.keySet().stream().anyMatch(this::isOpen);
    }

    /** An unbroken wall along the whole rim only keeps tokens in. What touches it is outdoors, unless it looks like a room of a building that fills the map. */
    private boolean insideTheFrame(Outline room) {
        if (!framed || room.rim == 0) {
            return false;
        }
        boolean alone = room.neighbours.keySet().stream()
                .allMatch(other -> other.size <= LARGEST_PIER || 2 * other.objects > other.walls);
        if (alone) {
            return framedByHabit || room.size > SMALLEST_FIELD;
        }
        return room.openings == 0
                || 2 * room.rim > rim.size()
                || !buildingsIn(room).isEmpty()
                || room.neighbours.entrySet().stream()
                        .anyMatch(it -> it.getKey().size < room.size
                                && it.getValue().stream().anyMatch(Stroke::windowLike));
    }

    /** A loop with no door that reaches the rim or lies beyond it, and holds buildings or a great deal of ground. */
    private boolean insideAFence(Outline room) {
        if (room.rim == rim.size() && !buildingsIn(room).isEmpty()) {
            return true;
        }
        if (!room.openRim.isEmpty()
                || room.box.getArea() < MOST_OF_THE_MAP * (map.width() - 1) * (map.height() - 1)
                || !room.area.grown().overlaps(rim)) {
            return false;
        }
        List<Set<Outline>> buildings = buildingsIn(room);
        Set<Outline> inside = flat(buildings);
        return (!buildings.isEmpty()
                        || (room.size > SMALLEST_FIELD
                                && room.size > MOST_OF_THE_MAP * map.all().size()))
                && plain(room)
                && room.neighbours.entrySet().stream()
                        .noneMatch(it -> !inside.contains(it.getKey())
                                && it.getValue().stream().anyMatch(Stroke::opening));
    }

    /** A courtyard or a bailey: broad, plain in outline and with no windows of its own, it has buildings in it or round it. */
    private boolean yard(Outline room) {
        if (room.openings == 0
                || !Ceilings.holdsBlock(room.area, NARROWEST_YARD)
                || toTheOpen(room).anyMatch(it -> it.barrier(true).window())
                || !plain(room)) {
            return false;
        }
        List<Set<Outline>> buildings =
                Lists.minus(buildingsIn(room), it -> it.stream().allMatch(part -> part.openings == 0));
        Set<Outline> inside = flat(buildings);
        boolean entered = !room.openRim.isEmpty() || toTheOpen(room).anyMatch(Stroke::opening);
        boolean hasWayOut = entered
                || room.neighbours.entrySet().stream()
                        .anyMatch(it -> !inside.contains(it.getKey())
                                && it.getValue().stream().anyMatch(Stroke::opening));
        if (buildings.size() >= (entered ? 1 : 2) && hasWayOut) {
            return true;
        }
        long doorsOnToIt = room.neighbours.entrySet().stream()
                .filter(it -> !isOpen(it.getKey()) && it.getValue().stream().anyMatch(Stroke::opening))
                .count();
        return overlooked(room)
                || (doorsOnToIt >= 2
                        && toTheOpen(room)
                                .anyMatch(it ->
                                        it.kind() == Stroke.Kind.GAP || (it.opening() && it.length() > NARROWEST_GATE))
                        && Ceilings.holdsBlock(room.area, NARROWEST_BAILEY));
    }

    /** Whether several windows look on to it. A wall that is mostly window is the bars of a cell. */
    private boolean overlooked(Outline room) {
        return room.neighbours.values().stream()
                        .filter(wall ->
                                2 * wall.stream().filter(Stroke::opening).count() <= wall.size())
                        .flatMap(List::stream)
                        .filter(it -> it.windowLike() && it.kind() != Stroke.Kind.SHUT)
                        .distinct()
                        .count()
                >= FEWEST_WINDOWS;
    }

    private Stream<Stroke> toTheOpen(Outline room) {
        return room.neighbours.entrySet().stream()
                .filter(it -> isOpen(it.getKey()))
                .flatMap(it -> it.getValue().stream());
    }

    private static boolean plain(Outline room) {
        Set<Outline> inside = flat(islands(room));
        int length = room.rim
                + room.neighbours.entrySet().stream()
                        .filter(it -> !inside.contains(it.getKey()))
                        .mapToInt(it -> it.getValue().size())
                        .sum();
        return length <= WINDING * 2 * (room.box.getWidth() + room.box.getHeight() + 2);
    }

    /** The groups of rooms that stand free inside a room, apart from pillars and furniture. */
    private static List<Set<Outline>> buildingsIn(Outline room) {
        return Lists.minus(
                islands(room),
                group -> group.stream()
                        .allMatch(it -> it.size <= LARGEST_PIER || 2 * (it.objects + it.railings) > it.walls));
    }

    private static List<Set<Outline>> islands(Outline room) {
        List<Set<Outline>> islands = new ArrayList<>();
        Set<Outline> seen = new HashSet<>(Set.of(room));
        for (Outline start : room.neighbours.keySet()) {
            Set<Outline> group = new LinkedHashSet<>();
            Deque<Outline> pending = new ArrayDeque<>(List.of(start));
            boolean free = seen.add(start);
            while (!pending.isEmpty()) {
                Outline next = pending.remove();
                group.add(next);
                if (next.rim > 0 || !room.box.contains(next.box) || next.box.contains(room.box)) {
                    free = false;
                    // Another group may meet the same room, and has to find that out too.
                    seen.remove(next);
                } else {
                    next.neighbours.keySet().stream().filter(seen::add).forEach(pending::add);
                }
            }
            if (free) {
                islands.add(group);
            }
        }
        return islands;
    }

    private static Set<Outline> flat(List<Set<Outline>> groups) {
        return groups.stream().flatMap(Set::stream).collect(Collectors.toSet());
    }
}
