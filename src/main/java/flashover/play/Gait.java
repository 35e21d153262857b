package flashover.play;

import static java.util.Objects.requireNonNull;

import flashover.building.Flames;
import flashover.building.Fumes;
import flashover.encounter.Creature;
import flashover.encounter.Effort;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Interruption;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Footprint;
import flashover.grid.Routes;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Condition;
import flashover.rules.Core;
import flashover.rules.Names;
import flashover.rules.Rules;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What moving costs one creature as things stand, and which way it would rather go. */
public final class Gait {
    // A route is chosen by these weights, in hundredths of a foot: it goes far round to stay out of danger, and of
    // equal
    // routes takes the one with the fewest diagonals, which is the one that looks straightest.
    private static final int PER_FOOT = 100;
    private static final int FIRE = 200 * PER_FOOT;
    private static final int FUMES = 20 * PER_FOOT;
    private static final int DIAGONAL = 1;

    /** A path with its cost, and the dangers that it would bring on this turn. */
    public record Route(List<Square> path, int feet, int diagonals, Area fire, Area fumes, Area hazards) {}

    private final Core.Movement rule;
    private final Board board;
    private final Creature creature;
    private final Footprint footprint;
    private final Area others;
    private final Area fire;
    private final Area fumes;
    private final Area hazards;
    private final Area rivers;
    private final Area swarms;
    private final int diagonalsSoFar;
    private final boolean alternate;

    public Gait(Rules rules, Encounter encounter, Creature creature) {
        this.creature = creature;
        rule = rules.movement();
        board = encounter.board();
        footprint = creature.footprint();
        others = encounter.inTheWayOf(creature);
        Effort effort = encounter.turn().effort(creature.id());
        boolean fireproof = Flames.immune(rules, creature) || effort.faced().contains(Purpose.FIRE_SAVE);
        fire = fireproof ? Area.NONE : Flames.reaching(rules, encounter, creature);
        fumes = effort.faced().contains(Purpose.FUMES_SAVE) ? Area.NONE : Fumes.threatening(encounter, creature);
        Function<Hazard, Area> deepEnough = it -> creature.elevation() == 0
                ? it.covered()
                : it.covered().filter(square -> it.heightAt(board, square).feet() >= creature.elevation());
        hazards = Area.union(
                Lists.minus(
                        encounter.hazards(),
                        it -> !it.running()
                                && (it.covered().isEmpty()
                                        || it.heightAt(board, it.covered().first())
                                                        .feet()
                                                == 0)),
                deepEnough);
        rivers = Area.union(Lists.minus(encounter.hazards(), it -> !it.river() || !it.running()), deepEnough);
        swarms = encounter.swarming();
        diagonalsSoFar = effort.diagonals();
        alternate = encounter.settings().alternateDiagonals();
    }

    /** The safest ways from a square or, when not {@code careful}, the shortest. */
    public Routes routesFrom(Square start, boolean careful) {
        return new Routes(
                board,
                start,
                (from, steps) -> steps(from, (to, feet) -> steps.accept(to, weight(from, to, feet, careful))));
    }

    /** Each step that can be taken from a square, with its feet, apart from any extra for a diagonal. */
    public void steps(Square from, ObjIntConsumer<Square> stepAndFeet) {
        for (Direction direction : Direction.ALL) {
            offer(from, from.step(direction), stepAndFeet);
        }
        footprint.climbs(board, from).forEach(to -> offer(from, to, stepAndFeet));
    }

    public static int standingFeet(Rules rules, Encounter encounter, Creature creature) {
        return encounter.speed(rules, creature) * rules.movement().standingPercent() / 100;
    }

    /** How many squares of a path so many feet pay for, up to the first step that can't be taken. */
    public int affords(List<Square> path, int feet) {
        Square from = creature.at();
        int left = feet;
        int diagonals = 0;
        for (int taken = 0; taken < path.size(); taken++) {
            Square to = path.get(taken);
            Integer cost = cost(from, to);
            if (cost == null) {
                return taken;
            }
            left -= cost + (diagonal(from, to) ? extraFor(++diagonals) : 0);
            if (left < 0) {
                return taken;
            }
            from = to;
        }
        return path.size();
    }

