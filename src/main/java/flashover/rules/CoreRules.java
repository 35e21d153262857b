package flashover.rules;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** What being in a gap one size too small does to a creature's rolls. If that is only {@code difficult} terrain, it adds nothing to other such terrain. */
    public record Squeezing(List<Modifier> modifiers, boolean difficult) {}

    /**
     * Other creatures' spaces. A creature can pass through anyone who is no foe, a foe so many {@code sizesApart}, and any foe that is
     * {@code passable}. Every space is difficult terrain but those of the {@code unhindering}. With {@code sharingKnocksProne}, one that ends its turn in another's space falls prone, unless it is Tiny or the larger.
     */
    public record Spaces(int sizesApart, List<Kind> passable, List<Kind> unhindering, boolean sharingKnocksProne) {
        public enum Kind {
            ALLY,
            TINY,
            INCAPACITATED
        }

        public Spaces {
            Bounds.check("sizesApart", sizesApart, 0, 10);
        }
    }

    /** Dragging a grappled creature costs nothing if it is so many {@code sizesSmaller} or, with {@code tinyFree}, Tiny. */
    public record Dragging(int sizesSmaller, boolean tinyFree) {
        public Dragging {
            Bounds.check("sizesSmaller", sizesSmaller, 0, 10);
        }
    }

    /** The DC is half the damage, but at least {@code dc} and at most any {@code mostDc}. */
    public record Concentration(
            Ability ability, int dc, @Nullable Integer mostDc) {
        public Concentration {
            Bounds.check("dc", dc, 1, 40);
            Bounds.check("mostDc", mostDc, 1, 1000);
        }

        public Save save() {
            return new Save(ability, dc);
        }

        public int dcAfter(int damage) {
            return Math.min(Math.max(dc, damage / 2), requireNonNullElse(mostDc, Integer.MAX_VALUE));
        }
    }

    /**
     * The hit points that a creature is {@code knockedOutWith}, whether one at half its own is called {@code bloodied}, and whether there is
     * {@code noEvasionIfIncapacitated}.
     */
    public record Wounds(int knockedOutWith, boolean bloodied, boolean noEvasionIfIncapacitated) {
        public Wounds {
            Bounds.check("knockedOutWith", knockedOutWith, 0, 1000);
        }
    }

    /** {@code hindranceFeet} is what difficult terrain, crawling and the like each add to a square. */
    public record Movement(int hindranceFeet, int stairsFeet, int storeyFeet, int pitClimbFeet, int standingPercent) {
        public Movement {
            Bounds.check("hindranceFeet", hindranceFeet, 0, 100);
            Bounds.check("stairsFeet", stairsFeet, 0, 1000);
            Bounds.check("storeyFeet", storeyFeet, 5, 100);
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

    /** The XP that a fight of each difficulty may hold for one character, whose level is the {@code id}. */
    public record XpBudget(String id, int low, int moderate, int high) {
        public XpBudget {
            Bounds.check("low", low, 0, 1_000_000);
            Bounds.check("moderate", moderate, low, 1_000_000);
            Bounds.check("high", high, moderate, 1_000_000);
        }
    }

    /** One level of exhaustion. Levels count in the order of the table. */
    public record Exhaustion(String id, String text, List<ConditionEffect> effects, List<Modifier> modifiers) {}
}
