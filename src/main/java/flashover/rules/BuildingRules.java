package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.dice.Dice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of the burning building. Distances are in feet. */
public final class BuildingRules {
    private BuildingRules() {}

    public record FireRule(
            int initiative, Save save, DamageType damage, int flameHeight, int squaresPerOrigin, int douseReach) {
        public FireRule {
            Bounds.check("initiative", initiative, -99, 99);
            Bounds.check("flameHeight", flameHeight, 0, 1000);
            Bounds.check("squaresPerOrigin", squaresPerOrigin, 1, 1000);
            Bounds.check("douseReach", douseReach, 0, 1000);
        }
    }

    /** A tier of damage. It serves every party level from its own up to the next tier's. */
    public record Danger(String id, String name, int fromLevel, Dice dice, Dice engulfed) {
        public Danger {
            id = Names.id(id);
            Bounds.check("fromLevel", fromLevel, 1, 30);
        }
    }

    /** The fire that starts in a room of up to so many squares, and the squares that it gains a round. */
    public record Origin(Size id, int roomSquares, int footprint, int rate) {
        public Origin {
            Bounds.check("roomSquares", roomSquares, 1, 250_000);
            Bounds.check("footprint", footprint, 1, 20);
            Bounds.check("rate", rate, 0, 1000);
        }
    }

    /** A plume lasts for the rest of its round and {@code plumeRounds} more. */
    public record SmokeRule(
            int lingerRounds, Dice visibility, int visibilityFeet, Dice wind, int plumeRadius, int plumeRounds) {
        public SmokeRule {
            Bounds.check("lingerRounds", lingerRounds, 1, 10_000);
            Bounds.check("visibilityFeet", visibilityFeet, 1, 1000);
            Bounds.check("plumeRadius", plumeRadius, 0, 100);
            Bounds.check("plumeRounds", plumeRounds, 0, 10_000);
        }
    }

    public record FumesRule(
            Save save, DamageType damage, int breathMinutes, int leastBreathSeconds, int leastSuffocationTurns) {
        public FumesRule {
            Bounds.check("breathMinutes", breathMinutes, 0, 1000);
            Bounds.check("leastBreathSeconds", leastBreathSeconds, 6, 60_000);
            Bounds.check("leastSuffocationTurns", leastSuffocationTurns, 0, 1000);
        }
    }

    /** A size of building. {@code engulf} gives minutes, and {@code collapse} so many times {@code minutesEach}. */
    public record Structure(String id, String name, Dice engulf, Dice collapse) {
        public Structure {
            id = Names.id(id);
        }
    }

    public record CollapseRule(int minutesEach, Save save, DamageType damage, int escapeDc, int digDc, int leastDug) {
        public CollapseRule {
            Bounds.check("minutesEach", minutesEach, 1, 100);
            Bounds.check("escapeDc", escapeDc, 1, 40);
            Bounds.check("digDc", digDc, 1, 40);
            Bounds.check("leastDug", leastDug, 0, 100);
        }
    }

    /** A monster's id, and how many come at each of the summon levels. Entries count in the order of the table. */
    public record Summons(String id, List<Dice> counts) {
        public Summons {
            id = Names.id(id);
        }
    }

    /** With a {@code fallIntoWaterDc}, a reaction and a check halve a fall into a liquid. */
    public record Drama(
            Save beamSave,
            DamageType beamDamage,
            Dice onFire,
            Dice fallPerTenFeet,
            DamageType fallDamage,
            int mostFallFeet,
            int stuckDc,
            int barredDc,
            int carryingPercent,
            @Nullable Integer fallIntoWaterDc,
            boolean puttingOutLeavesProne) {
        public Drama {
            Bounds.check("fallIntoWaterDc", fallIntoWaterDc, 1, 40);
            Bounds.check("mostFallFeet", mostFallFeet, 10, 10_000);
            Bounds.check("stuckDc", stuckDc, 1, 40);
            Bounds.check("barredDc", barredDc, 1, 40);
            Bounds.check("carryingPercent", carryingPercent, 0, 100);
        }
    }
}
