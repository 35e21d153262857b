package flashover.storage.creatures;

import flashover.common.Graphemes;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.importers.ImportedCreature;
import flashover.importers.ImportedCreature.Doubt;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The creatures of one file. One that can't be read is reported, and doesn't lose the rest. */
public final class Batch {
    public static final String LEFT_OUT = "Left out of the file";

    private static final int MOST = 20_000;

    private final List<ImportedCreature> creatures = new ArrayList<>();
    private final List<Doubt> leftOut = new ArrayList<>();

    static void requireWithinLimit(int count) {
        if (count > MOST) {
            throw new IllegalArgumentException("it has more than the limit of " + MOST + " creatures");
        }
    }

    void add(String name, Supplier<ImportedCreature> reading) {
        int number = creatures.size() + leftOut.size() + 1;
        requireWithinLimit(number);
        try {
            creatures.add(reading.get());
        } catch (IllegalArgumentException unusable) {
            String called =
                    name.isBlank() ? "Creature " + number : Names.isolated(Graphemes.abbreviate(name.strip(), 60));
            leftOut.add(new Doubt(LEFT_OUT, called + " can't be imported: " + unusable.getMessage() + "."));
        }
    }

    /** Throws IllegalArgumentException if there are none, with {@code ifEmpty} if the file had none either. */
    List<ImportedCreature> creatures(String ifEmpty) {
        if (creatures.isEmpty()) {
            throw new IllegalArgumentException(
                    leftOut.isEmpty()
                            ? ifEmpty
                            : leftOut.get(0).sentence() + (leftOut.size() > 1 ? " Nor can any of the others." : ""));
        }
        List<ImportedCreature> all = new ArrayList<>(creatures);
        ImportedCreature first = all.get(0);
        all.set(0, new ImportedCreature(first.entry(), first.source(), Lists.concat(leftOut, first.doubts())));
        return List.copyOf(all);
    }
}
