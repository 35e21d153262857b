package flashover.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.encounter.Lists;
import flashover.rules.Sheet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The party, entered once and kept for every encounter. */
public record KeptParty(Path file) {
    record Contents(int format, List<Sheet> party) {}

    /** Throws BadFile if it can't be read, so that nothing is written over it. */
    public List<Sheet> read() {
        if (!Files.exists(file)) {
            return List.of();
        }
        Document document = SaveFile.open(Document.read(file), "a saved party");
        return Document.bind(document.root(), Contents.class, document::mistake).party();
    }

    public void change(UnaryOperator<List<Sheet>> change) {
        List<Sheet> before = read();
        List<Sheet> after = change.apply(before);
        if (!after.equals(before)) {
            SafeWrite.json(file, new Contents(SaveFile.FORMAT, after));
        }
    }

    /** A member who is already kept under that name stays as they are. */
    public void add(Sheet member) {
        if (find(member.name()) == null) {
            change(party -> Lists.plus(party, member));
        }
    }

    public @Nullable Sheet find(String name) {
        return read().stream()
                .filter(it -> it.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }

    /** The kept sheet with only what differs between the other two, so that an edit in an old encounter undoes no levels gained since. */
    public static Sheet amended(Sheet kept, Sheet before, Sheet after) {
        ObjectNode sheet = Json.MAPPER.valueToTree(kept);
        JsonNode was = Json.MAPPER.valueToTree(before);
        JsonNode now = Json.MAPPER.valueToTree(after);
        for (String field : Document.fields(Sheet.class)) {
            if (!was.path(field).equals(now.path(field))) {
                sheet.remove(field);
                if (now.has(field)) {
                    sheet.set(field, now.get(field));
                }
            }
        }
        return Json.MAPPER.convertValue(sheet, Sheet.class);
    }

    /** Throws BadFile if another member has the new name. */
    public void replace(Sheet old, Sheet edited) {
        if (!edited.name().equalsIgnoreCase(old.name()) && find(edited.name()) != null) {
            throw new BadFile("The kept party already has someone called " + edited.name() + ".");
        }
        change(party -> Lists.changed(party, it -> it.name().equals(old.name()), it -> edited));
    }
}
