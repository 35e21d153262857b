package flashover.storage;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.rules.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The GM's encounters, each in a folder of its own whose name is generated, so that the GM may call an encounter anything. */
public record Library(Path path) {
    /**
     * An encounter ready to play, the folder that saves it, and anything that the GM should know about how it opened. With
     * no {@code houseRules} it plays by the folder's. A {@code copy} is of something that is saved already.
     */
    public record Opened(
            Encounter encounter,
            @Nullable HouseRules houseRules,
            SaveHistory history,
            EncounterFolder folder,
            @Nullable String notice,
            boolean copy) {
        /** For one that is new to the library. */
        public Opened(
                Encounter encounter, @Nullable HouseRules houseRules, EncounterFolder folder, @Nullable String notice) {
            this(encounter, houseRules, SaveHistory.starting(List.of()), folder, notice, false);
        }
    }

    /** An encounter as the library lists it. It has no {@code summary} if its save can't be read, and is {@code dated} if its files say when it was played. */
    public record Item(EncounterFolder folder, @Nullable SaveSummary summary, Instant played, boolean dated) {}

    /** Every encounter, the most recently played first. Only the first lines of each save are read. */
    public List<Item> list() {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(path)) {
            return folders.map(EncounterFolder::new)
                    .flatMap(folder -> Stream.concat(
                            Stream.of(folder).filter(EncounterFolder::hasSave), folder.conflictCopies().stream()))
                    .map(Library::item)
                    .sorted(comparing(Item::dated)
                            .thenComparing(Item::played)
                            .thenComparing(it -> it.folder().save().toString())
                            .reversed())
                    .toList();
        } catch (IOException failure) {
            throw BadFile.of(path, failure);
        }
    }

    public List<EncounterFolder> folders() {
        return list().stream().map(Item::folder).toList();
    }

    private static Item item(EncounterFolder folder) {
        SaveSummary summary = SaveSummary.of(folder.save());
        Instant saved = summary == null || summary.history() == null
                ? Instant.EPOCH
                : summary.history().time();
        Instant played = Collections.max(List.of(saved, folder.opened()));
        try {
            // Format 1 recorded no time, so among its saves the file's date is the only way to order them.
            return played.isAfter(Instant.EPOCH)
                    ? new Item(folder, summary, played, true)
                    : new Item(
                            folder,
                            summary,
                            Files.getLastModifiedTime(folder.save()).toInstant(),
                            false);
        } catch (IOException gone) {
            return new Item(folder, summary, played, false);
        }
    }

    /** The one to open at launch. A syncing service's conflict copy is opened only when the GM picks it. */
    public Optional<Opened> openLastPlayed() {
        return folders().stream()
                .filter(EncounterFolder::hasOwnFolder)
                .findFirst()
                .map(this::open);
    }

    /** Nothing is made on disk until the folder is first written. */
    public EncounterFolder newFolder() {
        String day = LocalDate.now(ZoneId.systemDefault()).toString();
        return new EncounterFolder(
                path.resolve(day + "-" + UUID.randomUUID().toString().substring(0, 8)));
    }

    private static String copyName(Encounter encounter) {
        String name = encounter.name() + " (copy)";
        return name.length() > Sheet.LONGEST_NAME ? encounter.name() : name;
    }

    /** Saves a copy as a new encounter, with its house rules, restore points and undo history. */
    public void duplicate(EncounterFolder original) {
        SaveFile.Contents saved = SaveFile.contents(original.save());
        EncounterFolder folder = newFolder();
        folder.withLock(() -> {
            original.copyHistoryInto(folder);
            folder.write(EncounterFolder.named(saved, copyName(saved.encounter())));
            folder.markOpened(Instant.now());
        });
    }

    /** Moves an encounter here from another library, restore points and all. Returns its new folder. */
    public EncounterFolder moveHere(EncounterFolder folder) {
        if (!folder.hasOwnFolder()) {
            return inOwnFolder(folder);
        }
        // Its conflict copies are listed as encounters of their own, and so stay where they are.
        folder.conflictCopies().forEach(new Library(requireNonNull(folder.path().getParent()))::inOwnFolder);
        Path here = path.resolve(folder.path().getFileName());
        folder.withLock(() -> {
            Files.createDirectories(path);
            // Windows won't move a folder with an open file in it.
            folder.release();
            Files.move(folder.path(), here);
        });
        return new EncounterFolder(here);
    }

    /** A conflict copy that lies beside another save is moved into a new folder here. */
    public EncounterFolder inOwnFolder(EncounterFolder folder) {
        if (folder.hasOwnFolder()) {
            return folder;
        }
        EncounterFolder own = newFolder();
        own.withLock(() -> {
            folder.copyAsConflict(own);
            Files.move(folder.save(), own.save());
        });
        return own;
    }

    /** If another window has the encounter open, this one gets a copy. */
    public Opened open(EncounterFolder listed) {
        EncounterFolder folder = inOwnFolder(listed);
        if (!folder.tryLock()) {
            SaveFile.Contents saved = SaveFile.contents(folder.save());
            return asCopy(
                    EncounterFolder.named(saved, copyName(saved.encounter())),
                    saved.encounter().name() + " is open in another window.");
        }
        try {
            return recover(folder);
        } catch (BadFile unusable) {
            folder.release();
            throw unusable;
        }
    }

    private Opened recover(EncounterFolder folder) {
        try {
            SaveFile.Contents saved = folder.readToChange();
            return openedIn(
                    folder,
                    saved,
                    folder.conflictCopies().isEmpty()
                            ? null
                            : saved.encounter().name()
                                    + " was also changed on another computer. The other version is in the library, marked as a conflict copy.");
        } catch (BadFile problem) {
            if (problem instanceof BadFile.Unreadable) {
                throw problem;
            }
            for (Path point : folder.restorePoints().forRecovery()) {
                try {
                    return recoveredFrom(folder, SaveFile.contents(point));
                } catch (BadFile alsoDamaged) {
                    problem.addSuppressed(alsoDamaged);
                }
            }
            throw new BadFile("The save is damaged and has no good restore point. " + problem.getMessage(), problem);
        }
    }

    /** A damaged save that can't be moved aside must not be written over, so play goes on in a new folder. */
    private Opened recoveredFrom(EncounterFolder damaged, SaveFile.Contents point) {
        Encounter encounter = point.encounter();
        String notice = "The last save was damaged, so this is " + encounter.name()
                + (encounter.round() == 0 ? " as it was prepared." : " from round " + encounter.round() + ".");
        try {
            return openedIn(damaged, point, notice + damaged.setAside());
        } catch (IOException stuck) {
            damaged.release();
            return asCopy(point, notice);
        }
    }

    private static Opened openedIn(EncounterFolder folder, SaveFile.Contents saved, @Nullable String notice) {
        SaveHistory history = saved.history() != null
                ? saved.history()
                : SaveHistory.starting(folder.restorePoints().format1().leadingTo(saved.encounter()));
        return new Opened(saved.encounter(), saved.recordedRules(), history, folder, notice, false);
    }

    private Opened asCopy(SaveFile.Contents saved, String why) {
        return new Opened(
                saved.encounter(),
                saved.recordedRules(),
                SaveHistory.starting(List.of()),
                newFolder(),
                why + " Changes here are saved as a copy.",
                true);
    }
}
