package flashover.narration;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.play.TurnPlan;
import java.util.ArrayList;
import java.util.List;

/** A proposed turn, as a sentence. */
public final class TurnPlanWords {
    private TurnPlanWords() {}

    /** "Hound 1 moves to F4: Fire Breath on Ayla and Bram." */
    public static String of(TurnPlan plan) {
        List<String> moves = new ArrayList<>();
        if (plan.stands()) {
            moves.add("stands up");
        }
        if (!plan.path().isEmpty()) {
            moves.add((plan.dashes() ? "dashes to " : "moves to ") + plan.destination());
        }
        String start = Names.isolated(plan.who().name()) + (moves.isEmpty() ? "" : " " + String.join(" and ", moves));
        TurnPlan.PlannedAction action = plan.action();
        Creature target = plan.target();
        if (target == null) {
            return start + ": no foe that it can get to.";
        }
        if (action == null) {
            return start + (plan.path().isEmpty() ? ": no safe way to " : ", after ") + Names.isolated(target.name())
                    + ".";
        }
        List<Creature> victims = action.caught().isEmpty() ? List.of(target) : action.caught();
        return start + ": " + Names.isolated(action.name()) + " on "
                + Words.names(victims.stream().map(Creature::name).toList()) + ".";
    }
}
