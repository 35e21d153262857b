package flashover.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * The step from format 1, which version 0.1.0 wrote, to format 2. It changes JSON trees in place and knows none of the
 * records, so those can be renamed and reshaped freely. Saves, exports and restore points share one shape.
 */
final class Format1 {
    private Format1() {}

    /** A whole save or party file. */
    static void upgradeFile(ObjectNode file) {
        file.put("format", 2);
        if (file.get("encounter") instanceof ObjectNode encounter) {
            upgradeEncounter(encounter);
        }
        file.path("party").forEach(Format1::upgradeSheet);
    }

    /** Its log may be empty here: a long one is read, and upgraded, an entry at a time. */
    static void upgradeEncounter(ObjectNode encounter) {
        encounter.path("creatures").forEach(creature -> upgradeSheet(creature.path("sheet")));
        encounter.path("log").forEach(Format1::upgradeEntry);
    }

    static void upgradeEntry(JsonNode entry) {
        // Log entries have the same shape in both formats.
    }

    private static void upgradeSheet(JsonNode sheet) {
        // Sheets have the same shape in both formats.
    }
}
