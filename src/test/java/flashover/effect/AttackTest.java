package flashover.effect;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.battlefield.Choices;
import flashover.encounter.RollReason;
import flashover.encounter.RollRequest;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An orc's greataxe is +5 to hit for 1d12+3, and its javelin has a range of 30/120 ft. */
class AttackTest {
    private final Table table = Table.on(
                    "'off': ['spread', 'fumes', 'clocks']",
                    "............",
                    "............",
                    "............",
                    "............")
            .add("Orc", "B2", 20, "'from': 'orc'")
            .add("Ayla", "C2", 10, "'hp': 50, 'ac': 15")
            .add("Bram", "K2", 5, "'hp': 50, 'ac': 15")
            .play("start");

    private Table use(String who, String action, String target, String dice) {
        return table.play(
                "use",
                "'who': '%s', 'action': '%s', 'targets': ['%s'], 'dice': {%s}".formatted(who, action, target, dice));
    }

    private Table axe(int face) {
        return use("Orc", "Greataxe", "Ayla", "'attack:Orc': [" + face + "]");
    }

    private Table give(String who, String condition) {
        return table.play("condition", "'who': '" + who + "', 'add': '" + condition + "'");
    }

    private String rolled(String attacker) {
        RollRequest request = table.rolled().get("attack:" + attacker);
        return String.valueOf(RollReason.net(request.reasons()));
    }

    private List<String> reasons(String attacker) {
        return table.rolled().get("attack:" + attacker).reasons().stream()
                .map(RollReason::why)
                .toList();
    }

    @Test
    void aHitIsOneLineOfTheLog() {
        assertThat(use("Orc", "Greataxe", "Ayla", "'attack:Orc': [10], 'attack-damage': [5]")
                        .said())
                .hasLineCount(1)
                .startsWith("Orc's Greataxe hits Ayla, 15 against AC 15: 8 slashing");
        assertThat(axe(9).said()).contains("Orc's Greataxe misses Ayla, 14 against AC 15");
        assertThat(table.hp("Ayla")).isEqualTo(42);
    }

    @Test
    void aTwentyRollsEveryDieTwiceButAddsTheBonusOnce() {
        assertThat(axe(20).rolled().get("attack-damage").dice()).hasToString("2d12+3");
    }

    @Test
    void withNoArmorClassTheGmSaysWhetherItHits() {
        table.add("Cy", "B3", 1, "'hp': 50");
        assertThat(use("Orc", "Greataxe", "Cy", "'attack:Orc': [12]").said()).contains("17 to hit: hit or miss?");
        assertThat(table.hp("Cy")).isEqualTo(50);
        assertThat(Choices.choose(table, AttackRoll.RESULT, "Hit").hp("Cy")).isBetween(35, 46);
    }

    @ParameterizedTest
    @CsvSource({
        "Ayla, prone, ADVANTAGE",
        "Ayla, restrained, ADVANTAGE",
        "Ayla, stunned, ADVANTAGE",
        "Ayla, blinded, ADVANTAGE",
        "Ayla, invisible, DISADVANTAGE",
        "Ayla, dodging, DISADVANTAGE",
        "Ayla, poisoned, null",
        "Orc, prone, DISADVANTAGE",
        "Orc, poisoned, DISADVANTAGE",
        "Orc, blinded, DISADVANTAGE",
        "Orc, frightened, DISADVANTAGE",
        "Orc, invisible, ADVANTAGE",
        "Orc, hidden, ADVANTAGE",
        "Orc, underwater, DISADVANTAGE"
    })
    void conditionsChangeTheRoll(String who, String condition, String expected) {
        give(who, condition);
        axe(2);
        assertThat(rolled("Orc")).isEqualTo(expected);
    }

