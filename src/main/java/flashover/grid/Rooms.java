package flashover.grid;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A board's rooms, in the reading order of their first squares. */
public final class Rooms {
    private final int width;
    private final int[] indexPlusOne;
    private final List<Room> all;
    private final Area burningIndoors;

    // Worked out on first use. Threads that race here only repeat the work.
    private volatile @Nullable List<Pair> adjoining;

    /** Two rooms, by index. */
    public record Pair(int one, int other) {}

    Rooms(Board board) {
        width = board.width();
        indexPlusOne = new int[width * board.height()];
        List<Area> areas = new ArrayList<>();
        int[] pending = new int[indexPlusOne.length];
        for (int cell = 0; cell < indexPlusOne.length; cell++) {
            if (indexPlusOne[cell] == 0 && board.ground(cell % width, cell / width) != Ground.SOLID) {
                areas.add(flood(board, cell, areas.size() + 1, pending));
            }
        }
        RoomLabel[] labels = new RoomLabel[areas.size() + 1];
        for (RoomLabel label : board.labels()) {
            int room = indexPlusOne[board.cell(label.at())];
            labels[room] = requireNonNullElse(labels[room], label);
        }
        List<Room> rooms = new ArrayList<>();
        for (Area area : areas) {
            Square first = area.first();
            RoomLabel label = requireNonNullElse(labels[rooms.size() + 1], RoomLabel.named(first, null));
            Storey storey = board.extras().storeyAt(first);
            int height = requireNonNullElse(label.height(), storey == null ? 0 : storey.height());
            rooms.add(new Room(rooms.size(), area, board.ground(first) == Ground.FLOOR, label, height));
        }
        all = List.copyOf(rooms);
        burningIndoors = Area.union(all, room -> room.indoors() && room.burns() ? room.area() : Area.NONE);
    }

    private Area flood(Board board, int start, int mark, int[] pending) {
        Ground ground = board.ground(start % width, start / width);
        Area.Builder area = new Area.Builder();
        int count = 0;
        pending[count++] = start;
        indexPlusOne[start] = mark;
        while (count > 0) {
            int cell = pending[--count];
            int x = cell % width;
            int y = cell / width;
            area.add(x, y);
            for (Direction side : Direction.STRAIGHT) {
                int next = cell + side.dy() * width + side.dx();
                if (board.ground(x + side.dx(), y + side.dy()) == ground
                        && indexPlusOne[next] == 0
                        && board.barrier(x, y, side) == Barrier.NONE) {
                    indexPlusOne[next] = mark;
                    pending[count++] = next;
                }
            }
        }
        return area.build();
    }

    public List<Room> all() {
        return all;
    }

    public @Nullable Room at(Square square) {
        return at(square.x(), square.y());
    }

    /** Null in solid ground and off the map. */
    public @Nullable Room at(int x, int y) {
        int cell = y * width + x;
        boolean inside = x >= 0 && x < width && y >= 0 && cell < indexPlusOne.length;
        return inside && indexPlusOne[cell] > 0 ? all.get(indexPlusOne[cell] - 1) : null;
    }

    /** The rooms that hold any of these squares. */
    public List<Room> holding(Area area) {
        BitSet found = new BitSet();
        for (int i = area.start(); i < area.end(); i++) {
            for (long left = area.word(i); left != 0; ) {
                int bit = SquareBits.lowest(i, left);
                Room room = at(SquareBits.x(bit), SquareBits.y(bit));
                left &= left - 1;
                if (room != null) {
                    found.set(room.index());
                    left &= ~room.area().word(i);
                }
            }
        }
        List<Room> rooms = new ArrayList<>();
        for (int index = found.nextSetBit(0); index >= 0; index = found.nextSetBit(index + 1)) {
            rooms.add(all.get(index));
        }
        return List.copyOf(rooms);
    }

    /** The squares of the indoor rooms that burn. */
    public Area burningIndoors() {
        return burningIndoors;
    }

    /** The indoor rooms that share an edge or are one solid square apart. */
    public List<Pair> adjoining() {
        List<Pair> known = adjoining;
        if (known == null) {
            Set<Pair> pairs = new LinkedHashSet<>();
            for (Room room : all) {
                for (Square square : room.indoors() ? room.area().border() : Area.NONE) {
                    for (Direction way : List.of(Direction.EAST, Direction.SOUTH)) {
                        Room beside = at(square.step(way));
                        Room other =
                                beside != null ? beside : at(square.step(way).step(way));
                        if (other != null && other.indoors() && other.index() != room.index()) {
                            pairs.add(new Pair(room.index(), other.index()));
                        }
                    }
                }
            }
            known = List.copyOf(pairs);
            adjoining = known;
        }
        return known;
    }
}
