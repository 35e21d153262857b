package flashover.effect;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Volume;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.rules.Rules;
import flashover.rules.Spell;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a sphere, a cube, a cone or a line lies, and whom it catches. */
public record AreaOfEffect(Volume volume, List<Creature> caught) {
    /** {@code at} is a cube's middle square, and otherwise a grid corner on the floor. The aim is in degrees clockwise from north. */
    public static AreaOfEffect at(Rules rules, Encounter encounter, Spell spell, Square at, int degrees) {
        Board board = encounter.board();
        double angle = Math.toRadians(degrees - 90.0);
        int side = spell.feet() / Square.FEET;
        Area squares = switch (spell.shape()) {
            case SPHERE -> Shapes.circle(board, at, spell.feet());
            case CUBE -> Shapes.cube(board, at.plus(-side / 2, -side / 2), side, at);
            case CONE -> Shapes.cone(board, at, angle, spell.feet());
            case LINE -> Shapes.line(board, at, angle, spell.feet(), width(spell));
        };
        AreaOfEffect area = filling(
                rules,
                encounter,
                new Volume(squares, 0, spell.shape().aimed() ? halfThickness(spell) + Square.FEET : spell.feet()),
                null);
        return spell.shape() != Spell.Shape.SPHERE
                ? area
                : new AreaOfEffect(area.volume, Lists.minus(area.caught, it -> !inSphere(board, it, at, spell.feet())));
    }

    /** A cone or a line from a creature. It slopes from there to whoever is in the square aimed at, or else to the floor. */
    public static AreaOfEffect from(Rules rules, Encounter encounter, Spell spell, Creature origin, Square aim) {
        Board board = encounter.board();
        Area own = origin.squares(board);
        Square tip = Collections.min(own.squares(), comparingDouble(aim::distanceTo));
        Area squares = own.contains(aim)
                ? Area.NONE
                : spell.shape() == Spell.Shape.CONE
                        ? Shapes.coneFrom(board, tip, aim, spell.feet())
                        : Shapes.lineFrom(board, tip, aim, spell.feet(), width(spell));
        int aimed = encounter.livingIn(Area.of(aim)).stream()
                .mapToInt(Creature::elevation)
                .min()
                .orElse(0);
        int reached = origin.elevation()
                + Integer.signum(aimed - origin.elevation())
                        * Math.min(spell.feet(), Math.abs(aimed - origin.elevation()));
        int bottom = Math.min(origin.elevation(), reached) - halfThickness(spell);
        int top = Math.max(origin.headHeight(rules), reached) + halfThickness(spell);
        return filling(rules, encounter, new Volume(squares.minus(own), bottom, top), origin);
    }

    private static AreaOfEffect filling(Rules rules, Encounter encounter, Volume volume, @Nullable Creature origin) {
        return new AreaOfEffect(
                volume,
                Lists.minus(
                        encounter.creatures(),
                        it -> it.dead() || it.equals(origin) || !volume.holds(rules, encounter.board(), it)));
    }

    private static boolean inSphere(Board board, Creature creature, Square corner, int radius) {
        return creature.elevation() == 0
                || creature.squares(board).squares().stream()
                        .mapToDouble(square ->
                                Square.FEET * Math.hypot(square.x() + 0.5 - corner.x(), square.y() + 0.5 - corner.y()))
                        .anyMatch(across -> Math.hypot(across, creature.elevation()) <= radius);
    }

    private static int width(Spell spell) {
        return requireNonNullElse(spell.width(), Square.FEET);
    }

    private static int halfThickness(Spell spell) {
        return (spell.shape() == Spell.Shape.CONE ? spell.feet() : width(spell)) / 2;
    }
}
