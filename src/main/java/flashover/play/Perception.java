package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Effect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What some creatures can see. {@code hazy} are the squares in their line of sight that smoke, a plume, a mist or fog keeps them from
 * seeing into, and {@code inLine} is all that only walls would hide, through which flames still glow.
 */
public record Perception(Area seen, Area hazy, Area inLine) {
    /** How well one creature sees one square. */
    public enum View {
        CLEAR,
        DIM,
        HAZY,
        DARK,
        BLOCKED
    }

    public static View view(Encounter encounter, Creature viewer, Square target) {
        Perception sight = of(encounter, List.of(viewer));
        if (sight.seen.contains(target)) {
            return Sight.line(encounter.board(), viewer.at(), target)
                            .overlaps(encounter.smoke().all())
                    ? View.DIM
                    : View.CLEAR;
        }
        if (!sight.inLine.contains(target)) {
            return View.BLOCKED;
        }
        return zones(encounter, Effect.Look.DARKNESS).contains(target) ? View.DARK : View.HAZY;
    }

    public static Perception ofParty(Encounter encounter) {
        return of(encounter, encounter.party());
    }

    public static Perception of(Encounter encounter, List<Creature> viewers) {
        Board board = encounter.board();
        Area thick = encounter
                .smoke()
                .plume()
                .plus(zones(encounter, Effect.Look.FOG))
                .plus(encounter.mist());
        Area smoky = encounter.smoke().visibility() == null
                ? thick
                : thick.plus(encounter.smoke().rooms());
        Area dark = zones(encounter, Effect.Look.DARKNESS);
        Area.Builder seen = new Area.Builder();
        Area.Builder inLine = new Area.Builder();
        for (Creature viewer : viewers) {
            seen.add(viewer.squares(board));
            if (viewer.dead() || viewer.has(Condition.UNCONSCIOUS)) {
                continue;
            }
            for (Square eye : viewer.squares(board)) {
                Area line = Sight.field(board, eye, Board.LARGEST, Area.NONE);
                seen.add(within(line, eye, viewer.sheet().blindsight()));
                if (!viewer.has(Condition.BLINDED)) {
                    Area clear = !line.overlaps(smoky)
                            ? line
                            : Sight.field(board, eye, Board.LARGEST, smoky)
                                    .plus(Sight.field(
                                            board,
                                            eye,
                                            requireNonNullElse(encounter.smoke().visibility(), 0) / Square.FEET,
                                            thick));
                    seen.add(clear.minus(dark)
                            .plus(within(clear, eye, viewer.sheet().darkvision())));
                    inLine.add(line);
                }
            }
        }
        Area sees = seen.build();
        Area lines = inLine.build();
        return new Perception(sees, lines.within(smoky).minus(sees), lines.plus(sees));
    }

    /** In play, whatever the party can see now stays on the players' map. */
    static void explore(Step step, List<Creature> viewers) {
        Encounter encounter = step.encounter();
        if (encounter.turn().playing() && !encounter.fog().off()) {
            Area seen = of(encounter, viewers).seen().minus(encounter.fog().hidden());
            step.set(encounter.with(
                    encounter.fog().exploring(seen, encounter.blaze().burning(), encounter.hazards())));
        }
    }

    private static Area within(Area area, Square eye, @Nullable Integer feet) {
        int reach = requireNonNullElse(feet, 0) / Square.FEET;
        return reach == 0 ? Area.NONE : area.within(Area.between(eye.plus(-reach, -reach), eye.plus(reach, reach)));
    }

    private static Area zones(Encounter encounter, Effect.Look look) {
        return Area.union(
                encounter.zones(),
                zone -> zone.look() != look
                        ? Area.NONE
                        : zone.squares().isEmpty() ? encounter.board().all() : zone.squares());
    }
}
