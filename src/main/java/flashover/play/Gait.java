package flashover.play;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Footprint;
import flashover.grid.Routes;
import flashover.grid.Square;
import flashover.grid.Tariff;
import flashover.play.Footing.Mark;
import flashover.rules.Condition;
import flashover.rules.Core;
import flashover.rules.Names;
import flashover.rules.Rules;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** What moving costs one creature as things stand, and which way it would rather go. */
public final class Gait {
    // A route is chosen by these weights, in hundredths of a foot: it goes far round to stay out of danger, and of
    // equal routes takes the one with the fewest diagonals, which is the one that looks straightest.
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
    private final Footing footing;
    private final int diagonalsSoFar;
    private final boolean alternate;
    private final boolean prone;

    public Gait(Rules rules, Encounter encounter, Creature creature) {
        this.creature = creature;
        rule = rules.movement();
        board = encounter.board();
        footprint = creature.footprint();
        footing = new Footing(rules, encounter, creature);
        diagonalsSoFar = encounter.turn().effort(creature.id()).diagonals();
        prone = creature.has(Condition.PRONE);
        alternate = encounter.settings().alternateDiagonals();
    }

    /** The safest ways from a square or, when not {@code careful}, the shortest. */
    public Routes routesFrom(Square start, boolean careful) {
        return new Routes(tariff(careful), start);
    }

    private Tariff tariff(boolean careful) {
        return new Tariff(
                board,
                footing.marked(),
                (from, to, diagonal) -> weight(feet(Square.FEET, false, from, to), from, to, diagonal, careful),
                footing.irregular(),
                (from, steps) -> weighedSteps(from, careful, steps));
    }

    void weighedSteps(Square from, boolean careful, ObjIntConsumer<Square> stepAndWeight) {
        int marks = footing.at(from);
        steps(
                from,
                (to, feet) ->
                        stepAndWeight.accept(to, weight(feet, marks, footing.at(to), diagonal(from, to), careful)));
    }

    /** Each step that can be taken from a square, with its feet, apart from any extra for a diagonal. */
    public void steps(Square from, ObjIntConsumer<Square> stepAndFeet) {
        int marks = footing.at(from);
        for (Direction direction : Direction.ALL) {
            offer(from, marks, from.step(direction), stepAndFeet);
        }
        footprint.climbs(board, from).forEach(to -> offer(from, marks, to, stepAndFeet));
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
                squares.within(footing.fire),
                squares.within(footing.fumes),
                squares.within(footing.hazards));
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

    private void offer(Square from, int fromMarks, Square to, ObjIntConsumer<Square> steps) {
        Integer feet = cost(from, fromMarks, to);
        if (feet != null) {
            steps.accept(to, feet);
        }
    }

    /** Even a step that house rules make free weighs something, or a route could wander. */
    private int weight(int feet, int fromMarks, int toMarks, boolean diagonal, boolean careful) {
        int weight = Math.max(1, feet * PER_FOOT);
        if (diagonal) {
            weight += alternate ? Square.FEET * PER_FOOT / 2 : DIAGONAL;
        }
        if (careful) {
            weight += Mark.DANGER.in(toMarks) ? FIRE : 0;
            weight += Mark.FUMES.in(toMarks) && !Mark.FUMES.in(fromMarks) ? FUMES : 0;
        }
        return weight;
    }

    /** The feet that one step costs, apart from any extra for its diagonal. Null if it can't be taken. */
    private @Nullable Integer cost(Square from, Square to) {
        return cost(from, footing.at(from), to);
    }

    private @Nullable Integer cost(Square from, int fromMarks, Square to) {
        Direction direction = Direction.between(from, to);
        boolean walks = direction != null && footprint.squeezed().steps(board, from, direction);
        if ((!walks && !footprint.climbs(board, from).contains(to)) || footing.entersRubble(from, to)) {
            return null;
        }
        boolean scrapes = walks
                && footprint.span() > 1
                && !Mark.TIGHT.in(fromMarks)
                && !footprint.steps(board, from, requireNonNull(direction));
        return feet(walks ? Square.FEET : rule.stairsFeet(), scrapes, fromMarks, footing.at(to));
    }

    private int feet(int unhindered, boolean scrapes, int fromMarks, int toMarks) {
        if (Mark.PIT.in(fromMarks) && !Mark.PIT.in(toMarks)) {
            return rule.pitClimbFeet();
        }
        int hindrances = (scrapes || Mark.TIGHT.in(toMarks) ? 1 : 0)
                + (prone ? 1 : 0)
                + (Mark.CROWDED.in(toMarks) ? 1 : 0)
                + (Mark.WET.in(toMarks) ? 1 : 0)
                + (Mark.ROUGH.in(toMarks) ? 1 : 0);
        return unhindered + hindrances * rule.hindranceFeet();
    }

    private String obstacle(Square from, Square to) {
        if (board.solid(to)) {
            return board.contains(to) ? "it is solid" : "it is off the map";
        }
        if (footing.entersRubble(from, to)) {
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

    private static boolean diagonal(Square from, Square to) {
        return Math.abs(from.x() - to.x()) == 1 && Math.abs(from.y() - to.y()) == 1;
    }
}
