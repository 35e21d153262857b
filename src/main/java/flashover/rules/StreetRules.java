package flashover.rules;

import flashover.common.Bounds;
import flashover.dice.Dice;
import flashover.grid.Terrain;
import org.jspecify.annotations.Nullable;

/** The tables of fire beyond one building. */
public final class StreetRules {
    private StreetRules() {}

    /** How far fire leaps from an engulfed structure, and the least roll that catches. So many {@code gallons} on a wall spare it for {@code wetRounds}. */
    public record Leap(
            Dice dice,
            int feet,
            int catchesOn,
            int downwindFeet,
            int downwindCatchesOn,
            Size origin,
            int gallons,
            int wetRounds) {
        public Leap {
            Bounds.check("feet", feet, 0, 200);
            Bounds.check("catchesOn", catchesOn, 1, 1000);
            Bounds.check("downwindFeet", downwindFeet, 0, 200);
            Bounds.check("downwindCatchesOn", downwindCatchesOn, 1, 1000);
            Bounds.check("gallons", gallons, 1, 10_000);
            Bounds.check("wetRounds", wetRounds, 1, 10_000);
        }
    }

    /** What wind does to a fire's rate outdoors, and how far it carries smoke. */
    public record WindRule(int strongTimes, int upwindPercent, int moderateSmokeFeet, int strongSmokeFeet) {
        public WindRule {
            Bounds.check("strongTimes", strongTimes, 1, 10);
            Bounds.check("upwindPercent", upwindPercent, 1, 100);
            Bounds.check("moderateSmokeFeet", moderateSmokeFeet, 0, 200);
            Bounds.check("strongSmokeFeet", strongSmokeFeet, 0, 200);
        }
    }

    /** A front crosses {@code rate} squares of it a round or, with no rate, all of it at once. A square burns for so many {@code rounds}. */
    public record Fuel(Terrain id, @Nullable Integer rate, int rounds) {
        public Fuel {
            if (!id.fuel()) {
                throw new IllegalArgumentException("id: a fuel is grass, brush, timber or oil");
            }
            Bounds.check("rate", rate, 1, 100);
            Bounds.check("rounds", rounds, 1, 10_000);
        }
    }

    /** The further rounds that each summoned creature takes off a structure's clocks, and the fire that it lights. */
    public record Hastening(int rounds, Size origin) {
        public Hastening {
            Bounds.check("rounds", rounds, 0, 100);
        }
    }

    /** The share of a crowd that an area catches. A bucket line passes a gallon a round for every {@code peopleABucket}, as far as {@code lineFeet}. */
    public record Crowds(int areaPercent, int peopleABucket, int lineFeet, int usualSize) {
        public Crowds {
            Bounds.check("areaPercent", areaPercent, 1, 100);
            Bounds.check("peopleABucket", peopleABucket, 1, 1000);
            Bounds.check("lineFeet", lineFeet, 5, 500);
            Bounds.check("usualSize", usualSize, 2, 9999);
        }
    }
}
