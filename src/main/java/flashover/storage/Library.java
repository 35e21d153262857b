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

/** The GM's encounters, each in a folder of its own whose name owes nothing to what the GM typed. */
public record Library(Path folder) {
    /**
     * An encounter ready to play, the slot that saves it, and anything that the GM should know about how it opened. With
     * no {@code houseRules} it plays by the folder's. A {@code copy} is of something that is saved already.
     */
    public record Opened(
            Encounter encounter,
            @Nullable HouseRules houseRules,
            SaveHistory history,
            EncounterFolder slot,
            @Nullable String notice,
            boolean copy) {
        /** For one that is new to the library. */
        public Opened(
                Encounter encounter, @Nullable HouseRules houseRules, EncounterFolder slot, @Nullable String notice) {
            this(encounter, houseRules, SaveHistory.starting(List.of()), slot, notice, false);
        }
    }

    /** A slot as the library lists it. It has no {@code summary} if its save can't be read, and is {@code dated} if its files say when it was played. */
    public record Item(EncounterFolder slot, @Nullable Summary summary, Instant played, boolean dated) {}

    /** Every encounter, the most recently played first. Only the first lines of each save are read. */
    public List<Item> list() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(folder)) {
            return folders.map(EncounterFolder::new)
                    .flatMap(slot -> Stream.concat(
                            Stream.of(slot).filter(EncounterFolder::used), slot.conflictCopies().stream()))
                    .map(Library::item)
                    .sorted(comparing(Item::dated)
                            .thenComparing(Item::played)
                            .thenComparing(it -> it.slot().save().toString())
                            .reversed())
                    .toList();
        } catch (IOException failure) {
            throw BadFile.of(folder, failure);
        }
    }

    public List<EncounterFolder> slots() {
        return list().stream().map(Item::slot).toList();
    }

    private static Item item(EncounterFolder slot) {
        Summary summary = Summary.of(slot.save());
        Instant saved = summary == null || summary.history() == null
                ? Instant.EPOCH
                : summary.history().time();
        Instant played = Collections.max(List.of(saved, slot.opened()));
        try {
            // Format 1 recorded no time, so among its saves the file's date is all that there is to go by.
            return played.isAfter(Instant.EPOCH)
                    ? new Item(slot, summary, played, true)
                    : new Item(
                            slot,
                            summary,
                            Files.getLastModifiedTime(slot.save()).toInstant(),
                            false);
        } catch (IOException gone) {
            return new Item(slot, summary, played, false);
        }
    }

    /** The one to open at launch. A syncing service's conflict copy is opened only when the GM picks it. */
    public Optional<Opened> openLastPlayed() {
        return slots().stream()
                .filter(EncounterFolder::hasOwnFolder)
                .findFirst()
                .map(this::open);
    }

    /** Nothing is made on disk until the slot is first written. */
    public EncounterFolder newSlot() {
        String day = LocalDate.now(ZoneId.systemDefault()).toString();
        return new EncounterFolder(
                folder.resolve(day + "-" + UUID.randomUUID().toString().substring(0, 8)));
    }

    private static String copyName(Encounter encounter) {
        String name = encounter.name() + " (copy)";
        return name.length() > Sheet.LONGEST_NAME ? encounter.name() : name;
    }

    /** Saves a copy as a new encounter, with its house rules, restore points and undo history. */
    public void duplicate(EncounterFolder original) {
        SaveFile.Contents saved = SaveFile.contents(original.save());
        EncounterFolder slot = newSlot();
        slot.alone(() -> {
            original.copyPastInto(slot);
            slot.write(EncounterFolder.named(saved, copyName(saved.encounter())));
            slot.markOpened(Instant.now());
        });
    }

    /** Moves an encounter here from another library, restore points and all. Returns its new slot. */
    public EncounterFolder take(EncounterFolder slot) {
        if (!slot.hasOwnFolder()) {
            return inOwnFolder(slot);
        }
        // Its conflict copies are listed as encounters of their own, and so stay where they are.
        slot.conflictCopies().forEach(new Library(requireNonNull(slot.folder().getParent()))::inOwnFolder);
        Path here = folder.resolve(slot.folder().getFileName());
        slot.alone(() -> {
            Files.createDirectories(folder);
            // Windows won't move a folder with an open file in it.
            slot.release();
            Files.move(slot.folder(), here);
        });
        return new EncounterFolder(here);
    }

    /** A conflict copy that lies beside another save is moved into a new slot here. */
    public EncounterFolder inOwnFolder(EncounterFolder slot) {
        if (slot.hasOwnFolder()) {
            return slot;
        }
        EncounterFolder own = newSlot();
        own.alone(() -> {
            slot.branchInto(own);
            Files.move(slot.save(), own.save());
        });
        return own;
    }

    /** If another window has the encounter open, this one gets a copy. */
    public Opened open(EncounterFolder listed) {
        EncounterFolder slot = inOwnFolder(listed);
        if (!slot.claim()) {
            SaveFile.Contents saved = SaveFile.contents(slot.save());
            return asCopy(
                    EncounterFolder.named(saved, copyName(saved.encounter())),
                    saved.encounter().name() + " is open in another window.");
        }
        try {
            return recover(slot);
        } catch (BadFile unusable) {
            slot.release();
            throw unusable;
        }
    }

    private Opened recover(EncounterFolder slot) {
        try {
            SaveFile.Contents saved = slot.readToChange();
            return in(
                    slot,
                    saved,
                    slot.conflictCopies().isEmpty()
                            ? null
                            : saved.encounter().name()
                                    + " was also changed on another computer. The other version is in the library, marked as a conflict copy.");
        } catch (BadFile problem) {
            if (problem instanceof BadFile.Unread) {
                throw problem;
            }
            for (Path point : slot.restorePoints().forRecovery()) {
                try {
                    return inPlaceOf(slot, SaveFile.contents(point));
                } catch (BadFile alsoDamaged) {
                    problem.addSuppressed(alsoDamaged);
                }
            }
            throw new BadFile("The save is damaged and has no good restore point. " + problem.getMessage(), problem);
        }
    }

    /** A damaged save that can't be moved aside must not be written over, so play goes on in a new slot. */
    private Opened inPlaceOf(EncounterFolder damaged, SaveFile.Contents point) {
        Encounter encounter = point.encounter();
        String notice = "The last save was damaged, so this is " + encounter.name()
                + (encounter.round() == 0 ? " as it was prepared." : " from round " + encounter.round() + ".");
        try {
            return in(damaged, point, notice + damaged.setAside());
        } catch (IOException stuck) {
            damaged.release();
            return asCopy(point, notice);
        }
    }

    private static Opened in(EncounterFolder slot, SaveFile.Contents saved, @Nullable String notice) {
        SaveHistory history = saved.history() != null
                ? saved.history()
                : SaveHistory.starting(slot.restorePoints().format1().leadingTo(saved.encounter()));
        return new Opened(saved.encounter(), saved.recordedRules(), history, slot, notice, false);
    }

    private Opened asCopy(SaveFile.Contents saved, String why) {
        return new Opened(
                saved.encounter(),
                saved.recordedRules(),
                SaveHistory.starting(List.of()),
                newSlot(),
                why + " Changes here are saved as a copy.",
                true);
    }
}
