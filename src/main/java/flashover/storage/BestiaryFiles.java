package flashover.storage;

import flashover.common.Lists;
import flashover.rules.Bestiary;
import flashover.rules.Edition;
import flashover.rules.Rules;
import java.util.List;
import java.util.function.Function;

/** Loads an edition's monsters, with the house rules laid over them. */
final class BestiaryFiles {
    private BestiaryFiles() {}

    static Bestiary read(Edition edition, Function<String, JsonDocument> base, List<JsonDocument> house, Rules tables) {
        return MergedTables.read(
                Lists.concat(List.of(base.apply("monsters.json")), house),
                Bestiary.class,
                it -> it.checkAgainst(tables));
    }
}
