package flashover.outrun;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Routes;
import flashover.grid.Square;
import flashover.play.ActionCommand;
import flashover.play.Game;
import flashover.play.HazardCommand;
import flashover.play.MapCommand;
import flashover.play.MovementCost;
import flashover.play.TurnCommand;
import flashover.rules.Side;
import flashover.storage.Scenes;
import flashover.storage.Table;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HazardTest {
    private static final String CORRIDOR = ".".repeat(30);

    private static Table release(Table table, String kind, String more) {
        return table.play("hazard", "'kind': '" + kind + "', 'name': 'Flow', 'initiative': 20, " + more);
    }

    private static Table river(Table table, String more) {
        return release(table, "raging-river", "'heading': 'east', 'surge': 7, " + more);
    }

    private static String height(Table table, String square) {
        return table.hazard()
                .heightAt(table.encounter().board(), Square.parse(square))
                .toString();
    }

    @Test
    void aCeilingCapsTheHeightAndItComesBack() {
        Table table = Table.on("'edges': {'B1|C1': 'doorway', 'D1|E1': 'doorway'}", "......")
                .play("room", "'at': 'C1', 'ceiling': 4");
        river(table, "'origin': 'A1'").play("start");
        assertThat(List.of(height(table, "B1"), height(table, "C1"), height(table, "F1")))
                .containsExactly("10", "4", "10");
    }

    @Test
    void anInfiniteHeightNeverThinsOut() {
        String[] hall = Stream.concat(
                        Stream.of(".".repeat(16)), Collections.nCopies(13, "##" + ".".repeat(14)).stream())
                .toArray(String[]::new);
        assertThat(river(Table.on("", hall), "'origin': 'A1'")
                        .play("start")
                        .hazard()
                        .covered())
                .hasToString("A1:B1");
        Table endless = river(Table.on("", hall), "'origin': 'A1', 'height': 'Infinite'")
                .play("start");
        assertThat(height(endless, "H14")).isEqualTo("infinite");
    }

    @Test
    void sidePassagesCanFloodAtNoCostToTheRiver() {
        String[] map = {
            CORRIDOR,
            "##." + "#".repeat(27),
            "##." + "#".repeat(27),
            "##." + "#".repeat(27),
            "##." + "#".repeat(27),
            "##." + "#".repeat(27)
        };
        assertThat(river(Table.on("", map), "'origin': 'A1'")
                        .play("start")
                        .hazard()
                        .covered())
                .hasToString("A1:O1");
        Table flooding =
                river(Table.on("", map), "'origin': 'A1', 'floodsSides': true").play("start");
        assertThat(flooding.hazard().covered()).hasToString("A1:O1 C2:C6");
        assertThat(List.of(height(flooding, "O1"), height(flooding, "C6"))).containsOnly("10");
    }

    @Test
    void aSideDoorThatTheRiverHasBackedUpPastLetsItInWhenOpened() {
        Table table = Table.on("'edges': {'B1|B2': 'door'}", "....", "#.##", "#.##", "#.##", "#.##", "#.##");
        river(table, "'origin': 'A1'")
                .play("start")
                .play("door", "'edge': 'B1|B2', 'open': true")
                .play("next");
        assertThat(table.hazard().covered()).hasToString("A1:D1 B2:B6");
    }

    @Test
    void explosionsAndMistsTakeTheStairsButRiversDoNot() {
        for (String kind : List.of("raging-river", "fiery-explosion", "poison-mist")) {
            Table table = release(Table.on("'stairs': [['B1', 'D1']]", "..#.."), kind, "'origin': 'A1'")
                    .play("start");
            assertThat(table.hazard().covered().size()).as(kind).isEqualTo(kind.endsWith("river") ? 2 : 4);
        }
    }

    @Test
    void anExplosionGrowsUpToAFlierThatItsOriginMissed() {
        Table table = release(
                Table.on("", CORRIDOR).add("Owl", "A1", 1, "'elevation': 60, 'hp': 99, 'hovers': true"),
                "fiery-explosion",
                "'origin': 'A1'");
        assertThat(table.hp("Owl")).isEqualTo(99);
        assertThat(table.play("start", "'dice': {'surge:Flow': [1], 'hazard-damage': [6]}")
                        .hp("Owl"))
                .isEqualTo(93);
        assertThat(height(table, "A1")).isEqualTo("110");
    }

    @Test
    void severalAreSweptAlongWithoutEndingOnEachOther() {
        Table table = Table.on("", CORRIDOR, CORRIDOR)
                .add("Ogre", "C1", 3, "'size': 'large'")
                .add("Ayla", "E1", 2, "")
                .add("Bram", "F1", 1, "");
        river(table, "'origin': 'A1:A2'")
                .play("start", "'dice': {'hazard-save:Ogre': [1], 'hazard-save:Ayla': [1], 'hazard-save:Bram': [1]}");
        assertThat(table.encounter().creatures()).map(it -> it.at().toString()).containsExactly("M1", "O2", "O1");
    }

    @Test
    void swimmingUpstreamTakesACheckAndAnAllyCanGiveTheSaveAgain() {
        Table table = Table.on("", CORRIDOR).add("Ayla", "E1", 15, "").add("Bram", "P1", 10, "");
        river(table, "'origin': 'A1'")
                .play("start", "'dice': {'hazard-save:Ayla': [20]}")
                .play("next", "'dice': {'hazard-save:Ayla': [20]}");
        assertThat(table.play("move", "'who': 'Ayla', 'path': ['D1'], 'dice': {'swim:Ayla': [14]}")
                        .creature("Ayla")
                        .at())
                .hasToString("E1");
        assertThat(table.play("move", "'who': 'Ayla', 'path': ['D1', 'C1'], 'dice': {'swim:Ayla': [15]}")
                        .feetMoved("Ayla"))
                .isEqualTo(20);
        table.play("next").play("move", "'who': 'Bram', 'path': ['O1', 'N1'], 'dice': {'hazard-save:Bram': [1]}");
        assertThat(table.creature("Bram").at()).hasToString("O1");
        assertThat(table.play("escape", "'who': 'Bram', 'by': 'Ayla', 'dice': {'hazard-save:Bram': [15]}")
                        .conditions("Bram"))
                .isEmpty();
    }

    @Test
    void lightningHoldsOnlyThoseInsideIt() {
        Table table = Table.on("", "..#.").add("Ayla", "B1", 1, "'hp': 200");
        release(table, "lightning-explosion", "'origin': 'A1'").play("start", "'dice': {'hazard-save:Ayla': [14]}");
        assertThat(table.conditions("Ayla")).containsExactly("restrained");
        assertThat(table.play("place", "'who': 'Ayla', 'at': 'D1'").conditions("Ayla"))
                .isEmpty();
    }

    @Test
    void acidLeavesPuddlesThatHurtWhoeverFallsProne() {
        Table table = release(Table.on("", "..#.").add("Ayla", "D1", 1, "'hp': 20"), "acid-river", "'origin': 'A1'")
                .play("start")
                .play("skip", "'minutes': 5");
        assertThat(table.said()).contains("Flow ends", "objects that acid harms are destroyed");
        assertThat(table.play("place", "'who': 'Ayla', 'at': 'B1'").rounds(1).hp("Ayla"))
                .isEqualTo(20);
        assertThat(table.play("condition", "'who': 'Ayla', 'add': 'unconscious', 'dice': {'remains-damage': [7]}")
                        .hp("Ayla"))
                .isEqualTo(13);
    }

    @Test
    void aMadnessBringsItsConditionForItsTime() {
        Table table = Table.on("", "..#.").add("Ayla", "B1", 1, "'hp': 20");
        release(table, "insanity-mist", "'origin': 'A1'")
                .play("start", "'dice': {'hazard-save:Ayla': [1], 'madness:Ayla': [20], 'madness-duration:Ayla': [1]}");
        assertThat(table.play("place", "'who': 'Ayla', 'at': 'D1'").conditions("Ayla"))
                .containsExactly("short-term-madness", "paralyzed");
        assertThat(table.play("damage", "'who': 'Ayla', 'amount': 1").rounds(9).conditions("Ayla"))
                .containsExactly("short-term-madness");
        assertThat(table.rounds(1).conditions("Ayla")).isEmpty();
    }

    @Test
    void windClearsMistFromASealedRoomInMinutesAndFromEverywhereInAnHour() {
        Table table = release(Table.on("'edges': {'B1|C1': 'open-door'}", "...."), "insanity-mist", "'origin': 'A1'")
                .play("start");
        table.play("door", "'edge': 'B1|C1', 'open': false").play("wind", "'at': 'D1', 'dice': {'wind': [2]}");
        assertThat(table.play("skip", "'minutes': 1").hazard().covered()).hasToString("A1:D1");
        assertThat(table.play("skip", "'minutes': 1").hazard().covered()).hasToString("A1:B1");
        assertThat(table.play("gale").play("skip", "'minutes': 60").hazard().stage())
                .isEqualTo(Hazard.Stage.ENDED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `{'kind': 'button'}`                 | trigger | `'hazard': 'flow'`
            `{'kind': 'damage', 'amount': 9}`    | strike  | `'hazard': 'Flow', 'amount': 9`
            `{'kind': 'check', 'amount': 15}`    | attempt | `'hazard': 'Flow', 'who': 'Ayla', 'dice': {'trigger:Ayla': [15]}`
            `{'kind': 'lever', 'lever': 'D1'}`   | move    | `'who': 'Ayla', 'path': ['D1']`
            `{'kind': 'death', 'victim': 'orc'}` | damage  | `'who': 'Orc', 'amount': 5`
            """)
    void anArmedHazardWaitsUnseenForItsTrigger(String trigger, String verb, String fields) {
        Table table = Table.on("", ".#...").add("Ayla", "C1", 25, "").add("Orc", "E1", 1, "'side': 'enemy', 'hp': 5");
        release(table, "poison-mist", "'origin': 'A1', 'trigger': " + trigger)
                .play("start")
                .rounds(1);
        assertThat(table.order()).doesNotContain("Flow");
        assertThat(table.hazard().covered()).isEmpty();
        assertThat(table.play(verb, fields).order()).containsExactly("Ayla", "Flow", "Orc");
        assertThat(table.hazard().covered()).hasToString("A1");
    }

    @Test
    void aHeadStartCountsDownInItsRow() {
        Table table =
                river(Table.on("", CORRIDOR), "'origin': 'A1', 'delay': 2").play("start");
        assertThat(table.play("next").hazard().covered()).isEmpty();
        assertThat(table.play("next").hazard().covered()).hasToString("A1:O1");
    }

    @Test
    void atACinematicPaceBeingCaughtAndStartingInsideHurtOnlyOnce() {
        Table table =
                Table.on("", "...").play("configure", "'pace': 'cinematic'").add("Ayla", "C1", 1, "'hp': 99");
        release(table, "fiery-explosion", "'origin': 'A1'").play("start", "'dice': {'hazard-damage': [6]}");
        assertThat(table.play("next").hp("Ayla")).isEqualTo(93);
    }

    @Test
    void twoHazardsAndAFireOnOneCountEachTakeTheirTurn() {
        Table table = release(
                        release(Table.on("", ".#.#."), "poison-mist", "'origin': 'A1'"),
                        "poison-mist",
                        "'origin': 'C1'")
                .play("ignite", "'at': 'E1'")
                .play("start");
        assertThat(List.of(
                        table.turn(),
                        table.play("next").turn(),
                        table.play("next").turn()))
                .containsExactly("Fire", "Flow", "Flow 2");
    }

    @Test
    void theGmCanPaintEraseAndChangeARunningHazard() {
        Table table =
                river(Table.on("", CORRIDOR), "'origin': 'A1', 'speed': 10").play("start");
        table.play("paint-hazard", "'hazard': 'Flow', 'squares': 'K1'")
                .play("paint-hazard", "'hazard': 'Flow', 'squares': 'A1', 'erase': true");
        table.play("edit-hazard", "'hazard': 'Flow', 'speed': 15, 'height': 4").play("next");
        assertThat(table.hazard().covered())
                .contains(Square.parse("F1"), Square.parse("K1"))
                .doesNotContain(Square.parse("G1"));
        assertThat(height(table, "C1")).isEqualTo("4");
    }

    @Test
    void aPublishedOriginIsClippedToItsPassage() {
        Board board =
                Table.on("", "###", "...", "...", "...", "###").encounter().board();
        assertThat(HazardPaths.origin(
                        board, Table.RULES.hazard("lava-river").source(), Square.parse("A2"), Direction.EAST))
                .hasToString("A2:B4");
    }

    /** Each runs for a side room, dashing, and the last one in shuts the door. Initiatives and surges fall as they may. */
    @ParameterizedTest
    @CsvSource({"river, M6:P7, N4|N5", "explosion, M4:P7, N8|N9", "mist, L8:O10, M6|M7"})
    void aPartyThatPlaysWellSurvivesEachReadyMadeScene(String scene, String refuge, String door) {
        for (int seed = 0; seed < 30; seed++) {
            Encounter start = Scenes.readyMade(scene, Table.RULES, seed);
            Game game = new Game(Table.RULES, Table.calm(start.with(Settings.FOR_SCRIPTS)));
            game.play(new HazardCommand.SetOff(start.hazards().get(0).name()), Map.of());
            game.play(new TurnCommand.Start(), Map.of());
            while (game.encounter().round() < 8) {
                game.encounter().active().stream()
                        .filter(it -> it.side() == Side.PARTY)
                        .forEach(it -> flee(game, it, Area.parse(refuge)));
                if (game.encounter().party().stream()
                        .allMatch(it -> Area.parse(refuge).contains(it.at()))) {
                    game.play(new MapCommand.Door(Edge.parse(door), false), Map.of());
                }
                game.play(new TurnCommand.Next(), Map.of());
            }
            assertThat(game.encounter().party())
                    .as("seed " + seed)
                    .allMatch(it -> it.health().hp() == it.sheet().hp());
        }
    }

    private static void flee(Game game, Creature creature, Area refuge) {
        MovementCost movement = new MovementCost(game.rules(), game.encounter(), creature);
        Routes routes = movement.routesFrom(creature.at(), true);
        refuge.minus(game.encounter().occupied()).squares().stream()
                .map(routes::to)
                .filter(path -> path != null
                        && !refuge.contains(creature.at())
                        && movement.measure(path).feet() <= 2 * creature.sheet().speed())
                .min(comparingInt(List::size))
                .ifPresent(path -> game.play(new ActionCommand.Move(creature.name(), path), Map.of()));
    }

    @Test
    void aHazardCanBeMovedUntilItAppears() {
        Table table = Table.on("'seed': 1", "....#")
                .play(
                        "hazard",
                        "'kind': 'raging-river', 'name': 'Flood', 'origin': 'A1', 'heading': 'east', 'trigger': {'kind': 'button'}");
        assertThat(table.refusal("move-hazard", "'hazard': 'Flood', 'origin': 'E1'"))
                .contains("solid ground");
        table.play("move-hazard", "'hazard': 'Flood', 'origin': 'D1:E1', 'heading': 'west'")
                .play("trigger", "'hazard': 'Flood'");
        assertThat(table.hazard().covered()).hasToString("D1");
        assertThat(table.hazard().heading()).isEqualTo(Direction.WEST);
        assertThat(table.refusal("move-hazard", "'hazard': 'Flood', 'origin': 'A1'"))
                .contains("already appeared");
    }
}
