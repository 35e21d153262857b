package flashover.rules;

import flashover.common.Bounds;
import java.util.List;

/** The tables of the core rules. */
public final class CoreRules {
    private CoreRules() {}

    /** The side of a creature's space in squares, and its height in feet. */
    public record Body(Size id, int squares, int height) {
        public Body {
            Bounds.check("squares", squares, 1, 10);
            Bounds.check("height", height, 1, 1000);
        }
    }

    /**
     * What cover adds to AC, and the weapons that work under water, by a word of their names. With {@code piercingUnderWater}, so does any melee
     * weapon that pierces.
     */
    public record Attacks(
            int halfCover,
            int threeQuartersCover,
            List<String> meleeUnderWater,
            List<String> rangedUnderWater,
            boolean piercingUnderWater) {}

    /** What being in a gap one size too small does to a creature's rolls. */
    public record Squeezing(List<Modifier> modifiers) {}

    /** {@code hindranceFeet} is what difficult terrain, crawling and the like each add to a square. */
    public record Movement(int hindranceFeet, int stairsFeet, int pitClimbFeet, int standingPercent) {
        public Movement {
            Bounds.check("hindranceFeet", hindranceFeet, 0, 100);
            Bounds.check("stairsFeet", stairsFeet, 0, 1000);
            Bounds.check("pitClimbFeet", pitClimbFeet, 0, 1000);
            Bounds.check("standingPercent", standingPercent, 0, 100);
        }
    }

    public record DeathSaves(
            int dc,
            int successes,
            int failures,
            int fumbleOn,
            int fumbleFailures,
            int criticalFailures,
            int revivesOn,
            int revivesWith) {
        public DeathSaves {
            Bounds.check("dc", dc, 1, 40);
            Bounds.check("successes", successes, 1, 10);
            Bounds.check("failures", failures, 1, 10);
            Bounds.check("fumbleOn", fumbleOn, 0, 20);
            Bounds.check("fumbleFailures", fumbleFailures, 1, 10);
            Bounds.check("criticalFailures", criticalFailures, 1, 10);
            Bounds.check("revivesOn", revivesOn, 1, 21);
            Bounds.check("revivesWith", revivesWith, 1, 1000);
        }
    }

    /** One level of exhaustion. Levels count in the order of the table. */
    public record Exhaustion(String id, String text, List<ConditionEffect> effects, List<Modifier> modifiers) {}
}
