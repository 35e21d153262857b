package flashover.forecast;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.encounter.SmokeState;
import flashover.rules.Condition;
import flashover.rules.Rules;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where every future starts: a copy of the encounter in which the app rolls all the dice and no battlefield event comes,
 * as in skipped time. Work on it throws CancellationException once it is {@code cancelled}.
 */
record ForecastStart(Rules rules, Encounter encounter, BooleanSupplier cancelled) {
    ForecastStart {
        rules = rules.in(encounter.settings().playsBy());
    }

    /** Smoke changes nothing about where fire and flows go, and nor do any creatures but bucket lines and the summoned, so the rest are left out. */
    static ForecastStart ofEnvironment(Rules rules, Encounter encounter, BooleanSupplier cancelled) {
        Encounter bare = withoutTheTable(encounter)
                .with(Lists.minus(
                        encounter.creatures(), it -> !it.sheet().summoned() && !it.has(Condition.BUCKET_LINE)))
                .with(SmokeState.NONE);
        return new ForecastStart(rules, bare.with(bare.settings().switched(Settings.Part.SMOKE, false)), cancelled);
    }

    /** The party, and whoever they are taking along. */
    static ForecastStart ofParty(Rules rules, Encounter encounter, BooleanSupplier cancelled) {
        Set<Integer> party = encounter.party().stream().map(Creature::id).collect(Collectors.toSet());
        List<Creature> kept = Lists.minus(
                encounter.creatures(),
                it -> !party.contains(it.id())
                        && (it.tether() == null || !party.contains(it.tether().leader())));
        return new ForecastStart(rules, withoutTheTable(encounter).with(kept), cancelled);
    }

    /** The level is fixed, or the fire would change its danger as party members left. */
    private static Encounter withoutTheTable(Encounter encounter) {
        return encounter
                .with(encounter.fog().switched(false))
                .with(encounter
                        .settings()
                        .withPartyLevel(encounter.partyLevel())
                        .withDice(Settings.DiceMode.APP)
                        .switched(Settings.Part.EVENTS, false));
    }

    void stopIfCancelled() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** Plays the futures with these numbers, on all cores. */
    void play(int from, int to, Consumer<Simulation> playing) {
        IntStream.range(from, to).parallel().forEach(number -> playing.accept(new Simulation(this, number)));
    }
}
