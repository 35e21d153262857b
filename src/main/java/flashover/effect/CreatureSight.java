package flashover.effect;

import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Feature;
import flashover.rules.Obscurement;
import flashover.rules.Sheet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether one creature can see another and, if not, why. */
public final class CreatureSight {
    private final Encounter encounter;
    private final Area thick;
    private final Area smoke;
    private final Area dark;

    public CreatureSight(Encounter encounter) {
        this.encounter = encounter;
        thick = encounter.smoke().plume().plus(encounter.obscured(Obscurement.HEAVY));
        smoke = encounter.smoke().visibility() == null
                ? Area.NONE
                : encounter.smoke().rooms();
        dark = dark(encounter);
    }

    /** The squares in darkness, less those that a creature's own light reaches. */
    static Area dark(Encounter encounter) {
        Area dark = encounter.obscured(Obscurement.DARKNESS);
        for (Creature creature : dark.isEmpty() ? List.<Creature>of() : encounter.creatures()) {
            Feature light = creature.sheet().trait(Feature.Trait.ILLUMINATION);
            if (light != null && !creature.dead()) {
                dark = dark.minus(Sight.field(
                        encounter.board(),
                        creature.at(),
                        requireNonNullElse(light.amount(), 0) / Square.FEET + creature.span() - 1,
                        Area.NONE));
            }
        }
        return dark.plus(encounter.obscured(Obscurement.MAGICAL_DARKNESS));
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
        } else if (dark.contains(square)
                && !truesight
                && (!reaches(senses.darkvision(), feet)
                        || encounter.obscured(Obscurement.MAGICAL_DARKNESS).contains(square))) {
            return "it is dark";
        } else if (target.has(Condition.INVISIBLE) && !truesight) {
            return "invisible";
        }
        return target.has(Condition.HIDDEN) ? "hidden" : null;
    }

    private static boolean reaches(@Nullable Integer sense, int feet) {
        return sense != null && sense > 0 && feet <= sense;
    }
}
