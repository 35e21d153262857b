package flashover.storage;

import flashover.common.Names;
import flashover.rules.Sheet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The portrait that the GM last gave each kind of creature outside the party, by its name without a number. */
public record MonsterPortraits(Path file) {
    record Contents(int format, Map<String, String> portraits) {}

    /** Null if there is none. A file that can't be read must not stop a monster from joining. */
    public @Nullable String find(String name) {
        try {
            String id = read().get(key(name));
            return id != null && Sheet.isPortraitId(id) ? id : null;
        } catch (BadFile unreadable) {
            return null;
        }
    }

    /** Null forgets it. Throws BadFile, and then leaves the file as it is. */
    public void keep(String name, @Nullable String portrait) {
        Map<String, String> before = read();
        Map<String, String> after = new TreeMap<>(before);
        after.compute(key(name), (key, was) -> portrait);
        if (!after.equals(before)) {
            SafeWrite.json(file, new Contents(SaveFile.FORMAT, after));
        }
    }

    private Map<String, String> read() {
        if (!Files.exists(file)) {
            return Map.of();
        }
        JsonDocument document = SaveFile.open(JsonDocument.read(file), "a list of portraits");
        return JsonDocument.bind(document.root(), Contents.class, document::errorAt)
                .portraits();
    }

    private static String key(String name) {
        return Names.unnumbered(name).toLowerCase(Locale.ROOT);
    }
}
