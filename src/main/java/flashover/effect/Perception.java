package flashover.effect;

import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.FogOfWar;
import flashover.encounter.Step;
import flashover.encounter.Vision;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Obscurement;
import flashover.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What creatures can see. */
public final class Perception {
    private Perception() {}

    /** How well one creature sees one square. */
    public enum View {
        CLEAR,
        DIM,
        HAZY,
        DARK,
        BLOCKED
    }

    public static View view(Rules rules, Encounter encounter, Creature viewer, Square target) {
        Vision sight = of(rules, encounter, List.of(viewer));
        Lighting.Level light = Lighting.of(rules, encounter).at(target);
        if (sight.seen().contains(target)) {
            int feet = viewer.stepsTo(encounter.board(), Area.of(target)) * Square.FEET;
            // Darkvision makes dim light bright, and darkness dim.
            boolean gloomy = feet
                            > Math.max(
                                    requireNonNullElse(viewer.sheet().blindsight(), 0),
                                    requireNonNullElse(viewer.sheet().truesight(), 0))
                    && (light == Lighting.Level.DARK
                            || (light == Lighting.Level.DIM && feet > viewer.darkvision(rules)));
            return gloomy
                            || Sight.line(encounter.board(), viewer.at(), target)
                                    .overlaps(encounter
                                            .smoke()
                                            .all()
                                            .plus(encounter.surroundings().obscured(Obscurement.LIGHT)))
                    ? View.DIM
                    : View.CLEAR;
        }
        if (!sight.inLine().contains(target)) {
            return View.BLOCKED;
        }
        return light == Lighting.Level.DARK ? View.DARK : View.HAZY;
    }

    public static Vision ofParty(Rules rules, Encounter encounter) {
        return of(rules, encounter, encounter.party());
    }

    public static Vision of(Rules rules, Encounter encounter, List<Creature> viewers) {
        Board board = encounter.board();
        Area thick = encounter.smoke().plume().plus(encounter.surroundings().obscured(Obscurement.HEAVY));
        Area smoky = encounter.smoke().visibility() == null
                ? thick
                : thick.plus(encounter.smoke().rooms());
        Area dark = Lighting.of(rules, encounter).dark();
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
                            .plus(within(
                                    viewer.sheet().seesInMagicalDarkness()
                                            ? clear
                                            : clear.minus(
                                                    encounter.surroundings().obscured(Obscurement.MAGICAL_DARKNESS)),
                                    eye,
                                    viewer.darkvision(rules)))
                            .plus(within(clear, eye, viewer.sheet().truesight())));
                    inLine.add(line);
                }
            }
        }
        Area sees = seen.build();
        Area lines = inLine.build();
        return new Vision(sees, lines.within(smoky).minus(sees), lines.plus(sees));
    }

    /** Once play has started, or while it explores, whatever the party can see now stays on the players' map. */
    public static void explore(Step step, List<Creature> viewers) {
        Encounter encounter = step.encounter();
        if (!encounter.beingPrepared() && !encounter.fog().off() && !viewers.isEmpty()) {
            FogOfWar fog = FogOfWar.of(encounter);
            Vision vision = of(step.rules(), encounter, viewers);
            FogOfWar next = fog.seeing(encounter, fog.shown(vision, encounter.board()))
                    .withExplored(fog.explored().plus(vision.seen().minus(fog.hidden())));
            step.set(encounter.with(next.equals(fog) ? fog : next));
        }
    }

    private static Area within(Area area, Square eye, @Nullable Integer feet) {
        int reach = requireNonNullElse(feet, 0) / Square.FEET;
        return reach == 0 ? Area.NONE : area.within(Area.between(eye.plus(-reach, -reach), eye.plus(reach, reach)));
    }
}
