package flashover.importers;

import static java.util.Comparator.comparingDouble;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/**
 * A lattice as squares and edges. An edge takes whatever crosses the line between its squares' centres, which seals every room. Doors
 * and passages that no such line runs through are then cut, a square wide, out of what lies beside them.
 */
final class GridSnapper {
    private static final Stroke CUT = new Stroke(new LineSegment(), Stroke.Kind.WALL);

    /** A way round that is no more than this many squares longer will do. */
    private static final int DETOUR = 4;

    private static final double WIDEST_SINGLE_DOOR = 1.3;

    private final FineGrid lattice;
    private final Area all;
    private final Map<Edge, Stroke> edges = new LinkedHashMap<>();
    private final Map<Square, Integer> taken = new HashMap<>();
    private final Set<Square> needed = new HashSet<>();

    GridSnapper(FineGrid lattice) {
        this.lattice = lattice;
        all = Area.block(new Square(0, 0), lattice.width(), lattice.height());
        for (Square square : all) {
            trace(square, Direction.EAST);
            trace(square, Direction.SOUTH);
        }
        narrowDoors();
        NarrowPassages trails = new NarrowPassages(lattice);
        cutOpenings(trails);
        for (List<Integer> trail : trails.betweenCentres(this::plainlyJoined)) {
            List<Square> squares = squares(trail);
            int region = lattice.region(trail.get(0));
            if (!joined(squares.get(0), squares.get(squares.size() - 1), squares.size() + DETOUR)) {
                cut(squares, squares.size(), region, region, null);
            }
        }
    }

    int width() {
        return lattice.width();
    }

    int height() {
        return lattice.height();
    }

    Map<Edge, Stroke> edges() {
        return edges;
    }

    /** Whether a square's centre is inside a thick wall. */
    boolean buried(Square square) {
        return !lattice.hasRoom(region(square));
    }

    /** The region of the lattice at a place, or -1 off the map. */
    int region(Coordinate place) {
        int point = lattice.point(place);
        return point < 0 ? -1 : lattice.region(point);
    }

    int region(Square square) {
        return taken.getOrDefault(square, lattice.region(lattice.centre(square)));
    }

    private void trace(Square square, Direction side) {
        if (!all.contains(square.step(side))) {
            return;
        }
        Stroke met = null;
        int point = lattice.centre(square);
        for (int step = 0; step < FineGrid.FINE; step++) {
            met = FineGrid.stronger(met, lattice.between(point, side));
            point = lattice.next(point, side);
        }
        if (met != null) {
            put(Edge.of(square, side), met);
        }
    }

    private void put(Edge edge, Stroke stroke) {
        edges.put(edge, stroke);
        if (stroke.opening()) {
            needed.addAll(List.of(edge.a(), edge.b()));
        }
    }

    /** A door of one square that straddles two keeps the edge nearer to its middle, unless the other leads somewhere else. */
    private void narrowDoors() {
        Map<Stroke, List<Edge>> claimed = new LinkedHashMap<>();
        edges.forEach((edge, stroke) -> {
            if (stroke.opening() && stroke.length() < WIDEST_SINGLE_DOOR) {
                claimed.computeIfAbsent(stroke, it -> new ArrayList<>()).add(edge);
            }
        });
        claimed.forEach((door, pair) -> {
            if (pair.size() == 2
                    && pair.get(0).upright() == pair.get(1).upright()
                    && plainlyJoined(pair.get(0).a(), pair.get(1).a())
                    && plainlyJoined(pair.get(0).b(), pair.get(1).b())) {
                edges.put(
                        Collections.max(
                                pair,
                                comparingDouble(edge -> door.line()
                                        .midPoint()
                                        .distance(new Coordinate(
                                                (edge.a().x() + edge.b().x() + 1) / 2.0,
                                                (edge.a().y() + edge.b().y() + 1) / 2.0)))),
                        CUT);
            }
        });
    }

