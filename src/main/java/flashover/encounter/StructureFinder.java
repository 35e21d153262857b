package flashover.encounter;

import flashover.common.LastResult;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.grid.Stairs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a map's rooms into structures. Indoor rooms that share an edge, are one solid square apart or are joined by stairs
 * make one, and an outdoor room that burns is one by itself. Each takes on the state of the known structure that had its rooms.
 */
final class StructureFinder {
    private static final LastResult<List<Object>, List<Structure>> LAST = new LastResult<>();

    private final Board board;
    private final List<Room> rooms;

    /** By room: the room that it has been grouped under, which is itself for the first of a group. */
    private final int[] parent;

    /** By the first room of each group: the known structure that the group continues. */
    private final @Nullable Structure[] known;

    private StructureFinder(Board board) {
        this.board = board;
        rooms = board.rooms().all();
        parent = IntStream.range(0, rooms.size()).toArray();
        known = new Structure[rooms.size()];
    }

    /** In the reading order of their first squares. A group in which nothing burns is left out, unless it is known. */
    static List<Structure> find(Board board, List<Structure> known) {
        return LAST.get(List.of(board, known), () -> findAfresh(board, known));
    }

    private static List<Structure> findAfresh(Board board, List<Structure> known) {
        StructureFinder finder = new StructureFinder(board);
        finder.claim(known);
        board.rooms().adjoining().forEach(pair -> finder.link(pair.one(), pair.other()));
        for (Stairs flight : board.stairs()) {
            Room foot = board.rooms().at(flight.a());
            Room head = board.rooms().at(flight.b());
            if (foot != null && head != null && foot.indoors() && head.indoors()) {
                finder.link(foot.index(), head.index());
            }
        }
        return finder.groups();
    }

    /** A room goes to the structure that had most of it. Open ground goes only to one that had over half. */
    private void claim(List<Structure> structures) {
        int[] most = new int[rooms.size()];
        for (Structure structure : structures) {
            for (Room room : board.rooms().holding(structure.squares())) {
                int shared = room.area().within(structure.squares()).size();
                boolean belongs =
                        room.indoors() || (2 * shared > room.area().size() && (room.burns() || structure.fixed()));
                if (belongs && shared > most[room.index()]) {
                    most[room.index()] = shared;
                    known[room.index()] = structure;
                }
            }
        }
        IdentityHashMap<Structure, Integer> firstRooms = new IdentityHashMap<>();
        for (int room = 0; room < known.length; room++) {
            Structure structure = known[room];
            if (structure != null && structure.fixed()) {
                parent[room] = firstRooms.merge(structure, room, Math::min);
            }
        }
    }

    private void link(int one, int other) {
        int first = Math.min(root(one), root(other));
        int second = Math.max(root(one), root(other));
        Structure kept = known[first];
        Structure added = known[second];
        if (kept != null && added != null && (kept.fixed() || added.fixed())) {
            return;
        }
        parent[second] = first;
        if (kept == null || (added != null && Structure.BY_PROGRESS.compare(added, kept) > 0)) {
            known[first] = added;
        }
    }

    private int root(int room) {
        int at = room;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    private List<Structure> groups() {
        Map<Integer, List<Room>> groups = new TreeMap<>();
        rooms.forEach(room -> groups.computeIfAbsent(root(room.index()), any -> new ArrayList<>())
                .add(room));
        List<Structure> found = new ArrayList<>();
        Set<Structure> continued = Collections.newSetFromMap(new IdentityHashMap<>());
        groups.forEach((first, group) -> {
            Structure before = known[first];
            if (before != null) {
                // Of a structure that has come apart, only the first piece keeps the name.
                found.add(before.withSquares(Area.union(group, Room::area))
                        .withName(continued.add(before) ? before.name() : null));
            } else if (group.stream().anyMatch(Room::burns)) {
                found.add(Structure.of(Area.union(group, Room::area)));
            }
        });
        return List.copyOf(found);
    }
}
