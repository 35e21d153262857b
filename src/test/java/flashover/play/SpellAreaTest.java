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

    @Test
    void everySpellAimedOffTheMapIsCastOrRefused() {
        Game game = RandomGm.scene(0);
        String caster = game.encounter().party().get(0).name();
        for (Spell.Preset preset : game.rules().spellbook().spells()) {
            Command cast = SpellCommand.Cast.of(preset.spell(), new Square(-2, -1), null, caster);
            assertThat(new Game(game.rules(), game.encounter()).play(cast, Map.of()))
                    .as(preset.id())
                    .isInstanceOfAny(Outcome.Done.class, Outcome.Asked.class, Outcome.Refused.class);
        }
    }
}
