package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.play.Game;
import flashover.play.MapCommand;
import flashover.play.TurnCommand;
import flashover.storage.SaveFile;
import flashover.storage.Scenes;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
    private static final String FRONT_DOOR = "'edge': 'B2|C2', 'open': ";

    /** Ayla has been through the hall at C1:H3, with its fire and its acid, and has shut the door on it. */
    private static Table leftBehind() {
        Table table = Table.on("""
                'off': ['spread', 'fumes', 'smoke'], 'edges': {'B1|C1': 'wall', 'B2|C2': 'open-door', 'B3|C3': 'wall',
                'H1|I1': 'window', 'H2|I2': 'door', 'H3|I3': 'secret-door'}""", ",,........", ",,........", ",,........")
                .add("Ayla", "D2", 20, "'hp': 900")
                .play("ignite", "'at': 'G1'")
                .play("start")
                .play(
                        "hazard",
                        "'kind': 'acid-river', 'name': 'Acid', 'origin': 'G3', 'heading': 'west', 'speed': 5, 'initiative': 1")
                .play("place", "'who': 'Ayla', 'at': 'A2'")
                .play("door", FRONT_DOOR + false);
        assertThat(view(table).remembered()).containsAll(Area.parse("C1:H3"));
        return table;
    }

    private static PlayersView view(Table table) {
        return PlayersViewFilter.of(Table.RULES, table.encounter());
    }

    private static Table goBack(Table table) {
        return table.play("place", "'who': 'Ayla', 'at': 'D2'").play("place", "'who': 'Ayla', 'at': 'A2'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            door;          'edge': 'H2|I2', 'open': true
            door;          'edge': 'H1|I1', 'open': true
            door;          'edge': 'H3|I3', 'open': true
            break;         'edge': 'H2|I2'
            terrain;       'squares': 'E1', 'kind': 'pit'
            terrain;       'squares': 'G1', 'kind': 'water'
            ground;        'squares': 'E1', 'kind': 'solid'
            ground;        'squares': 'E1', 'kind': 'outdoors'
            draw-edges;    'edges': ['E1|F1'], 'kind': 'wall'
            draw-stairs;   'at': 'E1', 'to': 'J3'
            room;          'at': 'E1', 'stone': true
            ignite;        'at': 'E1'
            douse;         'at': 'G1'
            clear-fire;    'squares': 'G1'
            end-hazard;    'hazard': 'Acid'
            remove-hazard; 'hazard': 'Acid'
            edit-hazard;   'hazard': 'Acid', 'look': 'lava'
            paint-hazard;  'hazard': 'Acid', 'squares': 'F3'
            """)
    void aChangeBehindThePartyShowsOnlyOnceTheyHaveBeenBack(String verb, String fields) {
        Table table = leftBehind();
        PlayersView before = view(table);
        assertThat(view(table.play(verb, fields))).isEqualTo(before);
        assertThat(view(goBack(table))).isNotEqualTo(view(goBack(leftBehind())));
    }

    @Test
    void theGapBetweenTwoStoreysIsNoWallAcrossTheStreet() {
        Game game = new Game(Table.RULES, Scenes.readyMade("rescue", Table.RULES, 1));
        game.play(
                new TurnCommand.Configure(game.encounter().settings().withDice(Settings.DiceMode.APP), null), Map.of());
        game.play(new TurnCommand.Start(), Map.of());
        PlayersView shown = PlayersViewFilter.of(Table.RULES, game.encounter());
        assertThat(shown.known()).containsAll(Area.parse("O13"));
        assertThat(shown.board().barrier(Edge.parse("O13|P13"))).isEqualTo(Barrier.NONE);
    }

    @Test
    void theMemoryIsSavedAndUndone(@TempDir Path folder) throws IOException {
        Table table = leftBehind();
        PlayersView before = view(table);
        table.play("terrain", "'squares': 'E1', 'kind': 'pit'").play("remove-hazard", "'hazard': 'Acid'");
        Table.save(folder.resolve("a.json"), table.encounter());
        assertThat(PlayersViewFilter.of(Table.RULES, SaveFile.read(folder.resolve("a.json"))))
                .isEqualTo(before);
        assertThat(view(goBack(table).play("undo").play("undo"))).isEqualTo(before);
    }

    @Test
    void theMemoryMovesWithTheMap() {
        Table changed =
                leftBehind().play("terrain", "'squares': 'E1', 'kind': 'pit'").play("break", "'edge': 'H2|I2'");
        Table same = leftBehind();
        List.of(changed, same).forEach(it -> it.game().play(new MapCommand.Resize(2, 1, -1, 1), Map.of()));
        assertThat(view(changed)).isEqualTo(view(same));
        Board chart = view(changed).board();
        assertThat(chart.barrier(Edge.parse("J3|K3"))).isEqualTo(Barrier.DOOR);
        assertThat(chart.barrier(Edge.parse("G1|G2"))).isEqualTo(Barrier.WALL);
    }

    @Test
    void aSaveWithNoMemoryRemembersTheMapAsItStands() {
        Table table = leftBehind();
        Encounter now = table.encounter();
        Encounter old = now.with(now.fog()
                .withMemory(null)
                .withFlows(Map.of(table.hazard().id(), table.hazard().covered())));
        assertThat(PlayersViewFilter.of(Table.RULES, old)).isEqualTo(view(table));
        Game game = new Game(Table.RULES, old);
        game.play(new MapCommand.Break(Edge.parse("H2|I2")), Map.of());
        assertThat(game.encounter().board()).isNotEqualTo(now.board());
        assertThat(PlayersViewFilter.of(Table.RULES, game.encounter())).isEqualTo(view(table));
    }

    @Test
    void aCollapseOutOfSightIsNeitherDrawnNorAnnounced() {
        Table table = Table.on("'off': ['spread', 'fumes', 'smoke']", ",,#...")
                .add("Ayla", "D1", 20, "'hp': 900")
                .play("ignite", "'at': 'F1'")
                .play("start")
                .play("place", "'who': 'Ayla', 'at': 'A1'");
        PlayersView before = view(table);
        assertThat(view(table.play("collapse"))).isEqualTo(before);
        PlayersView after =
                view(table.play("place", "'who': 'Ayla', 'at': 'D1'").play("place", "'who': 'Ayla', 'at': 'A1'"));
        assertThat(after.scenery().smothered()).hasToString("D1:F1");
        assertThat(after.facts()).containsExactly("The building has collapsed");
    }

    @Test
    void scorchMarksAreRemembered() {
        Table table = goBack(leftBehind().play("douse", "'at': 'G1'"));
        assertThat(view(table).scenery().scorched()).hasToString("G1");
    }
}
