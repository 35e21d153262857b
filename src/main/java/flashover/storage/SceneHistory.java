package flashover.storage;

import flashover.encounter.Encounter;
import flashover.play.Moment;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The way from a scene as it was prepared to where it stands: every step that undo reaches, and before those the rounds that
 * have a restore point. It leaves out what was undone, rolled again or gone back from. It changes nothing in the game, and
 * belongs to one thread at a time.
 */
public final class SceneHistory {
    private final Autosave autosave;
    private final HouseRules houseRules;
    private final List<String> pointNames;
    private final Deque<String> stepsOnDisk;

    /** Oldest first, as are the points. */
    private final Deque<Moment> steps = new ArrayDeque<>();

    private final List<Moment> points = new ArrayList<>();
    private SavedState earliestRead;

    /** Whether the states being read are of a play-through that was left by going back. */
    private boolean abandoned;

    /** {@code inMemory} ends with the present state, and {@code earlier} are the ids of the states before its first. */
    SceneHistory(Autosave autosave, List<SavedState> inMemory, List<String> earlier) {
        this.autosave = autosave;
        stepsOnDisk = new ArrayDeque<>(earlier);
        earliestRead = inMemory.get(inMemory.size() - 1);
        houseRules = earliestRead.houseRules();
        pointNames = earliestRead.restorePoints();
        steps.add(moment(earliestRead.encounter(), houseRules));
        for (int i = inMemory.size() - 2; i >= 0 && !complete(); i--) {
            stepBackTo(inMemory.get(i));
        }
    }

    /** Those that have been read so far, oldest first. There is always the present one. */
    public List<Moment> moments() {
        List<Moment> all = new ArrayList<>();
        for (Moment point : points) {
            if (point.step() < steps.getFirst().step() && !complete()) {
                all.add(point);
            }
        }
        all.addAll(steps);
        return List.copyOf(all);
    }

    /** Whether it has every step since the scene was prepared. */
    public boolean complete() {
        return !steps.getFirst().encounter().begun();
    }

    /** Gives the whole scene in outline. A point that can't be read is left out. */
    public void readRestorePoints(BooleanSupplier cancelled) {
        if (complete()) {
            return;
        }
        autosave.flush();
        Path folder = autosave.folder().restorePoints().folder();
        for (String name : pointNames) {
            Moment point;
            try {
                SaveFile.Contents saved = SaveFile.contents(folder.resolve(name));
                point = moment(saved.encounter(), houseRules.orRecorded(saved.recordedRules()));
            } catch (BadFile unreadable) {
                continue;
            }
            if (point.step() >= steps.getFirst().step() || cancelled.getAsBoolean()) {
                return;
            }
            points.add(point);
        }
    }

    /** Fills in the steps from before the game was opened, as far back as they can be read. */
    public void readSteps(BooleanSupplier cancelled) {
        while (!complete() && !stepsOnDisk.isEmpty() && !cancelled.getAsBoolean()) {
            try {
                stepBackTo(autosave.folder().undoFiles().before(earliestRead, stepsOnDisk.removeLast()));
            } catch (BadFile unreadable) {
                stepsOnDisk.clear();
            }
        }
    }

    private void stepBackTo(SavedState state) {
        Encounter first = steps.getFirst().encounter();
        Encounter then = state.encounter();
        abandoned |= !state.samePlayThrough(earliestRead);
        earliestRead = state;
        if (abandoned) {
            // The story goes on from the state that the restore point was made of.
            abandoned = then.steps() != first.steps() || !then.log().equals(first.log());
        } else if (then.steps() < first.steps()) {
            steps.addFirst(moment(then, state.houseRules()));
        }
    }

    private static Moment moment(Encounter encounter, HouseRules rules) {
        return new Moment(rules.rules().in(encounter.settings().playsBy()), encounter);
    }
}
