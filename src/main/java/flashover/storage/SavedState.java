package flashover.storage;

import flashover.encounter.Encounter;
import flashover.encounter.Turn;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** All that one undo step changes. {@code restorePoints} are the files of this play-through, oldest first. */
record SavedState(String id, Encounter encounter, HouseRules houseRules, List<String> restorePoints) {
    /** Random, so that two computers that share a folder never use the same one. */
    static String newId() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong(), 12);
    }

    boolean inPrep() {
        return encounter.turn().phase() == Turn.Phase.PREP;
    }

    /** Going back gives new dice, so the seed tells one play-through from another. */
    boolean samePlayThrough(SavedState other) {
        return encounter.seed() == other.encounter.seed();
    }

    SaveFile.Contents contents(Instant saved, List<String> undo, List<String> redo) {
        SaveHistory history =
                new SaveHistory(saved.toString(), id, restorePoints, String.join(" ", undo), String.join(" ", redo));
        return new SaveFile.Contents(SaveFile.FORMAT, history, encounter, houseRules.files(), null, List.of());
    }
}
