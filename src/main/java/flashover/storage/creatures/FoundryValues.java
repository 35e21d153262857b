package flashover.storage.creatures;

import static flashover.common.Numbers.clamp;
import static java.util.Comparator.comparingInt;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Names;
import flashover.rules.Ability;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** A Foundry actor's data as Foundry would prepare it: with its race's speeds and senses, its effects applied, and its formulas worked out. */
final class FoundryValues {
    private static final Pattern TERM = Pattern.compile("([-+]*+)([^-+]++)");
    private static final List<String> MODES = List.of("custom", "multiply", "add", "downgrade", "upgrade", "override");

    private final JsonNode actor;
    private final ObjectNode system;
    private final Consumer<String> notUnderstood;
    private final Map<String, Integer> named = new HashMap<>();

    FoundryValues(JsonNode actor, Consumer<String> notUnderstood) {
        this.actor = actor;
        this.notUnderstood = notUnderstood;
        system = system(actor).deepCopy();
        for (String group : List.of("movement", "senses")) {
            items("race")
                    .forEach(race ->
                            fillIn(objectAt("attributes", group), system(race).path(group)));
        }
        fillIn(objectAt("attributes", "senses"), at("attributes.senses.ranges"));
        changes().forEach(this::apply);
        fillIn(objectAt("attributes", "senses"), at("attributes.senses.ranges"));
        named.put("@prof", proficiency());
        named.put("@attributes.prof", proficiency());
        named.put("@details.level", level());
        for (Ability ability : Ability.values()) {
            named.put("@abilities." + Names.id(ability) + ".mod", modifier(Names.id(ability)));
        }
    }

    /** Before dnd5e 2.0 it was called data. */
    static JsonNode system(JsonNode document) {
        return document.has("system") ? document.path("system") : document.path("data");
    }

    /** Whether an item that can be equipped or attuned is. */
    static boolean inUse(JsonNode item) {
        JsonNode data = system(item);
        String attunement = data.path("attunement").asText();
        return data.path("equipped").asBoolean(true)
                && !attunement.equals("1")
                && (!attunement.equals("required") || data.path("attuned").asBoolean());
    }

    static JsonNode at(JsonNode node, String dottedPath) {
        return node.at("/" + dottedPath.replace("~", "~0").replace('.', '/'));
    }

    JsonNode at(String dottedPath) {
        return at(system, dottedPath);
    }

    Stream<JsonNode> items(String... types) {
        return actor.path("items")
                .valueStream()
                .filter(it -> List.of(types).contains(it.path("type").asText()));
    }

    int level() {
        return items("class").mapToInt(it -> system(it).path("levels").asInt()).sum();
    }

    int proficiency() {
        return 2 + Math.max(0, Math.max(level(), at("details.cr").asInt()) - 1) / 4;
    }

    /** Zero for what is no ability. */
    int modifier(String ability) {
        return Math.floorDiv(at("abilities." + ability + ".value").asInt(10) - 10, 2);
    }

    /** Gives a value to a reference such as {@code @mod}, for the formulas that follow. */
    void name(String reference, int value) {
        named.put(reference, value);
    }

    /** The formula at this path, which should have no dice. */
    int number(String dottedPath) {
        return number(at(dottedPath));
    }

    int number(JsonNode formula) {
        List<String> dice = new ArrayList<>();
        int sum = sum(formula.asText(""), dice);
        dice.forEach(notUnderstood);
        return sum;
    }

    /** "2d6 + 3", from "2d6+@mod". */
    String dice(String formula) {
        List<String> dice = new ArrayList<>();
        int sum = sum(formula, dice);
        return (String.join(" ", dice) + (sum == 0 && !dice.isEmpty() ? "" : (sum < 0 ? " - " : " + ") + Math.abs(sum)))
                .strip()
                .replaceFirst("^\\+ ", "");
    }

    private int sum(String formula, List<String> dice) {
        int sum = 0;
        Matcher term = TERM.matcher(formula.replaceAll("\\[[^\\[\\]]*+]|\\s", ""));
        while (term.find()) {
            boolean minus = StringUtils.countMatches(term.group(1), '-') % 2 == 1;
            if (term.group(2).matches("\\d{0,3}d\\d{1,3}")) {
                dice.add((minus ? "- " : "+ ") + term.group(2));
            } else {
                sum += (minus ? -1 : 1)
                        * Stream.of(term.group(2).split("\\*", -1))
                                .mapToInt(this::factor)
                                .reduce(1, (a, b) -> a * b);
            }
        }
        return sum;
    }

