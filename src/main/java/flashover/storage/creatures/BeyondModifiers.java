package flashover.storage.creatures;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The modifiers of a D&D Beyond character that are in force. The file holds no totals, so every number is worked out from these. */
final class BeyondModifiers {
    private final List<JsonNode> all = new ArrayList<>();
    private final Map<Long, JsonNode> classOfFeature = new HashMap<>();

    BeyondModifiers(JsonNode character) {
        Set<Long> notYetGained = new HashSet<>();
        for (JsonNode taken : character.path("classes")) {
            for (JsonNode feature : taken.path("classFeatures")) {
                long id = feature.path("definition").path("id").asLong();
                classOfFeature.put(id, taken);
                if (!gained(taken, feature)) {
                    notYetGained.add(id);
                }
            }
        }
        Set<Long> attuned = character
                .path("inventory")
                .valueStream()
                .filter(it ->
                        it.path("equipped").asBoolean() && it.path("isAttuned").asBoolean())
                .map(it -> it.path("definition").path("id").asLong())
                .collect(toSet());
        Set<Long> equipped =
                equipped(character).map(it -> it.path("id").asLong()).collect(toSet());
        // In 2024 the background raises the scores, and a race from 2014 no longer does.
        boolean byBackground = character
                .path("background")
                .path("definition")
                .path("grantedFeats")
                .valueStream()
                .anyMatch(it -> it.path("name").asText().contains("Ability Score"));
        for (String source : List.of("race", "class", "background", "feat", "item")) {
            for (JsonNode modifier : character.path("modifiers").path(source)) {
                long from = modifier.path("componentId").asLong();
                boolean inForce = switch (source) {
                    case "item" ->
                        (modifier.path("requiresAttunement").asBoolean() ? attuned : equipped).contains(from);
                    case "race" -> !byBackground || !subject(modifier).endsWith("-score");
                    case "class" -> !notYetGained.contains(from) && !onlyForAnotherStartingClass(modifier);
                    default -> true;
                };
                if (inForce) {
                    all.add(modifier);
                }
            }
        }
    }

    static boolean gained(JsonNode taken, JsonNode feature) {
        return feature.path("definition").path("requiredLevel").asInt()
                <= taken.path("level").asInt();
    }

    /** The definitions of what it wears and holds. */
    static Stream<JsonNode> equipped(JsonNode character) {
        return character
                .path("inventory")
                .valueStream()
                .filter(it -> it.path("equipped").asBoolean())
                .map(it -> it.path("definition"));
    }

    static String subject(JsonNode modifier) {
        return modifier.path("subType").asText();
    }

    static String restriction(JsonNode modifier) {
        return modifier.path("restriction").asText("").strip();
    }

    Stream<JsonNode> of(String type) {
        return all.stream().filter(it -> it.path("type").asText().equals(type));
    }

    Stream<JsonNode> of(String type, String... subjects) {
        return of(type).filter(it -> List.of(subjects).contains(subject(it)));
    }

    boolean has(String type, String... subjects) {
        return of(type, subjects).findAny().isPresent();
    }

    /** Zero if there is none. */
    int highest(String type, String... subjects) {
        return of(type, subjects).mapToInt(it -> it.path("value").asInt()).max().orElse(0);
    }

    /** The class whose feature gave it, or a missing node. */
    JsonNode classOf(JsonNode modifier) {
        return classOfFeature.getOrDefault(modifier.path("componentId").asLong(), MissingNode.getInstance());
    }

    private boolean onlyForAnotherStartingClass(JsonNode modifier) {
        return !modifier.path("availableToMulticlass").asBoolean(true)
                && !classOf(modifier).path("isStartingClass").asBoolean(true);
    }
}
