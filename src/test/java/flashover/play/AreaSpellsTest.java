package flashover.play;

import static flashover.play.SpellScene.at;
import static flashover.play.SpellScene.cast;
import static flashover.play.SpellScene.letGo;
import static flashover.play.SpellScene.orcsTurn;
import static flashover.play.SpellScene.zones;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.audience.PlayersView;
import flashover.audience.PlayersViewFilter;
import flashover.audience.SceneryAreas;
import flashover.effect.CreatureSight;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.rules.Obscurement;
import flashover.storage.Table;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The spells that stay on the map, in the air or in the way. */
class AreaSpellsTest {

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void gustOfWindPushesWhenItsEditionSaysAndCanBeTurned(String edition) {
        boolean old = edition.equals("2014");
        Table table = cast(
                SpellScene.in(edition),
                "gust-of-wind",
                "'at': 'L6', 'dice': {" + (old ? "" : "'spell-save:Orc': [1]") + "}");
        assertThat(at(table, "Orc")).isEqualTo(old ? "L6" : "O6");
        assertThat(at(orcsTurn(table, old ? "'spell-save:Orc': [1]" : ""), "Orc"))
                .isEqualTo("O6");
        assertThat(table.play("move", "'who': 'Orc', 'path': ['N6', 'M6']").feetMoved("Orc"))
                .isEqualTo(20);
        assertThat(zones(table.play("move-area", "'name': 'gust of wind', 'to': 'B1'")))
                .containsExactly("Gust of Wind A1:C5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void windEndsFogAndCloudkillAndTheirCastersConcentration(String edition) {
        for (String spell : List.of("fog-cloud", "cloudkill")) {
            Table table = cast(SpellScene.in(edition), spell, "'at': 'R5'");
            assertThat(table.encounter().surroundings().obscured(Obscurement.HEAVY))
                    .hasSize(52);
            assertThat(zones(table.play("wind", "'at': 'A1'"))).isEmpty();
            assertThat(table.conditions("Cora")).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void aWindWallHoldsBackMistAndArrows(String edition) {
        Table table = cast(SpellScene.in(edition), "wind-wall", "'at': 'P1', 'path': ['P13']")
                .add("Scout", "R6", 1, "'from': 'scout'");
        table.play("use", "'who': 'Scout', 'action': 'longbow', 'targets': ['Ayla'], 'dice': {'attack:Scout': [19]}");
        assertThat(table.hp("Ayla")).isEqualTo(50);
        table.play("remove", "'who': 'Scout'")
                .play("remove", "'who': 'Ogre'")
                .play("hazard", "'kind': 'poison-mist', 'origin': 'U6', 'initiative': 5")
                .rounds(3);
        assertThat(table.hazard().covered()).contains(Square.parse("P6")).allMatch(it -> it.x() >= 15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void darknessDefeatsDarkvision(String edition) {
        Table table =
                cast(SpellScene.in(edition).play("edit", "'who': 'Ayla', 'darkvision': 120"), "darkness", "'at': 'M6'");
        assertThat(new CreatureSight(Table.RULES, table.encounter())
                        .obstacle(table.creature("Ayla"), table.creature("Orc")))
                .isNotNull();
        assertThat(new CreatureSight(Table.RULES, letGo(table).encounter())
                        .obstacle(table.creature("Ayla"), table.creature("Orc")))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void stinkingCloudTakesTheActionForOneTurn(String edition) {
        Table table = orcsTurn(cast(SpellScene.in(edition), "stinking-cloud", "'at': 'M6'"), "'spell-save:Orc': [14]");
        assertThat(table.conditions("Orc").contains("poisoned")).isEqualTo(edition.equals("2024"));
        assertThat(table.play("dash", "'who': 'Orc'").said()).contains("no action left");
        assertThat(table.play("next").conditions("Orc")).isEmpty();
        assertThat(zones(table.play("wind", "'at': 'A1'"))).hasSize(edition.equals("2014") ? 1 : 0);
        assertThat(zones(table.rounds(2))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void cloudkillStrikesWhenItsEditionSaysAndDriftsAway(String edition) {
        String dice = "'spell-save:Orc': [1], 'spell-damage': [20]";
        boolean old = edition.equals("2014");
        Table table = cast(SpellScene.in(edition), "cloudkill", "'at': 'M6', 'dice': {" + (old ? "" : dice) + "}");
        Area first = table.encounter().zones().get(0).squares();
        assertThat(orcsTurn(table, old ? dice : "").hp("Orc")).isEqualTo(80);
        assertThat(table.play("next", "'dice': {" + (old ? "" : dice) + "}").hp("Orc"))
                .isEqualTo(old ? 80 : 60);
        assertThat(table.rounds(1).encounter().zones().get(0).squares()).isEqualTo(first.shifted(2, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void webRestrainsAndBurnsAwayInARound(String edition) {
        Table table = orcsTurn(cast(SpellScene.in(edition), "web", "'at': 'L6'"), "'spell-save:Orc': [14]")
                .play("next");
        table.play("cast", "'at': 'L6', 'shape': 'cube', 'feet': 5, 'ignites': true")
                .play("douse", "'at': 'L6'");
        assertThat(zones(table)).contains("Burning web L6");
        assertThat(table.conditions("Orc")).contains("restrained");
        assertThat(orcsTurn(table.play("next"), "'spell-damage': [5]").hp("Orc"))
                .isEqualTo(95);
        assertThat(table.play("next").conditions("Orc")).isEmpty();
        assertThat(table.encounter().surroundings().difficultZones()).hasSize(15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void greaseTripsOnEnteringButNotOnWalkingOut(String edition) {
        Table table =
                orcsTurn(cast(SpellScene.in(edition), "grease", "'at': 'M6', 'dice': {'spell-save:Orc': [15]}"), "");
        assertThat(table.play("move", "'who': 'Orc', 'path': ['M6', 'N6']").rolled())
                .isEmpty();
        assertThat(table.play("move", "'who': 'Orc', 'path': ['M6'], 'dice': {'spell-save:Orc': [14]}")
                        .conditions("Orc"))
                .containsExactly("prone");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void spikeGrowthHurtsForEachSquareWalkedOrPushed(String edition) {
        Table table = cast(SpellScene.in(edition), "spike-growth", "'at': 'M6'");
        table.play("place", "'who': 'Ayla', 'at': 'K6'")
                .play(
                        "cast",
                        "'who': 'Ayla', 'from': 'thunderwave', 'at': 'L6', 'dc': 13, 'dice': {'spell-save:Orc': [12], 'spell-damage': [10, 2, 3]}");
        assertThat(at(table, "Orc")).isEqualTo("N6");
        assertThat(orcsTurn(table, "")
                        .play("move", "'who': 'Orc', 'path': ['O6', 'P6', 'Q6'], 'dice': {'spell-damage': [4, 5]}")
                        .hp("Orc"))
                .isEqualTo(76);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void entangleSparesItsCasterIn2024AndIsLeftWithTheEditionsCheck(String edition) {
        Table table = SpellScene.in(edition).play("edit", "'who': 'Ayla', 'skills': {'athletics': 5}");
        cast(table, "entangle", "'at': 'C7', 'dice': {'spell-save:Ayla': [1]}");
        assertThat(table.rolled().containsKey("spell-save:Cora")).isEqualTo(edition.equals("2014"));
        table.play("escape", "'who': 'Ayla', 'dice': {'escape:Ayla': [10]}");
        assertThat(table.conditions("Ayla").contains("restrained")).isEqualTo(edition.equals("2014"));
        assertThat(table.play("dismiss", "'name': 'entangle'").conditions("Ayla"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "2014, wall-of-stone",
        "2014, wall-of-ice",
        "2014, wall-of-force",
        "2024, wall-of-stone",
        "2024, wall-of-ice",
        "2024, wall-of-force"
    })
    void aSolidWallHoldsBackLavaFireAndCreaturesUntilItEnds(String edition, String wall) {
        Table table = SpellScene.in(edition, "'off': ['smoke', 'fumes', 'clocks']")
                .play("remove", "'who': 'Ogre'")
                .play("ignite", "'at': 'Q2'");
        Board before = table.encounter().board();
        cast(table, wall, "'at': 'P13', 'path': ['P1']")
                .play("hazard", "'kind': 'lava-river', 'origin': 'X1:X12', 'heading': 'west', 'initiative': 5")
                .rounds(5);
        assertThat(table.hazard().covered().plus(table.encounter().fire().burning()))
                .contains(Square.parse("P6"))
                .allMatch(it -> it.x() >= 15);
        assertThat(table.refusal("move", "'who': 'Orc', 'path': ['M6', 'N6', 'O6', 'P6']"))
                .contains("in the way");
        assertThat(letGo(table).encounter().board()).isEqualTo(before);
        assertThat(table.rounds(1).hazard().covered()).contains(Square.parse("O6"));
    }

    @Test
    void bothHalvesOfAStoneRoomStayStoneAndWallsThatOverlapEndOneAtATime() {
        Table table =
                SpellScene.in("2014", "'off': ['smoke'], 'rooms': [{'at': 'A1', 'name': 'Vault', 'burns': false}]");
        Board before = table.encounter().board();
        cast(table, "wall-of-force", "'at': 'P1', 'path': ['P13']")
                .play("cast", "'who': 'Ayla', 'from': 'wall-of-stone', 'at': 'P13', 'path': ['P1']");
        assertThat(table.encounter().board().flammable()).isEmpty();
        assertThat(letGo(table).encounter().board().barrier(Edge.parse("O6|P6")))
                .isEqualTo(Barrier.WALL);
        assertThat(table.play("dismiss", "'name': 'wall of stone'").encounter().board())
                .isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void spiritGuardiansFollowTheirCasterAndSlowOnlyFoes(String edition) {
        String dice = "'spell-save:Orc': [1], 'spell-damage': [12]";
        boolean old = edition.equals("2014");
        Table table = cast(SpellScene.in(edition), "spirit-guardians", "");
        table.play(
                        "move",
                        "'who': 'Cora', 'path': ['C6', 'D6', 'E6', 'F6', 'G6', 'H6', 'I6', 'J6'], 'dice': {"
                                + (old ? "" : dice) + "}")
                .play("place", "'who': 'Ayla', 'at': 'J7'");
        assertThat(orcsTurn(table, old ? dice : "").hp("Orc")).isEqualTo(88);
        assertThat(table.hp("Ayla")).isEqualTo(50);
        assertThat(Stream.of("Orc", "Ayla")
                        .map(it -> table.encounter().speed(table.game().rules(), table.creature(it))))
                .containsExactly(15, 30);
    }

    @Test
    void anAreaEndsWithItsTime() {
        Table table = cast(SpellScene.in("2014"), "wind-wall", "'at': 'P1', 'degrees': 180");
        assertThat(zones(table.rounds(9))).containsExactly("Wind Wall O1:O10");
        assertThat(zones(table.rounds(1))).isEmpty();
        assertThat(table.conditions("Cora")).isEmpty();
    }

    @Test
    void thePlayersSeeTheirOwnHiddenSpellsButNotAFoes() {
        Table table = SpellScene.in("2014");
        PlayersView blank = PlayersViewFilter.of(Table.RULES, table.encounter());
        table.play("cast", "'who': 'Orc', 'from': 'spike-growth', 'at': 'H6'")
                .play("cast", "'who': 'Ogre', 'from': 'wall-of-force', 'at': 'F1', 'path': ['F13']");
        assertThat(PlayersViewFilter.of(Table.RULES, table.encounter()).scenery())
                .isEqualTo(blank.scenery());
        table.play("cast", "'who': 'Orc', 'from': 'web', 'at': 'R3'");
        SceneryAreas shown = PlayersViewFilter.of(
                        Table.RULES,
                        cast(table, "wall-of-force", "'at': 'D1', 'path': ['D3']")
                                .encounter())
                .scenery();
        assertThat(shown.weather()).extracting(SceneryAreas.Weather::label).containsExactly("");
        assertThat(shown.board().barriers())
                .containsEntry(Edge.parse("C1|D1"), Barrier.FORCE)
                .doesNotContainKey(Edge.parse("E1|F1"));
    }
}
