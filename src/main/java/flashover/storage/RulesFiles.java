package flashover.storage;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.rules.Names;
import flashover.rules.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the built-in tables, with a folder of house rules laid over them. */
public final class RulesFiles {
    static final List<String> BUILT_IN = List.of(
            "core.json",
            "conditions.json",
            "building.json",
            "buildings.json",
            "outrun.json",
            "battlefield.json",
            "city-fire.json",
            "spells.json",
            "monsters.json");

    private static @Nullable Rules builtIn;

    private final ObjectNode merged = Json.MAPPER.createObjectNode();
    private final List<Document> documents = new ArrayList<>();

    private RulesFiles(List<Document> base) {
        base.forEach(this::lay);
    }

    static List<Document> shipped() {
        return BUILT_IN.stream()
                .map(file -> Document.builtIn("rules-data/" + file))
                .toList();
    }

    /** They are read once. */
    public static synchronized Rules builtIn() {
        if (builtIn == null) {
            builtIn = new RulesFiles(shipped()).bind();
        }
        return builtIn;
    }

    /** The folder's JSON files are laid on in the order of their names. */
    public static Rules with(Path folder) {
        return with(shipped(), folder);
    }

    static Rules with(List<Document> base, Path folder) {
        return with(base, houseFiles(folder).stream().map(Document::read).toList());
    }

    static Rules with(List<Document> base, List<Document> house) {
        RulesFiles files = new RulesFiles(base);
        house.forEach(document -> files.lay(respelled(document)));
        return files.bind();
    }

    public static List<Path> houseFiles(Path folder) {
        return RulesFolder.list(folder).files();
    }

    /** The built-in files are spared this, which would take a quarter of the time that they take to load. */
    private static Document respelled(Document house) {
        // Editors look for the schema under this name.
        house.root().remove("$schema");
        house.respell(house.root(), JsonPointer.empty(), Json.MAPPER.constructType(Rules.class));
        return house;
    }

    private void lay(Document document) {
        documents.add(document);
        for (Map.Entry<String, JsonNode> table : document.root().properties()) {
            JsonNode under = merged.path(table.getKey());
            JsonPointer at = JsonPointer.empty().appendProperty(table.getKey());
            if (under instanceof ArrayNode entries && entries.path(0).has("id")) {
                layEntries(document, at, entries, table.getValue());
            } else {
                merged.set(table.getKey(), over(under, table.getValue()));
            }
        }
    }

    private static void layEntries(Document document, JsonPointer at, ArrayNode entries, JsonNode house) {
        if (!house.isArray()) {
            throw document.mistake(at, "expected a list between [ and ]");
        }
        Map<String, Integer> positions = new HashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            positions.put(id(entries.get(i)), i);
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < house.size(); i++) {
            String id = id(document.object(house.get(i), at.appendIndex(i)));
            if (id.isEmpty() || !seen.add(id)) {
                throw document.mistake(
                        at.appendIndex(i),
                        id.isEmpty() ? "an entry needs an \"id\"" : "the id \"" + id + "\" is used twice");
            }
            Integer position = positions.get(id);
            if (position == null) {
                entries.add(house.get(i));
            } else {
                entries.set(position, over(entries.get(position), house.get(i)));
            }
        }
    }

    /** Fields that the upper value leaves out keep the lower one's. */
    static JsonNode over(JsonNode lower, JsonNode upper) {
        if (!(lower instanceof ObjectNode base) || !upper.isObject()) {
            return upper.deepCopy();
        }
        ObjectNode both = base.deepCopy();
        upper.properties()
                .forEach(field -> both.set(field.getKey(), over(base.path(field.getKey()), field.getValue())));
        return both;
    }

    private static String id(JsonNode entry) {
        return Names.id(entry.path("id").asText(""));
    }

    private Rules bind() {
        return Document.bind(merged, Rules.class, this::blame);
    }

    /** Finds the last file that wrote to a place in the merged tables. */
    private BadFile blame(JsonPointer place, String cause) {
        String table = place.matches() ? cause.split(": ", 2)[0] : place.getMatchingProperty();
        int index = place.matches() ? -1 : place.tail().getMatchingIndex();
        for (int d = documents.size() - 1; d >= 0 && place.matches(); d--) {
            Document document = documents.get(d);
            Optional<JsonPointer> named = unknownNames(document.root().path(table), place.appendProperty(table), cause)
                    .findFirst();
            if (named.isPresent()) {
                return document.mistake(named.get(), cause.split(": ", 2)[1]);
            }
        }
        for (int d = documents.size() - 1; d >= 0; d--) {
            Document document = documents.get(d);
            JsonNode written = document.root().path(table);
            if (index < 0 && !written.isMissingNode()) {
                return document.mistake(place, cause);
            }
            for (int i = 0; index >= 0 && i < written.size(); i++) {
                if (id(written.path(i)).equals(id(merged.path(table).path(index)))) {
                    return document.mistake(
                            JsonPointer.empty()
                                    .appendProperty(table)
                                    .appendIndex(i)
                                    .append(place.tail().tail()),
                            cause);
                }
            }
        }
        return new BadFile("the rules: " + cause);
    }

    /** The places at or under a node that hold a name which the cause calls unknown. */
    private static Stream<JsonPointer> unknownNames(JsonNode node, JsonPointer at, String cause) {
        if (node.isTextual()) {
            return cause.split(";", 2)[0].endsWith('"' + Names.id(node.asText()) + '"')
                    ? Stream.of(at)
                    : Stream.empty();
        }
        return node.isArray()
                ? IntStream.range(0, node.size())
                        .boxed()
                        .flatMap(i -> unknownNames(node.get(i), at.appendIndex(i), cause))
                : node.properties().stream()
                        .flatMap(field -> unknownNames(field.getValue(), at.appendProperty(field.getKey()), cause));
    }
}
