package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Square;
import flashover.rules.Spell;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpellAreaTest {
    @Test
    void aSpellAimedBeyondTheMapsCornerIsRefused() {
        Game game = RandomGm.scene(0);
        Spell fireball = game.rules().spellbook().find("fireball");
        assertThat(game.play(SpellCommand.Cast.of(fireball, new Square(-1, -1), null, null), Map.of()))
                .isInstanceOfSatisfying(
                        Outcome.Refused.class, it -> assertThat(it.reason()).contains("a square of the map"));
    }
}
