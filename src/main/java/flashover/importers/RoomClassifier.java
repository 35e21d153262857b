package flashover.importers;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.MapExtras;
import flashover.importers.RoomOutlines.Outline;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Guesses what a drawing doesn't say: which rooms are solid, which portals are doors, windows or doorways, and where the ways out are. */
final class RoomClassifier {
    private static final int LARGEST_PILLAR = 2;

    /** An outline round more than this is a cliff, a wood or a deck, which can be stood on. */
    private static final int LARGEST_OBJECT = 30;

    private final RoomOutlines outlines;
    private final BitSet outdoors;
    private final Area landings;
    private final List<Ground> grounds;

    /** {@code landings} can be reached by stairs. */
    RoomClassifier(RoomOutlines outlines, BitSet outdoors, Area landings) {
        this.outlines = outlines;
        this.outdoors = outdoors;
        this.landings = landings;
        grounds = outlines.all().stream().map(this::guess).toList();
    }

    RoomOutlines outlines() {
        return outlines;
    }

    Ground ground(Outline room) {
        return grounds.get(room.index);
    }

    Board board() {
        BoardBuilder draft = outlines.walled().edit();
        outlines.all().forEach(room -> draft.ground(room.area, ground(room)));
        Map<Edge, Barrier> barriers = new LinkedHashMap<>();
        outlines.edges().forEach((edge, stroke) -> {
            Ground one = ground(outlines.at(edge.a()));
            Ground other = ground(outlines.at(edge.b()));
            if (stroke.kind() == Stroke.Kind.GAP && one == Ground.OUTDOORS && other == Ground.OUTDOORS) {
                draft.barrier(edge, Barrier.NONE);
            } else {
                barriers.put(edge, stroke.barrier(one != other));
            }
        });
        openShutInRooms(barriers);
        barriers.forEach(draft::barrier);
        return draft.extras(MapExtras.NONE.withExits(exits(barriers))).build();
    }

    private Ground guess(Outline room) {
        if (outdoors.get(room.index)) {
            return Ground.OUTDOORS;
        }
        if (room.openings > 0 || room.walls == 0 || room.area.overlaps(landings)) {
            return Ground.FLOOR;
        }
        boolean inTheOpen = room.neighbours.keySet().stream().anyMatch(other -> outdoors.get(other.index));
        if (2 * room.objects > room.walls) {
            return room.size <= LARGEST_OBJECT ? Ground.SOLID : inTheOpen ? Ground.OUTDOORS : Ground.FLOOR;
        }
        // A pillar, the inside of a thick wall, or the rock between passages: it has no way in, and is no building of
        // its own.
        boolean rock = room.rim == 0
                && !inTheOpen
                && room.neighbours.keySet().stream().anyMatch(other -> other.size > room.size || other.openings > 0);
        return rock || room.size <= LARGEST_PILLAR || outlines.buried(room) ? Ground.SOLID : Ground.FLOOR;
    }

    /** Where rooms would have no other way in, the widest portal that was taken for a window is their door. */
    private void openShutInRooms(Map<Edge, Barrier> barriers) {
        int outside = outlines.all().size();
        Groups joined = new Groups(outside + 1);
        for (Outline room : outlines.all()) {
            if (ground(room) == Ground.OUTDOORS || !room.openRim.isEmpty()) {
                joined.merge(room.index, outside);
            }
        }
        Map<Stroke, List<Edge>> doubtful = new LinkedHashMap<>();
        outlines.edges().forEach((edge, stroke) -> {
            if (wayThrough(barriers.get(edge))) {
                joined.merge(outlines.at(edge.a()).index, outlines.at(edge.b()).index);
            } else if (stroke.guessed()) {
                doubtful.computeIfAbsent(stroke, it -> new ArrayList<>()).add(edge);
            }
        });
        for (Stroke portal : doubtful.keySet().stream()
                .sorted(Comparator.comparingDouble(Stroke::length).reversed())
                .toList()) {
            List<Edge> edges = doubtful.getOrDefault(portal, List.of());
            int one = outlines.at(edges.get(0).a()).index;
            int other = outlines.at(edges.get(0).b()).index;
            if (joined.merge(one, other)) {
                edges.forEach(edge -> barriers.put(edge, Barrier.DOOR.opened(portal.kind() == Stroke.Kind.CLEAR)));
            }
        }
    }

    /** Openings in the rim lead on beyond the crop. Runners make for exits alone, so a map with a door to open ground has none marked. */
    private Area exits(Map<Edge, Barrier> barriers) {
        boolean entrance = barriers.entrySet().stream()
                .anyMatch(it -> wayThrough(it.getValue())
                        && outdoors.get(outlines.at(it.getKey().a()).index)
                                != outdoors.get(outlines.at(it.getKey().b()).index));
        return Area.union(
                outlines.all(), room -> entrance || ground(room) != Ground.FLOOR ? Area.NONE : Area.of(room.openRim));
    }

    /** Numbers that are merged into ever larger groups. */
    private static final class Groups {
        private final int[] parents;

        Groups(int count) {
            parents = IntStream.range(0, count).toArray();
        }

        /** Returns false if they were together already. */
        boolean merge(int one, int other) {
            boolean apart = root(one) != root(other);
            parents[root(one)] = root(other);
            return apart;
        }

        private int root(int number) {
            int at = number;
            while (parents[at] != at) {
                parents[at] = parents[parents[at]];
                at = parents[at];
            }
            return at;
        }
    }

    private static boolean wayThrough(@Nullable Barrier barrier) {
        return barrier != null && barrier != Barrier.WALL && !barrier.window();
    }
}
