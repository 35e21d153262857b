package flashover.storage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.rules.Edition;
import flashover.rules.Sheet;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A party, entered once and kept for every encounter. Another computer may change its file at any time. */
public final class KeptParty {
    @RecordBuilder
    record Contents(
            int format, @Nullable String name, @Nullable Edition edition, List<Sheet> party)
            implements KeptPartyContentsBuilder.With {
        static final Contents EMPTY = new Contents(SaveFile.FORMAT, null, null, List.of());
    }

    private final Path file;
    /** The party, and its file's checksum, as this window last read or wrote them. */
    private Contents known = Contents.EMPTY;

    private @Nullable Long lastChecksum;

    public KeptParty(Path file) {
        this.file = file;
    }

    public Path file() {
        return file;
    }

    /** Throws BadFile if it can't be read, so that nothing is written over it. */
    public List<Sheet> read() {
        return contents().party();
    }

    /** Null until the GM gives it one. Throws BadFile. */
    public @Nullable String name() {
        return contents().name();
    }

    /** Null until the GM chooses one. Throws BadFile. */
    public @Nullable Edition edition() {
        return contents().edition();
    }

    public void rename(String name) {
        String checked = Bounds.line("a name", name, Sheet.LONGEST_NAME);
        rewrite(it -> it.withName(checked));
    }

    public void playBy(Edition edition) {
        rewrite(it -> it.withEdition(edition));
    }

    /** Whether any version of it is on disk. */
    public boolean exists() {
        return Files.exists(file) || !otherVersions().isEmpty();
    }

    private synchronized Contents contents() {
        try {
            Long checksum = SafeWrite.checksum(file);
            if (!Files.exists(file)) {
                return Contents.EMPTY;
            }
            JsonDocument document = SaveFile.open(JsonDocument.read(file), "a saved party");
            Contents read = JsonDocument.bind(document.root(), Contents.class, document::errorAt)
                    .withFormat(SaveFile.FORMAT);
            // The file has been replaced, and this may be the only place where the version before it is left.
            if (!read.party().containsAll(known.party())
                    && otherVersions().stream().noneMatch(other -> other.holds(known.party()))) {
                keepAsOtherVersion(known);
            }
            known = read;
            lastChecksum = checksum;
            return read;
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    public void change(UnaryOperator<List<Sheet>> change) {
        rewrite(it -> it.withParty(change.apply(it.party())));
    }

    private synchronized void rewrite(UnaryOperator<Contents> change) {
        Contents before = contents();
        Contents after = change.apply(before);
        if (!after.equals(before)) {
            try {
                Files.createDirectories(file.toAbsolutePath().getParent());
                lastChecksum = SafeWrite.replaceUnchanged(file, lastChecksum, Json.readable(after));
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
        Contents theirs = other.contents();
        keepAsOtherVersion(contents());
        rewrite(ours -> theirs);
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

    /** In place of any member of the same name, whose portrait stays unless this has another. */
    public void keep(Sheet member) {
        add(member);
        change(party -> Lists.changed(
                party,
                it -> it.name().equalsIgnoreCase(member.name()),
                it -> member.portrait() == null ? member.withPortrait(it.portrait()) : member));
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

    /** The kept sheet, with whatever differs between the other two. */
    public static Sheet amended(Sheet kept, Sheet before, Sheet after) {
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

    private void keepAsOtherVersion(Contents party) {
        SafeWrite.json(FileNames.withJson(file.resolveSibling("party (earlier version)")), party);
    }
}
