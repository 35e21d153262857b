package flashover.effect;

import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Obscurement;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import org.jspecify.annotations.Nullable;

/** Whether one creature can see another and, if not, why. */
public final class CreatureSight {
    private final Rules rules;
    private final Encounter encounter;
    private final Area thick;
    private final Area smoke;
    private final Area dark;

    public CreatureSight(Rules rules, Encounter encounter) {
        this.rules = rules;
        this.encounter = encounter;
        thick = encounter.smoke().plume().plus(encounter.surroundings().obscured(Obscurement.HEAVY));
        smoke = encounter.smoke().visibility() == null
                ? Area.NONE
                : encounter.smoke().rooms();
        dark = Lighting.of(rules, encounter).dark();
    }

    /** In words for the GM, or null if it can see it. It needs a view from any of its squares to any of the other's. */
    public @Nullable String obstacle(Creature viewer, Creature target) {
        if (viewer.dead() || viewer.has(Condition.UNCONSCIOUS)) {
            return "unconscious";
        }
        String obstacle = "out of sight";
        for (Square eye : viewer.squares(encounter.board())) {
            for (Square square : target.squares(encounter.board())) {
                Area line = Sight.line(encounter.board(), eye, square);
                if (!line.isEmpty()) {
                    obstacle = obstacle(viewer, target, line, eye.stepsTo(square) * Square.FEET, square);
                    if (obstacle == null) {
                        return null;
                    }
                }
            }
        }
        return obstacle;
    }

    private @Nullable String obstacle(Creature viewer, Creature target, Area line, int feet, Square square) {
        Sheet senses = viewer.sheet();
        boolean truesight = reaches(senses.truesight(), feet);
        int visibility = requireNonNullElse(encounter.smoke().visibility(), 0);
        if (reaches(senses.blindsight(), feet)) {
            return null;
        } else if (viewer.has(Condition.BLINDED)) {
            return "blinded";
        } else if (line.overlaps(thick)) {
            return line.overlaps(encounter.smoke().plume()) ? "a plume is in the way" : "the air is heavily obscured";
        } else if (feet > visibility && line.overlaps(smoke)) {
            return "visibility is " + visibility + " ft this round";
        } else if (tooDark(viewer, square, feet)) {
            int darkvision = viewer.darkvision(rules);
            return darkvision > 0 && feet > darkvision
                    ? "it is dark, and beyond " + darkvision + " ft of darkvision"
                    : "it is dark";
        } else if (target.has(Condition.INVISIBLE) && !truesight) {
            return "invisible";
        }
        return target.has(Condition.HIDDEN) ? "hidden" : null;
    }

    /** Whether darkness alone keeps the viewer from seeing the other, whatever else lies between them. */
    public boolean lostInTheDark(Creature viewer, Creature target) {
        Area squares = target.squares(encounter.board());
        if (!squares.minus(dark).isEmpty()) {
            return false;
        }
        int feet = viewer.stepsTo(encounter.board(), squares) * Square.FEET;
        return !reaches(viewer.sheet().blindsight(), feet) && tooDark(viewer, target.at(), feet);
    }

    private boolean tooDark(Creature viewer, Square square, int feet) {
        return dark.contains(square)
                && !reaches(viewer.sheet().truesight(), feet)
                && (!reaches(viewer.darkvision(rules), feet)
                        || (encounter
                                        .surroundings()
                                        .obscured(Obscurement.MAGICAL_DARKNESS)
                                        .contains(square)
                                && !viewer.sheet().seesInMagicalDarkness()));
    }

    private static boolean reaches(@Nullable Integer sense, int feet) {
        return sense != null && sense > 0 && feet <= sense;
    }
}
