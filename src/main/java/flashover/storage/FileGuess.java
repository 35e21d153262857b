package flashover.storage;

import com.fasterxml.jackson.databind.JsonNode;
import flashover.art.Picture;
import flashover.storage.creatures.FightClub;
import java.util.List;
import java.util.stream.Stream;

/** Says what a file seems to be, and what to do with it, when it is not what was wanted. */
final class FileGuess {
    private static final String CREATURES =
            "It seems to hold creatures. Import it in the window, or list them with the creatures command";
    private static final String MAP = "It seems to be a map. Open it from the library";
    private static final String COPY = "Copy a stat block's text from it, and paste that";
    private static final String KNOWN =
            "Flashover opens its own encounters, Universal VTT maps, Foundry scenes, Watabou dungeons, dwellings and towns, PNG, JPEG and WebP pictures, and creatures"
                    + " as text or from D&D Beyond, Foundry, 5etools, Improved Initiative and Fight Club";

    private FileGuess() {}

    /** One or two sentences. Throws BadFile if it starts as JSON and is not. */
    static String of(String name, byte[] bytes) {
        FileStart start = FileStart.of(bytes);
        if (Picture.recognises(bytes)) {
            return "It is a picture, which Flashover opens only as a map";
        }
        if (start.isJson()) {
            return json(CreatureFiles.tree(name, bytes));
        }
        if (start.text().isEmpty()) {
            return "It is empty";
        }
        if (start.has("^%PDF")) {
            return "It is a PDF. " + COPY;
        }
        if (start.has("^\\{\\\\rtf|^\\xD0\\xCF\\x11")
                || (start.has("^PK\\x03") && start.has("word/document|opendocument"))) {
            return "It is an office document. " + COPY;
        }
        if (start.has("^(?:PK[\\x03\\x05]|Rar!|7z\\xBC|\\x1F\\x8B)")) {
            return "It is an archive, which Flashover never unpacks. Unzip it, and open the file inside";
        }
        return switch (start.root()) {
            case "html" -> "It is a web page. " + COPY;
            case "collection" ->
                "It is a Fight Club collection, which only lists other files. Import the compendiums that it names";
            default ->
                FightClub.recognises(start.root())
                        ? CREATURES
                        : start.isXml()
                                ? "It is XML, but not from Fight Club or Encounter+"
                                : start.hasStatBlock()
                                        ? CREATURES
                                        : start.isBinary()
                                                ? KNOWN
                                                : "It is text with no stat block, which needs an Armor Class and Hit Points. "
                                                        + KNOWN;
        };
    }

    private static String json(JsonNode root) {
        JsonNode first = root.isArray() ? root.path(0) : root;
        if (CreatureFiles.recognises(root)) {
            return CREATURES;
        }
        if (has(root, "success") && !root.path("success").asBoolean()) {
            return "It seems to be D&D Beyond's answer for a private character. Ask the player to make it public, and save the page again";
        }
        if (has(root, "format", "encounter")) {
            return "It is a saved encounter. Open it from the library";
        }
        if (has(root, "map", "steps")) {
            return "It is a play script, for the play command";
        }
        if (has(root, "resolution") || has(root, "rects", "doors") || has(root, "floors") || has(root, "features")) {
            return MAP;
        }
        if (has(first, "walls") && (has(first, "grid") || has(first, "tokens"))) {
            return root.isArray()
                    ? "It seems to be a list of Foundry scenes. Right-click one scene in Foundry, and pick Export Data"
                    : "It seems to be a Foundry scene, which is a map. Open it from the library";
        }
        if (has(first, "name", "type") && (has(first, "system") || has(first, "data"))) {
            return "It seems to be a Foundry %s of the type \"%s\". Only the characters and NPCs of dnd5e can be imported"
                    .formatted(
                            has(first, "items") ? "actor" : "item",
                            first.path("type").asText());
        }
        if (has(first, "name", "pages")) {
            return "It seems to be a Foundry journal. " + COPY;
        }
        if (has(root, "spell") || has(root, "spells") || has(first, "school") || has(first, "School")) {
            return "It seems to be a list of spells";
        }
        List<String> tables = Stream.of(
                        "item", "class", "subclass", "race", "feat", "background", "adventure", "book", "monsterFluff")
                .filter(it -> root.path(it).isArray())
                .toList();
        if (!tables.isEmpty()) {
            return "It seems to be a 5etools file with no monsters, only: " + String.join(", ", tables);
        }
        if (has(root, "items", "sources")) {
            return "It seems to be a 5etools list of names. Pick Download JSON Data to get their stat blocks";
        }
        return root.path("monsters").path(0).has("sheet")
                ? "It seems to be a file of house rules. Put it in the rules folder"
                : "It is JSON of another kind. " + KNOWN;
    }

    private static boolean has(JsonNode node, String... fields) {
        return Stream.of(fields).allMatch(node::has);
    }
}