    private int factor(String text) {
        Integer known = named.get(text);
        String stored = text.startsWith("@") ? at(text.substring(1)).asText("") : text;
        if (known == null && !stored.matches("\\d{1,5}(?:\\.0)?")) {
            notUnderstood.accept(text);
            return 0;
        }
        return known != null ? known : (int) Double.parseDouble(stored);
    }

    private static void fillIn(ObjectNode own, JsonNode fallback) {
        fallback.forEachEntry((field, value) -> {
            if (own.path(field).isObject()) {
                fillIn((ObjectNode) own.path(field), value);
            } else if (own.path(field).asDouble() == 0
                    && own.path(field).asText("").matches("0?")
                    && !value.isNull()) {
                own.set(field, value);
            }
        });
    }

    /** Older versions also copied an item's effects onto the actor, with the item as their origin. */
    private List<JsonNode> changes() {
        Map<String, JsonNode> items = new LinkedHashMap<>();
        actor.path("items").forEach(it -> items.put(it.path("_id").asText(), it));
        List<JsonNode> effects = new ArrayList<>();
        Set<String> copied = new HashSet<>();
        for (JsonNode effect : actor.path("effects")) {
            String origin = StringUtils.substringAfterLast(effect.path("origin").asText(""), '.');
            copied.add(origin + effect.path("changes"));
            if (inUse(items.getOrDefault(origin, MissingNode.getInstance()))) {
                effects.add(effect);
            }
        }
        items.forEach((id, item) -> item.path("effects")
                .valueStream()
                .filter(it ->
                        inUse(item) && it.path("transfer").asBoolean() && !copied.contains(id + it.path("changes")))
                .forEach(effects::add));
        return effects.stream()
                .filter(it -> !it.path("disabled").asBoolean()
                        && !it.path("type").asText().equals("enchantment"))
                .flatMap(it ->
                        (it.has("changes") ? it : system(it)).path("changes").valueStream())
                .sorted(comparingInt(it -> it.path("priority").asInt(10 * MODES.indexOf(mode(it)))))
                .toList();
    }

    private static String mode(JsonNode change) {
        return change.path("type").asText(MODES.get(clamp(change.path("mode").asInt(), 0, MODES.size() - 1)));
    }

    private void apply(JsonNode change) {
        List<String> path = List.of(
                change.path("key").asText().replace("senses.ranges.", "senses.").split("\\.", 12));
        if (path.size() < 2 || !Set.of("system", "data").contains(path.get(0))) {
            return;
        }
        ObjectNode parent = objectAt(path.subList(1, path.size() - 1).toArray(String[]::new));
        String field = path.get(path.size() - 1);
        JsonNode old = parent.path(field);
        String value = change.path("value").asText("").strip();
        if (old.isArray()) {
            ((ArrayNode) old).add(value);
            return;
        }
        boolean numbers = value.matches("[-+]?[\\d.]{1,9}") && old.asText("").matches("[\\d.]{0,9}");
        double amount = NumberUtils.toDouble(value);
        switch (mode(change)) {
            case "override" -> parent.put(field, value);
            case "add" ->
                parent.put(
                        field,
                        numbers ? String.valueOf((int) (old.asDouble() + amount)) : old.asText("") + "+" + value);
            case "multiply" -> parent.put(field, (int) (old.asDouble() * amount));
            case "upgrade" ->
                parent.put(field, numbers ? String.valueOf((int) Math.max(old.asDouble(), amount)) : value);
            case "downgrade" ->
                parent.put(field, numbers ? String.valueOf((int) Math.min(old.asDouble(), amount)) : value);
            default -> notUnderstood.accept(String.join(".", path));
        }
    }

    private ObjectNode objectAt(String... path) {
        ObjectNode node = system;
        for (String field : path) {
            node = node.path(field) instanceof ObjectNode inner ? inner : node.putObject(field);
        }
        return node;
    }
}