    @Test
    void aHitFromBesideTheParalyzedIsCriticalButNotOneFromAfar() {
        give("Ayla", "paralyzed");
        give("Bram", "paralyzed");
        assertThat(axe(10).rolled().get("attack-damage").dice()).hasToString("2d12+3");
        assertThat(use("Orc", "Javelin", "Bram", "'attack:Orc': [10]")
                        .rolled()
                        .get("attack-damage")
                        .dice())
                .hasToString("1d6+3");
    }

    @Test
    void aThrowGivesEachOfItsReasons() {
        give("Bram", "prone");
        use("Orc", "Javelin", "Bram", "'attack:Orc': [2]");
        assertThat(reasons("Orc")).containsExactly("Target prone", "Long range", "A foe is within 5 ft");
    }

    @Test
    void smokeSaysHowFarOneCanSeeThisRound() {
        table.play("remove", "'who': 'Ayla'")
                .play("ignite", "'at': 'L4'")
                .play("next-round", "'dice': {'visibility': [2]}");
        use("Orc", "Javelin", "Bram", "'attack:Orc': [2]");
        assertThat(reasons("Orc"))
                .contains(
                        "Can't see it, visibility is 10 ft this round", "Unseen by it, visibility is 10 ft this round");
        assertThat(rolled("Orc")).isEqualTo("null");
    }

    @Test
    void packTacticsNeedsAnAllyBesideTheTargetThatCanAct() {
        table.add("Wolf", "D2", 1, "'from': 'wolf'");
        use("Wolf", "Bite", "Ayla", "'attack:Wolf': [2]");
        assertThat(reasons("Wolf")).containsExactly("Pack tactics");
        give("Orc", "stunned");
        use("Wolf", "Bite", "Ayla", "'attack:Wolf': [2]");
        assertThat(reasons("Wolf")).isEmpty();
    }

    @Test
    void helpIsGoodForOneAttack() {
        table.add("Wolf", "A1", 1, "'from': 'wolf'").play("help", "'who': 'Wolf', 'whom': 'Orc'");
        axe(2);
        assertThat(rolled("Orc")).isEqualTo("ADVANTAGE");
        axe(2);
        assertThat(rolled("Orc")).isEqualTo("null");
    }

    @Test
    void dodgingLastsUntilItsNextTurn() {
        table.play("next").play("dodge", "'who': 'Ayla'").play("next").play("next");
        assertThat(table.conditions("Ayla")).contains("dodging");
        assertThat(table.play("next").conditions("Ayla")).isEmpty();
    }

    @Test
    void coverAddedAfterTheRollTakesTheHitBack() {
        assertThat(axe(11).hp("Ayla")).isLessThan(50);
        assertThat(Choices.choose(table, AttackRoll.COVER, "Half").hp("Ayla")).isEqualTo(50);
        assertThat(table.said()).contains("16 against AC 17");
    }

    @Test
    void shieldTurnsAHitIntoAMissAndLastsUntilTheCastersTurn() {
        axe(14);
        assertThat(Choices.choose(table, AttackRoll.REACTION, "Shield, +5 AC").hp("Ayla"))
                .isEqualTo(50);
        assertThat(axe(14).said()).contains("misses Ayla, 19 against AC 20");
        assertThat(table.play("next").conditions("Ayla")).isEmpty();
    }

    @Test
    void extremeFavorMakesANineteenCriticalAndAOneNoSureMiss() {
        table.play("edit", "'who': 'Ayla', 'ac': 6").play("event", "'id': 'extreme-favor'");
        assertThat(axe(19).rolled().get("attack-damage").dice()).hasToString("2d12+3");
        assertThat(axe(1).said()).contains("hits Ayla");
        assertThat(table.play("next-round").conditions("Ayla")).isEmpty();
        assertThat(axe(1).said()).contains("misses Ayla");
    }

    @Test
    void aFatalMistakeIsTheFoesBestAttackAsACriticalHit() {
        table.play(
                "event",
                "'id': 'fatal-mistake', 'dice': {'event-pick:Ayla': [20], 'event-pick:Bram': [1], 'event-pick:Orc': [1], 'attack-damage': [20]}");
        assertThat(table.said()).contains("Orc's Greataxe hits Ayla");
        assertThat(table.hp("Ayla")).isEqualTo(27);
    }

