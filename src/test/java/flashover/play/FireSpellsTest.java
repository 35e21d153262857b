package flashover.play;

import static flashover.play.SpellScene.cast;
import static flashover.play.SpellScene.letGo;
import static flashover.play.SpellScene.orcsTurn;
import static flashover.play.SpellScene.zones;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Area;
import flashover.grid.Square;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The spells and things that make fire or put it out. */
class FireSpellsTest {

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void sleetStormLetsNothingBurnUntilItEnds(String edition) {
        Table table = cast(
                SpellScene.in(edition, "'off': ['smoke', 'fumes', 'clocks']").play("engulf"),
                "sleet-storm",
                "'at': 'P6'");
        Area storm = table.encounter().surroundings().dousedZones();
        assertThat(storm.contains(Square.parse("J6"))).isEqualTo(edition.equals("2014"));
        table.play("remove", "'who': 'Ayla'")
                .play("place", "'who': 'Cora', 'at': 'P6'")
                .play("cast", "'from': 'fireball', 'at': 'U2', 'damage': '1', 'feet': 10");
        assertThat(table.encounter().fire().burning().within(storm)).isEmpty();
        assertThat(table.refusal("ignite", "'at': 'P6'")).contains("Nothing burns");
        assertThat(letGo(table).rounds(2).encounter().fire().burning()).containsAll(storm);
    }

