package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.dice.Dice;
import flashover.dice.SeededRandom;
import flashover.encounter.Answer;
import flashover.encounter.BuildingState;
import flashover.encounter.City;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Question;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.encounter.TimeOfDay;
import flashover.encounter.Wind;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.outrun.Grabbing;
import flashover.prep.CityPlan;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.DamageType;
import flashover.rules.Edition;
import flashover.rules.Immunity;
import flashover.rules.MapEffect;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.rules.Skill;
import flashover.storage.Scenes;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Plays any command that a GM might, sensible or not, and answers its questions in every way that the table can. */
public final class RandomGm {
    private final Game game;
    private final SeededRandom random;

    public RandomGm(Game game, long seed) {
        this.game = game;
        random = new SeededRandom(seed);
    }

    /** One of the ready-made scenes. */
    public static Game scene(long seed) {
        return new Game(
                Table.RULES,
                Scenes.readyMade(
                        Scenes.READY_MADE.get(Math.floorMod(seed, Scenes.READY_MADE.size())), Table.RULES, seed));
    }

    /** Returns whether the command went through. */
    public boolean play(Command command) {
        Outcome outcome = game.play(command, Map.of());
        while (outcome instanceof Outcome.Asked asked) {
            outcome = game.answer(asked.question().asks().stream()
                    .collect(Collectors.toMap(Question.Ask::key, ask -> answer(ask.request()))));
        }
        assertThat(outcome).isNotInstanceOf(Outcome.Misanswered.class);
        return outcome instanceof Outcome.Done;
    }

    private Answer answer(RollRequest request) {
        List<Answer> answers = List.of(
                Answer.ROLL,
                Answer.SKIP,
                Answer.PASS,
                Answer.FAIL,
                Answer.faces(request.dice().lowest()),
                Answer.faces(request.dice().highest()));
        return any(answers.stream()
                .filter(answer -> answer.problemWith(request) == null)
                .toList());
    }

