package flashover.rules;

import flashover.common.Names;
import java.util.List;

/** Every spell that can be cast by name. */
public record Spellbook(List<Spell.Preset> spells) {
    /** Throws IllegalArgumentException if there is no such spell. */
    public Spell find(String id) {
        return Names.pick(Spell.id(id), "spell", spells, it -> Spell.id(it.id()))
                .spell();
    }

    /** Throws IllegalArgumentException if a spell names a condition or a table that the rules lack. */
    public void checkAgainst(Rules rules) {
        spells.forEach(preset -> RulesValidator.checkEffects(
                "spells", preset.spell().everyEffect().toList(), rules));
    }
}
