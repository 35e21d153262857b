package flashover.play;

import static flashover.grid.Routes.BLOCKED;
import static java.util.Objects.requireNonNull;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Footprint;
import flashover.grid.Routes;
import flashover.grid.Square;
import flashover.play.MovementObstacles.Here;
import flashover.rules.Condition;
import flashover.rules.CoreRules;
import flashover.rules.Feature;
import flashover.rules.MapEffect;
import flashover.rules.MovementMode;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** What moving costs one creature as things stand. */
public final class MovementCost {
    /** A path with its cost, the dangers that it would bring on this turn, the doors that it opens, the feet that it climbs up and down, and the hardest climb's DC or 0. */
    public record Route(
            List<Square> path,
            int feet,
            int diagonals,
            Area fire,
            Area fumes,
            Area hazards,
            boolean throughAFoe,
            List<Edge> doors,
            int up,
            int down,
            int climbDc,
            boolean getsOut) {}

    /** A climb that its movement runs out on: {@code after} so many squares of a path, it covers {@code height} feet of the face for {@code feet}. */
    public record PartClimb(int after, int height, int feet) {}

    private final CoreRules.Movement rule;
    private final Board board;
    private final Creature creature;
    private final Footprint footprint;
    private final Footprint squeezed;
    private final MovementObstacles obstacles;
    private final Area nearStairs;
    private final int diagonalsSoFar;
    private final boolean alternate;
    private final boolean prone;
    private final boolean amorphous;
    private final boolean squeezingIsDifficult;
    private final int pitClimbFeet;
    private final Set<Edge> doors;
    private final Area nearDoors;
    private final Ledges ledges;
    private final Area exits;

    /** The positions in each headwind, and where it blows from. */
    private final List<Map.Entry<Area, Square>> headwinds = new ArrayList<>();

    public MovementCost(Rules rules, Encounter encounter, Creature creature) {
        this(rules, encounter, creature, Set.of(), true);
    }

    /** For a creature that opens each shut door on its way, unless that is stuck, barred, locked or secret. */
    public static MovementCost openingDoors(Rules rules, Encounter encounter, Creature creature) {
        return of(rules, encounter, creature, true, true);
    }

    /** Unless it {@code climbsDown}, it steps off each ledge that it comes to. */
    public static MovementCost of(
            Rules rules, Encounter encounter, Creature creature, boolean opensDoors, boolean climbsDown) {
        Set<Edge> doors = new HashSet<>();
        if (!opensDoors) {
            return new MovementCost(rules, encounter, creature, doors, climbsDown);
        }
        encounter.board().barriers().forEach((edge, barrier) -> {
            if (barrier == Barrier.DOOR && encounter.building().jam(edge) == null) {
                doors.add(edge);
            }
        });
        if (doors.isEmpty()) {
            return new MovementCost(rules, encounter, creature, doors, climbsDown);
        }
        return new MovementCost(
                rules, encounter.with(encounter.board().opened(doors, true)), creature, doors, climbsDown);
    }

    private MovementCost(Rules rules, Encounter encounter, Creature creature, Set<Edge> doors, boolean climbsDown) {
        this.doors = doors;
        this.creature = creature;
        rule = rules.movement();
        board = encounter.board();
        footprint = creature.footprint();
        squeezed = footprint.squeezed();
        ledges = new Ledges(rules, encounter, creature, climbsDown);
        exits = board.extras().exits();
        // One that hangs on a face is on the ground again after its first step.
        obstacles = new MovementObstacles(rules, encounter, creature.setDown(board, creature.at()));
        nearStairs = footprint.over(board.landings());
        diagonalsSoFar = encounter.turn().spending(creature.id()).diagonals();
        prone = creature.has(Condition.PRONE);
        alternate = encounter.settings().alternateDiagonals();
        amorphous = creature.sheet().has(Feature.Trait.AMORPHOUS);
        squeezingIsDifficult = rules.squeezing().difficult();
        // The table's figure is for a climber who pays double.
        pitClimbFeet = rule.pitClimbFeet()
                / (creature.can(MovementMode.CLIMB, rules) || creature.can(MovementMode.FLY, rules) ? 2 : 1);
        nearDoors = footprint.over(Area.union(List.copyOf(doors), Edge::sides));
        for (Zone zone : encounter.zones()) {
            if (zone.effect().has(MapEffect.LastingArea.Property.HEADWIND)
                    && zone.layout() != null
                    && !zone.spares(rules, encounter, creature)) {
                zone.layout()
                        .anchor()
                        .forEach(source -> headwinds.add(Map.entry(footprint.over(zone.squares()), source)));
            }
        }
    }

