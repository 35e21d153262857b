package flashover.storage;

import java.util.List;

/** A play-through that the GM went back from: where it stood, and its restore points, newest first. */
public record LeftGame(RestorePoint end, List<RestorePoint> points) {}