    public Command command() {
        Encounter encounter = game.encounter();
        if (encounter.city() != null
                && random.below(8)
                        > (encounter.townOnTable() && !encounter.city().out() ? 0 : 5)) {
            return inTown(encounter);
        }
        List<Grabbing.Chance> grabs = Grabbing.chances(game.rules(), encounter);
        if (!grabs.isEmpty() && random.below(2) == 0) {
            return new HazardCommand.Grab(
                    grabs.get(0).ally().name(), grabs.get(0).swept().name());
        }
        if (random.below(5) == 0) {
            return any(Opportunities.in(game, random));
        }
        Board board = encounter.board();
        String who = encounter.creatures().isEmpty()
                ? "Nobody"
                : any(encounter.active().isEmpty() || random.below(2) == 0 ? encounter.creatures() : encounter.active())
                        .name();
        Square at = square();
        Square burning =
                encounter.fire().alight() ? any(encounter.fire().burning().squares()) : at;
        Condition condition = any(game.rules().conditions()).condition();
        Area block = Area.block(board.contains(at) ? at : new Square(0, 0), 1 + random.below(4), 1 + random.below(4));
        Settings settings = encounter.settings();
        String hazard = encounter.hazards().isEmpty()
                ? "None"
                : any(encounter.hazards()).name();
        String other = encounter.creatures().isEmpty()
                ? "Nobody"
                : any(encounter.creatures()).name();
        Edge edge = any(Lists.plus(
                board.barriers().keySet().stream()
                        .filter(it -> board.barrier(it).hinged())
                        .toList(),
                Edge.of(at, Direction.EAST)));
        List<Supplier<Command>> choices = List.of(
                () -> encounter.turn().playing() ? new TurnCommand.Next() : new TurnCommand.Start(),
                TurnCommand.Next::new,
                TurnCommand.NextRound::new,
                TurnCommand.NextRound::new,
                () -> rarely(new TurnCommand.End()),
                () -> new TurnCommand.Configure(
                        settings.withDice(any(List.of(Settings.DiceMode.values())))
                                .withEdition(any(List.of(Edition.values())))
                                .withPace(any(game.rules().paces()).pace())
                                .withChase(
                                        random.below(2) == 0
                                                ? null
                                                : new Settings.Chase(any(List.of("dungeon", "streets", "wilds")))),
                        null),
                () -> rarely(new TurnCommand.Configure(
                        settings.switched(any(List.of(Settings.Part.values())), random.below(3) > 0), null)),
                () -> new RosterCommand.Add(
                        sheet(),
                        random.below(2) == 0 ? at : null,
                        null,
                        null,
                        1 + random.below(2),
                        random.below(2) == 0),
                () -> new RosterCommand.Edit(who, sheet(), null),
                () -> new RosterCommand.SetPortrait(who, random.below(2) == 0 ? null : "ab".repeat(32)),
                () -> new RosterCommand.Remove(who),
                () -> new RosterCommand.SetInitiative(who, random.below(25)),
                () -> new RosterCommand.Reorder(who, other, random.below(2) == 0),
                () -> new RosterCommand.Place(who, burning),
                () -> new HealthCommand.Damage(
                        who, random.below(40), any(List.of(DamageType.values())), random.below(5) == 0),
                () -> new RolledHealthCommand.RollDamage(
                        who,
                        Dice.parse("2d6-1d4"),
                        null,
                        random.below(3) == 0,
                        false,
                        false,
                        false,
                        random.below(2) == 0,
                        List.of()),
                () -> new RolledHealthCommand.RollHealing(who, Dice.parse("1d4*2"), random.below(3) == 0, List.of()),
                () -> new HealthCommand.Heal(who, random.below(20), random.below(3) == 0),
                () -> new Rest(Rest.Length.values()[random.below(2)]),
                () -> new HealthCommand.SetCondition(who, condition, null, random.below(2) == 0 ? null : 2, null, null),
                () -> HealthCommand.SetCondition.removing(who, condition, null),
                () -> walk(who, at),
                () -> encounter.escaped().isEmpty()
                        ? walk(who, at)
                        : HealthCommand.SetCondition.removing(
                                any(encounter.escaped()).name(), Condition.ESCAPED, null),
                () -> walk(who, burning),
                () -> any(List.of(
                        new ActionCommand.Dash(who),
                        new ActionCommand.Stand(who),
                        new ActionCommand.KnockOut(who),
                        new ActionCommand.Elevate(who, 5 * random.below(4), random.below(2) == 0))),
                () -> any(
                        List.of(new ActionCommand.HoldBreath(who), new ActionCommand.Speak(who, random.below(2) == 0))),
                () -> new ActionCommand.Douse(burning, null),
                () -> new FireCommand.Ignite(at, any(List.of(Size.values()))),
                () -> rarely(any(List.of(
                        new FireCommand.Engulf(null),
                        new FireCommand.ClearFire(Area.NONE),
                        new FireCommand.SetAlight(List.of(), null, false)))),
                () -> new FireCommand.SwapFire(burning, at),
                () -> new FireCommand.Wind(at),
                () -> new TableCommand.CallEvent(1 + random.below(20), null, random.below(2) == 0 ? at : null),
                () -> rarely(any(List.of(
                        new TableCommand.BurnCity(-random.below(7), random.below(2) == 0),
                        new TableCommand.Dismiss("Sleet", null)))),
                () -> new MapCommand.Door(edge, random.below(2) == 0),
                () -> new MapCommand.PaintTerrain(block, any(List.of(Terrain.values()))),
                () -> new MapCommand.DrawRoom(block, random.below(2) == 0 ? null : 10),
                () -> rarely(new HazardCommand.PlaceHazard(
                        any(game.rules().hazards()).traits(),
                        block,
                        null,
                        null,
                        new Hazard.Trigger(any(List.of(Hazard.Trigger.Kind.values())), 15, null, at, who),
                        random.below(2))),
                () -> any(List.of(
                        new HazardCommand.SetOff(hazard),
                        new HazardCommand.PaintHazard(hazard, block, random.below(2) == 0),
                        new HazardCommand.Gale(),
                        new HazardCommand.Grab(who, other),
                        new TurnCommand.WaitOut(hazard),
                        new HazardCommand.MoveHazard(hazard, block, null),
                        new HazardCommand.EndHazard(hazard),
                        new HazardCommand.RemoveHazard(hazard),
                        new HazardCommand.EditHazard(
                                hazard, any(game.rules().hazards()).traits(), null, random.below(25), null, null))),
                () -> new MapCommand.PaintGround(block, any(List.of(Ground.values()))),
                () -> rarely(new MapCommand.Resize(
                        random.below(4) - 2, random.below(4) - 2, random.below(3) - 1, random.below(3) - 1)),
                () -> any(List.of(
                        new MapCommand.DrawStairs(at, square()),
                        rarely(new MapCommand.AddStorey(at, random.below(2) == 0)),
                        new FogCommand.ShowRoom(at, any(List.of(FogCommand.Showing.values()))),
                        new FogCommand.SwitchFog(random.below(4) > 0),
                        new FogCommand.Explore(new FogCommand.SwitchFog(true)),
                        new MapCommand.RecastRoom(at, any(List.of(Ground.FLOOR, Ground.OUTDOORS))),
                        new MapCommand.RecastMap(random.below(4) == 0),
                        new MapCommand.PaintFloor(block, 5 * random.below(8) - 10, random.below(3) == 0 ? 12 : null),
                        new MapCommand.MarkExits(block, random.below(3) == 0),
                        new MapCommand.WriteNote(at, random.below(3) == 0 ? null : "A loose board"),
                        new MapCommand.LabelRoom(
                                at,
                                "Named",
                                9,
                                random.below(3) > 0,
                                true,
                                10 * random.below(4) - 10,
                                random.below(2) == 0))),
                () -> any(List.of(
                        new TurnCommand.Configure(
                                game.encounter().settings().withTime(any(List.of(TimeOfDay.values()))), null),
                        new LightCommand.PlaceLamp(at, any(game.rules().lamps()).id(), null),
                        new LightCommand.RemoveLamp(at),
                        new LightCommand.CarryLight(
                                who, random.below(3) == 0 ? null : any(LightCommand.CarryLight.kinds(game.rules()))))),
                () -> any(List.of(
                        new MapCommand.JamDoor(edge, BuildingState.Jam.How.BARRED, null),
                        new MapCommand.Break(edge),
                        new RescueCommand.Force(who, edge))),
                () -> rarely(any(List.of(
                        new TurnCommand.Skip(1),
                        new BuildingCommand.Collapse(null),
                        new BuildingCommand.Summon(null),
                        new BuildingCommand.SetClocks(2, 4, null),
                        new BuildingCommand.AlreadyBurning(3)))),
                () -> any(List.of(
                        new BuildingCommand.Beam(at),
                        new StreetCommand.SetWind(any(Direction.ALL), any(List.of(Wind.Strength.values()))),
                        new StreetCommand.WetWall(at, who, 6),
                        new StreetCommand.FormBucketLine(who),
                        new MapCommand.PaintTerrain(
                                Area.block(at, 4, 4),
                                any(List.of(Terrain.GRASS, Terrain.BRUSH, Terrain.TIMBER, Terrain.OIL))),
                        new BuildingCommand.GroupRooms(Area.block(at, 3, 3)),
                        new BuildingCommand.NameStructure(at, "The mill"),
                        new FireCommand.Engulf(at),
                        new BuildingCommand.Pin(who),
                        new RescueCommand.Escape(who, null),
                        new RescueCommand.Dig(who, List.of()))),
                () -> any(List.of(
                        new RescueCommand.Carry(who, other),
                        new RescueCommand.Lead(who, other),
                        new RescueCommand.LetGo(who),
                        new RescueCommand.Jump(who))),
                () -> SpellCommand.Cast.of(
                                any(game.rules().spellbook().spells()).spell(),
                                at,
                                random.below(360),
                                random.below(2) == 0 ? who : null)
                        .withTargets(random.below(2) == 0 ? List.of(other) : List.of()),
                () -> SpellCommand.Cast.of(
                        any(Lists.minus(
                                        game.rules().spellbook().spells(),
                                        it -> !it.spell().does(MapEffect.LastingArea.class)))
                                .spell(),
                        at,
                        random.below(360),
                        who),
                () -> new SpellCommand.MoveArea(
                        any(List.of("Flaming Sphere", "Gust of Wind", "Darkness", "Moonbeam")), null, at),
                () -> use(who, other, at),
                () -> any(List.of(
                        new FogCommand.ResetFog(),
                        new MapCommand.LayArt(
                                random.below(3) == 0 ? null : new Art("cd".repeat(32), 0, 0, 12, 9), false),
                        new TableCommand.RollDice(Dice.parse("4d6dl1")),
                        new TableCommand.RollOn(any(game.rules().dieTables()).id()))),
                () -> new FightCommand.PlayTurn(List.of()),
                () -> any(List.of(
                        new FightCommand.Dodge(who),
                        new FightCommand.Help(who, other),
                        new FightCommand.Test(List.of(who, other), random.below(2) == 0, Ability.WIS, null, 12))),
                () -> new RosterCommand.Add(monster(), at, null, null, 1, false),
                () -> new MapCommand.DrawEdges(
                        List.of(Edge.of(at, any(Direction.STRAIGHT))), any(List.of(Barrier.values()))));
        return any(choices).get();
    }

