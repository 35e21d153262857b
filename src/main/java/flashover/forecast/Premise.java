package flashover.forecast;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Lists;
import flashover.encounter.Settings;
import flashover.encounter.Smoke;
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
record Premise(Rules rules, Encounter encounter, BooleanSupplier cancelled) {
    /** Creatures and smoke change nothing about where fire and flows go, so they are left out. */
    static Premise ofEnvironment(Rules rules, Encounter encounter, BooleanSupplier cancelled) {
        Encounter bare = unattended(encounter).with(List.of()).with(Smoke.NONE);
        return new Premise(rules, bare.with(bare.settings().switched(Settings.Part.SMOKE, false)), cancelled);
    }

    /** The party, and whoever they are taking along. */
    static Premise ofParty(Rules rules, Encounter encounter, BooleanSupplier cancelled) {
        Set<Integer> party = encounter.party().stream().map(Creature::id).collect(Collectors.toSet());
        List<Creature> kept = Lists.minus(
                encounter.creatures(),
                it -> !party.contains(it.id())
                        && (it.tether() == null || !party.contains(it.tether().leader())));
        return new Premise(rules, unattended(encounter).with(kept), cancelled);
    }

    /** The level is fixed, or the fire would change its danger as party members left. */
    private static Encounter unattended(Encounter encounter) {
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
    void play(int from, int to, Consumer<Future> playing) {
        IntStream.range(from, to).parallel().forEach(number -> playing.accept(new Future(this, number)));
    }
}
