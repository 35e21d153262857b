package flashover.bench;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.encounter.Source;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.play.FireCommand;
import flashover.play.Game;
import flashover.play.HazardCommand;
import flashover.play.MapCommand;
import flashover.play.RosterCommand;
import flashover.rules.Condition;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The two scenes that the speed goals are set for: a grid of rooms, with creatures and fires scattered through it. */
final class Crowded {
    private static final int ROOM = 10;

    private Crowded() {}

    /** 40 x 30 squares, 15 creatures and 12 fires, with one way out, in a corner. */
    static Encounter usual(Rules rules) {
        Game game = new Game(rules, scene(rules, 40, 30, 15, 12, Size.LARGE));
        game.play(new MapCommand.MarkExits(Area.parse("AN29:AN30"), false), Map.of());
        return game.encounter();
    }

    /** Ten times the usual: 120 x 100 squares, 150 creatures and 120 fires. */
    static Encounter tenfold(Rules rules) {
        return scene(rules, 120, 100, 150, 120, Size.LARGE);
    }

    /** 200 x 200 squares, 150 creatures, 2,000 burning squares and 3 hazards. */
    static Encounter large(Rules rules) {
        Game game = new Game(rules, scene(rules, 200, 200, 150, 125, Size.GARGANTUAN));
        Map.of("raging-river", "A1:A10", "fiery-explosion", "CW101:CX102", "poison-mist", "K151:L152")
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(hazard -> game.play(
                        new HazardCommand.PlaceHazard(
                                rules.hazard(hazard.getKey()),
                                Area.parse(hazard.getValue()),
                                Direction.EAST,
                                15,
                                null,
                                null),
                        Map.of()));
        return game.encounter();
    }

    /** The same scene after dark, where each of the party has a torch. */
    static Encounter byNight(Encounter day) {
        return day.with(day.settings().withTime(TimeOfDay.NIGHT))
                .with(Lists.changed(
                        day.creatures(),
                        it -> it.side() == Side.PARTY,
                        it -> it.plus(ActiveCondition.of(new Condition("torch"), Source.GM))));
    }

    private static Encounter scene(Rules rules, int width, int height, int creatures, int fires, Size size) {
        BoardBuilder draft = new BoardBuilder(width, height);
        List<Square> corners = new ArrayList<>();
        for (int y = 0; y < height; y += ROOM) {
            for (int x = 0; x < width; x += ROOM) {
                Area room = Area.block(new Square(x, y), ROOM, ROOM);
                draft.ground(room, Ground.FLOOR).wall(room);
                corners.add(new Square(x, y));
                if (x > 0) {
                    draft.barrier(Edge.of(new Square(x, y + 4), Direction.WEST), Barrier.OPEN_DOOR);
                }
                if (y > 0) {
                    draft.barrier(
                            Edge.of(new Square(x + 4, y), Direction.NORTH),
                            x % 20 == 0 ? Barrier.DOORWAY : Barrier.DOOR);
                }
            }
        }
        Game game = new Game(rules, Encounter.on(draft.build(), "Benchmark", 1, Settings.FOR_THE_TABLE));
        SeededRandom random = new SeededRandom(2);
        for (Square corner : random.shuffled(corners).subList(0, fires)) {
            game.play(new FireCommand.Ignite(corner.plus(3, 3), size), Map.of());
        }
        for (int i = 0; i < creatures; i++) {
            Square at = new Square(random.below(width), random.below(height));
            game.play(creature(i, Size.MEDIUM, at, 1 + random.below(22)), Map.of());
        }
        return game.encounter();
    }

    /** The first five are the party. */
    static RosterCommand.Add creature(int i, Size size, Square at, int initiative) {
        Sheet sheet = Sheet.token("Creature " + i, i < 5 ? Side.PARTY : Side.ENEMY, size, 60)
                .withLevel(5);
        return new RosterCommand.Add(sheet, at, initiative, null, null, false);
    }
}
