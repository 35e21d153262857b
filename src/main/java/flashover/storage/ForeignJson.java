package flashover.storage;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** Fits another program's JSON to one of our records. */
final class ForeignJson {
    private static final ClassValue<Map<String, RecordComponent>> COMPONENTS = new ClassValue<>() {
        @Override
        protected Map<String, RecordComponent> computeValue(Class<?> record) {
            return Arrays.stream(record.getRecordComponents())
                    .collect(Collectors.toMap(it -> JsonBytes.normalizeName(it.getName()), it -> it));
        }
    };

    private ForeignJson() {}

    /** Only the fields that the type has, under its own names. */
    static JsonNode known(JsonNode node, JavaType type) {
        if (node.isArray() && type.isCollectionLikeType()) {
            return Json.MAPPER
                    .createArrayNode()
                    .addAll(node.valueStream()
                            .map(item -> known(item, type.getContentType()))
                            .toList());
        }
        if (!node.isObject() || !type.isRecordType()) {
            // Other programs write 3.0 for 3.
            return node.isDouble() && node.canConvertToExactIntegral() && node.canConvertToInt()
                    ? IntNode.valueOf(node.intValue())
                    : node;
        }
        ObjectNode kept = Json.MAPPER.createObjectNode();
        Map<String, RecordComponent> components = COMPONENTS.get(type.getRawClass());
        node.forEachEntry((field, value) -> {
            RecordComponent component = components.get(JsonBytes.normalizeName(field));
            if (component != null) {
                kept.set(component.getName(), known(value, Json.MAPPER.constructType(component.getGenericType())));
            }
        });
        return kept;
    }
}
