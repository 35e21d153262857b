package flashover.effect;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import flashover.common.Names;
import flashover.dice.Dice;
import flashover.encounter.Creature;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.ChaseRules;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.MovementMode;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Effects that move creatures. */
final class ForcedMovement {

    private ForcedMovement() {}

    /** To the nearest free square that it can walk to, clear of the area. */
    static void stepClear(Step step, Creature creature, Area area) {
        Board board = step.board();
        Area barred =
                area.plus(board.where(Terrain::blocks)).plus(step.encounter().inTheWayOf(creature));
        Shapes.walkable(board, creature.at(), area.grown().grown().plus(creature.squares(board))).squares().stream()
                .filter(square -> creature.footprint().squeezed().fits(board, square)
                        && !creature.squaresAt(board, square).overlaps(barred)
                        && Math.abs(creature.floorAt(board, square) - creature.floorAt(board, creature.at()))
                                <= step.rules().climbing().stepFeet())
                .min(comparingDouble(square -> Math.hypot(
                        square.x() - creature.at().x(),
                        square.y() - creature.at().y())))
                .ifPresent(square -> shift(step, creature, square));
    }

    /** One direction and distance for all, leaders first. The held, the downed and those in a pit stay. Returns those who were blocked. */
    static List<Creature> push(Step step, List<Creature> creatures, Dice squares) {
        Direction way = RandomPlaces.direction(step);
        if (way == null) {
            return List.of();
        }
        int distance = RandomPlaces.distance(step, squares);
        step.log(LogEntry.of(LogKind.PRESSED).withSubject(Names.id(way)).withAmount(distance * Square.FEET));
        List<Creature> blocked = new ArrayList<>();
        for (Creature creature : creatures.stream()
                .sorted(comparingInt(it -> -way.along(it.at())))
                .toList()) {
            if (creature.hasEffect(ConditionEffect.NO_SPEED, step.rules())
                    || creature.tether() != null
                    || (creature.elevation() == 0 && step.board().terrain(creature.at()) == Terrain.PIT)) {
                continue;
            }
            if (!slide(step, creature, way, distance)) {
                blocked.add(creature);
            }
        }
        return blocked;
    }

    /** Straight away from another creature or, for negative feet, towards it. */
    static void shove(Step step, Creature creature, Creature from, int feet) {
        double dx = creature.at().x() + creature.span() / 2.0 - from.at().x() - from.span() / 2.0;
        double dy = creature.at().y() + creature.span() / 2.0 - from.at().y() - from.span() / 2.0;
        Direction away = away(dx, dy);
        slide(step, creature, feet < 0 ? away.opposite() : away, Math.abs(feet) / Square.FEET);
    }

    /** The direction nearest to that of an offset. */
    static Direction away(double dx, double dy) {
        return Collections.max(
                Direction.ALL,
                comparingDouble(way -> (way.dx() * dx + way.dy() * dy) / Math.hypot(way.dx(), way.dy())));
    }

    /** Those who go along arrive beside it. Returns false, and moves nobody, if its place is taken or solid. */
    static boolean teleport(Step step, Creature creature, List<Creature> along, Square to) {
        Board board = step.board();
        if (!board.contains(to)) {
            step.room(to);
        }
        if (!free(step, creature, to)) {
            return false;
        }
        step.change(creature.id(), it -> it.withElevation(0).withClimbed(false).withTether(null));
        step.encounter().followers(creature).forEach(follower -> step.change(follower.id(), it -> it.withTether(null)));
        shift(step, creature, to);
        for (Creature other : along) {
            Area beside = Shapes.walkable(
                    board,
                    to,
                    other.footprint().over(creature.squaresAt(board, to).grown()));
            beside.squares().stream()
                    .filter(it -> free(step, other, it))
                    .min(comparingDouble(other.at()::distanceTo))
                    .ifPresent(square -> {
                        step.change(
                                other.id(),
                                it -> it.withElevation(0).withClimbed(false).withTether(null));
                        shift(step, other, square);
                    });
        }
        return true;
    }

    private static boolean free(Step step, Creature creature, Square at) {
        return step.board().contains(at)
                && creature.footprint().squeezed().fits(step.board(), at)
                && !creature.squaresAt(step.board(), at)
                        .overlaps(step.encounter()
                                .inTheWayOf(creature.withElevation(0))
                                .plus(step.board().where(Terrain.RUBBLE::equals)));
    }

    /** Returns false if something stopped it short, as the face of a ledge does. Pushed over the edge of one, it falls unless it can fly. */
    static boolean slide(Step step, Creature creature, Direction way, int squares) {
        Board board = step.board();
        Area barred = step.encounter()
                .inTheWayOf(creature)
                .plus(creature.elevation() > 0 ? Area.NONE : board.where(Terrain::blocks))
                .minus(creature.squares(board));
        Square at = creature.at();
        int left = squares;
        ChaseRules.Climbing rule = step.rules().climbing();
        int level = creature.altitude(board);
        while (left > 0
                && creature.footprint().at(board, at).steps(board, at, way)
                && !creature.squaresAt(board, at.step(way)).overlaps(barred)
                && creature.floorAt(board, at.step(way)) <= level + rule.stepFeet()) {
            at = at.step(way);
            int floor = creature.floorAt(board, at);
            level = creature.elevation() == 0 && level - floor < rule.fallFeet() ? floor : Math.max(level, floor);
            left--;
            Zones.pass(step, creature.id(), at);
        }
        if (left < squares) {
            arrive(step, creature, at, level);
        }
        return left == 0;
    }

    /** It has been pushed over a square, at this height. */
    private static void arrive(Step step, Creature creature, Square at, int level) {
        Rules rules = step.rules();
        boolean staysUp = (creature.elevation() > 0 && !creature.onAFace(step.board()))
                || (creature.can(MovementMode.FLY, rules)
                        && !creature.has(Condition.PRONE)
                        && creature.speed(rules) > 0);
        int fall = level - step.encounter().surroundings().footing(rules, creature, at);
        if (!staysUp && fall >= rules.climbing().fallFeet()) {
            step.change(creature.id(), it -> it.withAt(at));
            step.log(LogEntry.of(LogKind.SHIFTED, creature).withWhere(Area.of(at)));
            Falling.drop(step, creature.id(), fall);
        } else {
            int elevation = staysUp ? level - creature.floorAt(step.board(), at) : 0;
            step.change(creature.id(), it -> it.withElevation(elevation).withClimbed(it.climbed() && elevation > 0));
            shift(step, creature, at);
        }
    }

    private static void shift(Step step, Creature creature, Square to) {
        if (!to.equals(creature.at())) {
            step.change(creature.id(), it -> it.withAt(to));
            step.log(LogEntry.of(LogKind.SHIFTED, creature).withWhere(Area.of(to)));
            step.hooks().shifted(step, creature.id());
        }
    }
}
