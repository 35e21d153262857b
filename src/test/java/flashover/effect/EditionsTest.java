package flashover.effect;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Advantage;
import flashover.encounter.Creature;
import flashover.narration.Explanations;
import flashover.rules.Condition;
import flashover.rules.Edition;
import flashover.storage.RulesListing;
import flashover.storage.Table;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule that the editions differ on, played in both. */
class EditionsTest {
    private Table table;

    private void open(String edition) {
        table = Table.room("'off': ['spread'], 'edition': '" + edition + "'").add("Ayla", "B2", 10, "'hp': 200");
    }

    private Table give(String condition) {
        return table.play("condition", "'who': 'Ayla', 'add': '" + condition + "'");
    }

    private Table take(String condition) {
        return table.play("condition", "'who': 'Ayla', 'remove': '" + condition + "'");
    }

    private Creature ayla() {
        return table.creature("Ayla");
    }

    private int feetLeft() {
        return table.encounter().feetLeft(table.game().rules(), ayla());
    }

    private AttackCircumstances attack(String attacker, String target) {
        return AttackCircumstances.of(
                table.game().rules(), table.encounter(), table.creature(attacker), table.creature(target));
    }

    @ParameterizedTest
    @CsvSource({"2014, 15, 100, DISADVANTAGE, 1", "2024, 10, 200, , 0"})
    void fourLevelsOfExhaustion(String edition, int speed, int most, Advantage roll, int successes) {
        open(edition);
        IntStream.range(0, 4).forEach(level -> give("exhaustion"));
        assertThat(feetLeft()).isEqualTo(speed);
        assertThat(table.hp("Ayla")).isEqualTo(most);
        give("dying").play("start", "'dice': {'death-save:Ayla': [17]}");
        assertThat(table.rolled().get("death-save:Ayla").advantage()).isEqualTo(roll);
        assertThat(ayla().health().successes()).isEqualTo(successes);
        give("exhaustion");
        assertThat(give("exhaustion").conditions("Ayla")).contains("dead");
    }

    @ParameterizedTest
    @CsvSource({"2014, 1, 0", "2024, 3, 195"})
    void twoRoundsWithNoAir(String edition, int exhaustion, int healedTo) {
        open(edition);
        give("exhaustion").play("damage", "'who': 'Ayla', 'amount': 10").play("start");
        give("suffocating").rounds(2).play("heal", "'who': 'Ayla', 'amount': 5");
        assertThat(ayla().exhaustion()).isEqualTo(exhaustion);
        assertThat(table.hp("Ayla")).isEqualTo(healedTo);
        take("suffocating");
        assertThat(ayla().exhaustion()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"2014, , 0, false", "2024, DISADVANTAGE, 30, true"})
    void surprise(String edition, Advantage initiative, int feet, boolean reacts) {
        open(edition);
        table.play("remove", "'who': 'Ayla'").play("add", "'name': 'Ayla', 'at': 'B2'");
        give("concentrating");
        give("surprised").play("start");
        assertThat(table.rolled().get("initiative:Ayla").advantage()).isEqualTo(initiative);
        assertThat(feetLeft()).isEqualTo(feet);
        assertThat(ayla().canReact(table.game().rules())).isEqualTo(reacts);
        assertThat(table.play("next").conditions("Ayla")).containsExactly("concentrating");
    }

    @ParameterizedTest
    @CsvSource({
        "2014, invisible, , 17",
        "2024, invisible, ADVANTAGE, 17",
        "2024, hidden, ADVANTAGE, 17",
        "2014, stunned, , 17",
        "2024, stunned, DISADVANTAGE, 17",
        "2024, incapacitated, DISADVANTAGE, 17",
        "2014, exhaustion, DISADVANTAGE, 17",
        "2024, exhaustion, , 15"
    })
    void initiativeTakesThePrintedBonus(String edition, String condition, Advantage roll, int count) {
        open(edition);
        table.play("remove", "'who': 'Ayla'").play("add", "'name': 'Ayla', 'at': 'B2', 'initiativeBonus': 7");
        give(condition).play("start", "'dice': {'initiative:Ayla': [10]}");
        assertThat(table.rolled().get("initiative:Ayla").advantage()).isEqualTo(roll);
        assertThat(ayla().initiative()).isEqualTo(count);
    }