    /** Measures a path from where the creature stands. Every step of it must be possible. */
    public Route measure(List<Square> path) {
        Area.Builder crossed = new Area.Builder();
        Square from = creature.at();
        int feet = 0;
        int diagonals = 0;
        for (Square to : path) {
            feet += requireNonNull(cost(from, to)) + (diagonal(from, to) ? extraFor(++diagonals) : 0);
            crossed.add(creature.squaresAt(board, to));
            from = to;
        }
        Area squares = crossed.build();
        return new Route(
                List.copyOf(path),
                feet,
                diagonals,
                squares.within(fire),
                squares.within(fumes),
                squares.within(hazards));
    }

    void mustAllow(List<Square> path) {
        Square from = creature.at();
        for (Square to : path) {
            if (cost(from, to) == null) {
                throw new Interruption.Refusal(
                        creature.name() + " can't step from " + from + " to " + to + ": " + obstacle(from, to) + ".");
            }
            from = to;
        }
    }

    /** For the nth diagonal of a path. */
    private int extraFor(int diagonal) {
        return alternate && (diagonalsSoFar + diagonal) % 2 == 0 ? Square.FEET : 0;
    }

    private void offer(Square from, Square to, ObjIntConsumer<Square> steps) {
        Integer feet = cost(from, to);
        if (feet != null) {
            steps.accept(to, feet);
        }
    }

    private int weight(Square from, Square to, int feet, boolean careful) {
        int weight = feet * PER_FOOT;
        if (diagonal(from, to)) {
            weight += alternate ? Square.FEET * PER_FOOT / 2 : DIAGONAL;
        }
        if (careful) {
            weight += under(to, it -> fire.contains(it) || hazards.contains(it) || lies(it, Terrain.PIT)) ? FIRE : 0;
            weight += under(to, fumes::contains) && !under(from, fumes::contains) ? FUMES : 0;
        }
        return weight;
    }

    /** The feet that one step costs, apart from any extra for its diagonal. Null if it can't be taken. */
    private @Nullable Integer cost(Square from, Square to) {
        Direction direction = Direction.between(from, to);
        boolean walks = direction != null && footprint.squeezed().steps(board, from, direction);
        if ((!walks && !footprint.climbs(board, from).contains(to)) || entersRubble(from, to)) {
            return null;
        }
        boolean squeezes = footprint.span() > 1
                && (!footprint.fits(board, to)
                        || (walks
                                && footprint.fits(board, from)
                                && !footprint.steps(board, from, requireNonNull(direction))));
        int hindrances = (squeezes ? 1 : 0)
                + (creature.has(Condition.PRONE) ? 1 : 0)
                + (under(to, others::contains) ? 1 : 0)
                + (under(to, it -> lies(it, Terrain.WATER) || rivers.contains(it)) ? 1 : 0)
                + (creature.elevation() == 0
                                && under(to, it -> board.terrain(it).difficult() || swarms.contains(it))
                        ? 1
                        : 0);
        if (lies(from, Terrain.PIT) && !lies(to, Terrain.PIT)) {
            return rule.pitClimbFeet();
        }
        return (walks ? Square.FEET : rule.stairsFeet()) + hindrances * rule.hindranceFeet();
    }

    private String obstacle(Square from, Square to) {
        if (board.solid(to)) {
            return board.contains(to) ? "it is solid" : "it is off the map";
        }
        if (entersRubble(from, to)) {
            return "rubble is in the way";
        }
        Direction direction = Direction.between(from, to);
        if (direction == null) {
            return "they are not neighbours";
        }
        if (board.walks(from.x(), from.y(), direction)) {
            return "the gap is too narrow";
        }
        return direction.diagonal()
                ? "a corner is in the way"
                : "a " + Names.id(board.barrier(new Edge(from, to))).replace('-', ' ') + " is in the way";
    }

    /** A large creature that is partly in rubble can still back out of it. */
    private boolean entersRubble(Square from, Square to) {
        return under(
                to,
                it -> lies(it, Terrain.RUBBLE)
                        && !creature.squaresAt(board, from).contains(it));
    }

    private static boolean diagonal(Square from, Square to) {
        return Math.abs(from.x() - to.x()) == 1 && Math.abs(from.y() - to.y()) == 1;
    }

    /** Terrain matters only to a creature on the ground. */
    private boolean lies(Square square, Terrain terrain) {
        return creature.elevation() == 0 && board.terrain(square) == terrain;
    }

    private boolean under(Square position, Predicate<Square> test) {
        int span = footprint.at(board, position).span();
        for (int i = 0; i < span * span; i++) {
            if (test.test(position.plus(i % span, i / span))) {
                return true;
            }
        }
        return false;
    }
}
