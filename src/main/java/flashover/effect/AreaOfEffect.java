package flashover.effect;

import static flashover.common.Numbers.clamp;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Volume;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Shapes;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.AreaShape;
import flashover.rules.Edition;
import flashover.rules.Rules;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where an area of effect lies, and whom it catches. */
public record AreaOfEffect(Volume volume, List<Creature> caught) {
    public static final AreaOfEffect NONE = new AreaOfEffect(Volume.over(Area.NONE), List.of());

    /** As a creature aims it: a cone or a line from itself towards the square, an emanation round itself, and anything else on the square. */
    public static AreaOfEffect aimed(Rules rules, Encounter encounter, AreaShape shape, Creature user, Square at) {
        return shape.shape() == AreaShape.Kind.EMANATION
                ? around(rules, encounter, user, shape.feet())
                : shape.shape().aimed() ? from(rules, encounter, shape, user, at) : at(rules, encounter, shape, at, 0);
    }

    /** Whatever is within so many feet of a creature, as movement is measured, with nothing solid between. */
    public static AreaOfEffect around(Rules rules, Encounter encounter, Creature origin, int feet) {
        Board board = encounter.board();
        Area own = origin.squares(board);
        int reach = Math.min(feet / Square.FEET, Board.LARGEST);
        Area squares = Area.block(
                        origin.at().plus(-reach, -reach), origin.span() + 2 * reach, origin.span() + 2 * reach)
                .within(board.open())
                .filter(square -> own.squares().stream().anyMatch(from -> Sight.openLine(board, from, square)));
        return filling(
                rules,
                encounter,
                new Volume(squares, origin.altitude(board) - feet, origin.headAltitude(rules, board) + feet),
                origin);
    }

    public List<Creature> foesOf(Creature user) {
        return Lists.minus(caught, it -> !it.side().opposes(user.side()));
    }

    /** {@code at} is a cube's middle square, and otherwise a grid corner on the floor. The aim is in degrees clockwise from north. */
    public static AreaOfEffect at(Rules rules, Encounter encounter, AreaShape shape, Square at, int degrees) {
        return at(rules, encounter, shape, at, degrees, 0, false);
    }

    /** The same, so many feet above the floor. One that is {@code straight} goes round no corner, and in 2024 none does. */
    public static AreaOfEffect at(
            Rules rules,
            Encounter encounter,
            AreaShape shape,
            Square at,
            int degrees,
            int aboveTheFloor,
            boolean straight) {
        Board board = encounter.board();
        int elevation = floorUnder(board, shape, at) + aboveTheFloor;
        double angle = Math.toRadians(degrees - 90.0);
        int side = shape.feet() / Square.FEET;
        Area squares = switch (shape.shape()) {
            case SPHERE, CYLINDER, EMANATION -> Shapes.circle(board, at, shape.feet());
            case CUBE -> Shapes.cube(board, at.plus(-side / 2, -side / 2), side, at);
            case CONE -> Shapes.cone(board, at, angle, shape.feet());
            case LINE, WALL -> Shapes.line(board, at, angle, shape.feet(), width(shape));
        };
        if (straight || rules.edition() == Edition.E2024) {
            squares = shape.shape() == AreaShape.Kind.CUBE
                    ? squares.filter(it -> Sight.openLine(board, at, it))
                    : Shapes.inPlainLine(board, at, squares);
        }
        boolean sphere = shape.shape() == AreaShape.Kind.SPHERE;
        int height = shape.shape().aimed()
                ? halfThickness(shape) + Square.FEET
                : requireNonNullElse(shape.height(), shape.feet());
        AreaOfEffect area = filling(
                rules,
                encounter,
                new Volume(squares, sphere ? elevation - shape.feet() : elevation, elevation + height),
                null);
        return area.without(it -> sphere
                ? !inSphere(rules, board, it, at, elevation, shape.feet())
                : shape.shape().aimed()
                        && !nearAxis(rules, board, shape, it, feetFrom(board, it, at.x(), at.y()), elevation, 0));
    }

    /** An area as it was laid out, or as it now lies for a caster whom it follows. */
    public static AreaOfEffect of(Rules rules, Encounter encounter, Zone.Layout layout, @Nullable Creature caster) {
        if (layout.follows() && caster != null) {
            return aimed(rules, encounter, layout.shape(), caster, caster.at().plus(layout.dx(), layout.dy()));
        }
        int degrees = (int) Math.round(Math.toDegrees(Math.atan2(layout.dx(), -layout.dy())));
        return layout.anchor().isEmpty()
                ? NONE
                : at(
                        rules,
                        encounter,
                        layout.shape(),
                        layout.anchor().first(),
                        degrees,
                        layout.elevation(),
                        layout.straight());
    }

