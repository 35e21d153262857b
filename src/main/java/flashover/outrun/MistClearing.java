package flashover.outrun;

import flashover.common.Lists;
import flashover.encounter.Hazard;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.SmokeState;
import flashover.encounter.Step;
import flashover.grid.Area;
import java.util.List;

/** What strong wind does to a mist. */
public final class MistClearing {
    private MistClearing() {}

    /** Strong wind starts to clear every mist from these squares, which takes so many rounds. Returns whether there was any. */
    public static boolean blow(Step step, Area area, int rounds) {
        List<Hazard> mists = step.encounter().hazards().stream()
                .filter(it -> it.mist() && it.covered().overlaps(area))
                .toList();
        SmokeState.Patch patch =
                new SmokeState.Patch(area, Math.max(1, step.encounter().round()) + rounds);
        for (Hazard mist : mists) {
            step.changeHazard(
                    mist.id(),
                    it -> it.withCourse(
                            it.course().withClearing(Lists.plus(it.course().clearing(), patch))));
            step.log(LogEntry.of(LogKind.THINNING).withSubject(mist.name()).withAmount(rounds));
        }
        return !mists.isEmpty();
    }

    /** As a round starts. A mist flows back into a cleared room that is not sealed, and one with nothing left has ended. */
    public static void clear(Step step) {
        for (Hazard hazard : step.encounter().hazards()) {
            List<SmokeState.Patch> later = Lists.minus(
                    hazard.course().clearing(),
                    patch -> patch.untilRound() <= step.encounter().round());
            if (later.size() < hazard.course().clearing().size()) {
                Area cleared =
                        Area.union(Lists.minus(hazard.course().clearing(), later::contains), SmokeState.Patch::area);
                step.changeHazard(
                        hazard.id(),
                        it -> it.withCourse(it.course().withClearing(later))
                                .withFlow(it.flow().mapped(area -> area.minus(cleared))));
                step.log(LogEntry.of(LogKind.BLOWN_AWAY)
                        .withSubject(hazard.name())
                        .withWhere(cleared.within(hazard.covered())));
                if (step.hazard(hazard.id()).covered().isEmpty()) {
                    HazardEnding.end(step, step.hazard(hazard.id()));
                }
            }
        }
    }
}
