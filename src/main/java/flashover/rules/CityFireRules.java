package flashover.rules;

import flashover.common.Bounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables of a city fire. Its die has a face for each result. */
public final class CityFireRules {
    private CityFireRules() {}

    /** A first hour of {@code againFrom} or more is rolled again. */
    public record Rule(int againFrom, int leastModifier) {
        public Rule {
            Bounds.check("againFrom", againFrom, 1, 1000);
            Bounds.check("leastModifier", leastModifier, -100, 0);
        }
    }

    /** Something that the GM weighs into the modifier. */
    public record Factor(String id, String name, List<Choice> choices) {
        public Factor {
            Bounds.check("the number of choices", choices.size(), 1, 20);
        }
    }

    public record Choice(String name, int modifier) {
        public Choice {
            Bounds.check("modifier", modifier, -100, 100);
        }
    }

    /** Results count from 1 in the order of the table. {@code during} tells of a fire that has got this far and burns on. {@code buildings} is how many burn in the picture. */
    public record Result(
            String id,
            String name,
            String text,
            @Nullable String during,
            @Nullable String arson,
            int buildings) {
        public Result {
            Bounds.check("buildings", buildings, 0, 1000);
        }
    }
}
