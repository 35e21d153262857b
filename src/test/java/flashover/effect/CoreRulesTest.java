package flashover.effect;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.encounter.Health;
import flashover.grid.Area;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoreRulesTest {
    private final Table table = Table.room("'off': ['spread']").add("Ayla", "B2", 10, "'hp': 50");

    private Table give(String condition) {
        return table.play("condition", "'who': 'Ayla', 'add': '" + condition + "'");
    }

    private Table hurt(int amount) {
        return table.play("damage", "'who': 'Ayla', 'amount': " + amount);
    }

    @Test
    void thePetrifiedAreNotPoisonedAndDoNotChoke() {
        give("petrified").play("ignite", "'at': 'G7'").play("start").rounds(3);
        assertThat(table.conditions("Ayla")).containsExactly("petrified");
        assertThat(table.hp("Ayla")).isEqualTo(50);
        assertThat(give("poisoned").said()).contains("immune to it");
    }

    @Test
    void aHigherMaximumKeepsTheDamageTaken() {
        assertThat(hurt(20).play("edit", "'who': 'Ayla', 'hp': 60").hp("Ayla")).isEqualTo(40);
    }

    @Test
    void damageThatTemporaryHitPointsAbsorbAtZeroCostsADeathSave() {
        hurt(50).play("heal", "'who': 'Ayla', 'amount': 9, 'temporary': true");
        assertThat(hurt(4).creature("Ayla").health()).isEqualTo(new Health(0, 5, 0, 1));
    }

    @Test
    void temporaryHitPointsCanBeTakenAway() {
        table.play("heal", "'who': 'Ayla', 'amount': 9, 'temporary': true")
                .play("heal", "'who': 'Ayla', 'amount': 0, 'temporary': true");
        assertThat(table.creature("Ayla").health().temporary()).isZero();
    }

    @Test
    void oneWithNoAirIsNeitherHealedNorStabilizedUntilItBreathes() {
        table.play("start");
        give("suffocating").rounds(2);
        assertThat(table.conditions("Ayla")).contains("dying", "suffocating");
        assertThat(table.play("heal", "'who': 'Ayla', 'amount': 5").said()).contains("not until they can breathe");
        assertThat(give("stable").conditions("Ayla")).contains("dying");
        assertThat(table.play("next-round", "'dice': {'death-save:Ayla': [20]}").hp("Ayla"))
                .isZero();
        table.play("condition", "'who': 'Ayla', 'remove': 'suffocating'").play("heal", "'who': 'Ayla', 'amount': 5");
        assertThat(table.hp("Ayla")).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"prone", "restrained", "stunned", "unconscious"})
    void aFlierThatIsKnockedProneOrCannotMoveFalls(String condition) {
        table.play("elevate", "'who': 'Ayla', 'feet': 35")
                .play("condition", "'who': 'Ayla', 'add': '" + condition + "', 'dice': {'fall-damage': [11]}");
        assertThat(table.rolled().get("fall-damage").dice()).hasToString("3d6");
        assertThat(table.creature("Ayla").elevation()).isZero();
        assertThat(table.hp("Ayla")).isEqualTo(39);
        assertThat(table.conditions("Ayla")).contains("prone");
    }

    @Test
    void aFallIsAtMostTwentyDice() {
        table.play("elevate", "'who': 'Ayla', 'feet': 900");
        assertThat(give("prone").rolled().get("fall-damage").dice()).hasToString("20d6");
    }

    @Test
    void oneThatClimbedOrHoversStaysUp() {
        table.play("elevate", "'who': 'Ayla', 'feet': 20, 'climbs': true")
                .add("Wisp", "D4", 5, "'hovers': true, 'elevation': 20");
        give("prone").play("condition", "'who': 'Wisp', 'add': 'stunned'");
        assertThat(table.encounter().creatures()).map(Creature::elevation).containsExactly(20, 20);
    }

    @Test
    void aConeFromACreatureIsRowsOfOneThreeAndThree() {
        table.play("cast", "'who': 'Ayla', 'at': 'G2', 'shape': 'cone', 'feet': 15, 'ignites': true");
        assertThat(Area.parse(table.fire())).isEqualTo(Area.parse("C2 D1:E3"));
    }

    @Test
    void aSphereIsRoundInHeightToo() {
        table.add("Over", "D4", 5, "'hp': 50, 'elevation': 15").add("Beside", "G4", 4, "'hp': 50, 'elevation': 15");
        table.play("cast", "'at': 'D4', 'shape': 'sphere', 'feet': 20, 'damage': '7'");
        assertThat(List.of(table.hp("Over"), table.hp("Beside"))).containsExactly(43, 50);
    }

    @Test
    void aConeIsNarrowInHeightNearItsTip() {
        table.add("Near", "C2", 5, "'hp': 50, 'elevation': 20").add("Far", "G2", 4, "'hp': 50, 'elevation': 15");
        table.play("cast", "'who': 'Ayla', 'at': 'E2', 'shape': 'cone', 'feet': 60, 'damage': '7'");
        assertThat(List.of(table.hp("Near"), table.hp("Far"))).containsExactly(50, 43);
    }

    @ParameterizedTest
    @CsvSource({"40, 43", "30, 50"})
    void aLineAimedAtAFlierPassesOverThoseOnTheFloorAndIsNoLongerForRising(int feet, int fliersHp) {
        table.add("Under", "E2", 5, "'hp': 50").add("Flier", "G2", 4, "'hp': 50, 'elevation': 25");
        table.play("cast", "'who': 'Ayla', 'at': 'G2', 'shape': 'line', 'feet': " + feet + ", 'damage': '7'");
        assertThat(List.of(table.hp("Under"), table.hp("Flier"))).containsExactly(50, fliersHp);
    }

    @Test
    void anEventDoesNotBringRoundOneWithNoAir() {
        table.play("start");
        give("suffocating").rounds(2).play("event", "'id': 'getting-better'");
        assertThat(table.hp("Ayla")).isZero();
        assertThat(table.said()).contains("not until they can breathe");
    }

    @Test
    void madnessGoesOnFromTheHighestRungThatIsLeft() {
        give("long-term-madness")
                .play("start")
                .play("hazard", "'kind': 'insanity-mist', 'origin': 'B2', 'dice': {'hazard-save:Ayla': [1]}");
        assertThat(table.conditions("Ayla")).contains("indefinite-madness").doesNotContain("short-term-madness");
    }

    @Test
    void theLogSaysHowMuchExhaustionIsLeft() {
        give("exhaustion");
        give("exhaustion");
        assertThat(table.play("condition", "'who': 'Ayla', 'remove': 'exhaustion'")
                        .said())
                .isEqualTo("Ayla: exhaustion drops to level 1");
        assertThat(table.play("condition", "'who': 'Ayla', 'remove': 'exhaustion'")
                        .said())
                .isEqualTo("Ayla: Exhaustion ends");
    }

    @Test
    void theLogCountsNoMoreThanThreeFailedDeathSaves() {
        hurt(50).play("damage", "'who': 'Ayla', 'amount': 1, 'critical': true")
                .play("damage", "'who': 'Ayla', 'amount': 1, 'critical': true");
        assertThat(table.said()).contains("0 passed, 3 failed", "Ayla dies");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stunned", "dying", "dead"})
    void theLogSaysWhenConcentrationEnds(String condition) {
        give("concentrating");
        assertThat(give(condition).said()).contains("Ayla: Concentrating ends");
    }

    @Test
    void crowdsAndGroupsTakeThePlural() {
        table.play("start").add("Pupils", "D4", 5, "'hp': 4, 'crowd': 6, 'side': 'bystander'");
        assertThat(table.play("damage", "'who': 'Pupils', 'amount': 24").said())
                .isEqualTo("Pupils take 24 damage\nPupils lose 5, leaving 1\nPupils fall unconscious");
        assertThat(table.play("add", "'from': 'orc', 'count': 2, 'initiative': 3")
                        .said())
                .isEqualTo("Orc 1 and Orc 2 join");
        assertThat(table.play("add", "'from': 'rat', 'count': 6, 'initiative': 3")
                        .said())
                .isEqualTo("Rat 1 and 5 others join");
    }

    @Test
    void aRightToLeftNameIsSetApartFromTheRestOfItsLine() {
        table.add("\u05d3\u05df", "D4", 5, "'hp': 9").play("damage", "'who': '\u05d3\u05df', 'amount': 4");
        assertThat(table.said()).isEqualTo("\u2068\u05d3\u05df\u2069 takes 4 damage");
    }
}
