package flashover.storage;

import flashover.encounter.Lists;
import flashover.rules.Sheet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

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
        change(party -> party.stream().anyMatch(it -> it.name().equalsIgnoreCase(member.name()))
                ? party
                : Lists.plus(party, member));
    }

    /** Does nothing for a creature that is not kept, such as one of a sample party. */
    public void replace(Sheet old, Sheet edited) {
        change(party -> Lists.changed(party, it -> it.name().equals(old.name()), it -> edited));
    }
}
