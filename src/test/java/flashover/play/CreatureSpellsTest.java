package flashover.play;

import static flashover.play.SpellScene.at;
import static flashover.play.SpellScene.cast;
import static flashover.play.SpellScene.letGo;
import static flashover.play.SpellScene.orcsTurn;
import static flashover.play.SpellScene.zones;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Settings;
import flashover.grid.Square;
import flashover.rules.ConditionEffect;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The spells that are cast on creatures, and what casting costs. */
class CreatureSpellsTest {

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void mistyStepNeedsAFreeSquare(String edition) {
        Table table = cast(SpellScene.in(edition), "misty-step", "'at': 'G6'");
        assertThat(at(table, "Cora")).isEqualTo("G6");
        assertThat(table.play("dash", "'who': 'Cora'").said()).doesNotContain("no action left");
        assertThat(table.refusal("cast", "'who': 'Cora', 'from': 'misty-step', 'at': 'L6'"))
                .contains("no room");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void dimensionDoorTakesOneAlongAndHurtsWhereThereIsNoRoom(String edition) {
        Table table = cast(
                SpellScene.in(edition),
                "dimension-door",
                "'at': 'L6', 'targets': ['Ayla'], 'dice': {'spell-damage': [14]}");
        assertThat(List.of(table.hp("Cora"), table.hp("Ayla"))).containsOnly(36);
        cast(table, "dimension-door", "'at': 'T3', 'targets': ['Ayla']");
        assertThat(table.creature("Ayla").at().stepsTo(table.creature("Cora").at()))
                .isEqualTo(1);
        table.play("edit", "'who': 'Ayla', 'size': 'large'").play("place", "'who': 'Ayla', 'at': 'U3'");
        assertThat(at(cast(table, "dimension-door", "'at': 'C3', 'targets': ['Ayla']"), "Ayla")
                        .equals("U3"))
                .isEqualTo(edition.equals("2014"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void aFlierFallsWhenTheSpellEndsUnlessFeatherFallCatchesIt(String edition) {
        Table table = cast(SpellScene.in(edition), "fly", "'targets': ['Ayla', 'Orc'], 'level': 4");
        table.play("elevate", "'who': 'Ayla', 'feet': 30").play("elevate", "'who': 'Orc', 'feet': 30");
        letGo(cast(table, "feather-fall", "'targets': ['Ayla']"));
        assertThat(table.conditions("Ayla")).isEmpty();
        assertThat(table.hp("Ayla")).isEqualTo(50);
        assertThat(table.conditions("Orc")).containsExactly("prone");
    }

    @ParameterizedTest
    @CsvSource({
        "spider-climb, CLIMBS",
        "water-breathing, BREATHES_WATER",
        "water-walk, WALKS_ON_WATER",
        "expeditious-retreat, BONUS_DASH"
    })
    void aSpellForGettingOutGivesItsWayOfMoving(String spell, ConditionEffect effect) {
        for (String edition : List.of("2014", "2024")) {
            Table table = cast(SpellScene.in(edition), spell, "'targets': ['Cora']");
            assertThat(table.creature("Cora").hasEffect(effect, table.game().rules()))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void hasteGivesASecondActionAndEndsInALostTurn(String edition) {
        Table table = cast(SpellScene.in(edition), "haste", "'targets': ['Ayla']")
                .play("next")
                .play("dash", "'who': 'Ayla'");
        assertThat(table.play("dash", "'who': 'Ayla'").said()).doesNotContain("no action left");
        letGo(table.play("next")).rounds(1).play("next");
        assertThat(table.encounter().speed(table.game().rules(), table.creature("Ayla")))
                .isZero();
        assertThat(table.conditions("Ayla").contains("incapacitated")).isEqualTo(edition.equals("2024"));
        assertThat(table.play("next").conditions("Ayla")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void holdPersonHoldsOnlyHumanoidsUntilTheySave(String edition) {
        Table table = cast(
                SpellScene.in(edition),
                "hold-person",
                "'targets': ['Orc', 'Ogre'], 'level': 3, 'dc': 12, 'dice': {'spell-save:Orc': [11]}");
        assertThat(table.said()).contains("Ogre").doesNotContain("more targets");
        assertThat(table.conditions("Ogre")).isEmpty();
        assertThat(orcsTurn(table, "").conditions("Orc")).containsExactly("paralyzed");
        assertThat(table.play("next", "'dice': {'repeat-save:Orc': [12]}").conditions("Orc"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void aNewConcentrationSpellEndsTheLast(String edition) {
        Table table = cast(SpellScene.in(edition), "bless", "'targets': ['Cora', 'Ayla']");
        assertThat(table.conditions("Ayla")).containsExactly("blessed");
        cast(table, "bane", "'targets': ['Orc', 'Ogre'], 'dice': {'spell-save:Orc': [14], 'spell-save:Ogre': [15]}");
        assertThat(Stream.of("Ayla", "Orc", "Ogre").map(table::conditions))
                .containsExactly(List.of(), List.of("baned"), List.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void shieldTakesTheReactionAndLastsUntilTheNextTurn(String edition) {
        Table table = cast(SpellScene.in(edition).play("next"), "shield", "");
        assertThat(table.creature("Cora").armorClass(table.game().rules())).isEqualTo(17);
        assertThat(table.creature("Cora").used().reaction()).isTrue();
        assertThat(table.rounds(1).conditions("Cora")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void aidRaisesHitPointsAndTheirMaximum(String edition) {
        Table table = cast(SpellScene.in(edition), "aid", "'targets': ['Ayla'], 'level': 3");
        assertThat(table.hp("Ayla")).isEqualTo(60);
        assertThat(table.play("condition", "'who': 'Ayla', 'remove': 'aided'").hp("Ayla"))
                .isEqualTo(50);
    }

    @ParameterizedTest
    @CsvSource({
        "2014, cure-wounds, 2d8+4, 50",
        "2024, cure-wounds, 4d8+4, 60",
        "2014, healing-word, 2d4+4, 50",
        "2024, healing-word, 4d4+4, 60"
    })
    void healingAddsTheCastersModifierAndSkipsTheUndeadIn2014(String edition, String spell, String dice, int undead) {
        Table table = SpellScene.in(edition)
                .play("damage", "'who': 'Ayla', 'amount': 50")
                .play("edit", "'who': 'Orc', 'type': 'undead'")
                .play("damage", "'who': 'Orc', 'amount': 50");
        cast(table, spell, "'targets': ['Ayla', 'Orc'], 'level': 2, 'dice': {'healing': [6]}");
        assertThat(table.rolled().get("healing").dice()).hasToString(dice);
        assertThat(List.of(table.hp("Ayla"), table.hp("Orc"))).containsExactly(10, undead);
    }

    @Test
    void dartsAreSharedAmongTheirTargets() {
        Table table = cast(
                SpellScene.in("2014"),
                "magic-missile",
                "'targets': ['Orc', 'Ogre'], 'dice': {'spell-damage': [1, 2, 3]}");
        assertThat(List.of(table.hp("Orc"), table.hp("Ogre"))).containsExactly(94, 97);
    }

    @Test
    void aMonsterUsesItsOwnDcAndSlotsAndIsNeverRefused() {
        Table table = SpellScene.in("2014").add("Mage", "R2", 1, "'from': 'mage'");
        String cone = "'who': 'Mage', 'from': 'cone-of-cold', 'at': 'L6'";
        assertThat(table.play("cast", cone).rolled().get("spell-save:Orc").dc()).isEqualTo(14);
        assertThat(table.said()).doesNotContain("no uses left");
        assertThat(table.play("cast", cone).said()).contains("no uses left");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2014", "2024"})
    void aSecondSlotInATurnIsPointedOut(String edition) {
        Table table = cast(SpellScene.in(edition), "misty-step", "'at': 'C6'");
        assertThat(cast(table, "bless", "'targets': ['Ayla']").said()).contains("one spell too many");
        assertThat(cast(cast(SpellScene.in(edition), "misty-step", "'at': 'C6'"), "fire-bolt", "'at': 'H2'")
                        .said())
                .doesNotContain("one spell too many");
    }

    @Test
    void aSpokenSpellEndsAHeldBreathAndSetsOffAnArcaneFlashButABucketDoesNeither() {
        Table table = SpellScene.in("2014").play("hold-breath", "'who': 'Cora'").play("event", "'number': 14");
        assertThat(cast(table, "bucket", "'at': 'C6'").conditions("Cora")).contains("holding-breath");
        assertThat(cast(table, "Arcanists Magic Aura", "").said())
                .contains("wild magic surge", "You place an illusion");
        assertThat(table.conditions("Cora")).isEmpty();
        assertThat(zones(table)).isEmpty();
    }

    @Test
    void aPlayerRollsTheirOwnSpellAttack() {
        Table table = SpellScene.in("2014");
        table.game()
                .play(
                        new TurnCommand.Configure(
                                table.encounter().settings().withDice(Settings.DiceMode.PLAYERS), null),
                        Map.of());
        assertThat(table.game()
                        .play(
                                SpellCommand.Cast.of(
                                        Table.RULES.spellbook().find("fire-bolt"), Square.parse("L6"), null, "Cora"),
                                Map.of()))
                .isInstanceOf(Outcome.Asked.class);
    }

    @Test
    void whatCannotBeCastSaysWhy() {
        Table table = SpellScene.in("2014");
        assertThat(table.refusal("cast", "'from': 'fireball', 'at': 'L6', 'level': 2"))
                .isEqualTo("Fireball needs a slot of level 3 or higher.");
        assertThat(table.refusal("cast", "'from': 'fireball'")).contains("needs a square");
        assertThat(table.refusal("cast", "'from': 'bless'")).contains("needs a target");
        assertThat(table.refusal("cast", "'from': 'fire-bolt', 'targets': ['Orc']"))
                .contains("needs a caster");
        assertThat(table.refusal("cast", "'from': 'protection-from-energy', 'targets': ['Orc'], 'option': 'cole'"))
                .contains("did you mean");
    }
}