    @Test
    void aGrappleEndsWithAnEscapeOrWithItsGrappler() {
        table.add("Crocodile", "D2", 1, "'from': 'crocodile'");
        assertThat(use("Crocodile", "Bite", "Ayla", "'attack:Crocodile': [19]").conditions("Ayla"))
                .contains("grappled", "restrained");
        assertThat(table.play("escape", "'who': 'Ayla', 'dice': {'escape:Ayla': [11]}")
                        .conditions("Ayla"))
                .contains("grappled");
        assertThat(table.play("escape", "'who': 'Ayla', 'dice': {'escape:Ayla': [12]}")
                        .conditions("Ayla"))
                .isEmpty();
        use("Crocodile", "Bite", "Ayla", "'attack:Crocodile': [19]");
        assertThat(give("Crocodile", "stunned").conditions("Ayla")).isEmpty();
    }

    @Test
    void aMultiattackIsSharedAmongItsTargets() {
        table.add("Owlbear", "I2", 1, "'from': 'owlbear'")
                .play(
                        "use",
                        "'who': 'Owlbear', 'action': 'Multiattack', 'targets': ['Bram', 'Ayla'], 'dice': {'attack:Owlbear': [15, 15], 'attack-damage': [1, 2]}");
        assertThat(List.of(table.hp("Bram"), table.hp("Ayla"))).containsExactly(44, 43);
    }

    @Test
    void aMultiattackDoesNotGoOnStrikingOneWhoHasJustFallen() {
        table.add("Owlbear", "I2", 1, "'from': 'owlbear'").play("damage", "'who': 'Bram', 'amount': 49");
        use("Owlbear", "Multiattack", "Bram", "'attack:Owlbear': [15]");
        assertThat(table.creature("Bram").health().failures()).isZero();
        assertThat(table.said()).contains("Claws: for you to apply (Bram is down");
    }

    @Test
    void legendaryActionsAndResistanceRunOutAndOnlyTheActionsComeBack() {
        table.add("Dragon", "E1", 15, "'from': 'adult-red-dragon'");
        table.play("use", "'who': 'Dragon', 'action': 'Wing Attack'");
        assertThat(FeatureUses.legendaryLeft(table.creature("Dragon"))).isEqualTo(1);
        String stun =
                "'at': 'F2', 'shape': 'cube', 'feet': 5, 'effects': [{'does': 'save', 'save': {'ability': 'dex', 'dc': 30}, 'failed': [{'does': 'condition', 'condition': 'deafened'}]}]";
        for (int i = 0; i < 3; i++) {
            assertThat(table.play("cast", stun).conditions("Dragon")).isEmpty();
        }
        assertThat(FeatureUses.legendaryLeft(table.play("next").creature("Dragon")))
                .isEqualTo(3);
        assertThat(table.play("cast", stun).conditions("Dragon")).containsExactly("deafened");
    }

    @Test
    void anAttackOnAnothersTurnSpendsTheReactionUntilItsOwnTurnStarts() {
        assertThat(axe(2).creature("Orc").used().reaction()).isFalse();
        table.play("next");
        assertThat(axe(2).said()).doesNotContain("reaction");
        assertThat(axe(2).said()).contains("its reaction is already spent", "misses Ayla");
        assertThat(table.rounds(1).creature("Orc").used().reaction()).isFalse();
    }

    @Test
    void anOpportunityAttackLeavesNoReactionToParryWith() {
        table.add("Knight", "C3", 1, "'from': 'knight'");
        use("Knight", "Greatsword", "Orc", "'attack:Knight': [1]");
        assertThat(table.play("use", "'who': 'Knight', 'action': 'Parry'").said())
                .contains("its reaction is already spent")
                .doesNotContain("no uses left");
    }
}
