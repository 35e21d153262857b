package flashover.outrun;

import flashover.effect.TableRolls;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Hazard;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.RollTable;

/** The GM's own tables of complications. */
public final class ChaseComplications {
    private ChaseComplications() {}

    /** As a creature's turn ends while any hazard runs. */
    public static void rollComplication(Step step, Creature creature) {
        for (RollTable table : step.rules().tables()) {
            if (table.chase()
                    && !creature.dead()
                    && step.encounter().hazards().stream().anyMatch(Hazard::running)) {
                Roll roll = step.roll(RollRequest.of(RollPurpose.CHASE, table.dice())
                        .withRoller(creature.name())
                        .withAbout(table.name()));
                if (!roll.skipped()) {
                    RollTable.Result result = table.result(roll.total());
                    step.log(LogEntry.of(LogKind.CHASED, creature)
                            .withSubject(result.text())
                            .plus(roll));
                    TableRolls.apply(step, creature, result, Cause.of(Source.HAZARD), null);
                }
            }
        }
    }
}
