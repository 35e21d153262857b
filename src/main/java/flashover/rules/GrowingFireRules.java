package flashover.rules;

import flashover.common.Bounds;
import flashover.dice.Dice;
import flashover.grid.Square;
import java.util.List;

/** The numbers of a fire that builds, at a {@link Pace} that has its parts. Distances are in feet. */
public final class GrowingFireRules {
    private GrowingFireRules() {}

    /** A fire is fought back once {@code foughtBackPercent} of it has been put out. */
    public record Growth(List<Point> curve, int foughtBackPercent) {
        public Growth {
            Bounds.check("foughtBackPercent", foughtBackPercent, 1, 100);
            Point before = Point.START;
            for (Point point : curve) {
                if (point.clock() <= before.clock() || point.alight() < before.alight()) {
                    throw new IllegalArgumentException(
                            "each point of the curve needs a later clock than the one before, and no less alight");
                }
                before = point;
            }
            if (before.clock() != 100) {
                throw new IllegalArgumentException("the curve must end at clock 100");
            }
        }

        /** How many of a structure's squares burn after so many of the {@code rounds} that it takes to be engulfed. */
        public int alight(int squares, int after, int rounds) {
            double clock = after >= rounds ? 100 : 100.0 * after / rounds;
            Point from = Point.START;
            for (Point to : curve) {
                if (clock <= to.clock()) {
                    double along = (clock - from.clock()) / (to.clock() - from.clock());
                    return (int) Math.round(squares * (from.alight() + along * (to.alight() - from.alight())) / 100);
                }
                from = to;
            }
            return squares;
        }
    }

    /** The percentage of a structure that is {@code alight} when this percentage of its {@code clock} has run. */
    public record Point(int clock, int alight) {
        static final Point START = new Point(0, 0);

        public Point {
            Bounds.check("clock", clock, 0, 100);
            Bounds.check("alight", alight, 0, 100);
        }
    }

    /** The {@code warning} and the {@code text} are read aloud, a round apart. */
    public record FlashoverRule(int percentAlight, String warning, String text) {
        public FlashoverRule {
            Bounds.check("percentAlight", percentAlight, 1, 100);
        }
    }

    /** Opening a room that has burned shut for so many {@code rounds} brings the {@code event}, in a {@code cone}. */
    public record BackdraftRule(int rounds, int cone, Event event) {
        public BackdraftRule {
            Bounds.check("rounds", rounds, 1, 1000);
            Bounds.check("cone", cone, Square.FEET, 500);
        }
    }

    /** The roll on each of the fire's turns. An event comes within {@code nearFeet} of one of the party, if it can. */
    public record EventCheck(Dice check, int eventOn, int nearFeet) {
        public EventCheck {
            Bounds.check("eventOn", eventOn, 1, 1000);
            Bounds.check("nearFeet", nearFeet, 0, 500);
        }
    }
}