    /** The safest ways from a square or, when not {@code careful}, the shortest. */
    public Routes routesFrom(Square start, boolean careful) {
        return new Routes(board, weights(careful), start);
    }

    RouteWeights weights(boolean careful) {
        // House rules may make the climb out of a pit cheaper than a step.
        return new RouteWeights(
                this, board, creature, obstacles, Math.min(Square.FEET, pitClimbFeet), alternate, careful);
    }

    /** Each step that can be taken from a square, with its feet, apart from any extra for a diagonal. */
    public void steps(Square from, ObjIntConsumer<Square> stepAndFeet) {
        for (Direction direction : Direction.ALL) {
            offer(from, from.step(direction), stepAndFeet);
        }
        climbs(from).forEach(to -> offer(from, to, stepAndFeet));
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
            int cost = feet(from, to);
            if (cost == BLOCKED) {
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

    /** Where so many feet run out on a face, or null if they don't. With nothing to be gained at all, a move is simply too far. */
    public @Nullable PartClimb partClimb(List<Square> path, int feet) {
        int after = board.relief().flat() ? path.size() : affords(path, feet);
        if (after == path.size()) {
            return null;
        }
        Ledges.Crossing crossing = ledges.between(after == 0 ? creature.at() : path.get(after - 1), path.get(after));
        Route before = measure(path.subList(0, after));
        int height = ledges.partOf(crossing, feet - before.feet());
        return !crossing.climbs()
                        || before.getsOut()
                        || feet(after == 0 ? creature.at() : path.get(after - 1), path.get(after)) == BLOCKED
                        || (height == 0 && after == 0)
                ? null
                : new PartClimb(
                        after,
                        height,
                        height * ledges.costTimes() + (crossing.rise() < 0 && height > 0 ? Square.FEET : 0));
    }

    /** As {@link #affords}, with one more if it can start on a face that it can't finish. */
    public int attempts(List<Square> path, int feet) {
        PartClimb part = partClimb(path, feet);
        return part != null && part.height() > 0 ? part.after() + 1 : affords(path, feet);
    }

    /** The feet of the first fall on a path, which is where the move would end, or 0 if there is none. */
    public int firstFall(List<Square> path) {
        Square from = creature.at();
        for (Square to : path) {
            Ledges.Crossing crossing = ledges.between(from, to);
            if (crossing.falls()) {
                return -crossing.rise();
            }
            from = to;
        }
        return 0;
    }

    Ledges ledges() {
        return ledges;
    }

    /** Measures a path from where the creature stands, as far as the first exit. Every step of it must be possible. */
    public Route measure(List<Square> path) {
        mustAllow(path);
        Area.Builder crossed = new Area.Builder();
        Set<Edge> opened = new LinkedHashSet<>();
        boolean throughAFoe = false;
        Square from = creature.at();
        int feet = 0;
        int diagonals = 0;
        int up = 0;
        int down = 0;
        int dc = 0;
        int entered = 0;
        boolean getsOut = false;
        while (entered < path.size() && !getsOut) {
            Square to = path.get(entered++);
            Ledges.Crossing crossing = ledges.between(from, to);
            up += Math.max(0, crossing.rise());
            down += Math.max(0, -crossing.rise());
            dc = Math.max(dc, crossing.dc());
            getsOut = onExit(to);
            feet += feet(from, to) + (diagonal(from, to) ? extraFor(++diagonals) : 0);
            crossed.add(creature.squaresAt(board, to));
            opened.addAll(doorsBetween(from, to));
            throughAFoe |= obstacles.at(to).foe();
            from = to;
        }
        Area squares = crossed.build();
        return new Route(
                List.copyOf(path.subList(0, entered)),
                feet,
                diagonals,
                squares.within(obstacles.fire),
                squares.within(obstacles.fumes),
                squares.within(obstacles.hazards),
                throughAFoe,
                List.copyOf(opened),
                up,
                down,
                dc,
                getsOut);
    }

    /** The doors that have to be opened for one step. */
    List<Edge> doorsBetween(Square from, Square to) {
        if ((!nearDoors.contains(from) && !nearDoors.contains(to)) || from.stepsTo(to) > 1) {
            return List.of();
        }
        Area swept = creature.squaresAt(board, from)
                .plus(creature.squaresAt(board, to))
                .plus(Area.between(from, to));
        List<Edge> crossed = new ArrayList<>();
        for (Square square : swept) {
            for (Direction side : List.of(Direction.EAST, Direction.SOUTH)) {
                if (board.barrier(square.x(), square.y(), side) == Barrier.OPEN_DOOR
                        && swept.contains(square.step(side))
                        && doors.contains(Edge.of(square, side))) {
                    crossed.add(Edge.of(square, side));
                }
            }
        }
        return crossed;
    }

    void mustAllow(List<Square> path) {
        Square from = creature.at();
        for (Square to : path) {
            if (feet(from, to) == BLOCKED) {
                throw new Interruption.Refusal(Names.isolated(creature.name()) + " can't step from " + from + " to "
                        + to + ": " + obstacle(from, to) + ".");
            }
            from = to;
        }
    }

    /** For the nth diagonal of a path. */
    private int extraFor(int diagonal) {
        return alternate && (diagonalsSoFar + diagonal) % 2 == 0 ? Square.FEET : 0;
    }

    private void offer(Square from, Square to, ObjIntConsumer<Square> steps) {
        int feet = feet(from, to);
        if (feet != BLOCKED) {
            steps.accept(to, feet);
        }
    }

    List<Square> climbs(Square from) {
        return nearStairs.contains(from) ? footprint.climbs(board, from) : List.of();
    }

    /** The feet that one step costs, apart from any extra for its diagonal, or {@code BLOCKED}. */
    private int feet(Square from, Square to) {
        return feet(from, to, obstacles.at(to));
    }

    int feet(Square from, Square to, Here entered) {
        Direction direction = Direction.between(from, to);
        boolean walks = direction != null && squeezed.steps(board, from, direction);
        if ((!walks && !climbs(from).contains(to)) || obstacles.entersRubble(from, to)) {
            return BLOCKED;
        }
        if (obstacles.inPit(from) && !obstacles.inPit(to)) {
            return pitClimbFeet + ledges.between(from, to).feet();
        }
        boolean squeezes =
                !amorphous && (entered.squeezing() || (walks && squeezesPastCorner(from, requireNonNull(direction))));
        boolean difficult = entered.difficult() || (squeezes && squeezingIsDifficult);
        int effects = (difficult ? 1 : 0)
                + (prone ? 1 : 0)
                + (entered.water() ? 1 : 0)
                + (upwind(from, to) ? 1 : 0)
                + (squeezes && !squeezingIsDifficult ? 1 : 0);
        return (walks ? Square.FEET : rule.stairsFeet())
                + effects * rule.hindranceFeet()
                + (walks ? ledges.between(from, to).feet() : 0);
    }

    boolean onExit(Square position) {
        return !exits.isEmpty() && creature.squaresAt(board, position).overlaps(exits);
    }

    private boolean upwind(Square from, Square to) {
        return !headwinds.isEmpty()
                && headwinds.stream()
                        .anyMatch(wind -> wind.getKey().contains(to)
                                && wind.getValue().stepsTo(to) < wind.getValue().stepsTo(from));
    }

    /** A body may fit at both ends of a step, and still have to squeeze between them. */
    private boolean squeezesPastCorner(Square from, Direction direction) {
        return footprint.span() > 1 && footprint.fits(board, from) && !footprint.steps(board, from, direction);
    }

    private String obstacle(Square from, Square to) {
        if (board.solid(to)) {
            return board.contains(to) ? "it is solid" : "it is off the map";
        }
        if (obstacles.entersRubble(from, to)) {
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

    static boolean diagonal(Square from, Square to) {
        return Math.abs(from.x() - to.x()) == 1 && Math.abs(from.y() - to.y()) == 1;
    }
}