    private Command inTown(Encounter encounter) {
        City city = encounter.city();
        if (!encounter.townOnTable()) {
            return new CityCommand.ComeOut();
        }
        int building = random.below(encounter.town().size());
        return switch (random.below(12)) {
            case 0 -> new CityCommand.CityWind(any(List.of(City.Wind.values())), any(Direction.ALL));
            case 1 -> new CityCommand.NameBuilding(building, random.below(3) == 0 ? null : "The Mill");
            case 2 -> new CityCommand.HoldStreet(building, null);
            case 3 -> new CityCommand.PullDown(building, null);
            case 4 -> new CityCommand.Rally(random.below(2) == 0 ? null : "Ayla");
            case 5 ->
                CityPlan.goIn(game.rules(), encounter, city.hour() == 0 ? building : any(city.caughtBy(city.hour())));
            case 6 -> new CityCommand.PrepareCity(building, -random.below(3), random.below(2) == 0);
            default ->
                city.origin() == null ? new CityCommand.PrepareCity(building, null, true) : new CityCommand.NextHour();
        };
    }

    private Command rarely(Command command) {
        return random.below(4) == 0 ? command : new TurnCommand.Next();
    }

    private Command walk(String who, Square goal) {
        Creature creature = game.encounter().find(who);
        List<Square> path = creature == null
                ? null
                : new MovementCost(game.rules(), game.encounter(), creature)
                        .routesFrom(creature.at(), false)
                        .to(goal);
        return new ActionCommand.Move(
                who, path == null || path.isEmpty() ? List.of(goal) : path, false, random.below(2) == 0);
    }

