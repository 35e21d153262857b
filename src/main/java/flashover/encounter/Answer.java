package flashover.encounter;

import flashover.dice.Dice;
import org.jspecify.annotations.Nullable;

/** What the table says about one roll. For {@code ROLL}, the value counts re-rolls. */
public record Answer(Kind kind, int value) {
    public static final Answer PASS = new Answer(Kind.PASS, 0);
    public static final Answer FAIL = new Answer(Kind.FAIL, 0);
    public static final Answer SKIP = new Answer(Kind.SKIP, 0);
    public static final Answer ROLL = new Answer(Kind.ROLL, 0);

    private static final int WILDEST_TOTAL = 99;

    public enum Kind {
        FACES,
        TOTAL,
        PASS,
        FAIL,
        SKIP,
        ROLL
    }

    /** The sum of the faces, before any bonus. With advantage or disadvantage, the face kept. */
    public static Answer faces(int sum) {
        return new Answer(Kind.FACES, sum);
    }

    public static Answer total(int total) {
        return new Answer(Kind.TOTAL, total);
    }

    /** A fresh roll by the app in place of this answer. */
    public Answer rerolled() {
        return new Answer(Kind.ROLL, kind == Kind.ROLL ? value + 1 : 1);
    }

    /** Why this can't answer the call, or null if it can. A total may hold bonuses that the app doesn't know. */
    public @Nullable String problemWith(RollRequest request) {
        Dice dice = request.dice();
        return switch (kind) {
            case FACES ->
                value < dice.lowest() || value > dice.highest() || (value - dice.lowest()) % dice.step() != 0
                        ? "%s can't show %d, only %d to %d%s"
                                .formatted(
                                        dice,
                                        value,
                                        dice.lowest(),
                                        dice.highest(),
                                        dice.step() > 1 ? " in steps of " + dice.step() : "")
                        : null;
            case TOTAL -> {
                if (request.wantsFaces()) {
                    yield faces(value - request.added()).problemWith(request);
                }
                yield Math.abs(value) > WILDEST_TOTAL ? value + " is too far out for a d20 roll" : null;
            }
            case PASS, FAIL -> request.dc() == null ? "this roll is not one to pass or fail" : null;
            case SKIP, ROLL -> null;
        };
    }
}
