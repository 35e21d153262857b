package flashover.importers;

import static java.util.Comparator.comparing;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Stairs;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An export of Watabou's Dwellings. Its cells are coarse, so each is two squares a side. */
public record Dwelling(
        List<Storey> floors, @Nullable Side exit, @Nullable Side spiral) {
    private static final int CELL = 2;
    private static final int YARD = 3;
    private static final int STOREY_FEET = 10;
    private static final int HIGHEST_LEVEL = 99;

    /** {@code i} is its row and {@code j} its column. */
    public record Cell(int i, int j) {
        public Cell {
            Bounds.check("i", i, -Board.LARGEST, Board.LARGEST);
            Bounds.check("j", j, -Board.LARGEST, Board.LARGEST);
        }
    }

    public enum Compass {
        N,
        E,
        S,
        W;

        Direction direction() {
            return Direction.STRAIGHT.get(ordinal());
        }
    }

    public record Side(Cell cell, Compass dir) {}

    public record Chamber(@Nullable String name, List<Cell> cells) {}

    /** With no type it is a doorway, and the type {@code NULL} is no wall at all. */
    public record Door(Side edge, @Nullable String type) {}

    public record Flight(Cell cell, boolean up) {}

    public record Storey(int level, List<Chamber> rooms, List<Door> doors, List<Side> windows, List<Flight> stairs) {
        public Storey {
            Bounds.check("level", level, -HIGHEST_LEVEL, HIGHEST_LEVEL);
        }
    }

    /** The ground floor comes first, in a yard, then the upper storeys, then the cellars. */
    public ImportedMap map() {
        List<Cell> cells = floors.stream()
                .flatMap(it -> it.rooms().stream())
                .flatMap(it -> it.cells().stream())
                .toList();
        if (cells.isEmpty() || floors.stream().map(Storey::level).distinct().count() < floors.size()) {
            throw new IllegalArgumentException(
                    "floors: " + (cells.isEmpty() ? "the building has no rooms" : "two have the same level"));
        }
        IntSummaryStatistics rows = cells.stream().mapToInt(Cell::i).summaryStatistics();
        IntSummaryStatistics columns = cells.stream().mapToInt(Cell::j).summaryStatistics();
        int across = (columns.getMax() - columns.getMin() + 1) * CELL;
        int height = (rows.getMax() - rows.getMin() + 1) * CELL + 2 * YARD;
        int width = across + 2 * YARD + (floors.size() - 1) * (across + CELL) + (floors.size() > 1 ? 1 : 0);
        ImportedMap.mustFit(width, height);
        BoardBuilder draft = new BoardBuilder(width, height)
                .ground(Area.block(new Square(0, 0), across + 2 * YARD, height), Ground.OUTDOORS);
        NavigableMap<Integer, Plot> plots = new TreeMap<>();
        for (Storey storey : floors.stream()
                .sorted(comparing((Storey it) -> it.level() < 0).thenComparing(it -> Math.abs(it.level())))
                .toList()) {
            int left = plots.isEmpty() ? YARD : 2 * YARD - 1 + plots.size() * (across + CELL);
            Plot plot = new Plot(storey, new Square(left - columns.getMin() * CELL, YARD - rows.getMin() * CELL));
            plot.draw(draft, plots.isEmpty() ? exit : null);
            plots.put(storey.level(), plot);
        }
        plots.forEach((level, lower) -> {
            Plot upper = plots.get(level + 1);
            if (upper != null) {
                link(draft, lower, upper);
            }
        });
        return ImportedMap.of(draft.build());
    }

    /** Flights up and down from one cell take different squares of it. */
    private void link(BoardBuilder draft, Plot lower, Plot upper) {
        int corner = Math.floorMod(lower.storey().level(), CELL);
        Stream<Cell> straight = Stream.concat(
                        lower.storey().stairs().stream().filter(Flight::up),
                        upper.storey().stairs().stream().filter(it -> !it.up()))
                .map(Flight::cell);
        Stream<Cell> winding =
                Stream.ofNullable(lower.storey().level() >= 0 ? spiral : null).map(Side::cell);
        Area below = lower.floor();
        Area above = upper.floor();
        Stream.concat(straight, winding)
                .distinct()
                .map(cell -> new Stairs(
                        lower.corner(cell).plus(corner, 1), upper.corner(cell).plus(corner, 1)))
                .filter(flight -> below.contains(flight.a()) && above.contains(flight.b()))
                .forEach(draft::stairs);
    }

    /** One storey, and where cell (0, 0) of it lies on the map. */
    private record Plot(Storey storey, Square origin) {
        Square corner(Cell cell) {
            return origin.plus(cell.j() * CELL, cell.i() * CELL);
        }

        Area floor() {
            return Area.union(storey.rooms(), this::area);
        }

        void draw(BoardBuilder draft, @Nullable Side frontDoor) {
            int level = storey.level();
            for (Chamber room : Lists.minus(storey.rooms(), it -> it.cells().isEmpty())) {
                Area area = area(room);
                String name = ImportedMap.line(room.name());
                draft.ground(area, Ground.FLOOR)
                        .wall(area)
                        .label(new RoomLabel(
                                area.first(),
                                level >= 0
                                        ? name
                                        : ImportedMap.line(
                                                name == null
                                                        ? "Cellar"
                                                        : name.toLowerCase(Locale.ROOT)
                                                                        .contains("cellar")
                                                                ? name
                                                                : name + " (cellar)"),
                                null,
                                null,
                                level < 0,
                                level != 0 ? level * STOREY_FEET : null,
                                false));
            }
            Area floor = floor();
            storey.windows().forEach(window -> open(draft, floor, window, 1, Barrier.WINDOW));
            for (Door door : storey.doors()) {
                boolean wallless = "null".equalsIgnoreCase(door.type());
                open(draft, floor, door.edge(), 0, wallless || door.type() == null ? Barrier.DOORWAY : Barrier.DOOR);
                if (wallless) {
                    open(draft, floor, door.edge(), 1, Barrier.DOORWAY);
                }
            }
            if (frontDoor != null) {
                open(draft, floor, frontDoor, 0, Barrier.DOOR);
            }
        }

        private Area area(Chamber room) {
            return Area.union(room.cells(), cell -> Area.block(corner(cell), CELL, CELL));
        }

        /** A cell's side has two edges, of which {@code half} picks one. */
        private void open(BoardBuilder draft, Area floor, Side side, int half, Barrier kind) {
            Direction way = side.dir().direction();
            Edge edge = Edge.of(
                    corner(side.cell())
                            .plus(
                                    way.dx() == 0 ? half : Math.max(0, way.dx()),
                                    way.dy() == 0 ? half : Math.max(0, way.dy())),
                    way);
            if (edge.sides().overlaps(floor)) {
                draft.barrier(edge, kind);
            }
        }
    }
}
