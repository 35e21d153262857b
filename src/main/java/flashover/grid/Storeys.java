package flashover.grid;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** How the storeys that lie side by side on a map sit on one another. A {@link Storey} says so, and where there is none the stairs do. */
public final class Storeys {
    /** All the rooms at one height, the rectangle that holds them, and the name that the map gives it, if any. */
    public record Level(
            int height,
            Area squares,
            Extent extent,
            @Nullable String name) {}

    /** A height, and what to add to a square at that height to get the one in line with it on the ground. */
    private record Place(int height, int dx, int dy) {}

    private final Rooms rooms;

    /** By room. It is null for one that nothing lines up with the ground. */
    private final @Nullable Place[] places;

    /** From the highest down. */
    private final List<Place> stack;

    private final List<Level> levels;

    Storeys(Board board) {
        rooms = board.rooms();
        places = new Place[rooms.all().size()];
        for (Room room : rooms.all()) {
            Storey storey = board.extras().storeyAt(room.area().first());
            if (storey != null && storey.height() == room.height()) {
                Square shift = storey.onGround(new Square(0, 0));
                places[room.index()] = new Place(room.height(), shift.x(), shift.y());
            } else if (room.height() == 0) {
                places[room.index()] = new Place(0, 0, 0);
            }
        }
        followStairs(board);
        stack = Arrays.stream(places)
                .filter(Objects::nonNull)
                .distinct()
                .sorted(comparingInt(place -> -place.height()))
                .toList();
        levels = levels(board);
    }

    /** Feet above the ground, which is negative in a cellar. */
    public static int height(Board board, Square square) {
        Room room = board.rooms().at(square);
        return room == null ? 0 : room.height();
    }

    /** From the lowest up. A map that is all at one height has only one. */
    public List<Level> levels() {
        return levels;
    }

    /** Whether a square is in a row or a column that only keeps two storeys apart on the map, and so is no part of the place. */
    public boolean lieApartAt(Square square) {
        return levels.size() > 1
                && (inGap(square.x(), Extent::x, Extent::width) || inGap(square.y(), Extent::y, Extent::height));
    }

    private boolean inGap(int place, ToIntFunction<Extent> start, ToIntFunction<Extent> length) {
        int before = 0;
        int after = 0;
        for (Level level : levels) {
            int first = start.applyAsInt(level.extent());
            before += first + length.applyAsInt(level.extent()) <= place ? 1 : 0;
            after += first > place ? 1 : 0;
        }
        return before > 0 && after > 0 && before + after == levels.size();
    }

    /** Null in solid ground. */
    public @Nullable Level levelAt(Square square) {
        Room room = rooms.at(square);
        return room == null
                ? null
                : levels.stream()
                        .filter(level -> level.height() == room.height())
                        .findFirst()
                        .orElseThrow();
    }

    /** The place on the ground storey that is in line with a square in or beside this room. It may be off the map. */
    public Square onGround(Room room, Square square) {
        Place place = places[room.index()];
        return place == null ? square : square.plus(place.dx(), place.dy());
    }

    /** The nearest floor straight under a square, or null if there is none. */
    public @Nullable Square below(Square square) {
        return nearest(square, -1);
    }

    /** The nearest floor straight over a square, or null if there is none. */
    public @Nullable Square above(Square square) {
        return nearest(square, 1);
    }

    private @Nullable Square nearest(Square square, int way) {
        Room room = rooms.at(square);
        Place from = room == null ? null : places[room.index()];
        for (int i = 0; from != null && i < stack.size(); i++) {
            Place to = stack.get(way < 0 ? i : stack.size() - 1 - i);
            Square inLine = square.plus(from.dx() - to.dx(), from.dy() - to.dy());
            Room there = rooms.at(inLine);
            if ((to.height() - from.height()) * way > 0 && there != null && to.equals(places[there.index()])) {
                return inLine;
            }
        }
        return null;
    }

    /** The two ends of a flight are in line, and rooms of one height that adjoin are in the same place. */
    private void followStairs(Board board) {
        for (boolean found = true; found; ) {
            found = false;
            for (Stairs flight : board.stairs()) {
                found |= lineUp(flight.a(), flight.b()) || lineUp(flight.b(), flight.a());
            }
        }
    }

    private boolean lineUp(Square known, Square other) {
        Place from = places[requireNonNull(rooms.at(known)).index()];
        Room start = requireNonNull(rooms.at(other));
        if (from == null || places[start.index()] != null) {
            return false;
        }
        Place place = new Place(start.height(), known.x() + from.dx() - other.x(), known.y() + from.dy() - other.y());
        places[start.index()] = place;
        Deque<Room> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            for (Room next : neighbours(pending.remove())) {
                if (next.height() == start.height() && places[next.index()] == null) {
                    places[next.index()] = place;
                    pending.add(next);
                }
            }
        }
        return true;
    }

    private List<Room> neighbours(Room room) {
        return Lists.concat(
                rooms.holding(room.area().grown()),
                rooms.adjoining().stream()
                        .filter(pair -> pair.one() == room.index() || pair.other() == room.index())
                        .map(pair -> rooms.all().get(pair.one() + pair.other() - room.index()))
                        .toList());
    }

    private static List<Level> levels(Board board) {
        Map<Integer, Area.Builder> byHeight = new TreeMap<>();
        for (Room room : board.rooms().all()) {
            byHeight.computeIfAbsent(room.height(), any -> new Area.Builder()).add(room.area());
        }
        List<Level> levels = new ArrayList<>();
        byHeight.forEach((height, squares) -> {
            Area area = squares.build();
            List<Storey> storeys = Lists.minus(board.extras().storeys(), storey -> storey.height() != height);
            String name = storeys.stream()
                    .map(Storey::name)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            Area described = Area.union(storeys, Storey::squares);
            levels.add(new Level(height, area, Extent.of(area.plus(described)), name));
        });
        return List.copyOf(levels);
    }
}
