package flashover.effect;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.rules.Condition;
import flashover.rules.MovementMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Falling through a hole in a floor to the storey below. */
public final class Holes {
    private Holes() {}

    /** Everyone who stands over a hole falls, and is hurt by the fall. */
    public static void dropAll(Step step) {
        dropAll(step, true);
    }

    /** The same after a rule that opened the floor and has already dealt the fall's damage. */
    public static void dropAllUnhurt(Step step) {
        dropAll(step, false);
    }

    /** Returns whether it fell. */
    public static boolean drop(Step step, int id) {
        return drop(step, id, true);
    }

    private static void dropAll(Step step, boolean hurts) {
        if (!step.board().holes().isEmpty()) {
            step.encounter().creatures().forEach(creature -> drop(step, creature.id(), hurts));
        }
    }

    private static boolean drop(Step step, int id, boolean hurts) {
        Board board = step.board();
        Creature creature = step.creature(id);
        if (!unsupported(step, creature)) {
            return false;
        }
        Square at = creature.at();
        while (board.holes().contains(at)
                && creature.squaresAt(board, at).minus(board.holes()).isEmpty()) {
            at = requireNonNull(board.storeys().below(at));
        }
        Square landing = landing(step, creature, at);
        if (landing == null) {
            return false;
        }
        int feet = Storeys.height(board, creature.at())
                + board.floor(creature.at())
                - Storeys.height(board, landing)
                - board.floor(landing);
        List<Creature> falling =
                Lists.concat(List.of(creature), step.encounter().followers(creature));
        falling.forEach(each ->
                step.change(each.id(), it -> it.withAt(landing).withElevation(0).withClimbed(false)));
        step.log(LogEntry.of(LogKind.FELL_THROUGH, creature)
                .withAmount(Math.max(0, feet))
                .withWhere(Area.of(landing)));
        Falling.land(step, falling, hurts ? feet : 0);
        return true;
    }

    /** A creature that is larger than the hole stays up, as does one that flies or is carried. */
    private static boolean unsupported(Step step, Creature creature) {
        Board board = step.board();
        return board.holes().contains(creature.at())
                && creature.elevation() == 0
                && creature.tether() == null
                && creature.squares(board).minus(board.holes()).isEmpty()
                && !(creature.can(MovementMode.FLY, step.rules())
                        && !creature.has(Condition.PRONE)
                        && creature.speed(step.rules()) > 0);
    }

    /** The square itself or, if that is taken or too tight, the nearest in its room. Null if the creature fits nowhere there. */
    private static @Nullable Square landing(Step step, Creature creature, Square under) {
        Board board = step.board();
        Area taken = step.encounter().inTheWayOf(creature);
        return step.room(under).area().squares().stream()
                .filter(square -> creature.footprint().squeezed().fits(board, square)
                        && !creature.squaresAt(board, square)
                                .minus(board.holes())
                                .isEmpty())
                .min(comparing((Square square) ->
                                creature.squaresAt(board, square).overlaps(taken))
                        .thenComparingDouble(under::distanceTo))
                .orElse(null);
    }
}