    @Test
    void fireDoesNotSpreadIntoSleet() {
        Table table =
                SpellScene.in("2024", "'off': ['smoke', 'fumes', 'clocks']").play("ignite", "'at': 'W6'");
        cast(table, "sleet-storm", "'at': 'S6'").play("next-round", "'dice': {'spread': [7]}");
        assertThat(table.encounter().fire().burning())
                .isNotEmpty()
                .noneMatch(table.encounter().surroundings().dousedZones()::contains);
        assertThat(table.encounter().fire().scorched()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void sleetTripsAndBreaksConcentrationAsItsEditionSays(String edition) {
        Table table = SpellScene.in(edition).play("condition", "'who': 'Orc', 'add': 'concentrating'");
        orcsTurn(
                cast(table, "sleet-storm", "'at': 'M6'"),
                edition.equals("2014") ? "'spell-save:Orc': [14, 15]" : "'spell-save:Orc': [14]");
        assertThat(table.conditions("Orc").contains("concentrating")).isEqualTo(edition.equals("2014"));
        assertThat(letGo(table).conditions("Orc")).contains("prone");
    }

    @ParameterizedTest
    @CsvSource({"2014, 3d8", "2024, 3d10"})
    void iceStormDousesAndLeavesHailUntilTheCastersNextTurnEnds(String edition, String dice) {
        Table table = cast(
                SpellScene.in(edition).play("ignite", "'at': 'M5'"),
                "ice-storm",
                "'at': 'M6', 'level': 5, 'dice': {'spell-save:Orc': [15], 'spell-damage': [10, 12]}");
        assertThat(table.said()).contains(dice, "4d6");
        assertThat(table.hp("Orc")).isEqualTo(89);
        assertThat(table.fire()).isEmpty();
        assertThat(table.rounds(1).encounter().surroundings().difficultZones()).isNotEmpty();
        assertThat(table.play("next").encounter().surroundings().difficultZones())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void waterAndColdPutFireOut(String edition) {
        for (String spell : List.of("cone-of-cold", "control-water", "create-or-destroy-water", "barrel", "bucket")) {
            Table table = SpellScene.in(edition).play("ignite", "'at': 'F6'");
            assertThat(cast(table, spell, "'at': 'F6'").encounter().fire().scorched())
                    .as(spell)
                    .contains(Square.parse("F6"));
        }
    }

    @Test
    void aBarrelPutsOutTenSquaresAndRainGrowsWithItsLevel() {
        assertThat(cast(SpellScene.in("2014").play("engulf"), "barrel", "'at': 'R4'")
                        .encounter()
                        .fire()
                        .scorched())
                .hasSize(10);
        assertThat(cast(SpellScene.in("2014").play("engulf"), "create-or-destroy-water", "'at': 'R5', 'level': 2")
                        .encounter()
                        .fire()
                        .scorched())
                .hasSize(49);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void protectionFromEnergyResistsTheTypeChosen(String edition) {
        Table table = cast(SpellScene.in(edition), "protection-from-energy", "'targets': ['Ayla'], 'option': 'cold'");
        table.play("damage", "'who': 'Ayla', 'amount': 10, 'type': 'cold'")
                .play("damage", "'who': 'Ayla', 'amount': 10, 'type': 'fire'");
        assertThat(table.hp("Ayla")).isEqualTo(35);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void burningHandsLightsRowsOfOneThreeAndThree(String edition) {
        assertThat(cast(SpellScene.in(edition), "burning-hands", "'at': 'E6'")
                        .encounter()
                        .fire()
                        .burning())
                .isEqualTo(Area.parse("C6 D5:E7"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void aFireballGoesRoundACornerOnlyIn2014(String edition) {
        Table table = SpellScene.in(edition).play("draw-edges", "'edges': ['K6|L6', 'K5|L5'], 'kind': 'wall'");
        assertThat(cast(table, "fireball", "'at': 'K6'").hp("Orc") < 100).isEqualTo(edition.equals("2014"));
    }

    @Test
    void aRaisedFireballCatchesAFlierAndSparesTheFloor() {
        Table table = SpellScene.in("2014").add("Hawk", "M6", 1, "'hp': 50, 'elevation': 40");
        cast(
                table,
                "fireball",
                "'at': 'M6', 'elevation': 40, 'level': 4, 'dice': {'spell-save:Hawk': [14], 'spell-damage': [30]}");
        assertThat(table.rolled().get("spell-damage").dice()).hasToString("9d6");
        assertThat(List.of(table.hp("Hawk"), table.hp("Orc"))).containsExactly(20, 100);
        assertThat(table.fire()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void aWallOfFireBurnsOnlyOnItsRightSide(String edition) {
        Table hot = orcsTurn(cast(SpellScene.in(edition), "wall-of-fire", "'at': 'O2', 'path': ['O10']"), "");
        assertThat(zones(hot)).containsExactly("Wall of Fire N2:N9");
        assertThat(hot.play("next", "'dice': {'spell-damage': [20]}").hp("Orc")).isEqualTo(80);
        Table cool = orcsTurn(cast(SpellScene.in(edition), "wall-of-fire", "'at': 'M10', 'path': ['M2']"), "");
        assertThat(cool.play("next").hp("Orc")).isEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void aFlamingSphereRollsLightsRamsAndScorchesWhoeverStays(String edition) {
        Table table = cast(SpellScene.in(edition), "flaming-sphere", "'at': 'H6'");
        table.play(
                "move-area",
                "'name': 'flaming sphere', 'to': 'N6', 'dice': {'spell-save:Orc': [1], 'spell-damage': [7]}");
        assertThat(zones(table)).containsExactly("Flaming Sphere K6");
        assertThat(table.fire()).isEqualTo("H6:K6");
        assertThat(orcsTurn(table, "")
                        .play("next", "'dice': {'spell-save:Orc': [20], 'spell-damage': [8]}")
                        .hp("Orc"))
                .isEqualTo(89);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void fireBoltGrowsWithItsCasterAndLightsAnEmptySquare(String edition) {
        Table table = cast(
                SpellScene.in(edition),
                "fire-bolt",
                "'targets': ['Orc'], 'dice': {'attack:Cora': [6], 'spell-damage': [19]}");
        assertThat(table.hp("Orc")).isEqualTo(81);
        assertThat(cast(table, "fire-bolt", "'at': 'H2'").fire()).isEqualTo("H2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void oilAddsFiveOnceAndBurnsOnTheFloor(String edition) {
        Table table = cast(
                SpellScene.in(edition).play("place", "'who': 'Orc', 'at': 'E6'"),
                "oil",
                "'targets': ['Orc'], 'dice': {" + thrownWell(edition) + "}");
        table.play("damage", "'who': 'Orc', 'amount': 1, 'type': 'fire'")
                .play("damage", "'who': 'Orc', 'amount': 1, 'type': 'fire'");
        assertThat(table.hp("Orc")).isEqualTo(93);
        assertThat(zones(cast(cast(table, "oil", "'at': 'C5'"), "torch", "'at': 'C5'")))
                .containsExactly("Burning oil C5");
        assertThat(zones(table.rounds(2))).isEmpty();
    }

    @Test
    void alchemistsFireSticksIn2014UntilADexterityCheck() {
        Table table = cast(
                SpellScene.in("2014").play("place", "'who': 'Orc', 'at': 'E6'"),
                "alchemists-fire",
                "'targets': ['Orc'], 'dice': {'attack:Cora': [19]}");
        assertThat(orcsTurn(table, "'on-fire-damage': [3]").hp("Orc")).isEqualTo(97);
        assertThat(table.play("put-out", "'who': 'Orc', 'dice': {'escape:Orc': [9]}")
                        .conditions("Orc"))
                .contains("on-fire");
        assertThat(table.play("put-out", "'who': 'Orc', 'dice': {'escape:Orc': [10]}")
                        .conditions("Orc"))
                .isEmpty();
    }

    @Test
    void alchemistsFireIn2024IsASaveAgainstTheThrowersDexterity() {
        Table table = cast(
                SpellScene.in("2024"),
                "alchemists-fire",
                "'targets': ['Orc'], 'dice': {'spell-save:Orc': [10], 'spell-damage': [4]}");
        assertThat(table.rolled().get("spell-save:Orc").dc()).isEqualTo(11);
        assertThat(table.hp("Orc")).isEqualTo(96);
        assertThat(table.conditions("Orc")).contains("on-fire");
    }

    private static String thrownWell(String edition) {
        return edition.equals("2014") ? "'attack:Cora': [19]" : "'spell-save:Orc': [1]";
    }
}
