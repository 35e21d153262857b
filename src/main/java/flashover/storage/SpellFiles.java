package flashover.storage;

import flashover.common.Lists;
import flashover.rules.Edition;
import flashover.rules.Rules;
import flashover.rules.Spellbook;
import java.util.List;
import java.util.function.Function;

/** Loads an edition's spells, with the house rules merged in. */
final class SpellFiles {
    private SpellFiles() {}

    static Spellbook read(
            Edition edition, Function<String, JsonDocument> base, List<JsonDocument> house, Rules tables) {
        return MergedTables.read(
                Lists.concat(List.of(base.apply("spells-" + edition + ".json")), house),
                Spellbook.class,
                it -> it.checkAgainst(tables));
    }
}
