package flashover.play;

import flashover.common.Lists;
import flashover.course.Place;
import flashover.dice.SeededRandom;
import flashover.encounter.City;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.prep.ChasePlan;
import flashover.prep.CityPlan;
import flashover.prep.EncounterPlan;
import flashover.rules.Edition;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.storage.Scenes;
import flashover.storage.Table;
import flashover.town.TownGenerator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every kind of scene that a GM can make, with a party in it. */
public final class RandomScenes {
    public enum Kind {
        READY_MADE,
        FIGHT,
        CHASE,
        SITE,
        CITY;

        public static Kind of(long seed) {
            return values()[Math.floorMod(seed, values().length)];
        }
    }

    private static final List<Sheet> PARTY = Stream.of("Ayla", "Bram", "Cora")
            .map(name -> Sheet.of(name).withHp(60).withAc(14).withLevel(5))
            .toList();

    private RandomScenes() {}

    /** Of the seed's {@link Kind}, in either edition, and not yet started. */
    public static Game prepared(long seed) {
        SeededRandom random = new SeededRandom(seed).keyed("scene");
        Edition edition = any(random, List.of(Edition.values()));
        Rules rules = Table.RULES.in(edition);
        Settings settings = Settings.FOR_THE_TABLE
                .withEdition(edition)
                .withPace(any(random, rules.paces()).pace());
        Encounter scene = switch (Kind.of(seed)) {
            case READY_MADE -> Scenes.readyMade(any(random, Scenes.READY_MADE), rules, seed);
            case FIGHT -> fight(rules, building(rules, "small-shop", random, settings), random);
            case CHASE -> {
                HazardTraits hazard = any(random, rules.hazards()).traits();
                Place place = any(random, Lists.minus(List.of(Place.values()), it -> !ChasePlan.spreads(hazard, it)));
                yield new ChasePlan(hazard, place, seed, seed, PARTY, settings).make(rules);
            }
            case SITE -> building(rules, any(random, rules.sites()).id(), random, settings);
            case CITY ->
                CityPlan.generated(
                        rules,
                        TownGenerator.draw(
                                rules.cityMap().names(), rules.cityMap().sizes().get(0), seed),
                        City.UNLIT,
                        seed,
                        PARTY,
                        settings);
        };
        return new Game(rules, scene);
    }

    /** The same, after a random GM has played it for a while. */
    public static Encounter underWay(long seed) {
        Game game = prepared(seed);
        RandomGm gm = new RandomGm(game, seed);
        if (!game.encounter().townOnTable()) {
            gm.play(new TurnCommand.Start());
        }
        for (int i = 0; i < 12; i++) {
            gm.play(gm.command());
        }
        return game.encounter();
    }

    public static Encounter ended(long seed) {
        Game game = new Game(Table.RULES, underWay(seed));
        RandomGm gm = new RandomGm(game, seed);
        gm.play(new CityCommand.ComeOut());
        while (game.encounter().townOnTable() && gm.play(new CityCommand.NextHour())) {
            gm.play(new CityCommand.Rally(null));
        }
        gm.play(new TurnCommand.End());
        return game.encounter();
    }

    private static Encounter building(Rules rules, String id, SeededRandom random, Settings settings) {
        return new EncounterPlan(
                        id,
                        random.below(1000),
                        random.below(1000),
                        PARTY,
                        settings,
                        null,
                        null,
                        0,
                        any(random, rules.hooks()))
                .make(rules);
    }

    private static Encounter fight(Rules rules, Encounter scene, SeededRandom random) {
        Game game = new Game(rules, scene);
        for (int i = 0; i < 3; i++) {
            Sheet monster = any(random, rules.bestiary().monsters()).sheet();
            game.play(new RosterCommand.Add(monster, null, null, null, 2, false), Map.of());
        }
        return game.encounter();
    }

    static <T> T any(SeededRandom random, List<T> options) {
        return options.get(random.below(options.size()));
    }
}
