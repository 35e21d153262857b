package flashover.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some of the tables, from several files merged in order. It can say which file a mistake in them came from. */
final class MergedTables {
    private final ObjectNode merged = Json.MAPPER.createObjectNode();
    private final List<JsonDocument> documents = new ArrayList<>();

    private final Map<String, String> renamed;

    /** An entry under an id that has been {@code renamed} is laid over the one with the new id. */
    MergedTables(Map<String, String> renamed) {
        this.renamed = renamed;
    }

    /** Binds the tables that are this record's components, and has them checked. Throws BadFile. */
    static <T> T read(List<JsonDocument> files, Class<T> record, Consumer<T> check) {
        MergedTables tables = new MergedTables(Map.of());
        files.forEach(file -> tables.merge(file, JsonDocument.fields(record)));
        T bound = JsonDocument.bind(tables.merged, record, tables::locateError);
        tables.check(() -> check.accept(bound));
        return bound;
    }

    JsonNode table(String name) {
        return merged.path(name);
    }

    /** Binds one entry of a table. Throws BadFile. */
    <T> T bind(String table, int index, Class<T> record) {
        JsonPointer at = JsonPointer.empty().appendProperty(table).appendIndex(index);
        return JsonDocument.bind(merged.at(at), record, (place, cause) -> locateError(at.append(place), cause));
    }

    /** Turns an IllegalArgumentException that starts with a table's name into a BadFile. */
    void check(Runnable check) {
        try {
            check.run();
        } catch (IllegalArgumentException wrong) {
            throw locateError(JsonPointer.empty(), requireNonNull(wrong.getMessage()));
        }
    }

    void merge(JsonDocument document, List<String> tables) {
        documents.add(document);
        for (Map.Entry<String, JsonNode> table : document.root().properties()) {
            if (!tables.contains(table.getKey())) {
                continue;
            }
            JsonNode under = merged.path(table.getKey());
            JsonPointer at = JsonPointer.empty().appendProperty(table.getKey());
            if (under instanceof ArrayNode entries && entries.path(0).has("id")) {
                mergeEntries(document, at, entries, table.getValue());
            } else {
                merged.set(table.getKey(), overlay(under, table.getValue()));
            }
        }
    }

    private void mergeEntries(JsonDocument document, JsonPointer at, ArrayNode entries, JsonNode house) {
        if (!house.isArray()) {
            throw document.errorAt(at, "expected a list between [ and ]");
        }
        Map<String, Integer> positions = new HashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            positions.put(id(entries.get(i)), i);
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < house.size(); i++) {
            String id = Names.id(
                    document.object(house.get(i), at.appendIndex(i)).path("id").asText(""));
            if (id.isEmpty() || !seen.add(id)) {
                throw document.errorAt(
                        at.appendIndex(i),
                        id.isEmpty() ? "an entry needs an \"id\"" : "the id \"" + id + "\" is used twice");
            }
            Integer position = positions.get(id(house.get(i)));
            if (position == null) {
                entries.add(house.get(i));
            } else {
                entries.set(position, overlay(entries.get(position), house.get(i)));
            }
        }
    }

    /** Fields that the upper value leaves out keep the lower one's. */
    static JsonNode overlay(JsonNode lower, JsonNode upper) {
        if (!(lower instanceof ObjectNode base) || !upper.isObject()) {
            return upper.deepCopy();
        }
        ObjectNode both = base.deepCopy();
        upper.properties()
                .forEach(field -> both.set(field.getKey(), overlay(base.path(field.getKey()), field.getValue())));
        return both;
    }

    String id(JsonNode entry) {
        String id = Names.id(entry.path("id").asText(""));
        return renamed.getOrDefault(id, id);
    }

    /** Finds the last file that wrote to a place in the merged tables. */
    private BadFile locateError(JsonPointer place, String cause) {
        String table = place.matches() ? cause.split(": ", 2)[0] : place.getMatchingProperty();
        int index = place.matches() ? -1 : place.tail().getMatchingIndex();
        for (int d = documents.size() - 1; d >= 0 && place.matches(); d--) {
            JsonDocument document = documents.get(d);
            Optional<JsonPointer> named = unknownNames(document.root().path(table), place.appendProperty(table), cause)
                    .findFirst();
            if (named.isPresent()) {
                return document.errorAt(named.get(), cause.split(": ", 2)[1]);
            }
        }
        for (int d = documents.size() - 1; d >= 0; d--) {
            JsonDocument document = documents.get(d);
            JsonNode written = document.root().path(table);
            if (index < 0 && !written.isMissingNode()) {
                return document.errorAt(place, cause);
            }
            for (int i = 0; index >= 0 && i < written.size(); i++) {
                if (id(written.path(i)).equals(id(merged.path(table).path(index)))) {
                    return document.errorAt(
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
