package flashover.outrun;

import flashover.effect.Conditions;
import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Expiry;
import flashover.encounter.Happening;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Status;
import flashover.encounter.Step;
import flashover.rules.Condition;
import flashover.rules.Outrun;
import flashover.rules.RollTable;
import org.jspecify.annotations.Nullable;

/** The ladder that a failed save against a maddening mist climbs. */
final class Madness {
    private static final int PERCENT = 100;

    private Madness() {}

    /** The lowest rung that the creature is not on yet. Returns false if there is none. */
    static boolean deepen(Step step, Creature creature, Roll save) {
        Outrun.Rung rung = step.rules().madness().stream()
                .filter(it -> !creature.has(new Condition(it.id())))
                .findFirst()
                .orElse(null);
        if (rung == null) {
            return false;
        }
        RollTable table = step.rules().table(rung.id());
        Roll roll = step.roll(Call.of(Purpose.MADNESS, table.dice()).by(creature.name()));
        Entry entry = Entry.of(Happening.MADDENED, creature).rolling(save).rolling(roll);
        Expiry until = null;
        if (rung.lasts() != null) {
            Roll lasts =
                    step.roll(Call.of(Purpose.MADNESS_DURATION, rung.lasts()).by(creature.name()));
            entry = entry.rolling(lasts);
            until = lasts.skipped()
                    ? null
                    : Expiry.after(step.turn(), Math.min(10_000, lasts.amount()) * rung.roundsEach());
        }
        RollTable.Result result = roll.skipped() ? null : table.result(roll.total());
        String note = table.name() + (result == null ? "" : ": " + result.text());
        step.log(entry.about(note));
        Conditions.inflict(
                step,
                creature.id(),
                Status.of(new Condition(rung.id()), Status.Source.HAZARD)
                        .noting(note)
                        .lasting(until));
        if (result != null) {
            bring(step, creature, result, until);
        }
        return true;
    }

    static void bring(Step step, Creature creature, RollTable.Result result, @Nullable Expiry until) {
        boolean first = result.percent() == null || step.luck("madness").below(PERCENT) < result.percent();
        Condition condition = first ? result.condition() : result.otherwise();
        if (condition != null) {
            Conditions.inflict(
                    step,
                    creature.id(),
                    Status.of(condition, result.untilHurt() ? Status.Source.TRANCE : Status.Source.HAZARD)
                            .lasting(until));
        }
    }
}
