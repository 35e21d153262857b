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
import flashover.rules.OutrunRules;
import flashover.rules.RollTable;
import java.util.List;

/** The ladder that each failed save against madness climbs. */
final class Madness {
    private static final int LONGEST_ROLL = 10_000;

    private Madness() {}

    /** To the rung above the highest that the creature is on, even if those below have worn off. */
    static void deepen(Step step, Creature creature, Cause cause, SaveResolver outcomes) {
        List<OutrunRules.Rung> ladder = step.rules().madness();
        int next = ladder.size();
        while (next > 0 && !creature.has(new Condition(ladder.get(next - 1).id()))) {
            next--;
        }
        if (next == ladder.size()) {
            return;
        }
        OutrunRules.Rung rung = ladder.get(next);
        RollTable table = step.rules().table(rung.id());
        Roll roll = step.roll(RollRequest.of(RollPurpose.MADNESS, table.dice()).withRoller(creature.name()));
        LogEntry entry = outcomes.entry(LogKind.MADDENED, creature).plus(roll);
        Expiry until = null;
        if (rung.lasts() != null) {
            Roll lasts = step.roll(
                    RollRequest.of(RollPurpose.MADNESS_DURATION, rung.lasts()).withRoller(creature.name()));
            entry = entry.plus(lasts);
            until = lasts.skipped()
                    ? null
                    : Expiry.after(step.turn(), Math.min(LONGEST_ROLL, lasts.amount()) * rung.roundsEach());
        }
        RollTable.Result result = roll.skipped() ? null : table.result(roll.total());
        step.log(entry.withTitle(table.name()).withSubject(result == null ? null : result.text()));
        String note = table.name() + (result == null ? "" : ": " + result.text());
        Conditions.inflict(
                step,
                creature.id(),
                ActiveCondition.of(new Condition(rung.id()), cause)
                        .withNote(note)
                        .withUntil(until));
        if (result != null) {
            TableRolls.apply(step, creature, result, cause, until);
        }
    }
}
