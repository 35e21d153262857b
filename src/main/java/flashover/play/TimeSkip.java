package flashover.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.building.BuildingClocks;
import flashover.building.FireSpread;
import flashover.building.FuelFront;
import flashover.building.GrowingFire;
import flashover.building.SmokeSpread;
import flashover.building.Structures;
import flashover.common.Lists;
import flashover.encounter.BuildingState;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.rules.HazardTraits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Time that passes with nobody acting: only the fire and the hazards take their turns, and the clocks and durations run. */
final class TimeSkip {
    static final int MOST_MINUTES = 600;

    /** Thirty days, which is the longest wait for a hazard to end. */
    private static final int MOST_ROUNDS = HazardTraits.Unit.DAYS.rounds(30);

    private static final Set<LogKind> ROUTINE = EnumSet.of(
            LogKind.SPREAD,
            LogKind.RELIT,
            LogKind.BUILT_UP,
            LogKind.BROKE_INTO,
            LogKind.FLASHOVER_NEARS,
            LogKind.FLASHED_OVER,
            LogKind.VISIBILITY,
            LogKind.SMOKE_FILLED,
            LogKind.SMOKE_CLEARED,
            LogKind.CREAKS,
            LogKind.SPARKS,
            LogKind.FRONT,
            LogKind.BURNED_OUT,
            LogKind.HASTENED,
            LogKind.FLOWED,
            LogKind.SURGED,
            LogKind.DEEPENED,
            LogKind.NEARS);

    /** Looking for a scene at rest costs more than a round does. */
    private static final int ROUNDS_BETWEEN_LOOKS = 10;

    private TimeSkip() {}

    /** The round that it lands in begins as any other does, so the table is asked for that round's dice. */
    static void skip(Step step, int rounds) {
        skip(step, rounds, () -> false);
    }

    /** It lands in the round after the one that the hazard ends in. */
    static void skipUntilEnded(Step step, Hazard hazard) {
        int turns = requireNonNullElse(hazard.course().turnsLeft(), MOST_MINUTES * Turn.ROUNDS_A_MINUTE);
        // Besides its moves there are the round that is under way, and the turn that it ends on.
        skip(
                step,
                hazard.course().delay() + Math.min(turns, MOST_ROUNDS) + 2,
                () -> !step.hazard(hazard.id()).inOrder());
    }

    private static void skip(Step step, int rounds, BooleanSupplier over) {
        Turn from = step.turn();
        Area before = step.fire().burning();
        step.skippingTime(ROUTINE, () -> {
            Rounds.expire(step, expiry -> expiry.dueOnTurn(from.round(), from.actors(), true));
            playScenery(step, from.row());
            int last = from.round() + rounds - 1;
            int smokeMatters = last - step.rules().smoke().lingerRounds();
            while (step.encounter().round() < last && !over.getAsBoolean() && !BuildingClocks.dueNextRound(step)) {
                Rounds.openRound(step, false);
                if (step.encounter().round() > smokeMatters) {
                    SmokeSpread.drift(step);
                }
                playScenery(step, null);
                if (step.encounter().round() % ROUNDS_BETWEEN_LOOKS == 0 && !over.getAsBoolean() && atRest(step)) {
                    jump(step, smokeMatters);
                }
            }
        });
        passed(step, step.encounter().round() + 1 - from.round(), before);
        Rounds.beginRound(step);
    }

    /** Before the start: the fire has had so many rounds already. It stops one short of the collapse. */
    static void headStart(Step step, int rounds) {
        Area before = step.fire().burning();
        int[] played = {0};
        step.skippingTime(ROUTINE, () -> {
            for (; played[0] < rounds && !BuildingClocks.anyCollapses(step, 2); played[0]++) {
                FireSpread.takeTurn(step);
                FuelFront.flash(step);
                Structures.settle(step);
                BuildingClocks.run(step, true);
                GrowingFire.settle(step);
            }
            SmokeSpread.drift(step);
        });
        step.set(step.fire().unmarked());
        step.set(step.smoke().withVisibility(null));
        passed(step, played[0], before);
    }

    /** Whether neither the fire nor any hazard can get further. */
    private static boolean atRest(Step step) {
        return step.encounter().hazards().stream()
                        .allMatch(it ->
                                !it.inOrder() || (it.running() && it.flow().atRest(it.traits())))
                && !FireSpread.canGrow(step);
    }

    /** Counts rounds off the clocks without playing them: up to this round, but stopping short of anything that falls due. */
    private static void jump(Step step, int latest) {
        Encounter now = step.encounter();
        BuildingState building = now.building();

        List<Integer> due = new ArrayList<>(List.of(latest, now.roster().soonestExpiry()));
        now.zones().forEach(zone -> Stream.ofNullable(zone.until()).forEach(until -> due.add(until.round())));
        building.tunnels().forEach(tunnel -> due.add(tunnel.until().round()));
        for (Hazard hazard : Lists.minus(now.hazards(), it -> !it.running())) {
            hazard.course().clearing().forEach(patch -> due.add(patch.untilRound()));
            Stream.ofNullable(hazard.course().turnsLeft()).forEach(left -> due.add(now.round() + left));
        }
        for (Structure structure : BuildingClocks.running(step)) {
            Structure paced = BuildingClocks.atItsPace(step.rules(), now, structure);
            Stream.of(paced.roundsToEngulf(), paced.roundsToCollapse())
                    .filter(left -> left != null && left > 0)
                    .forEach(left -> due.add(now.round() + left));
        }
        int rounds = Math.max(0, Collections.min(due) - now.round() - 1);
        step.set(now.with(now.turn().withRound(now.round() + rounds))
                .withHazards(Lists.changed(
                        now.hazards(),
                        it -> it.running() && it.course().turnsLeft() != null,
                        it -> it.withCourse(it.course()
                                .withTurnsLeft(requireNonNull(it.course().turnsLeft()) - rounds)))));
        BuildingClocks.pass(step, rounds);
    }

    /** The turns of every row that is not creatures, after this one. */
    private static void playScenery(Step step, @Nullable InitiativeRow after) {
        for (InitiativeRow row : InitiativeOrder.sceneryRows(step.rules(), step.encounter())) {
            if (InitiativeOrder.toCome(step.encounter(), row, after)) {
                Rounds.beginTurn(step, row);
            }
        }
    }

    private static void passed(Step step, int rounds, Area burningBefore) {
        step.log(LogEntry.of(LogKind.TIME_PASSED)
                .withAmount(rounds)
                .withWhere(step.fire().burning().minus(burningBefore)));
    }
}
