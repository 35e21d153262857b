package flashover.building;

import flashover.common.Names;
import flashover.effect.Conditions;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.encounter.TurnSpending;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.rules.Condition;
import flashover.rules.Rules;
import java.util.Comparator;

/** A crowd that passes water from hand to hand. */
public final class BucketLine {
    private BucketLine() {}

    /** How many squares it douses, or gallons it throws, in a round. */
    public static int buckets(Rules rules, Creature crowd) {
        return crowd.heads() / rules.crowds().peopleABucket();
    }

    /** It starts at once if it is the crowd's turn and it has yet to act. */
    public static void form(Step step, Creature crowd) {
        String name = Names.isolated(crowd.name());
        if (buckets(step.rules(), crowd) == 0) {
            throw new Interruption.Refusal("A bucket line takes a crowd of at least "
                    + step.rules().crowds().peopleABucket() + ", which " + name + " is not.");
        }
        if (crowd.has(Condition.BUCKET_LINE) || !crowd.canAct(step.rules())) {
            throw new Interruption.Refusal(
                    name + (crowd.has(Condition.BUCKET_LINE) ? " is a bucket line already." : " can't act."));
        }
        Conditions.inflict(step, crowd.id(), ActiveCondition.of(Condition.BUCKET_LINE, Source.GM));
        if (step.turn().belongsTo(crowd) && step.turn().spending(crowd.id()).actions() == 0) {
            work(step, step.creature(crowd.id()));
        }
    }

    /**
     * Its action, as its turn starts. The water goes to the nearest fire indoors, then to the driest wall that fire could
     * leap to or, with none, to fire outdoors. None is wasted on an engulfed structure, which would relight.
     */
    public static void work(Step step, Creature crowd) {
        if (!crowd.has(Condition.BUCKET_LINE)
                || !crowd.canAct(step.rules())
                || !step.fire().alight()) {
            return;
        }
        int buckets = buckets(step.rules(), crowd);
        Area reach = reach(step.rules(), step.board(), crowd);
        Area burning = step.fire().burning().within(reach).minus(step.building().engulfed());
        Area indoors = nearest(crowd, burning.within(step.board().all(Ground.FLOOR)), buckets);
        douse(step, crowd, indoors);
        int spare = buckets - indoors.size();
        Structure wall = FireLeap.comingThreats(step.rules(), step.encounter()).stream()
                .map(FireLeap.Threat::structure)
                .filter(it -> it.squares().overlaps(reach))
                .min(Comparator.comparingInt(it -> Math.max(step.encounter().round(), it.wetUntil())))
                .orElse(null);
        if (buckets == 0 || (wall == null && burning.isEmpty())) {
            step.log(LogEntry.of(LogKind.LINE_IDLE, crowd)
                    .withAmount(step.rules().crowds().lineFeet())
                    .withCount(buckets));
            return;
        }
        if (wall == null) {
            douse(step, crowd, nearest(crowd, burning.minus(indoors), spare));
        } else if (spare > 0) {
            FireLeap.wet(step, wall, spare, LogEntry.of(LogKind.WETTED, crowd));
        }
        step.spend(crowd.id(), TurnSpending::acted);
    }

    private static void douse(Step step, Creature crowd, Area squares) {
        if (!squares.isEmpty()) {
            FireDamage.douse(step, squares, LogEntry.of(LogKind.DOUSED, crowd));
        }
    }

    /** The line goes round corners and in at doors, so walls don't shorten it. It keeps to the crowd's own storey. */
    public static Area reach(Rules rules, Board board, Creature crowd) {
        int squares = rules.crowds().lineFeet() / Square.FEET;
        int side = crowd.span() + 2 * squares;
        int storey = Storeys.height(board, crowd.at());
        return Area.block(crowd.at().plus(-squares, -squares), side, side)
                .within(board.open())
                .filter(square -> Storeys.height(board, square) == storey);
    }

    private static Area nearest(Creature crowd, Area squares, int most) {
        return Area.of(squares.squares().stream()
                .sorted(Comparator.comparingDouble(crowd.at()::distanceTo))
                .limit(most)
                .toList());
    }
}
