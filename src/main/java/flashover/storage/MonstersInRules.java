package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.rules.Edition;
import flashover.rules.MonsterEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Those of the GM's own monsters that house rules name, as one more house-rule file. A save then carries them, and is spared the rest.
 */
final class MonstersInRules {
    /** It sorts before the GM's files, which may change these monsters like any other. */
    static final String NAME = " My monsters";

    private MonstersInRules() {}

    /** Empty if the rules name none. One that has been removed still serves the rules that name it. */
    static Optional<JsonDocument> file(List<JsonDocument> house, Path folder) {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        Set<String> names = new LinkedHashSet<>();
        house.forEach(file -> addNames(file.root(), names));
        names.removeIf(MonstersInRules::isBuiltIn);
        if (names.isEmpty()) {
            return Optional.empty();
        }
        OwnMonsters.Contents own = new OwnMonsters(folder).read();
        List<OwnMonsters.Kept> all = Lists.concat(own.monsters(), own.removed());
        Map<String, MonsterEntry> named = new TreeMap<>();
        for (String name : names) {
            Stream.concat(
                            all.stream().filter(it -> it.entry().id().equals(name)),
                            all.stream().filter(it -> Names.alike(it.name(), name)))
                    .findFirst()
                    .ifPresent(it -> named.putIfAbsent(it.entry().id(), it.entry()));
        }
        return named.isEmpty()
                ? Optional.empty()
                : Optional.of(JsonDocument.of(
                        folder.toString(),
                        Json.line(Map.of("monsters", named.values())).getBytes(UTF_8)));
    }

    private static void addNames(JsonNode node, Set<String> names) {
        node.forEachEntry((field, value) -> {
            if (Names.alike(field, "monster") && value.isTextual()) {
                names.add(Names.id(value.textValue()));
            } else if (Names.alike(field, "summons") || Names.alike(field, "monsters")) {
                value.valueStream()
                        .flatMap(JsonNode::propertyStream)
                        .filter(it -> Names.alike(it.getKey(), "id"))
                        .forEach(it -> names.add(Names.id(it.getValue().asText())));
            }
        });
        node.forEach(part -> addNames(part, names));
    }

    /** The SRD's monster keeps its name, whatever the GM has called theirs. */
    private static boolean isBuiltIn(String name) {
        return !name.startsWith(OwnMonsters.PREFIX)
                && (RulesFiles.builtIn().bestiary().has(name)
                        || RulesFiles.builtIn().in(Edition.E2024).bestiary().has(name));
    }
}
