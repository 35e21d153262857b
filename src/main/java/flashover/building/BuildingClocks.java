package flashover.building;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.rules.BuildingRules;
import flashover.rules.Pace;
import flashover.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The time until each structure is engulfed, and until it collapses. */
public final class BuildingClocks {
    private BuildingClocks() {}

    /** One roll of each clock serves all these structures. They count from when each caught, however long ago that was. */
    public static void roll(Step step, List<Structure> structures, BuildingRules.Structure size) {
        Pace pace = step.encounter().settings().pace();
        List<Roll> rolls = step.roll(List.of(
                RollRequest.of(RollPurpose.ENGULF, requireNonNullElse(pace.engulfRounds(), size.engulf())),
                RollRequest.of(RollPurpose.COLLAPSE, requireNonNullElse(pace.collapseRounds(), size.collapse()))));
        int engulf = rolls.get(0).amount() * (pace.engulfRounds() == null ? Turn.ROUNDS_A_MINUTE : 1);
        int collapse = pace.collapseRounds() == null
                ? rolls.get(1).amount() * step.rules().collapse().minutesEach() * Turn.ROUNDS_A_MINUTE
                : engulf + rolls.get(1).amount();
        for (Structure structure : structures) {
            step.set(step.building()
                    .with(structure.timed(
                            size.id(),
                            rolls.get(0).skipped() ? null : engulf,
                            rolls.get(1).skipped() ? null : collapse)));
        }
        LogEntry entry = structures.size() == 1
                ? Structures.entry(step, LogKind.CLOCKS, structures.get(0))
                : LogEntry.of(LogKind.CLOCKS);
        step.log(entry.withSubject(size.name()).withWhere(Area.NONE).withRolls(rolls));
    }

    /** For a structure that holds fire and has no clocks, where they start by themselves. */
    static void start(Step step, Structure structure) {
        if (step.encounter().settings().clocksByThemselves()
                && step.on(Settings.Part.CLOCKS)
                && !structure.collapsed()
                && !structure.floor(step.board()).isEmpty()) {
            roll(step, List.of(structure), Structures.guessSize(step.rules(), structure));
        }
    }

    /** As a round starts. {@code roundPassed} is false for the first, before which no time has gone by. */
    public static void run(Step step, boolean roundPassed) {
        if (roundPassed) {
            for (Structure structure : running(step)) {
                int rounds = SummonedDangers.hastening(step.rules(), step.encounter(), structure);
                if (rounds > 0 && (structure.engulfAt() != null || structure.collapseAt() != null)) {
                    step.log(Structures.entry(step, LogKind.HASTENED, structure).withAmount(rounds));
                }
            }
            pass(step, 1);
            FireGrowth.putClocksBack(step);
        }
        List<Structure> falling = Lists.minus(running(step), it -> !collapses(step, it, 0));
        if (!falling.isEmpty()) {
            BuildingCollapse.collapse(step, falling);
        }
        for (Structure structure : running(step)) {
            if (engulfs(step, structure, 0)) {
                FireSpread.engulf(step, List.of(structure));
            }
            if (collapses(step, structure, 1)
                    && step.encounter().settings().pace().collapseRounds() != null) {
                step.log(Structures.entry(step, LogKind.CREAKS, structure));
            }
        }
    }

    /** Counts rounds off every clock that is running, without acting on any that falls due. */
    public static void pass(Step step, int rounds) {
        running(step)
                .forEach(it -> step.set(step.building()
                        .with(it.burnedFor(rounds)
                                .hastened(rounds * SummonedDangers.hastening(step.rules(), step.encounter(), it)))));
    }

    /** Whether any clock falls due as the next round starts. */
    public static boolean dueNextRound(Step step) {
        return running(step).stream().anyMatch(it -> engulfs(step, it, 1) || collapses(step, it, 1));
    }

    public static boolean anyCollapses(Step step, int withinRounds) {
        return running(step).stream().anyMatch(it -> collapses(step, it, withinRounds));
    }

    private static boolean collapses(Step step, Structure structure, int withinRounds) {
        Integer left = atItsPace(step.rules(), step.encounter(), structure).roundsToCollapse();
        return left != null
                && left <= withinRounds
                && !structure.floor(step.board()).isEmpty();
    }

    private static boolean engulfs(Step step, Structure structure, int withinRounds) {
        Integer left = atItsPace(step.rules(), step.encounter(), structure).roundsToEngulf();
        return left != null
                && left <= withinRounds
                && !structure.engulfed()
                && structure.squares().overlaps(step.board().flammable());
    }

    /** The structures whose clocks are running: they pause while one holds no fire. */
    public static List<Structure> running(Step step) {
        return step.on(Settings.Part.CLOCKS)
                ? Lists.minus(Structures.burning(step.encounter()), Structure::collapsed)
                : List.of();
    }

    /** With its clocks as they will really fall due, if the summoned creatures in it stay there. */
    public static Structure atItsPace(Rules rules, Encounter encounter, Structure structure) {
        int each = 1 + SummonedDangers.hastening(rules, encounter, structure);
        return each == 1
                ? structure
                : structure.timed(
                        structure.size(),
                        due(structure, structure.roundsToEngulf(), each),
                        due(structure, structure.roundsToCollapse(), each));
    }

    private static @Nullable Integer due(Structure structure, @Nullable Integer left, int each) {
        return left == null ? null : structure.burned() - Math.floorDiv(-left, each);
    }
}
