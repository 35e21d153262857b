package flashover.storage;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import flashover.grid.Board;
import flashover.rules.Names;
import java.lang.reflect.RecordComponent;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that a kind of file is written in: each record's components, and each enum's constants. */
final class Vocabulary {
    private Vocabulary() {}

    /** All that a value of this type could use. */
    static Set<String> of(Class<?> type) {
        Set<String> names = new TreeSet<>();
        declare(Json.MAPPER.constructType(type), names);
        return names;
    }

    /** Those that this value does use. */
    static Set<String> in(JsonNode value, Class<?> type) {
        Set<String> names = new TreeSet<>();
        use(value, Json.MAPPER.constructType(type), names);
        return names;
    }

    private static void declare(JavaType type, Set<String> names) {
        Class<?> raw = type.getRawClass();
        Stream.of(type.getKeyType(), type.getContentType())
                .filter(Objects::nonNull)
                .forEach(inner -> declare(inner, names));
        if (raw.isEnum()) {
            Stream.of(raw.getEnumConstants()).forEach(constant -> names.add(name(raw, Names.id((Enum<?>) constant))));
        }
        components(raw).forEach((field, inner) -> {
            if (names.add(name(raw, field))) {
                declare(inner, names);
            }
        });
    }

    private static void use(JsonNode value, JavaType type, Set<String> names) {
        Class<?> raw = type.getRawClass();
        if (raw.isEnum()) {
            names.add(name(raw, value.asText()));
        } else if (type.isContainerType()) {
            value.forEachEntry((key, item) -> use(TextNode.valueOf(key), type.getKeyType(), names));
            value.forEach(item -> use(item, type.getContentType(), names));
        }
        components(raw).forEach((field, inner) -> {
            if (value.has(field)) {
                names.add(name(raw, field));
                use(value.get(field), inner, names);
            }
        });
    }

    private static Map<String, JavaType> components(Class<?> type) {
        Class<?> written = type == Board.class ? BoardFile.class : type;
        return written.isRecord() && !Json.isText(written)
                ? Stream.of(written.getRecordComponents())
                        .collect(Collectors.toMap(
                                RecordComponent::getName, it -> Json.MAPPER.constructType(it.getGenericType())))
                : Map.of();
    }

    private static String name(Class<?> type, String member) {
        return type.getName().substring(type.getPackageName().length() + 1) + " " + member;
    }
}
