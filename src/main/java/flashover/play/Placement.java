package flashover.play;

import static java.util.Comparator.comparing;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Footprint;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where tokens can be set down. */
final class Placement {
    private Placement() {}

    static void mustFit(Step step, int span, Square at) {
        step.room(at);
        if (!new Footprint(span).squeezed().fits(step.board(), at)) {
            throw new Interruption.Refusal("There is no room for a creature of that size at " + at + ".");
        }
    }

    /** One creature goes exactly where it is asked to. Otherwise they take the nearest free places, safe ones first. */
    static List<Square> places(Step step, int span, @Nullable Square at, int count) {
        if (at != null) {
            mustFit(step, span, at);
            if (count == 1) {
                return List.of(at);
            }
        }
        return at == null
                ? near(
                        step,
                        span,
                        gatheringPlace(step.encounter()),
                        count,
                        step.blaze().burning())
                : near(step, span, at, count, Area.NONE);
    }

    /** Free places by their distance, those in the same room first and those to shun last. */
    static List<Square> near(Step step, int span, Square centre, int count, Area shunned) {
        Board board = step.board();
        Footprint footprint = new Footprint(span);
        Room room = board.rooms().at(centre);
        Area sameRoom = room == null ? Area.NONE : room.area();
        List<Square> candidates = Area.union(board.rooms().all(), Room::area).squares();
        candidates.sort(comparing((Square square) -> shunned.contains(square))
                .thenComparing(square -> !sameRoom.contains(square))
                .thenComparingDouble(square -> Math.hypot(square.x() - centre.x(), square.y() - centre.y())));
        Area taken = step.encounter().occupied();
        List<Square> places = new ArrayList<>();
        for (Square square : candidates) {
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

    /** With the party; failing that, outside a door; failing that, anywhere. */
    private static Square gatheringPlace(Encounter encounter) {
        Board board = encounter.board();
        Stream<Square> doorsteps = board.barriers().entrySet().stream()
                .filter(edge ->
                        edge.getValue() != Barrier.WALL && !edge.getValue().window())
                .flatMap(edge -> Stream.of(edge.getKey().a(), edge.getKey().b()))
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
