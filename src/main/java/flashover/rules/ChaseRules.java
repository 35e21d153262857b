package flashover.rules;

import flashover.common.Bounds;

/** The tables of high ground and of running for it. */
public final class ChaseRules {
    private ChaseRules() {}

    /**
     * A step up of more than {@code stepFeet} is a climb, and a step down of {@code fallFeet} or more is a fall or a climb. Without a climb
     * speed, each foot climbed costs {@code costTimes} feet.
     */
    public record Climbing(int stepFeet, int fallFeet, int costTimes) {
        public Climbing {
            Bounds.check("stepFeet", stepFeet, 0, 1000);
            Bounds.check("fallFeet", fallFeet, 1, 1000);
            Bounds.check("costTimes", costTimes, 1, 10);
        }
    }

    /** The feet of headroom for a room that has none given. It is a hall if a square of {@code hallWidth} feet a side fits in it. */
    public record Ceilings(int passage, int hall, int hallWidth) {
        public Ceilings {
            Bounds.check("passage", passage, 1, 1000);
            Bounds.check("hall", hall, 1, 1000);
            Bounds.check("hallWidth", hallWidth, 5, 50);
        }
    }

    /** A creature dashes freely {@code free} times plus its modifier in the {@code ability}. Each further Dash is a check of that ability. */
    public record Dashes(int free, Ability ability, int dc) {
        public Dashes {
            Bounds.check("free", free, 0, 100);
            Bounds.check("dc", dc, 1, 40);
        }
    }
}
