package flashover.ui.creature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.play.Command;
import flashover.play.HealthCommand;
import flashover.rules.Condition;
import flashover.rules.DamageType;
import flashover.storage.Table;
import org.junit.jupiter.api.Test;

class ShorthandTest {
    private static Command parse(String typed) {
        return Shorthand.parse(Table.RULES, "Ayla", typed);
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
    void wordsAreConditions() {
        assertThat(parse("poisoned 3"))
                .isEqualTo(new HealthCommand.SetCondition("Ayla", new Condition("poisoned"), null, 3, null, null));
        assertThat(parse("-pro")).isEqualTo(HealthCommand.SetCondition.removing("Ayla", Condition.PRONE, null));
    }

    @Test
    void aGuessIsNeverMade() {
        assertThatThrownBy(() -> parse("7 f")).hasMessageContaining("fire or force");
        assertThatThrownBy(() -> parse("7 8")).hasMessageContaining("unknown damage type");
    }
}
