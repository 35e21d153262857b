package flashover.storage;

import java.nio.file.Path;
import java.time.Instant;

/** An earlier state of an encounter. Round 0 is the scene as it was prepared. */
public record RestorePoint(Path file, int round) {
    public Instant made() {
        return Slot.changed(file);
    }
}