    @ParameterizedTest
    @CsvSource({"2014, grappled, ", "2024, grappled, DISADVANTAGE", "2014, invisible, ADVANTAGE", "2024, invisible, "})
    void anAttackOnABystanderWithBlindsight(String edition, String condition, Advantage roll) {
        open(edition);
        give(condition)
                .add("Bat", "C2", 5, "'side': 'bystander', 'blindsight': 60")
                .play("stand", "'who': 'Bat'");
        assertThat(attack("Ayla", "Bat").advantage()).isEqualTo(roll);
    }

    @ParameterizedTest
    @CsvSource({"2014, small, 15", "2014, tiny, 30", "2024, small, 15", "2024, tiny, 30"})
    void draggingTheGrappled(String edition, String size, int feet) {
        open(edition);
        table.add("Imp", "C2", 5, "'side': 'enemy', 'size': '" + size + "'")
                .play("condition", "'who': 'Imp', 'add': 'grappled'")
                .play("carry", "'who': 'Ayla', 'whom': 'Imp'");
        assertThat(feetLeft()).isEqualTo(feet);
        table.play("edit", "'who': 'Ayla', 'size': 'small'");
        assertThat(feetLeft()).isEqualTo(edition.equals("2024") ? feet : 15);
    }

    @ParameterizedTest
    @CsvSource({
        "2014, incapacitated, 20, 30",
        "2024, incapacitated, 0, 30",
        "2014, stunned, 0, 0",
        "2024, stunned, 0, 30"
    })
    void anIncapacitatedFlier(String edition, String condition, int elevation, int feet) {
        open(edition);
        table.play("elevate", "'who': 'Ayla', 'feet': 20");
        give(condition);
        assertThat(ayla().elevation()).isEqualTo(elevation);
        assertThat(feetLeft()).isEqualTo(feet);
    }

    @ParameterizedTest
    @CsvSource({"2014, 200", "2024, 195"})
    void poisonOnThePetrified(String edition, int hp) {
        open(edition);
        assertThat(give("petrified")
                        .play("damage", "'who': 'Ayla', 'amount': 10, 'type': 'poison'")
                        .hp("Ayla"))
                .isEqualTo(hp);
    }

    @ParameterizedTest
    @CsvSource({"2014, false", "2024, true"})
    void theUnconsciousStoodUp(String edition, boolean prone) {
        open(edition);
        give("unconscious");
        take("prone");
        assertThat(ayla().has(Condition.PRONE)).isEqualTo(prone);
    }

    @ParameterizedTest
    @CsvSource({"2014, 0, true", "2024, 1, false"})
    void aFoeThatWasStruckDeadIsKnockedOutInstead(String edition, int hp, boolean stable) {
        open(edition);
        table.add("Thug", "C2", 5, "'side': 'enemy', 'hp': 9")
                .play("damage", "'who': 'Thug', 'amount': 9")
                .play("knock-out", "'who': 'Thug'");
        assertThat(table.hp("Thug")).isEqualTo(hp);
        assertThat(table.conditions("Thug")).contains("unconscious", "prone").doesNotContain("dead", "dying");
        assertThat(table.creature("Thug").has(Condition.STABLE)).isEqualTo(stable);
        assertThat(table.play("heal", "'who': 'Thug', 'amount': 2").conditions("Thug"))
                .containsExactly("prone");
        assertThat(table.hp("Thug")).isEqualTo(hp + 2);
    }

