package flashover.storage;

import flashover.encounter.Encounter;
import flashover.encounter.Lists;
import flashover.rules.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The GM's encounters, each in a folder of its own whose name owes nothing to what the GM typed. */
public record Library(Path folder) {
    /** An encounter ready to play, the slot that saves it, and anything that the GM should know about how it opened. A {@code copy} is of something that is saved already. */
    public record Opened(
            Encounter encounter, Slot slot, @Nullable String notice, boolean copy) {
        public Opened(Encounter encounter, Slot slot, @Nullable String notice) {
            this(encounter, slot, notice, false);
        }
    }

    /** Every slot that holds something, the most recently played first. */
    public List<Slot> slots() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> folders = Files.list(folder)) {
            return folders.map(Slot::new)
                    .filter(Slot::used)
                    .map(slot -> Map.entry(slot.lastPlayed(), slot))
                    .sorted(Map.Entry.<Instant, Slot>comparingByKey().reversed())
                    .map(Map.Entry::getValue)
                    .toList();
        } catch (IOException failure) {
            throw BadFile.of(folder, failure);
        }
    }

    /** Nothing is made on disk until the slot is first written. */
    public Slot newSlot() {
        String day = LocalDate.now(ZoneId.systemDefault()).toString();
        return new Slot(folder.resolve(day + "-" + UUID.randomUUID().toString().substring(0, 8)));
    }

    public static Encounter copy(Encounter encounter) {
        String name = encounter.name() + " (copy)";
        return name.length() > Sheet.LONGEST_NAME ? encounter : encounter.named(name);
    }

    /** Saves a copy as a new encounter, which can be reset to the same prepared scene. */
    public void duplicate(Slot original) {
        Encounter encounter = copy(original.read());
        Slot slot = newSlot();
        slot.alone(() -> {
            for (RestorePoint point : Lists.minus(original.history(), it -> it.round() > 0)) {
                slot.restorePoints().add(SaveFile.read(point.file()));
            }
            slot.write(encounter);
        });
    }

    /** Moves an encounter here from another library, restore points and all. Returns its new slot. */
    public Slot take(Slot slot) {
        Path here = folder.resolve(slot.folder().getFileName());
        slot.alone(() -> {
            Files.createDirectories(folder);
            // Windows won't move a folder with an open file in it.
            slot.release();
            Files.move(slot.folder(), here);
        });
        return new Slot(here);
    }

    /** If another window has the encounter open, this one gets a copy. */
    public Opened open(Slot slot) {
        if (!slot.claim()) {
            Encounter encounter = slot.read();
            return new Opened(
                    copy(encounter),
                    newSlot(),
                    encounter.name() + " is open in another window. Changes here are saved as a copy.",
                    true);
        }
        try {
            return recover(slot);
        } catch (BadFile unusable) {
            slot.release();
            throw unusable;
        }
    }

    private Opened recover(Slot slot) {
        try {
            return new Opened(slot.read(), slot, null);
        } catch (BadFile problem) {

            if (problem instanceof BadFile.Unread) {
                throw problem;
            }
            for (RestorePoint point : slot.history()) {
                try {
                    Encounter encounter = SaveFile.read(point.file());
                    String moment = encounter.round() == 0 ? "as it was prepared" : "from round " + encounter.round();
                    return inPlaceOf(
                            slot,
                            encounter,
                            "The last save was damaged, so this is " + encounter.name() + " " + moment + ".");
                } catch (BadFile alsoDamaged) {
                    problem.addSuppressed(alsoDamaged);
                }
            }
            throw new BadFile("The save is damaged and has no good restore point. " + problem.getMessage(), problem);
        }
    }

    /** A damaged save that can't be moved aside must not be written over, so play goes on in a new slot. */
    private Opened inPlaceOf(Slot damaged, Encounter encounter, String notice) {
        try {
            return new Opened(encounter, damaged, notice + damaged.setAside());
        } catch (IOException stuck) {
            damaged.release();
            return new Opened(encounter, newSlot(), notice + " Changes here are saved as a copy.", true);
        }
    }
}