    /** A cone or a line from a creature. It slopes from there to whoever is in the square aimed at, or else to the floor. */
    private static AreaOfEffect from(Rules rules, Encounter encounter, AreaShape shape, Creature origin, Square aim) {
        Board board = encounter.board();
        Area own = origin.squares(board);
        Square tip = Collections.min(own.squares(), comparingDouble(aim::distanceTo));
        Area squares = own.contains(aim)
                ? Area.NONE
                : shape.shape() == AreaShape.Kind.CONE
                        ? Shapes.coneFrom(board, tip, aim, shape.feet())
                        : Shapes.lineFrom(board, tip, aim, shape.feet(), width(shape));
        int aimed = encounter.livingIn(Area.of(aim)).stream()
                .mapToInt(it -> it.altitude(board))
                .min()
                .orElse(board.solid(aim) ? origin.floorAt(board, origin.at()) : board.floor(aim));
        int reached = origin.altitude(board)
                + Integer.signum(aimed - origin.altitude(board))
                        * Math.min(shape.feet(), Math.abs(aimed - origin.altitude(board)));
        int bottom = Math.min(origin.altitude(board), reached) - halfThickness(shape);
        int top = Math.max(origin.headAltitude(rules, board), reached) + halfThickness(shape);
        double slope = (aimed - origin.altitude(board)) / Math.max(Square.FEET, Square.FEET * tip.distanceTo(aim));
        return filling(rules, encounter, new Volume(squares.minus(own), bottom, top), origin)
                .without(it -> !nearAxis(
                        rules,
                        board,
                        shape,
                        it,
                        feetFrom(board, it, tip.x() + 0.5, tip.y() + 0.5),
                        origin.altitude(board),
                        slope));
    }

    /** A grid corner on the lip of a ledge is at the top of it. */
    public static int floorUnder(Board board, AreaShape shape, Square at) {
        Stream<Square> around = shape.shape() == AreaShape.Kind.CUBE
                ? Stream.of(at)
                : Stream.of(at, at.plus(-1, 0), at.plus(0, -1), at.plus(-1, -1));
        return around.filter(square -> !board.solid(square))
                .mapToInt(board::floor)
                .max()
                .orElse(0);
    }

    private AreaOfEffect without(Predicate<Creature> missed) {
        return new AreaOfEffect(volume, Lists.minus(caught, missed));
    }

    /** Whether a creature {@code across} feet from the tip is at a height that a cone or a line reaches there. The tip is {@code start} feet up. */
    private static boolean nearAxis(
            Rules rules, Board board, AreaShape shape, Creature creature, double across, int start, double slope) {
        double axis = start + slope * across;
        double half = (shape.shape() == AreaShape.Kind.CONE
                        ? Math.hypot(across, axis - start)
                        : width(shape) * Math.hypot(1, slope))
                / 2;
        int rise =
                Math.max(creature.altitude(board) - start - Square.FEET, start - creature.headAltitude(rules, board));
        return creature.altitude(board) <= axis + Square.FEET + half
                && creature.headAltitude(rules, board) >= axis - half
                && (rise <= 0 || Math.hypot(across, rise) <= shape.feet());
    }

    /** Along the floor, from a point to the nearest of a creature's squares' centres. */
    private static double feetFrom(Board board, Creature creature, double x, double y) {
        return creature.squares(board).squares().stream()
                .mapToDouble(square -> Square.FEET * Math.hypot(square.x() + 0.5 - x, square.y() + 0.5 - y))
                .min()
                .orElse(0);
    }

    public static AreaOfEffect filling(Rules rules, Encounter encounter, Volume volume, @Nullable Creature origin) {
        return new AreaOfEffect(
                volume.belowItsTop(encounter.board()),
                Lists.minus(
                        encounter.creatures(),
                        it -> it.dead()
                                || (origin != null && it.id() == origin.id())
                                || !volume.holds(rules, encounter.board(), it)));
    }

    private static boolean inSphere(
            Rules rules, Board board, Creature creature, Square corner, int centre, int radius) {
        int gap = centre - clamp(centre, creature.altitude(board), creature.headAltitude(rules, board));
        return gap == 0 || Math.hypot(feetFrom(board, creature, corner.x(), corner.y()), gap) <= radius;
    }

    private static int width(AreaShape shape) {
        return requireNonNullElse(shape.width(), Square.FEET);
    }

    private static int halfThickness(AreaShape shape) {
        return (shape.shape() == AreaShape.Kind.CONE ? shape.feet() : width(shape)) / 2;
    }
}