    @ParameterizedTest
    @CsvSource({"2014, 50, ''", "2024, 30, Bloodied"})
    void aHundredDamage(String edition, int concentrationDc, String shown) {
        open(edition);
        give("concentrating").play("damage", "'who': 'Ayla', 'amount': 100");
        assertThat(table.rolled().get("concentration:Ayla").dc()).isEqualTo(concentrationDc);
        assertThat(new Explanations(table.game().rules(), table.encounter()).statuses(ayla()))
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"2014, , 190", "2024, 15, 195", "2024, 14, 190"})
    void fallingIntoWater(String edition, Integer check, int hp) {
        open(edition);
        table.play("terrain", "'squares': 'B2', 'kind': 'water'")
                .play("elevate", "'who': 'Ayla', 'feet': 20")
                .play(
                        "condition",
                        "'who': 'Ayla', 'add': 'prone', 'dice': {'fall-damage': [10]"
                                + (check == null ? "" : ", 'check:Ayla': [" + check + "]") + "}");
        assertThat(table.hp("Ayla")).isEqualTo(hp);
        assertThat(ayla().used().reaction()).isEqualTo(check != null);
    }

    @ParameterizedTest
    @CsvSource({"2014, false", "2024, true"})
    void puttingOutTheFlames(String edition, boolean prone) {
        open(edition);
        give("on-fire").play("start", "'dice': {'on-fire-damage': [3]}").play("put-out", "'who': 'Ayla'");
        assertThat(table.hp("Ayla")).isEqualTo(197);
        assertThat(ayla().has(Condition.PRONE)).isEqualTo(prone);
        give("on-fire");
        assertThat(give("underwater").conditions("Ayla")).doesNotContain("on-fire");
    }

    @ParameterizedTest
    @CsvSource({
        "2014, ally, medium, deafened, 15, false",
        "2024, ally, medium, deafened, 10, false",
        "2014, enemy, medium, deafened, 15, true",
        "2024, enemy, medium, deafened, 15, true",
        "2014, enemy, medium, stunned, 15, true",
        "2024, enemy, medium, stunned, 15, false",
        "2014, enemy, tiny, deafened, 15, false",
        "2024, enemy, tiny, deafened, 10, false"
    })
    void movingThroughACreature(String edition, String side, String size, String condition, int feet, boolean barred) {
        open(edition);
        table.add("Bram", "C2", 5, "'side': '%s', 'size': '%s'".formatted(side, size))
                .play("condition", "'who': 'Bram', 'add': '" + condition + "'")
                .play("start")
                .play("move", "'who': 'Ayla', 'path': ['C2', 'D2']");
        assertThat(table.feetMoved("Ayla")).isEqualTo(feet);
        assertThat(table.said().contains("through a foe's space")).isEqualTo(barred);
    }

    @ParameterizedTest
    @CsvSource({"2014, medium, false", "2024, medium, true", "2024, small, false"})
    void endingATurnInAnothersSpace(String edition, String size, boolean prone) {
        open(edition);
        table.add("Bram", "C2", 5, "'size': '" + size + "'")
                .play("start")
                .play("move", "'who': 'Ayla', 'path': ['C2']")
                .play("next");
        assertThat(ayla().has(Condition.PRONE)).isEqualTo(prone);
    }

    @ParameterizedTest
    @CsvSource({"2014, 25, DISADVANTAGE", "2024, 20, "})
    void squeezingOverClearAndThenDifficultGround(String edition, int feet, Advantage roll) {
        table = Table.on("'edition': '" + edition + "'", ".....", "..###")
                .add("Ogre", "A1", 10, "'size': 'large'")
                .add("Ayla", "E1", 5, "")
                .play("terrain", "'squares': 'C1', 'kind': 'difficult'")
                .play("start")
                .play("move", "'who': 'Ogre', 'path': ['B1', 'C1']")
                .play("place", "'who': 'Ayla', 'at': 'D1'");
        assertThat(table.feetMoved("Ogre")).isEqualTo(feet);
        assertThat(attack("Ogre", "Ayla").advantage()).isEqualTo(roll);
    }

    @ParameterizedTest
    @CsvSource({"2014, grappled", "2014, incapacitated", "2024, restrained", "2024, stunned"})
    void dodgingEndsForOneWhoCannotMoveOrAct(String edition, String condition) {
        open(edition);
        table.play("start").play("dodge", "'who': 'Ayla'");
        assertThat(give("poisoned").conditions("Ayla")).contains("dodging");
        assertThat(give(condition).conditions("Ayla")).doesNotContain("dodging");
    }

    @Test
    void theRulesViewMarksNothingOf2024AsAHouseRule() {
        assertThat(RulesListing.of(Table.RULES.in(Edition.E2024))).noneMatch(RulesListing.Table::house);
    }

    @ParameterizedTest
    @CsvSource({"2014, stunned, 190", "2024, stunned, 180", "2024, incapacitated, 180", "2024, poisoned, 190"})
    void evasionOnAFailedSave(String edition, String condition, int left) {
        open(edition);
        table.add("Rogue", "F6", 5, "'hp': 200, 'evasion': true")
                .play("condition", "'who': 'Rogue', 'add': '" + condition + "'")
                .play("cast", "'from': 'fireball', 'at': 'G7', 'dc': 30, 'dice': {'spell-damage': [20]}");
        assertThat(table.hp("Rogue")).isEqualTo(left);
    }
}
