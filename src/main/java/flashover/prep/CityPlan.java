package flashover.prep;

import static java.util.Objects.requireNonNull;

import flashover.cityfire.Fate;
import flashover.common.Names;
import flashover.dice.SeededRandom;
import flashover.encounter.City;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.play.CityCommand;
import flashover.rules.CityMapRules;
import flashover.rules.Hook;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.town.TownGenerator;
import java.util.List;
import java.util.stream.Stream;

/** The scenes of a city fire: the town, and a building of it that the party goes into. */
public final class CityPlan {
    private CityPlan() {}

    public static Encounter generated(
            Rules rules, TownGenerator.Generated drawn, City unlit, long seed, List<Sheet> party, Settings settings) {
        City city = unlit.withLandmarks(drawn.landmarks());
        return PartyPlacement.outside(
                rules,
                Encounter.inTown(drawn.town(), city, drawn.name(), seed, settings.withPace(rules.cityPace())),
                party);
    }

    /** The building is sized by its floor area, and is as far gone as the hour says. The same building always has the same rooms. */
    public static CityCommand goIn(Rules rules, Encounter encounter, int building) {
        CityMapRules.GoingIn going = rules.cityMap().goingIn();
        int stage = Fate.stage(rules.cityMap(), requireNonNull(encounter.city()), building);
        int percent = stage < 1 || stage > going.percentGone().size()
                ? 0
                : going.percentGone().get(stage - 1);
        Encounter lit = scene(rules, encounter, building, 0);
        int rounds = lit.building().structures().stream()
                        .flatMap(it -> Stream.ofNullable(it.roundsToEngulf()))
                        .findFirst()
                        .orElse(0)
                * percent
                / 100;
        return new CityCommand.GoIn(building, rounds == 0 ? lit : scene(rules, encounter, building, rounds));
    }

    private static Encounter scene(Rules rules, Encounter encounter, int building, int burnedRounds) {
        CityMapRules.GoingIn going = rules.cityMap().goingIn();
        long seed = new SeededRandom(encounter.seed()).keyed(building).below(Integer.MAX_VALUE);
        return new EncounterPlan(
                        going.structure(requireNonNull(encounter.town())
                                .building(building)
                                .area()),
                        seed,
                        seed,
                        encounter.party().stream().map(Creature::sheet).toList(),
                        encounter.settings(),
                        null,
                        null,
                        burnedRounds,
                        Names.pick(going.hook(), "hook", rules.hooks(), Hook::id))
                .make(rules);
    }
}