    /** Each opening that has no edge yet gets the one nearest to its middle. */
    private void cutOpenings(NarrowPassages trails) {
        Set<Stroke> traced = new HashSet<>(edges.values());
        Map<Stroke, List<Integer>> middles = new LinkedHashMap<>();
        for (int point = 0; point < lattice.points(); point++) {
            for (Direction side : List.of(Direction.EAST, Direction.SOUTH)) {
                Stroke stroke = lattice.between(point, side);
                if (stroke != null && stroke.opening() && !traced.contains(stroke)) {
                    middles.merge(
                            stroke,
                            List.of(point, lattice.next(point, side)),
                            BinaryOperator.minBy(comparingDouble(step -> lattice.place(step.get(0))
                                    .distance(stroke.line().midPoint()))));
                }
            }
        }
        middles.forEach((opening, step) -> {
            List<Integer> before = new ArrayList<>(trails.toCentre(step.get(0)));
            List<Integer> after = trails.toCentre(step.get(1));
            if (!before.isEmpty() && !after.isEmpty()) {
                Collections.reverse(before);
                List<Square> squares = squares(Lists.concat(before, after));
                List<Square> beyond = squares(after);
                int near = lattice.region(step.get(0));
                int far = lattice.region(step.get(1));
                int door = 1;
                while (door < squares.size() - 1
                        && !(beyond.contains(squares.get(door)) && region(squares.get(door)) != near)) {
                    door++;
                }
                cut(squares, door, near, far, opening);
            }
        });
    }

    /** The squares that a trail passes through, without its loops. */
    private List<Square> squares(List<Integer> trail) {
        Map<Square, Integer> places = new HashMap<>();
        List<Square> squares = new ArrayList<>();
        for (int point : trail) {
            Square square = lattice.square(point);
            Integer place = places.putIfAbsent(square, squares.size());
            if (place == null) {
                squares.add(square);
            }
            while (place != null && squares.size() > place + 1) {
                places.remove(squares.remove(squares.size() - 1));
            }
        }
        return squares;
    }

    /**
     * Opens a chain of squares, with the opening before the one at {@code door}. A square that it has to take from somewhere else is
     * walled off from there, and is never one that another way needs.
     */
    private void cut(List<Square> chain, int door, int near, int far, @Nullable Stroke opening) {
        IntUnaryOperator wanted = i -> i < door ? near : far;
        if (IntStream.range(0, chain.size())
                .anyMatch(i -> region(chain.get(i)) != wanted.applyAsInt(i) && needed.contains(chain.get(i)))) {
            return;
        }
        List<Integer> strangers = IntStream.range(1, chain.size() - 1)
                .filter(i -> region(chain.get(i)) != wanted.applyAsInt(i)
                        || !(needed.contains(chain.get(i))
                                || open(chain.get(i), chain.get(i - 1))
                                || open(chain.get(i), chain.get(i + 1))))
                .boxed()
                .toList();
        for (int i : strangers) {
            Square square = chain.get(i);
            taken.put(square, wanted.applyAsInt(i));
            Direction.STRAIGHT.stream()
                    .filter(side -> all.contains(square.step(side)))
                    .forEach(side -> edges.put(Edge.of(square, side), CUT));
        }
        for (int i = 1; i < chain.size(); i++) {
            Edge edge = new Edge(chain.get(i - 1), chain.get(i));
            if (i == door && opening != null) {
                put(edge, opening);
            } else {
                edges.remove(edge);
            }
        }
        needed.addAll(chain);
    }

    private boolean open(Square one, Square other) {
        return !edges.containsKey(new Edge(one, other));
    }

    private boolean plainlyJoined(Square one, Square other) {
        return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y()) == 1 && open(one, other);
    }

    private boolean joined(Square from, Square to, int mostSteps) {
        Set<Square> seen = new HashSet<>(Set.of(from));
        List<Square> front = List.of(from);
        for (int steps = 0; steps < mostSteps && !seen.contains(to); steps++) {
            List<Square> next = new ArrayList<>();
            for (Square square : front) {
                for (Direction side : Direction.STRAIGHT) {
                    Square beside = square.step(side);
                    if (all.contains(beside) && open(square, beside) && seen.add(beside)) {
                        next.add(beside);
                    }
                }
            }
            front = next;
        }
        return seen.contains(to);
    }
}
