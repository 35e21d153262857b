package flashover.effect;

import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Expiry;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.rules.Condition;
import flashover.rules.RollTable;
import org.jspecify.annotations.Nullable;

/** Rolling on a table into the log, and carrying out a result's condition. */
public final class TableRolls {
    private TableRolls() {}

    /** Gives a creature the condition that comes with a result, if one does. */
    public static void apply(
            Step step, Creature creature, RollTable.Result result, Cause cause, @Nullable Expiry until) {
        boolean first = result.percent() == null || step.random("madness").below(100) < result.percent();
        Condition condition = first ? result.condition() : result.otherwise();
        if (condition != null) {
            Conditions.inflict(
                    step,
                    creature.id(),
                    ActiveCondition.of(condition, cause).withUntil(until).withUntilHurt(result.untilHurt()));
        }
    }

    public static void roll(Step step, RollTable table) {
        Roll roll = step.roll(RollRequest.of(RollPurpose.TABLE, table.dice()).withAbout(table.name()));
        if (!roll.skipped()) {
            step.log(LogEntry.of(LogKind.LOOKED_UP)
                    .withTitle(table.name())
                    .withSubject(table.result(roll.total()).text())
                    .plus(roll));
        }
    }
}
