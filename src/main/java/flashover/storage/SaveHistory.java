package flashover.storage;

import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * What ties a save to the other files in its folder. {@code saved} is when it was written, and {@code id} names its
 * state. {@code undo} and {@code redo} are the ids of the states before and after it, oldest first and a space apart.
 */
public record SaveHistory(String saved, String id, List<String> restorePoints, String undo, String redo) {
    public SaveHistory {
        // These become file names.
        if (!id.matches("\\w+")
                || !(undo + redo).matches("[\\w ]*")
                || !restorePoints.stream().allMatch(name -> name.matches("[\\w-]+\\.json"))) {
            throw new IllegalArgumentException("it names a file that Flashover would not have written");
        }
        try {
            var unused = Instant.parse(saved);
        } catch (DateTimeParseException wrong) {
            throw new IllegalArgumentException("saved: not a date and time", wrong);
        }
    }

    /** For an encounter that has no steps on record. */
    static SaveHistory starting(List<String> restorePoints) {
        return new SaveHistory(Instant.EPOCH.toString(), SavedState.newId(), restorePoints, "", "");
    }

    Instant time() {
        return Instant.parse(saved);
    }

    List<String> undoIds() {
        return List.of(StringUtils.split(undo));
    }

    List<String> redoIds() {
        return List.of(StringUtils.split(redo));
    }
}
