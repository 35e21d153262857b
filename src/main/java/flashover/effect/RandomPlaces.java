package flashover.effect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.dice.Dice;
import flashover.encounter.GmChoice;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.rules.TargetEffect;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places, directions and distances that effects leave to chance. */
final class RandomPlaces {
    private RandomPlaces() {}

    /** Null if the GM skips the roll. */
    static @Nullable Direction direction(Step step) {
        Roll roll = step.roll(RollRequest.of(RollPurpose.EVENT_DIRECTION, Dice.of(1, Direction.ALL.size())));
        return roll.skipped() ? null : Direction.ofFace(roll.total());
    }

    static int distance(Step step, Dice squares) {
        return step.roll(RollRequest.of(RollPurpose.EVENT_DISTANCE, squares)).amount();
    }

    /** Where the GM said, or else at random among these squares. Either way the GM can move it afterwards. */
    static Square place(Step step, @Nullable Square given, List<Square> candidates) {

        Square drawn =
                given != null ? given : candidates.get(step.random("place").below(candidates.size()));
        step.room(drawn);
        GmChoice place = step.choose("Where", "place", List.of(), GmChoice.number(drawn));
        step.room(place.square());
        step.offer(place);
        return place.square();
    }

    static Area area(Step step, TargetEffect.RandomArea effect, @Nullable Square given) {
        Board board = step.board();
        Area open = board.open();
        if (open.isEmpty()) {
            return open;
        }
        Area roomy = open.filter(square -> board.passes(square, Direction.SOUTH_EAST));
        Square at = place(step, given, (effect.side() == null || roomy.isEmpty() ? open : roomy).squares());
        Integer line = effect.outdoorLine();
        Integer radius = effect.radius();
        Area area;
        if (line != null && board.ground(at) == Ground.OUTDOORS) {
            Direction way = requireNonNullElse(direction(step), Direction.EAST);
            area = Area.of(
                    Stream.iterate(at, Objects::nonNull, square -> board.passes(square, way) ? square.step(way) : null)
                            .limit(line / Square.FEET)
                            .toList());
        } else {
            area = radius != null
                    ? Shapes.circle(board, at, radius)
                    : Shapes.cube(board, at, requireNonNull(effect.side()) / Square.FEET, at);
        }
        step.log(LogEntry.of(LogKind.STRIKES).withWhere(area));
        return area;
    }
}
