package flashover.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Lists;
import flashover.rules.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The party, entered once and kept for every encounter. Another computer may change its file at any time. */
public final class KeptParty {
    record Contents(int format, List<Sheet> party) {}

    private final Path file;
    /** The party, and its file's checksum, as this window last read or wrote them. */
    private List<Sheet> known = List.of();

    private @Nullable Long lastChecksum;

    public KeptParty(Path file) {
        this.file = file;
    }

    public Path file() {
        return file;
    }

    /** Throws BadFile if it can't be read, so that nothing is written over it. */
    public synchronized List<Sheet> read() {
        try {
            Long checksum = SafeWrite.checksum(file);
            if (!Files.exists(file)) {
                return List.of();
            }
            JsonDocument document = SaveFile.open(JsonDocument.read(file), "a saved party");
            List<Sheet> party = JsonDocument.bind(document.root(), Contents.class, document::errorAt)
                    .party();
            // The file has been replaced, and this may be the only place where the version before it is left.
            if (!party.containsAll(known) && otherVersions().stream().noneMatch(other -> other.holds(known))) {
                keepAsOtherVersion(known);
            }
            known = party;
            lastChecksum = checksum;
            return party;
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    public synchronized void change(UnaryOperator<List<Sheet>> change) {
        List<Sheet> before = read();
        List<Sheet> after = change.apply(before);
        if (!after.equals(before)) {
            try {
                Files.createDirectories(file.toAbsolutePath().getParent());
                lastChecksum = SafeWrite.replaceUnchanged(
                        file, lastChecksum, Json.readable(new Contents(SaveFile.FORMAT, after)));
                known = after;
            } catch (IOException failure) {
                throw BadFile.of(file, failure);
            }
        }
    }

    /** Conflict copies of the party, whether a syncing service made them or Flashover did. */
    public List<KeptParty> otherVersions() {
        return ConflictCopies.of(file).stream().map(KeptParty::new).toList();
    }

    /** Makes another version the party. The present one becomes another version in its turn. */
    public synchronized void swapFor(KeptParty other) {
        List<Sheet> theirs = other.read();
        keepAsOtherVersion(read());
        change(party -> theirs);
        SafeWrite.discard(other.file);
    }

    /** Moves its file among the deleted encounters. */
    public void delete(Library trash) {
        try {
            Files.createDirectories(trash.path());
            Files.move(file, FileNames.withJson(trash.path().resolve("party")));
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    /** A member who is already kept under that name stays as they are. */
    public void add(Sheet member) {
        if (find(member.name()) == null) {
            change(party -> Lists.plus(party, member));
        }
    }

    /** In place of any member of the same name. */
    public void keep(Sheet member) {
        add(member);
        change(party -> Lists.changed(party, it -> it.name().equalsIgnoreCase(member.name()), it -> member));
    }

    public void remove(String name) {
        change(party -> Lists.minus(party, it -> it.name().equalsIgnoreCase(name)));
    }

    public @Nullable Sheet find(String name) {
        return read().stream()
                .filter(it -> it.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }

    /**
     * Changes only what differs between the two sheets, so that an edit of an old sheet undoes no levels gained since.
     * Someone who is not kept yet is added. Throws BadFile if another member has the new name.
     */
    public void amend(Sheet before, Sheet after) {
        if (!after.name().equalsIgnoreCase(before.name()) && find(after.name()) != null) {
            throw new BadFile("The kept party already has someone called " + after.name() + ".");
        }
        change(party -> Lists.changed(
                party, it -> it.name().equalsIgnoreCase(before.name()), kept -> amended(kept, before, after)));
        add(after);
    }

    private static Sheet amended(Sheet kept, Sheet before, Sheet after) {
        ObjectNode sheet = Json.MAPPER.valueToTree(kept);
        JsonNode was = Json.MAPPER.valueToTree(before);
        JsonNode now = Json.MAPPER.valueToTree(after);
        for (String field : JsonDocument.fields(Sheet.class)) {
            if (!was.path(field).equals(now.path(field))) {
                sheet.remove(field);
                if (now.has(field)) {
                    sheet.set(field, now.get(field));
                }
            }
        }
        return Json.MAPPER.convertValue(sheet, Sheet.class);
    }

    private boolean holds(List<Sheet> party) {
        try {
            return read().equals(party);
        } catch (BadFile unreadable) {
            return false;
        }
    }

    private void keepAsOtherVersion(List<Sheet> party) {
        SafeWrite.json(
                FileNames.withJson(file.resolveSibling("party (earlier version)")),
                new Contents(SaveFile.FORMAT, party));
    }
}
