package flashover.storage;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import flashover.common.Names;
import flashover.rules.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The built-in tables, parsed once and with only the monsters that a table or a scene names. The rest are most of a load. */
public final class LeanRules {
    private final Map<String, JsonDocument> base = new TreeMap<>();

    public LeanRules() {
        RulesFiles.houseFiles(Path.of("rules-data")).stream()
                .map(file -> file.getFileName().toString())
                .forEach(name -> base.put(name, RulesFiles.shipped(name)));
        String named = Stream.concat(
                        base.values().stream().filter(file -> !file.root().has("monsters")),
                        Scenes.READY_MADE.stream().map(id -> JsonDocument.builtIn("flashover/scenes/" + id + ".json")))
                .map(file -> Names.id(file.root().toString()))
                .collect(joining());
        ((ArrayNode) base.get("monsters.json").root().get("monsters"))
                .removeIf(monster -> !named.contains('"' + monster.path("id").asText() + '"'));
    }

    public List<JsonNode> files() {
        return base.values().stream().<JsonNode>map(JsonDocument::root).toList();
    }

    public Rules with(Path folder) {
        return RulesFiles.with(
                base::get,
                RulesFiles.houseFiles(folder).stream().map(JsonDocument::read).toList());
    }
}