    private Sheet monster() {
        return any(game.rules().bestiary().monsters()).sheet();
    }

    private Command use(String who, String target, Square at) {
        Creature user = game.encounter().find(who);
        return user == null || user.sheet().features().isEmpty()
                ? new TurnCommand.Next()
                : FightCommand.Use.of(user, any(user.sheet().features()))
                        .withTargets(List.of(target))
                        .withAt(random.below(2) == 0 ? at : null);
    }

    private Sheet sheet() {
        return Sheet.token(
                        "\"Ünï\" <b>_" + random.below(9),
                        any(List.of(Side.values())),
                        any(List.of(Size.values())),
                        random.below(4) == 0 ? null : 1 + random.below(30))
                .with(it -> it.type("beast")
                        .abilities(Map.of(Ability.DEX, 1 + random.below(20)))
                        .saves(Map.of(Ability.CON, 0))
                        .skills(Map.of(Skill.ATHLETICS, 9))
                        .resist(List.of(DamageType.FIRE))
                        .immune(List.of(Immunity.to(Condition.PRONE)))
                        .darkvision(0)
                        .evasion(random.below(2) == 0)
                        .summoned(random.below(5) == 0)
                        .hovers(random.below(5) == 0)
                        .crowd(1 + 5 * random.below(3))
                        .notes("a note")
                        .ac(random.below(3) == 0 ? null : 12));
    }

    /** Now and then it is off the map, as a click beside it is. */
    private Square square() {
        if (random.below(20) == 0) {
            return new Square(
                    any(List.of(-2, 1, game.encounter().board().width())),
                    any(List.of(-1, game.encounter().board().height() + 1)));
        }
        return new Square(
                random.below(game.encounter().board().width()),
                random.below(game.encounter().board().height()));
    }

    private <T> T any(List<T> options) {
        return options.get(random.below(options.size()));
    }
}
