package flashover.building;

import static java.util.Objects.requireNonNullElse;

import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.rules.BuildingRules;
import flashover.rules.Pace;
import java.util.List;

/** The time until the building is engulfed, and until it collapses. */
public final class BuildingClocks {
    private BuildingClocks() {}

    /** Rolls both clocks. They count from when the fire began, however long ago that was. */
    public static void roll(Step step, BuildingRules.Structure structure) {
        Pace pace = step.encounter().settings().pace();
        List<Roll> rolls = step.roll(List.of(
                RollRequest.of(RollPurpose.ENGULF, requireNonNullElse(pace.engulfRounds(), structure.engulf())),
                RollRequest.of(RollPurpose.COLLAPSE, requireNonNullElse(pace.collapseRounds(), structure.collapse()))));
        int engulf = rolls.get(0).amount() * (pace.engulfRounds() == null ? Turn.ROUNDS_A_MINUTE : 1);
        int collapse = pace.collapseRounds() == null
                ? rolls.get(1).amount() * step.rules().collapse().minutesEach() * Turn.ROUNDS_A_MINUTE
                : engulf + rolls.get(1).amount();
        step.set(step.building()
                .timed(
                        structure.id(),
                        rolls.get(0).skipped() ? null : engulf,
                        rolls.get(1).skipped() ? null : collapse));
        step.log(LogEntry.of(LogKind.CLOCKS)
                .withSubject(structure.name())
                .plus(rolls.get(0))
                .plus(rolls.get(1)));
    }

    /** As a round starts. {@code roundPassed} is false for the first, before which no time has gone by. */
    public static void run(Step step, boolean roundPassed) {
        if (!running(step)) {
            return;
        }
        step.set(step.building().withBurned(step.building().burned() + (roundPassed ? 1 : 0)));
        Integer collapse = step.building().roundsToCollapse();
        if (collapses(step, 0)) {
            BuildingCollapse.collapse(step);
            return;
        }
        if (engulfs(step, 0)) {
            FireSpread.engulf(step);
        }
        if (collapse != null
                && collapse == 1
                && step.encounter().settings().pace().collapseRounds() != null) {
            step.log(LogEntry.of(LogKind.CREAKS));
        }
    }

    /** Whether either clock falls due as the next round starts. */
    public static boolean dueNextRound(Step step) {
        return running(step) && (engulfs(step, 1) || collapses(step, 1));
    }

    public static boolean collapses(Step step, int withinRounds) {
        Integer left = step.building().roundsToCollapse();
        return left != null
                && left <= withinRounds
                && !BuildingCollapse.floor(step.board()).isEmpty();
    }

    private static boolean engulfs(Step step, int withinRounds) {
        Integer left = step.building().roundsToEngulf();
        return left != null
                && left <= withinRounds
                && !step.fire().engulfed()
                && !step.board().flammable().isEmpty();
    }

    public static boolean running(Step step) {
        return step.on(Settings.Part.CLOCKS)
                && step.fire().alight()
                && !step.fire().collapsed();
    }
}
