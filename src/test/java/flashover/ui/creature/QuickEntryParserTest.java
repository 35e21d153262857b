package flashover.ui.creature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.dice.Dice;
import flashover.play.Command;
import flashover.play.HealthCommand;
import flashover.play.RolledHealthCommand;
import flashover.rules.Condition;
import flashover.rules.DamageType;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuickEntryParserTest {
    private static Command parse(String typed) {
        return QuickEntryParser.parse(Table.RULES, "Ayla", typed);
    }

    @Test
    void numbersAreDamageAndAPlusHeals() {
        assertThat(parse("7")).isEqualTo(parse(" -7 ")).isEqualTo(new HealthCommand.Damage("Ayla", 7, null, false));
        assertThat(parse("7 Fire"))
                .isEqualTo(parse("7fi"))
                .isEqualTo(new HealthCommand.Damage("Ayla", 7, DamageType.FIRE, false));
        assertThat(parse("12 slashing crit"))
                .isEqualTo(new HealthCommand.Damage("Ayla", 12, DamageType.SLASHING, true));
        assertThat(parse("+5")).isEqualTo(new HealthCommand.Heal("Ayla", 5, false));
        assertThat(parse("+ 5 temp")).isEqualTo(new HealthCommand.Heal("Ayla", 5, true));
    }

    @Test
    void diceAreReadByTheOneGrammar() {
        for (String dice : List.of("2d6", "d8 + 3", "1d20 − 1d4", "d%", "4d6dl1", "2d20 kh", "2d6 x 2", "(2d6+1)*2")) {
            assertThat(parse(dice + " Fire damage"))
                    .isEqualTo(new RolledHealthCommand.RollDamage(
                            "Ayla", Dice.parse(dice), DamageType.FIRE, false, false, false, false, false, List.of()));
            assertThat(parse("–" + dice))
                    .isEqualTo(new RolledHealthCommand.RollDamage(
                            "Ayla", Dice.parse(dice), null, false, false, false, false, false, List.of()));
            assertThat(parse("+" + dice + " temp"))
                    .isEqualTo(new RolledHealthCommand.RollHealing("Ayla", Dice.parse(dice), true, List.of()));
        }
        assertThat(parse("7+3 cold")).isEqualTo(parse("−10 cold"));
    }

    @Test
    void diceAreRolledAndDealtInOneStep() {
        Table table = Table.room("").add("Ayla", "A1", 10, "'hp': 50, 'resist': ['fire']");
        table.play(
                "roll-damage",
                "'who': 'Ayla', 'amount': '2d6+2', 'type': 'fire', 'critical': true, 'dice': {'table': [24]}");
        assertThat(table.hp("Ayla")).isEqualTo(37);
        table.play("roll-healing", "'who': 'Ayla', 'amount': '2d4+2', 'dice': {'table': [5]}");
        assertThat(table.hp("Ayla")).isEqualTo(44);
        assertThat(table.play("undo").hp("Ayla")).isEqualTo(37);
    }

    @Test
    void wordsAreConditions() {
        assertThat(parse("deaf 2")).isEqualTo(parse("deafened 2"));
        assertThat(parse("−prone")).isEqualTo(parse("-prone"));
        assertThat(parse("poisoned 3"))
                .isEqualTo(new HealthCommand.SetCondition("Ayla", new Condition("poisoned"), null, 3, null, null));
        assertThat(parse("-pro")).isEqualTo(HealthCommand.SetCondition.removing("Ayla", Condition.PRONE, null));
    }

    @Test
    void aGuessIsNeverMade() {
        assertThatThrownBy(() -> parse("7 f")).hasMessageContaining("fire or force");
        assertThatThrownBy(() -> parse("7 8")).hasMessageContaining("not a dice expression");
        assertThatThrownBy(() -> parse("2d fire")).hasMessageContaining("unknown damage type");
        assertThatThrownBy(() -> parse("2d6 fire + 1d6 cold")).hasMessageContaining("one amount and then its type");
        assertThatThrownBy(() -> parse("3-5")).hasMessageContaining("comes to -2");
        assertThatThrownBy(() -> parse("600d6 crit")).hasMessageContaining("limit");
    }
}
