package flashover.outrun;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.effect.EffectInterpreter;
import flashover.effect.TableRolls;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Hazard;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.RollTable;

/** The table of complications chosen for a chase, and any of the GM's own that are marked for every chase. */
public final class ChaseComplications {
    private ChaseComplications() {}

    /** As a creature's turn ends. */
    public static void rollComplication(Step step, Creature creature) {
        boolean running = Lists.any(step.encounter().hazards(), Hazard::running);
        Settings.Chase chase = step.encounter().settings().chase();
        for (RollTable table : step.rules().tables()) {
            boolean chosen = chase != null && table.id().equals(chase.complications());
            Creature now = step.creature(creature.id());
            // While a hazard is still to be set off, the chase has not begun.
            if (!now.dead()
                    && ((table.chase() && running)
                            || (chosen && (running || step.encounter().hazards().isEmpty()) && ran(step, now)))) {
                roll(step, now, table);
            }
        }
    }

    /** What is underfoot troubles only one who has moved, and is still on the ground and on the move. */
    private static boolean ran(Step step, Creature creature) {
        return step.turn().spending(creature.id()).feet() > 0
                && creature.elevation() == 0
                && creature.speed(step.rules()) > 0;
    }

    private static void roll(Step step, Creature creature, RollTable table) {
        Roll roll = step.roll(RollRequest.of(RollPurpose.CHASE, table.dice())
                .withRoller(creature.name())
                .withAbout(table.name()));
        if (!roll.skipped()) {
            RollTable.Result result = table.result(roll.total());
            step.log(LogEntry.of(LogKind.CHASED, creature)
                    .withSubject(result.text())
                    .plus(roll));
            TableRolls.apply(step, creature, result, Cause.of(Source.HAZARD), null);
            new EffectInterpreter(step, Cause.of(Source.ACTION, requireNonNullElse(result.name(), table.name())))
                    .on(creature)
                    .run(result.effects());
        }
    }
}
