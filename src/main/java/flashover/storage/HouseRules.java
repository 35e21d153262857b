package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.rules.Rules;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The house-rule files that a game plays by, as the GM wrote them. Every save carries them. */
public final class HouseRules {
    public static final HouseRules NONE = new HouseRules(Json.MAPPER.createObjectNode());

    private final ObjectNode files;
    private @Nullable Rules rules;

    /** Each file's JSON is under its name. They are sorted here, since two sets of files are equal in any order. */
    HouseRules(ObjectNode files) {
        this.files = Json.MAPPER.createObjectNode();
        files.propertyStream()
                .sorted(Map.Entry.comparingByKey(RulesFolder.NAME_ORDER))
                .forEach(file -> this.files.set(file.getKey(), file.getValue()));
    }

    /** Throws BadFile if they have a mistake. */
    static HouseRules read(List<JsonDocument> documents, List<String> names, HouseRules known) {
        ObjectNode files = Json.MAPPER.createObjectNode();
        for (int i = 0; i < documents.size(); i++) {
            files.set(names.get(i), documents.get(i).root().deepCopy());
        }
        if (files.equals(known.files)) {
            return known;
        }
        HouseRules read = new HouseRules(files);
        // Bound from the files themselves, so that a mistake is reported by its true line.
        read.rules = documents.isEmpty() ? null : RulesFiles.with(documents);
        return read;
    }

    ObjectNode files() {
        return files;
    }

    /** The built-in rules with these applied. Throws BadFile if they have a mistake. */
    public synchronized Rules rules() {
        if (rules == null) {
            rules = files.isEmpty()
                    ? RulesFiles.builtIn()
                    : RulesFiles.with(files.propertyStream()
                            .map(file -> JsonDocument.of(
                                    "the encounter's own copy of " + file.getKey(),
                                    file.getValue().toPrettyString().getBytes(UTF_8)))
                            .toList());
        }
        return rules;
    }

    /** The house rules that a save recorded, or these if it recorded none or the same ones. */
    public HouseRules orRecorded(@Nullable HouseRules recorded) {
        return recorded == null || recorded.equals(this) ? this : recorded;
    }

    /** A line for each value that the folder's house rules give differently. */
    public List<String> differencesFrom(HouseRules folder) {
        return equals(folder) ? List.of() : RulesListing.differences(rules(), folder.rules());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HouseRules house && files.equals(house.files);
    }

    @Override
    public int hashCode() {
        return files.hashCode();
    }
}
