package flashover.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Lazy;
import flashover.common.Lists;
import flashover.rules.Bestiary;
import flashover.rules.Compendium;
import flashover.rules.Edition;
import flashover.rules.Rules;
import flashover.rules.RulesValidator;
import flashover.rules.Spellbook;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the built-in tables, with a folder of house rules merged in. */
public final class RulesFiles {
    /** Every top-level name of a rules file, with its type. */
    static final Map<String, JavaType> TABLES = tables();

    static final List<String> BUILT_IN = List.of(
            "core.json",
            "conditions.json",
            "building.json",
            "buildings.json",
            "growing-fire.json",
            "outrun.json",
            "street.json",
            "chase.json",
            "battlefield.json",
            "city-fire.json");
    private static final List<String> TABLES_NAMING_MONSTERS = List.of(
            "monsters", "rewordings", "summons", "hooks", "events", "fumbles", "hazards", "fireEvents", "backdraft");
    private static @Nullable Rules builtIn;

    private RulesFiles() {}

    /** They are read once. */
    public static synchronized Rules builtIn() {
        if (builtIn == null) {
            builtIn = with(List.of());
        }
        return builtIn;
    }

    /** The folder's JSON files are merged in the order of their names. */
    public static Rules with(Path folder) {
        return with(houseFiles(folder).stream().map(JsonDocument::read).toList());
    }

    static Rules with(List<JsonDocument> house) {
        return with(RulesFiles::shipped, house);
    }

    /** {@code base} gives a built-in file by its name. */
    static Rules with(Function<String, JsonDocument> base, List<JsonDocument> house) {
        house.forEach(RulesFiles::normalizeFields);
        Map<Edition, Lazy<Rules>> editions = new EnumMap<>(Edition.class);
        for (Edition edition : Edition.values()) {
            Edition other = edition == Edition.E2014 ? Edition.E2024 : Edition.E2014;
            editions.put(
                    edition,
                    new Lazy<>(() -> read(
                            edition,
                            base,
                            house,
                            () -> requireNonNull(editions.get(other)).get())));
        }
        Rules rules = requireNonNull(editions.get(Edition.E2014)).get();
        // A mistake in the GM's files must show now, and not in the middle of a fight.
        if (house.stream().anyMatch(file -> TABLES_NAMING_MONSTERS.stream().anyMatch(file.root()::has))) {
            rules.bestiary();
        }
        if (house.stream().anyMatch(file -> file.root().has("spells"))) {
            rules.spellbook();
        }
        return rules;
    }

    /** The 2024 rules are one more file, laid between the built-in tables and the house rules. */
    private static Rules read(
            Edition edition,
            Function<String, JsonDocument> base,
            List<JsonDocument> house,
            Supplier<Rules> otherEdition) {
        List<String> names = edition == Edition.E2014 ? BUILT_IN : Lists.plus(BUILT_IN, "edition-2024.json");
        Rules tables = MergedTables.read(
                Lists.concat(names.stream().map(base).toList(), house), Rules.class, RulesValidator::check);
        return tables.withCompendium(new Compendium(
                edition,
                () -> BestiaryFiles.read(edition, base, house, tables, otherEdition),
                () -> SpellFiles.read(edition, base, house, tables),
                otherEdition));
    }

    public static List<Path> houseFiles(Path folder) {
        return RulesFolder.list(folder).files();
    }

    static JsonDocument shipped(String file) {
        return JsonDocument.builtIn("rules-data/" + file);
    }

    /** Every table in force, as a rules file would give it. */
    static ObjectNode tree(Rules rules) {
        ObjectNode tree = Json.MAPPER.valueToTree(rules);
        tree.setAll(Json.MAPPER.<ObjectNode>valueToTree(rules.spellbook()));
        return tree.setAll(Json.MAPPER.<ObjectNode>valueToTree(rules.bestiary().tables()));
    }

    /** Only house rules are normalized. The built-in files need none of it, and it would take a quarter of their loading time. */
    private static void normalizeFields(JsonDocument house) {
        // Editors look for the schema under this name.
        house.root().remove("$schema");
        house.normalizeFields(house.root(), JsonPointer.empty(), List.copyOf(TABLES.keySet()));
        TABLES.forEach((table, type) -> house.normalizeFields(
                house.root().path(table), JsonPointer.empty().appendProperty(table), type));
    }

    private static Map<String, JavaType> tables() {
        Map<String, JavaType> tables = new LinkedHashMap<>();
        Stream.of(Rules.class, Spellbook.class, Bestiary.Tables.class)
                .flatMap(record -> Stream.of(record.getRecordComponents()))
                .filter(component -> component.getType() != Compendium.class)
                .forEach(component ->
                        tables.put(component.getName(), Json.MAPPER.constructType(component.getGenericType())));
        return tables;
    }
}
