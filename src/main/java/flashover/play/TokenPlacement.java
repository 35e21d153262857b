package flashover.play;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Footprint;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where tokens can be set down. */
final class TokenPlacement {
    /** The lowest {@code rank} comes first, then the nearest, and then reading order. */
    private record Candidate(Square square, int rank, int distanceSquared) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            if (rank != other.rank) {
                return Integer.compare(rank, other.rank);
            }
            return distanceSquared != other.distanceSquared
                    ? Integer.compare(distanceSquared, other.distanceSquared)
                    : square.compareTo(other.square);
        }
    }

    private TokenPlacement() {}

    static void mustFit(Step step, int span, Square at) {
        step.room(at);
        if (!new Footprint(span).squeezed().fits(step.board(), at)) {
            throw new Interruption.Refusal("There is no room for a creature of that size at " + at + ".");
        }
    }

    /** One creature goes exactly where it is asked to. Otherwise they take the nearest free places, safe ones first. */
    static List<Square> places(Step step, Sheet sheet, @Nullable Square at, int count) {
        CreatureAdding.mustHaveRoom(step, count);
        int span = step.rules().body(sheet.size()).squares();
        Area danger = Area.union(step.encounter().hazards(), it -> it.running() ? it.covered() : Area.NONE)
                .plus(sheet.summoned() ? Area.NONE : step.fire().burning());
        if (at == null) {
            return near(step, span, gatheringPlace(step.encounter()), count, danger);
        }
        mustFit(step, span, at);
        return count == 1 ? List.of(at) : near(step, span, at, count, danger);
    }

    /** Free places by their distance, those in the same room first and those to shun last. */
    static List<Square> near(Step step, int span, Square centre, int count, Area shunned) {
        Room room = step.board().rooms().at(centre);
        Area touching = new Footprint(span).over(shunned);
        Area sameRoom = room == null ? Area.NONE : room.area();
        return free(
                step,
                span,
                count,
                centre,
                square -> (touching.contains(square)
                                        || step.board().terrain(square).blocks()
                                ? 2
                                : 0)
                        + (sameRoom.contains(square) ? 0 : 1));
    }

    /** Free places in the fire around one random square of it, then beside it, then anywhere. */
    static List<Square> inFire(Step step, int span, int count) {
        Area burning = step.fire().burning();
        Square centre = burning.squares().get(step.random("arrival").below(burning.size()));
        Area.Builder beside = new Area.Builder();
        burning.forEach(square -> Direction.ALL.stream()
                .filter(side -> step.board().passes(square, side))
                .map(square::step)
                .forEach(beside::add));
        return free(
                step,
                span,
                count,
                centre,
                square -> (burning.contains(square) ? 0 : 2) + (beside.contains(square.x(), square.y()) ? 0 : 1));
    }

    private static List<Square> free(Step step, int span, int count, Square centre, ToIntFunction<Square> rank) {
        Board board = step.board();
        Footprint footprint = new Footprint(span);
        List<Candidate> all = new ArrayList<>();
        for (Square square : board.open()) {
            int dx = square.x() - centre.x();
            int dy = square.y() - centre.y();
            all.add(new Candidate(square, rank.applyAsInt(square), dx * dx + dy * dy));
        }
        // Only the first few are wanted, so a heap is much quicker than sorting a large map.
        PriorityQueue<Candidate> candidates = new PriorityQueue<>(all);
        Area taken = step.encounter().occupied();
        List<Square> places = new ArrayList<>();
        while (!candidates.isEmpty()) {
            Square square = candidates.remove().square();
            if (footprint.fits(board, square) && !footprint.squares(square).overlaps(taken)) {
                places.add(square);
                taken = taken.plus(footprint.squares(square));
            }
            if (places.size() == count) {
                return places;
            }
        }
        throw new Interruption.Refusal("There is no room left on the map for that.");
    }

    /** With the party; failing that, outside a door, an open one first; failing that, anywhere. */
    private static Square gatheringPlace(Encounter encounter) {
        Board board = encounter.board();
        Stream<Square> doorsteps = board.entrances().stream()
                .flatMap(edge -> edge.sides().squares().stream())
                .filter(square -> board.ground(square) == Ground.OUTDOORS);
        return Stream.of(
                        encounter.party().stream().map(Creature::at),
                        doorsteps,
                        board.rooms().all().stream().map(room -> room.area().first()))
                .flatMap(Function.identity())
                .findFirst()
                .orElseThrow(() -> new Interruption.Refusal("The map has no floor to stand on."));
    }
}
