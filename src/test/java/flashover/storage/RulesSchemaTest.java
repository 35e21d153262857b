package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.grid.Height;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.DamageType;
import flashover.rules.Effect;
import flashover.rules.Rules;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Keeps the schema for editors in step with {@link Rules}. Run with {@code -Dschema.write=true} to rewrite it. */
class RulesSchemaTest {
    private static final Path FILE = Path.of("docs", "rules.schema.json");

    private final Map<String, JsonNode> definitions = new TreeMap<>();
    private final ObjectNode schema = derive();

    @Test
    void theCommittedSchemaIsThatOfTheRecords() throws IOException {
        if (Boolean.getBoolean("schema.write")) {
            SafeWrite.json(FILE, schema);
            Files.writeString(FILE, "\n", StandardOpenOption.APPEND);
        }
        assertThat(JsonDocument.read(FILE).root())
                .withFailMessage("%s is out of date: run mvn test -Dtest=RulesSchemaTest -Dschema.write=true", FILE)
                .isEqualTo(schema);
    }

    @Test
    void everyKeyAndValueInRulesDataIsKnownToIt() {
        assertThat(RulesFiles.houseFiles(Path.of("rules-data")))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(
                                misfits(schema, JsonDocument.read(file).root(), ""))
                        .isEmpty());
    }

    @Test
    void itTakesAPartialEntryAndRefusesWhatTheLoaderWould() {
        String file = """
                {"$schema": "rules.schema.json", "fire": {"save": {"dc": "hard"}}, "fier": {},
                 "dangers": [{"id": "some", "dice": "1d6"}, {"dice": "1d6"}],
                 "monsters": [{"id": "commoner", "sheet": {"saves": {"dex": 1, "luck": 1}}}],
                 "events": [{"id": "gust", "face": null, "effects": [{"does": "save", "failed": [{"does": "x"}, {"does": "pin", "dc": 1}]}]}]}""";
        assertThat(misfits(schema, Table.document(file).root(), ""))
                .containsExactly(
                        "/fire/save/dc",
                        "/fier",
                        "/dangers/1/id",
                        "/monsters/0/sheet/saves/luck",
                        "/events/0/effects/0/failed/0/does",
                        "/events/0/effects/0/failed/1/dc");
    }

    private ObjectNode derive() {
        ObjectNode root = Json.MAPPER
                .createObjectNode()
                .put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", "Flashover house rules")
                .put("description", "Laid over the built-in rules, so a field that is left out keeps its value.");
        root.setAll(typed("object").put("additionalProperties", false));
        root.withObjectProperty("properties").set("$schema", typed("string"));
        for (Map.Entry<String, JavaType> table : RulesFiles.TABLES.entrySet()) {
            root.withObjectProperty("properties").set(table.getKey(), describe(table.getValue()));
            JavaType entry = table.getValue().getContentType();
            if (entry != null
                    && entry.isRecordType()
                    && JsonDocument.fields(entry.getRawClass()).contains("id")) {
                root.withObject("/properties/" + table.getKey() + "/items")
                        .putArray("required")
                        .add("id");
            }
        }
        root.putObject("$defs").setAll(definitions);
        return root;
    }

    private ObjectNode fields(Class<?> type) {
        ObjectNode object = typed("object").put("additionalProperties", false);
        ObjectNode properties = object.putObject("properties");
        for (RecordComponent component : type.getRecordComponents()) {
            ObjectNode value = describe(Json.MAPPER.constructType(component.getGenericType()));
            // A null clears a value that the built-in rules give.
            if (component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                properties
                        .putObject(component.getName())
                        .putArray("anyOf")
                        .add(value)
                        .add(typed("null"));
            } else {
                properties.set(component.getName(), value);
            }
        }
        return object;
    }

    private ObjectNode describe(JavaType type) {
        Class<?> raw = type.getRawClass();
        if (raw == Dice.class || raw == Height.class) {
            ObjectNode either = Json.MAPPER.createObjectNode();
            either.putArray("type").add("string").add("integer");
            return either;
        } else if (type.isCollectionLikeType() && type.getContentType().hasRawClass(Damage.class)) {
            ObjectNode either = Json.MAPPER.createObjectNode();
            either.putArray("type").add("array").add("string").add("integer");
            return either.set("items", typed("string"));
        } else if (raw == String.class || Json.isText(raw)) {
            return typed("string");
        } else if (raw.isEnum() || raw.isRecord() || raw == Effect.class) {
            return reference(raw);
        } else if (type.isCollectionLikeType()) {
            return typed("array").set("items", describe(type.getContentType()));
        } else if (type.isMapLikeType()) {
            ObjectNode map = typed("object");
            map.set(
                    "propertyNames",
                    type.getKeyType().hasRawClass(Integer.class)
                            ? typed("string").put("pattern", "^[0-9]+$")
                            : describe(type.getKeyType()));
            return map.set("additionalProperties", describe(type.getContentType()));
        }
        return typed(
                switch (raw.getSimpleName()) {
                    case "int", "Integer", "long", "Long" -> "integer";
                    case "double", "Double" -> "number";
                    case "boolean", "Boolean" -> "boolean";
                    default -> throw new AssertionError("no schema for " + type);
                });
    }

    private ObjectNode reference(Class<?> type) {
        String name =
                type.getName().substring(type.getPackageName().length() + 1).replace('$', '.');
        if (!definitions.containsKey(name)) {
            // It is entered while still empty, because an effect holds effects.
            ObjectNode definition = Json.MAPPER.createObjectNode();
            definitions.put(name, definition);
            if (type.isEnum()) {
                ArrayNode constants = definition.putArray("enum");
                for (Object constant : type.getEnumConstants()) {
                    constants.add(Names.id((Enum<?>) constant));
                }
            } else {
                definition.setAll(type == Effect.class ? effects() : fields(type));
            }
        }
        return Json.MAPPER.createObjectNode().put("$ref", "#/$defs/" + name);
    }

    /** Each kind has its own fields, and those of its short forms. */
    private ObjectNode effects() {
        ObjectNode effect = typed("object");
        effect.putArray("required").add("does");
        ArrayNode names = effect.putObject("properties").putObject("does").putArray("enum");
        ArrayNode kinds = effect.putArray("allOf");
        Subtypes.of(Effect.class).forEach((does, record) -> {
            names.add(does);
            ObjectNode fields = fields(record);
            ObjectNode properties = fields.withObjectProperty("properties").set("does", typed("string"));
            for (String shortForm : EffectShortForms.fields(does)) {
                properties.set(
                        shortForm,
                        switch (shortForm) {
                            case "type" -> reference(DamageType.class);
                            case "slipDc" -> typed("integer");
                            default ->
                                fields(CreatureEffect.SavingThrow.class)
                                        .path("properties")
                                        .get(shortForm);
                        });
            }
            ObjectNode kind = kinds.addObject();
            kind.putObject("if").putObject("properties").putObject("does").put("const", does);
            kind.set("then", fields);
        });
        return effect;
    }

    private static ObjectNode typed(String type) {
        return Json.MAPPER.createObjectNode().put("type", type);
    }

    /** The places where a value breaks a rule. It knows only the keywords that are derived above. */
    private List<String> misfits(JsonNode rule, JsonNode value, String at) {
        if (rule.has("anyOf")) {
            return value.isNull() ? List.of() : misfits(rule.path("anyOf").path(0), value, at);
        }
        if (rule.isBoolean()
                || (rule.has("type") && !isOfType(rule.path("type"), value))
                || (rule.has("enum") && !among(rule.path("enum"), value.asText()))
                || (rule.has("pattern")
                        && !value.asText().matches(rule.path("pattern").asText()))) {
            return List.of(at);
        }
        List<String> found = new ArrayList<>();
        if (rule.has("$ref")) {
            found.addAll(misfits(schema.at(rule.path("$ref").asText().substring(1)), value, at));
        }
        for (JsonNode kind : rule.path("allOf")) {
            if (kind.at("/if/properties/does/const").equals(value.get("does"))) {
                found.addAll(misfits(kind.get("then"), value, at));
            }
        }
        if (rule.has("allOf")) {
            found.addAll(misfits(rule.at("/properties/does"), value.path("does"), at + "/does"));
        }
        for (JsonNode name : rule.path("required")) {
            if (!value.has(name.asText())) {
                found.add(at + "/" + name.asText());
            }
        }
        for (int i = 0; rule.has("items") && i < value.size(); i++) {
            found.addAll(misfits(rule.path("items"), value.path(i), at + "/" + i));
        }
        if (rule.has("additionalProperties")) {
            for (Map.Entry<String, JsonNode> field : value.properties()) {
                String place = at + "/" + field.getKey();
                JsonNode known = rule.path("properties").path(field.getKey());
                found.addAll(misfits(rule.path("propertyNames"), schema.textNode(field.getKey()), place));
                found.addAll(misfits(
                        known.isMissingNode() ? rule.path("additionalProperties") : known, field.getValue(), place));
            }
        }
        return found;
    }

    private static boolean isOfType(JsonNode types, JsonNode value) {
        return (value.isIntegralNumber() && among(types, "integer")) || among(types, Names.id(value.getNodeType()));
    }

    private static boolean among(JsonNode names, String name) {
        for (JsonNode each : names) {
            if (each.asText().equals(name)) {
                return true;
            }
        }
        return names.asText().equals(name);
    }
}
