package flashover.faults;

import flashover.cityfire.CityFire;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.play.BuildingCommand;
import flashover.play.Command;
import flashover.play.FireCommand;
import flashover.play.Game;
import flashover.play.HazardCommand;
import flashover.play.HealthCommand;
import flashover.play.RandomGm;
import flashover.play.RosterCommand;
import flashover.play.SpellCommand;
import flashover.play.TableCommand;
import flashover.play.TurnCommand;
import flashover.prep.EncounterPlan;
import flashover.rules.BuildingRules;
import flashover.rules.BuildingTemplate;
import flashover.rules.Event;
import flashover.rules.Hook;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Size;
import flashover.rules.TableEffect;
import flashover.storage.LeanRules;
import flashover.storage.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Rules that a house file has changed. A random GM would seldom meet the one changed entry, so it is played on purpose. */
record HouseRules(Rules base, Rules rules, Choices choices) {
    static Trial trial(Path folder) throws IOException {
        LeanRules lean = new LeanRules();
        Path house = Files.createDirectories(folder.resolve("rules"));
        Rules base = lean.with(house);
        return new Trial(Samples.rules(lean), folder.resolve(Target.INPUT), (input, random) -> {
            Files.write(house.resolve("house.json"), Files.readAllBytes(input));
            Rules rules = lean.with(house);
            Workout.give(rules, new HouseRules(base, rules, Choices.of(random)).played(), random, folder);
            return true;
        });
    }

    private Encounter played() {
        rules.dieTables();
        Game game = new Game(rules, scene());
        RandomGm gm = new RandomGm(game, choices.below(1000));
        gm.play(new TurnCommand.Start());
        if (!rules.cityFire().equals(base.cityFire())
                || changed(Rules::cityResults).findAny().isPresent()) {
            new CityFire(rules, 0, false).odds();
            gm.play(new TableCommand.BurnCity(0, false));
        }
        commands(choices.any(game.encounter().creatures())).forEach(gm::play);
        return game.encounter();
    }

    private Encounter scene() {
        int seed = choices.below(1000);
        Optional<String> built = Stream.of(
                        changed(Rules::structures).map(BuildingRules.Structure::id),
                        changed(Rules::buildings).map(BuildingTemplate::structure),
                        changed(Rules::roomKinds)
                                .flatMap(kind -> rules.buildings().stream()
                                        .filter(building -> building.kinds().contains(kind.id()))
                                        .map(BuildingTemplate::structure)))
                .flatMap(Function.identity())
                .findFirst();
        Optional<Hook> hook = changed(Rules::hooks).findFirst();
        if (built.isEmpty() && hook.isEmpty() && choices.below(4) > 0) {
            return Scenes.readyMade(choices.any(Scenes.READY_MADE), rules, seed);
        }
        return new EncounterPlan(
                        built.orElse(choices.any(rules.structures()).id()),
                        seed,
                        seed,
                        List.of(Sheet.of("Ayla")),
                        Settings.FOR_THE_TABLE,
                        null,
                        null,
                        choices.below(3),
                        hook.orElse(choices.any(rules.hooks())))
                .make(rules);
    }

    private Stream<Command> commands(Creature someone) {
        Square at = someone.at();
        Stream<Event> fumbling = changed(Rules::fumbles)
                .flatMap(fumble -> rules.events().stream())
                .filter(event -> event.everyEffect().anyMatch(TableEffect.Fumble.class::isInstance));
        return Stream.<Stream<Command>>of(
                        Stream.concat(changed(Rules::events), fumbling)
                                .map(it -> new TableCommand.CallEvent(null, it.id(), null)),
                        changed(Rules::hazards)
                                .map(it ->
                                        new HazardCommand.PlaceHazard(it.traits(), Area.of(at), null, null, null, 0)),
                        changed(rules -> rules.spellbook().spells())
                                .map(it -> SpellCommand.Cast.of(it.spell(), at, choices.below(360), null)),
                        changed(rules -> rules.bestiary().monsters())
                                .map(it -> new RosterCommand.Add(it.sheet(), null, null, null, null, false)),
                        changed(Rules::tables).map(it -> new TableCommand.RollOn(it.id())),
                        changed(Rules::summons).map(it -> new BuildingCommand.Summon(it.id())),
                        changed(Rules::conditions)
                                .map(it -> new HealthCommand.SetCondition(
                                        someone.name(), it.condition(), null, null, null, null)),
                        Stream.of(choices.any(List.of(
                                new TableCommand.CallEvent(1 + choices.below(20), null, null),
                                new FireCommand.Ignite(at, choices.any(List.of(Size.values()))),
                                new FireCommand.Engulf(null),
                                new BuildingCommand.Beam(at),
                                new BuildingCommand.Collapse(null)))))
                .flatMap(Function.identity());
    }

    private <T> Stream<T> changed(Function<Rules, List<T>> table) {
        return table.apply(rules).stream().filter(entry -> !table.apply(base).contains(entry));
    }
}
