package flashover.storage;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An earlier state of an encounter. Round 0 is the scene as it was prepared. {@code earlierPoints} are the restore points
 * that a game has if it goes on from this one. A point in format 1 doesn't say when it was {@code made}.
 */
public record RestorePoint(
        Path file, int round, boolean hourly, @Nullable Instant made, List<String> earlierPoints) {}
