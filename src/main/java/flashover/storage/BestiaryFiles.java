package flashover.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import flashover.common.Lazy;
import flashover.rules.Bestiary;
import flashover.rules.Edition;
import flashover.rules.Monster;
import flashover.rules.MonsterEntry;
import flashover.rules.Rewording;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Size;
import flashover.statblock.StatBlockParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Loads an edition's monsters, with the house rules merged in. Only those that a house rule touches are bound and checked at once. */
final class BestiaryFiles {
    static final String REWORDINGS = "rewordings.json";
    private static final String MONSTERS = "monsters";
    private static final List<String> TABLES = JsonDocument.fields(Bestiary.Tables.class);

    private BestiaryFiles() {}

    static String name(Edition edition) {
        return edition == Edition.E2014 ? "monsters.json" : "monsters-2024.json";
    }

    static Bestiary read(
            Edition edition,
            Function<String, JsonDocument> base,
            List<JsonDocument> house,
            Rules tables,
            Supplier<Rules> otherEdition) {
        JsonDocument shipped = base.apply(name(edition));
        Map<String, String> renamed = new HashMap<>();
        entries(shipped)
                .filter(it -> it.has("formerly"))
                .forEach(it ->
                        renamed.put(it.path("formerly").asText(), it.path("id").asText()));
        MergedTables merged = new MergedTables(renamed);
        merged.merge(shipped, TABLES);
        merged.merge(base.apply(REWORDINGS), TABLES);
        ArrayNode all = (ArrayNode) merged.table(MONSTERS);
        List<JsonNode> written = house.stream().flatMap(BestiaryFiles::entries).toList();
        borrow(edition, base, written, merged);
        house.forEach(file -> merged.merge(file, TABLES));

        List<Rewording> rewordings = IntStream.range(
                        0, merged.table("rewordings").size())
                .mapToObj(i -> merged.bind("rewordings", i, Rewording.class))
                .toList();
        Set<String> touched = written.stream().map(merged::id).collect(Collectors.toSet());
        List<Monster> monsters = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            int index = i;
            JsonNode node = all.get(i);
            Supplier<MonsterEntry> entry = new Lazy<>(() -> merged.bind(MONSTERS, index, MonsterEntry.class));
            boolean typed = !touched.isEmpty() && touched.contains(merged.id(node));
            if (typed) {
                Sheet sheet = entry.get().sheet();
                merged.check(() -> Bestiary.check(sheet, tables));
            }
            monsters.add(new Monster(
                    typed ? heading(merged.id(node), entry.get()) : heading(node),
                    () -> words(node, new StringBuilder()).toString(),
                    entry,
                    it -> StatBlockParser.parse(it, rewordings)));
        }
        Bestiary bestiary = new Bestiary(
                monsters,
                rewordings,
                edition == Edition.E2014
                        ? List::of
                        : () -> otherEdition.get().bestiary().monsters());
        merged.check(() -> bestiary.checkAgainst(tables));
        return bestiary;
    }

    /**
     * House rules serve both editions, so one that changes a monster of only the other edition brings that monster in. In 2014, an entry with a
     * whole sheet is the GM's own, whatever 2024 has under that id.
     */
    private static void borrow(
            Edition edition, Function<String, JsonDocument> base, List<JsonNode> written, MergedTables merged) {
        ArrayNode all = (ArrayNode) merged.table(MONSTERS);
        Set<String> wanted = written.stream().map(merged::id).collect(Collectors.toCollection(HashSet::new));
        written.stream()
                .filter(it -> edition == Edition.E2014 && it.path("sheet").has("side"))
                .forEach(it -> wanted.remove(merged.id(it)));
        all.forEach(it -> wanted.remove(it.path("id").asText()));
        if (!wanted.isEmpty()) {
            entries(base.apply(name(edition == Edition.E2014 ? Edition.E2024 : Edition.E2014)))
                    .filter(it -> wanted.contains(it.path("id").asText()))
                    .forEach(all::add);
        }
    }

    private static Stream<JsonNode> entries(JsonDocument file) {
        return file.root().path(MONSTERS).valueStream();
    }

    private static Monster.Heading heading(String id, MonsterEntry entry) {
        return new Monster.Heading(
                id,
                entry.formerly(),
                entry.sheet().name(),
                entry.challenge(),
                entry.sheet().type(),
                entry.sheet().size());
    }

    private static Monster.Heading heading(JsonNode shipped) {
        JsonNode sheet = shipped.path("sheet");
        return new Monster.Heading(
                shipped.path("id").asText(),
                shipped.path("formerly").textValue(),
                sheet.path("name").asText(),
                shipped.path("challenge").asDouble(),
                sheet.path("type").asText(),
                Size.valueOf(sheet.path("size").asText().toUpperCase(Locale.ROOT)));
    }

    private static StringBuilder words(JsonNode node, StringBuilder found) {
        if (node.isTextual()) {
            found.append(node.textValue()).append('\n');
        }
        for (JsonNode part : node) {
            words(part, found);
        }
        return found;
    }
}
