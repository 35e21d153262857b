package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.grid.Square;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Effects that choose whom, or where, the later ones act on. */
public sealed interface TargetEffect extends Effect {
    enum Sense {
        DARKVISION,
        BLINDSIGHT
    }

    /** Every living combatant: only the {@code grounded}, and not those with the sense in {@code unless}. */
    record Everyone(boolean grounded, @Nullable Sense unless) implements TargetEffect {}

    /** Whoever rolls highest on a d20, among the conscious or the {@code downed}. Ties all count, or {@code rollOff}. */
    record Pick(boolean downed, boolean rollOff) implements TargetEffect {}

    /** A circle or a block at a random place, or outdoors a line of {@code outdoorLine} feet, and those in it. */
    @Named("area")
    record RandomArea(
            @Nullable Integer radius,
            @Nullable Integer side,
            @Nullable Integer outdoorLine,
            boolean grounded) implements TargetEffect {
        public RandomArea {
            Stream.of(radius, side, outdoorLine).forEach(feet -> Bounds.check("a size", feet, Square.FEET, 500));
            if (radius == null && side == null) {
                throw new IllegalArgumentException("the effect \"area\" needs a radius or a side");
            }
        }
    }

    /** Every outdoor square, as the area. */
    record Outdoors() implements TargetEffect {}

    /** The creature whose action, trait or spell this is. */
    record User() implements TargetEffect {}

    /** Those within so many feet of the user, or only its foes among them, and those squares as the area. */
    record Nearby(int feet, boolean foesOnly) implements TargetEffect {
        public Nearby {
            Bounds.check("feet", feet, Square.FEET, 500);
        }
    }

    /**
     * Keeps those of the chosen who are of one of the {@code types}, if any are given, of none of the {@code exceptTypes}, no bigger than the
     * {@code largest} size, {@code with} one of these conditions, if any are given, and {@code without} those.
     */
    record Only(
            List<String> types,
            List<String> exceptTypes,
            @Nullable Size largest,
            List<Condition> with,
            List<Condition> without)
            implements TargetEffect {
        public Only {
            types = types.stream().map(Names::id).toList();
            exceptTypes = exceptTypes.stream().map(Names::id).toList();
        }

        public static Only notOfType(String type) {
            return new Only(List.of(), List.of(type), null, List.of(), List.of());
        }

        public static Only lacking(Condition condition) {
            return new Only(List.of(), List.of(), null, List.of(), List.of(condition));
        }
    }
}
