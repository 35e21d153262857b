package flashover.storage;

import flashover.common.Names;
import flashover.rules.MonsterEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The monsters that the GM has imported or typed. Every change is a new file with a name of its own, and no file is ever
 * rewritten, so two computers that share the folder can't lose each other's work.
 */
public final class OwnMonsters {
    static final String FOLDER = "my-monsters";
    static final String PREFIX = "my-";
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss-SSS", Locale.ROOT);

    /** One version of a monster. Its {@code key} is what a later change removes it by. */
    public record Kept(String key, MonsterEntry entry) {
        public String name() {
            return entry.sheet().name();
        }
    }

    /** {@code removed} are those that were removed or replaced, the newest first. There is a problem for each file that can't be read. */
    public record Contents(List<Kept> monsters, List<Kept> removed, List<String> problems) {
        /** The latest of that name. */
        public @Nullable Kept named(String name) {
            return monsters.stream()
                    .filter(it -> it.name().equalsIgnoreCase(name))
                    .reduce((older, newer) -> newer)
                    .orElse(null);
        }
    }

    /** A monster to keep, in place of an earlier one or beside the rest. */
    public record Addition(MonsterEntry entry, @Nullable Kept replacing) {}

    record Change(int format, List<Kept> added, List<String> removed) {}

    private final Path folder;
    private final Map<Path, Change> known = new HashMap<>();
    private Instant lastWritten = Instant.EPOCH;

    public OwnMonsters(Path folder) {
        this.folder = folder;
    }

    /** Only files that are new since the last call are read. Throws BadFile if the folder can't be listed. */
    public synchronized Contents read() {
        Map<String, Kept> all = new LinkedHashMap<>();
        Set<String> gone = new HashSet<>();
        List<String> problems = new ArrayList<>();
        for (Path file : files()) {
            try {
                Change change = known.computeIfAbsent(file, OwnMonsters::change);
                change.added().forEach(it -> all.putIfAbsent(it.key(), it));
                gone.addAll(change.removed());
            } catch (BadFile unreadable) {
                problems.add("Some of your monsters can't be read. " + unreadable.getMessage());
            }
        }
        List<Kept> monsters = new ArrayList<>();
        List<Kept> removed = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Kept kept : all.values()) {
            if (gone.contains(kept.key())) {
                removed.add(kept);
            } else {
                // Two computers may each have given out the same id.
                monsters.add(new Kept(
                        kept.key(), kept.entry().withId(freeId(kept.entry().id(), ids))));
            }
        }
        Collections.reverse(removed);
        if (!removed.isEmpty()) {
            Set<MonsterEntry> listed =
                    monsters.stream().map(it -> withoutId(it.entry())).collect(Collectors.toCollection(HashSet::new));
            removed.removeIf(it -> !listed.add(withoutId(it.entry())));
        }
        return new Contents(monsters, removed, problems);
    }

    /** One that replaces another takes over its id, and one that is kept already is not kept twice. Throws BadFile. */
    public synchronized void keep(List<Addition> additions) {
        List<Kept> before = read().monsters();
        Set<MonsterEntry> present =
                before.stream().map(it -> withoutId(it.entry())).collect(Collectors.toCollection(HashSet::new));
        Set<String> ids = before.stream().map(it -> it.entry().id()).collect(Collectors.toCollection(HashSet::new));
        List<Kept> added = new ArrayList<>();
        Set<String> removed = new LinkedHashSet<>();
        for (Addition addition : additions) {
            MonsterEntry entry = withoutId(addition.entry());
            Kept old = addition.replacing();
            if (present.add(entry)) {
                String id = old != null && removed.add(old.key())
                        ? old.entry().id()
                        : freeId(PREFIX + Names.id(entry.sheet().name()), ids);
                added.add(new Kept(UUID.randomUUID().toString(), entry.withId(id)));
            }
        }
        if (!added.isEmpty()) {
            write(new Change(SaveFile.FORMAT, added, List.copyOf(removed)));
        }
    }

    /** They can be brought back. Throws BadFile. */
    public synchronized void remove(List<Kept> monsters) {
        write(new Change(
                SaveFile.FORMAT, List.of(), monsters.stream().map(Kept::key).toList()));
    }

    /** With the ids that they had, which house rules may name. Throws BadFile. */
    public synchronized void bringBack(List<Kept> removed) {
        write(new Change(
                SaveFile.FORMAT,
                removed.stream()
                        .map(it -> new Kept(UUID.randomUUID().toString(), it.entry()))
                        .toList(),
                List.of()));
    }

    private void write(Change change) {
        // The names give the order, so each must come after the last even if they are written in the same instant.
        Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        lastWritten = now.isAfter(lastWritten) ? now : lastWritten.plusMillis(1);
        Path file = folder.resolve(TIME.format(lastWritten.atZone(ZoneOffset.UTC)) + "-"
                + UUID.randomUUID().toString().substring(0, 8) + ".json");
        SafeWrite.json(file, change);
        known.put(file, change);
    }

    private List<Path> files() {
        return Files.exists(folder) ? RulesFolder.jsonFiles(folder) : List.of();
    }

    private static Change change(Path file) {
        JsonDocument document = SaveFile.open(JsonDocument.read(file), "a file of monsters that Flashover wrote");
        return JsonDocument.bind(document.root(), Change.class, document::errorAt);
    }

    /** Whether they differ in nothing but their ids. */
    public static boolean same(MonsterEntry one, MonsterEntry other) {
        return withoutId(one).equals(withoutId(other));
    }

    private static MonsterEntry withoutId(MonsterEntry entry) {
        return entry.withId(PREFIX).withFormerly(null);
    }

    /** Adds it to those that are taken. */
    private static String freeId(String wanted, Set<String> taken) {
        String id = wanted;
        for (int number = 2; !taken.add(id); number++) {
            id = wanted + "-" + number;
        }
        return id;
    }
}
