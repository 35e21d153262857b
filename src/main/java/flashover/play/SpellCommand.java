package flashover.play;

import flashover.common.Bounds;
import flashover.effect.ZoneMovement;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.grid.Square;
import flashover.rules.Spell;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Spells, and what is done with the areas that they leave. */
public sealed interface SpellCommand extends Command {
    /**
     * {@code at} names a sphere's centre, the tip of a cone or a line, or the start of a wall, as the square south-east of that corner, or else a cube's middle square or
     * where a teleport ends. {@code degrees} is the aim, clockwise from north. With {@code who}, a cone or a line starts at that creature, and {@code at} is the square aimed at.
     *
     * @param path the corners that a wall goes on to
     * @param elevation how many feet above the floor the area's centre is
     */
    @RecordBuilder
    record Cast(
            Spell spell,
            @Nullable Square at,
            @Nullable Integer degrees,
            @Nullable String who,
            @Nullable Integer dc,
            @Nullable Integer level,
            List<String> targets,
            @Nullable String option,
            List<Square> path,
            @Nullable Integer elevation)
            implements SpellCommand, SpellCommandCastBuilder.With {
        public Cast {
            Bounds.check("dc", dc, 1, 40);
            Bounds.check("level", level, 0, Spell.HIGHEST_LEVEL);
            Bounds.check("elevation", elevation, 0, ActionCommand.HIGHEST_FEET);
            Bounds.check("the corners of a path", path.size(), 0, 100);
        }

        public static Cast of(Spell spell, @Nullable Square at, @Nullable Integer degrees, @Nullable String who) {
            return new Cast(spell, at, degrees, who, null, null, List.of(), null, List.of(), null);
        }

        @Override
        public void apply(Step step) {
            Stream.concat(Stream.ofNullable(who), targets.stream()).forEach(step::creature);
            AimedSpell aimed;
            try {
                aimed = AimedSpell.of(step.rules(), step.encounter(), this);
            } catch (IllegalArgumentException wrong) {
                throw new Interruption.Refusal(StringUtils.capitalize(wrong.getMessage()) + ".");
            }
            Casting.cast(step, aimed, at);
        }
    }

    /** Moves the lasting area of this name or, of several, the one that covers {@code at}. One that starts at its caster is aimed {@code to} the square. */
    record MoveArea(String name, @Nullable Square at, Square to) implements SpellCommand {
        @Override
        public void apply(Step step) {
            ZoneMovement.move(step, TableCommand.Dismiss.find(step, name, at), to);
        }
    }
}
