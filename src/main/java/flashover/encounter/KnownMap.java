package flashover.encounter;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Relief;
import flashover.grid.Square;
import flashover.grid.Terrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The map as it looked when each square was last seen. A shut secret door is a wall in it, and so is the face of a rock.
 * It is made of areas alone, so that it can be moved and cut with the map.
 */
public record KnownMap(
        Area floor,
        Area stone,
        Area stairs,
        Area exits,
        Map<Terrain, Area> terrain,
        Map<Integer, Area> heights,
        List<Sides> sides) {
    static final KnownMap BLANK =
            new KnownMap(Area.NONE, Area.NONE, Area.NONE, Area.NONE, Map.of(), Map.of(), List.of());

    /** The squares that have this barrier on this side. */
    public record Sides(Direction side, Barrier barrier, Area squares) {
        public Sides {
            if (side.diagonal()) {
                throw new IllegalArgumentException("a square's side is north, east, south or west");
            }
        }
    }

    public KnownMap {
        terrain = new TreeMap<>(terrain);
        terrain.values().removeIf(Area::isEmpty);
        terrain = Collections.unmodifiableMap(terrain);
        heights = new TreeMap<>(heights);
        heights.values().removeIf(Area::isEmpty);
        heights.keySet().forEach(feet -> Bounds.check("a floor's height", feet, -Relief.MOST_FEET, Relief.MOST_FEET));
        heights = Collections.unmodifiableMap(heights);
        sides = Lists.minus(sides, it -> it.squares().isEmpty());
    }

    KnownMap seeing(Board board, Area seen) {
        Map<Terrain, Area> lying = new TreeMap<>();
        for (Terrain kind : Terrain.values()) {
            if (kind != Terrain.CLEAR) {
                lying.put(
                        kind, LastSeen.updated(terrain.getOrDefault(kind, Area.NONE), seen, board.where(kind::equals)));
            }
        }
        Map<Integer, Area> raised = new TreeMap<>(heights);
        raised.replaceAll((feet, area) -> area.minus(seen));
        board.relief().floors().areas().forEach((feet, area) -> raised.merge(feet, area.within(seen), Area::plus));
        Area stoneRooms =
                Area.union(board.rooms().holding(seen), room -> room.label().stone() ? room.area() : Area.NONE);
        return new KnownMap(
                LastSeen.updated(floor, seen, board.all(Ground.FLOOR)),
                LastSeen.updated(stone, seen, stoneRooms),
                LastSeen.updated(stairs, seen, board.landings()),
                LastSeen.updated(exits, seen, board.extras().exits()),
                lying,
                raised,
                sidesSeeing(board, seen));
    }

    KnownMap mapped(UnaryOperator<Area> change) {
        Map<Terrain, Area> moved = new TreeMap<>(terrain);
        moved.replaceAll((kind, area) -> change.apply(area));
        Map<Integer, Area> raised = new TreeMap<>(heights);
        raised.replaceAll((feet, area) -> change.apply(area));
        return new KnownMap(
                change.apply(floor),
                change.apply(stone),
                change.apply(stairs),
                change.apply(exits),
                moved,
                raised,
                sides.stream()
                        .map(it -> new Sides(it.side(), it.barrier(), change.apply(it.squares())))
                        .toList());
    }

    /** An edge that is seen from one side is learned for both of its squares, so that the two never disagree. */
    private List<Sides> sidesSeeing(Board board, Area seen) {
        List<Edge> edges = edgesBeside(board, seen);
        List<Square> border = seen.border().squares();
        List<Sides> learned = new ArrayList<>();
        for (Direction side : Direction.STRAIGHT) {
            Area.Builder inView = new Area.Builder();
            inView.add(seen);
            Map<Barrier, Area.Builder> found = new EnumMap<>(Barrier.class);
            Consumer<Square> look = square -> {
                if (board.contains(square) && (seen.contains(square) || seen.contains(square.step(side)))) {
                    inView.add(square);
                    found.computeIfAbsent(outwardly(board, square, side), kind -> new Area.Builder())
                            .add(square);
                }
            };
            for (Square square : border) {
                look.accept(square);
                look.accept(square.step(side.opposite()));
            }
            for (Edge edge : edges) {
                if (edge.upright() == (side.dx() != 0)) {
                    look.accept(side.dx() + side.dy() > 0 ? edge.a() : edge.b());
                }
            }
            Area looked = inView.build();
            for (Barrier barrier : Barrier.values()) {
                if (barrier != Barrier.NONE) {
                    Area now = found.getOrDefault(barrier, new Area.Builder()).build();
                    learned.add(new Sides(side, barrier, LastSeen.updated(squaresWith(side, barrier), looked, now)));
                }
            }
        }
        return learned;
    }

    /** The edges of these squares that have a barrier, each once. */
    private static List<Edge> edgesBeside(Board board, Area squares) {
        List<Edge> edges = new ArrayList<>();
        for (Square square : squares) {
            for (Direction side : Direction.STRAIGHT) {
                if (board.barrier(square.x(), square.y(), side) != Barrier.NONE
                        && (side.dx() + side.dy() > 0 || !squares.contains(square.step(side)))) {
                    edges.add(Edge.of(square, side));
                }
            }
        }
        return edges;
    }

    private Area squaresWith(Direction side, Barrier barrier) {
        return Area.union(sides, it -> it.side() == side && it.barrier() == barrier ? it.squares() : Area.NONE);
    }

    /** Rock has to look like any other wall, or a wall with none behind it would give a secret room away. */
    private static Barrier outwardly(Board board, Square square, Direction side) {
        Square next = square.step(side);
        boolean rim = !board.contains(next)
                || board.storeys().lieApartAt(square)
                || board.storeys().lieApartAt(next);
        boolean floor = board.ground(square) == Ground.FLOOR || board.ground(next) == Ground.FLOOR;
        boolean rock = rim ? floor : (board.solid(square) || board.solid(next));
        Barrier barrier = board.barrier(square.x(), square.y(), side);
        return switch (barrier) {
            case NONE, FORCE -> rock ? Barrier.WALL : Barrier.NONE;
            case SECRET_DOOR -> Barrier.WALL;
            case OPEN_SECRET_DOOR -> Barrier.OPEN_DOOR;
            default -> barrier;
        };
    }
}
