package flashover.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Lists;
import flashover.common.Names;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The short ways to type an effect, each of which stands for something that can be written out in full. */
final class EffectShortForms {
    private static final List<String> SAVE_FIELDS =
            List.of("save", "damage", "damageByLevel", "type", "half", "failed", "passed");

    private EffectShortForms() {}

    /** The fields that a kind of effect may be typed with, beyond its record's. */
    static List<String> fields(String does) {
        return switch (does) {
            case "save", "damage" -> List.of("type");
            case "zone" -> Lists.plus(SAVE_FIELDS, "slipDc");
            default -> List.of();
        };
    }

    /** Leaves the effects that are nested in it as they are. */
    static void expand(ObjectNode effect) {
        if (effect.path("does").asText().equals("zone")) {
            expandZone(effect);
            return;
        }
        // Any other effect's "type" is a field of its own.
        JsonNode shortType = fields(effect.path("does").asText()).contains("type") ? effect.remove("type") : null;
        String type = shortType == null || shortType.isNull() ? "" : " " + shortType.asText();
        listDamage(effect, "damage", type);
        if (effect.get("damageByLevel") instanceof ObjectNode levels) {
            levels.properties().stream()
                    .map(Map.Entry::getKey)
                    .toList()
                    .forEach(level -> listDamage(levels, level, type));
        }
    }

    /** {@code "2d6"} with a {@code type} is {@code ["2d6 fire"]}. */
    private static void listDamage(ObjectNode holder, String field, String type) {
        if (holder.hasNonNull(field) && holder.get(field).isValueNode()) {
            String dice = holder.get(field).asText();
            holder.putArray(field).add(dice + type);
        }
    }

    /** A zone's own save is for whoever it comes upon or who enters it, and its {@code slipDc} for whoever walks on it. */
    private static void expandZone(ObjectNode zone) {
        if (zone.hasNonNull("slipDc")) {
            ObjectNode check = zone.deepCopy().retain("failed", "passed");
            check.put("does", "check").put("skill", "acrobatics").set("dc", zone.get("slipDc"));
            addTrigger(zone, check, "walks");
        }
        if (zone.hasNonNull("save")) {
            addTrigger(zone, zone.deepCopy().retain(SAVE_FIELDS).put("does", "save"), "arrives", "enters");
        }
        zone.remove(fields("zone"));
        String look = Names.id(zone.path("look").asText());
        if (!zone.has("obscures") && (look.equals("fog") || look.equals("darkness"))) {
            zone.put("obscures", look.equals("fog") ? "heavy" : "darkness");
        }
    }

    private static void addTrigger(ObjectNode zone, ObjectNode effect, String... moments) {
        ArrayNode triggers = zone.get("triggers") instanceof ArrayNode given ? given : zone.putArray("triggers");
        ObjectNode trigger = triggers.addObject();
        Stream.of(moments).forEach(trigger.putArray("on")::add);
        trigger.putArray("effects").add(effect);
    }
}
