package flashover.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The part of an autosave that keeps an encounter's undo steps, restore points and left games in step with its save. */
final class HistoryWriter {
    /** Undoing this many steps, or two rounds, and playing on keeps the undone steps as a left game. Fewer count as correcting a mistake. */
    private static final int MANY_STEPS = 10;

    sealed interface Task {}

    record AddPoint(String name, SavedState state, List<String> undo) implements Task {}

    /** The GM has gone back from this state. */
    record KeepLeftGame(SavedState end) implements Task {}

    /** The GM has undone going back from this state. */
    record DiscardLeftGame(SavedState end) implements Task {}

    /** A new step after the first of these states has replaced the rest, and those that were {@code unread} after them. */
    record DropRedo(List<SavedState> states, List<String> unread) implements Task {}

    private final Supplier<Instant> clock;
    private final List<Task> offered = new ArrayList<>();
    private final Queue<Task> tasks = new ArrayDeque<>();
    private final Queue<AddPoint> points = new ArrayDeque<>();
    private final Set<String> returnedTo = new HashSet<>();
    /** Only files that this window knows to be its own are ever deleted: another computer's may arrive before its save. */
    private final Set<String> ownSteps = new HashSet<>();

    private final Set<String> ownPoints = new HashSet<>();
    private @Nullable SavedState lastRecoveryState;
    private SavedState lastCleanedUp;
    private boolean filesMayBeMissing;

    HistoryWriter(Autosave.Snapshot start, boolean onDisk, Supplier<Instant> clock) {
        this.clock = clock;
        ownSteps.addAll(start.ids());
        lastCleanedUp = start.state();
        ownPoints.addAll(start.state().restorePoints());
        lastRecoveryState = onDisk ? start.state() : null;
    }

    /** This and {@link #takeTasks} are called under this object's monitor, and all else under the autosave's. */
    void add(List<Task> more) {
        offered.addAll(more);
    }

    void takeTasks() {
        tasks.addAll(offered);
        offered.clear();
    }

    /** The save must not be replaced until this has worked. */
    void writeLeftGames(EncounterFolder folder) throws IOException {
        for (Task task = tasks.peek(); task != null; tasks.remove(), task = tasks.peek()) {
            if (task instanceof AddPoint point) {
                points.add(point);
            } else if (task instanceof DiscardLeftGame back) {
                returnedTo.add(RestorePoints.leftName(back.end()));
            } else if (task instanceof KeepLeftGame left) {
                keep(folder, left.end());
            } else if (task instanceof DropRedo dropped) {
                keepWhatWasPlayed(folder, readAll(folder, dropped));
            }
        }
    }

    private void keep(EncounterFolder folder, SavedState end) throws IOException {
        returnedTo.remove(RestorePoints.leftName(end));
        folder.writeRestorePoint(RestorePoints.leftName(end), end.contents(clock.get(), List.of(), List.of()));
    }

    /** The states may run through several play-throughs, and each that got far enough is kept as a left game. */
    private void keepWhatWasPlayed(EncounterFolder folder, List<SavedState> states) throws IOException {
        int start = 0;
        for (int i = 0; i < states.size(); i++) {
            SavedState state = states.get(i);
            ownPoints.addAll(state.restorePoints());
            if (i + 1 == states.size() || !state.samePlayThrough(states.get(i + 1))) {
                boolean far = i >= MANY_STEPS
                        || state.encounter().round()
                                >= states.get(0).encounter().round() + 2;
                if (start == 0 ? far : i > start) {
                    keep(folder, state);
                }
                start = i + 1;
            }
        }
    }

    private static List<SavedState> readAll(EncounterFolder folder, DropRedo dropped) {
        List<SavedState> states = new ArrayList<>(dropped.states());
        for (String id : dropped.unread()) {
            try {
                states.add(folder.undoFiles().after(states.get(states.size() - 1), id));
            } catch (BadFile unreachable) {
                break;
            }
        }
        return states;
    }

    /** Another computer has used the folder, and may have deleted steps and restore points that this game still needs. */
    void expectMissingFiles() {
        filesMayBeMissing = true;
        // The newest restore point may be the other computer's, and recovery must not take that.
        lastRecoveryState = null;
    }

    /** Has every step and restore point written again that is in memory and no longer on disk. */
    private void queueMissingFiles(EncounterFolder folder, Autosave.Snapshot snapshot) {
        Set<String> missing = snapshot.pointsInMemory();
        folder.restorePoints().names().forEach(missing::remove);
        points.forEach(point -> missing.remove(point.name()));
        List<String> ids = snapshot.ids();
        for (SavedState state : snapshot.inMemory()) {
            if (!folder.undoFiles().has(state.id())) {
                ownSteps.remove(state.id());
            }
            for (String name : missing) {
                if (RestorePoints.holds(name, state)) {
                    points.add(new AddPoint(name, state, ids.subList(0, ids.indexOf(state.id()))));
                }
            }
        }
    }

    void writeStepsAndPoints(EncounterFolder folder, Autosave.Snapshot snapshot) throws IOException {
        if (filesMayBeMissing || !Files.isDirectory(folder.undoFiles().folder())) {
            queueMissingFiles(folder, snapshot);
            filesMayBeMissing = false;
        }
        List<SavedState> run = snapshot.inMemory();
        for (int i = 1; i < run.size(); i++) {
            if (!ownSteps.contains(run.get(i).id())) {
                folder.undoFiles().write(run.get(i - 1), run.get(i));
                ownSteps.add(run.get(i).id());
            }
        }
        for (AddPoint point = points.peek(); point != null; points.remove(), point = points.peek()) {
            folder.writeRestorePoint(point.name(), point.state().contents(clock.get(), point.undo(), List.of()));
            ownPoints.add(point.name());
            lastRecoveryState = point.state();
        }
        // Recovery takes the point written last, which must be of this play-through, and in prep up to date.
        SavedState state = snapshot.state();
        if (lastRecoveryState == null
                || !state.samePlayThrough(lastRecoveryState)
                || !state.restorePoints().equals(lastRecoveryState.restorePoints())
                || (state.inPrep() && !state.id().equals(lastRecoveryState.id()))) {
            folder.writeRestorePoint(
                    RestorePoints.LATEST, state.contents(clock.get(), snapshot.undo(), snapshot.redo()));
            lastRecoveryState = state;
        }
    }

    /** Deletes what the save, now that it is written, no longer refers to. */
    void deleteUnused(EncounterFolder folder, Autosave.Snapshot snapshot) {
        Set<String> dropped = new HashSet<>(ownSteps);
        snapshot.ids().forEach(dropped::remove);
        dropped.forEach(folder.undoFiles()::discard);
        ownSteps.removeAll(dropped);
        returnedTo.forEach(folder.restorePoints()::discard);
        returnedTo.clear();
        List<String> current = snapshot.state().restorePoints();
        // Steps that can be redone still need their points.
        if (snapshot.redo().isEmpty()) {
            ownPoints.removeIf(Format1Points::isOne);
            if (!snapshot.state().samePlayThrough(lastCleanedUp)) {
                ownPoints.removeAll(folder.undoFiles().pointsInHistory(snapshot));
            }
            lastCleanedUp = snapshot.state();
            folder.restorePoints().discardUnused(ownPoints, current);
            ownPoints.clear();
        }
        ownPoints.addAll(current);
    }
}
