package flashover.grid;

import flashover.common.Bounds;
import flashover.common.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board being drawn, solid at first. Its methods throw IllegalArgumentException for what is off the map. */
public final class BoardBuilder {
    private final int width;
    private final int height;
    private final byte[] ground;
    private final byte[] terrain;
    private final byte[] edges;
    private final short[] floors;
    private final short[] climbDcs;
    private final List<Stairs> stairs = new ArrayList<>();
    private final List<RoomLabel> labels = new ArrayList<>();
    private MapExtras extras = MapExtras.NONE;
    private @Nullable Board original;

    public BoardBuilder(int width, int height) {
        if (width < 1 || height < 1 || width > Board.LARGEST || height > Board.LARGEST) {
            throw new IllegalArgumentException(
                    "a map is from 1 to %d squares a side, not %d x %d".formatted(Board.LARGEST, width, height));
        }
        this.width = width;
        this.height = height;
        ground = new byte[width * height];
        terrain = new byte[width * height];
        edges = new byte[2 * width * height];
        floors = new short[width * height];
        climbDcs = new short[width * height];
    }

    BoardBuilder(Board board) {
        this(board.width(), board.height());
        board.layout().ground().copyTo(ground);
        board.terrain().copyTo(terrain);
        board.layout().barriers().copyTo(edges);
        board.relief().floors().copyTo(floors);
        board.relief().climbDcs().copyTo(climbDcs);
        original = board;
        stairs.addAll(board.stairs());
        labels.addAll(board.labels());
        extras = board.extras();
    }

    /** A map drawn in {@link Ground}'s symbols, a string to a row. */
    public static BoardBuilder of(List<String> rows) {
        BoardBuilder draft = new BoardBuilder(rows.isEmpty() ? 0 : rows.get(0).length(), rows.size());
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            if (row.length() != draft.width) {
                throw new IllegalArgumentException(
                        "row %d has %d squares, but row 1 has %d".formatted(y + 1, row.length(), draft.width));
            }
            for (int x = 0; x < row.length(); x++) {
                draft.ground[y * draft.width + x] =
                        (byte) Ground.of(row.charAt(x)).ordinal();
            }
        }
        return draft;
    }

    /** Solid ground takes the terrain, floor heights, stairs and lamps that were there with it. */
    public BoardBuilder ground(Area area, Ground kind) {
        area.forEach(square -> ground[cell(square)] = (byte) kind.ordinal());
        if (kind == Ground.SOLID) {
            area.forEach(square -> terrain[cell(square)] = 0);
            withoutStairs(area);
            floor(area, 0).climbDc(area, 0);
            extras = extras.withLamps(Lists.minus(extras.lamps(), lamp -> area.contains(lamp.at())));
        }
        return this;
    }

    /** Solid squares are passed over. */
    public BoardBuilder terrain(Area area, Terrain kind) {
        area.forEach(square -> terrain[cell(square)] = (byte) (solid(square) ? 0 : kind.ordinal()));
        return this;
    }

    /** Raises or sinks the floor to a height in feet. Solid squares are passed over. */
    public BoardBuilder floor(Area area, int feet) {
        Bounds.check("a floor's height", feet, -Relief.MOST_FEET, Relief.MOST_FEET);
        area.forEach(square -> floors[cell(square)] = (short) (solid(square) ? 0 : feet));
        return this;
    }

    /** Sets the DC to climb up onto these squares, where 0 is no check. */
    public BoardBuilder climbDc(Area area, int dc) {
        Bounds.check("a climb's DC", dc, 0, Relief.HIGHEST_DC);
        area.forEach(square -> climbDcs[cell(square)] = (short) (solid(square) ? 0 : dc));
        return this;
    }

    public BoardBuilder barrier(Edge edge, Barrier barrier) {
        edges[Barriers.index(edge, width, height)] = (byte) barrier.ordinal();
        return this;
    }

    /** Walls an area in, leaving any door or window that is already on its outline. */
    public BoardBuilder wall(Area area) {
        for (Square square : area) {
            for (Direction side : Direction.STRAIGHT) {
                Square next = square.step(side);
                if (!area.contains(next) && SquareValues.within(next.x(), next.y(), width, height)) {
                    Edge edge = new Edge(square, next);
                    if (edges[Barriers.index(edge, width, height)] == 0) {
                        barrier(edge, Barrier.WALL);
                    }
                }
            }
        }
        return this;
    }

    /** Takes away everything that lies between the squares of an area. */
    public BoardBuilder open(Area area) {
        for (Square square : area) {
            cell(square);
            for (Direction side : List.of(Direction.EAST, Direction.SOUTH)) {
                if (area.contains(square.step(side))) {
                    barrier(Edge.of(square, side), Barrier.NONE);
                }
            }
        }
        return this;
    }

    public BoardBuilder stairs(Stairs flight) {
        if (solid(flight.a()) || solid(flight.b())) {
            throw new IllegalArgumentException(
                    "the stairs from " + flight.a() + " to " + flight.b() + " end in solid ground");
        }
        stairs.add(flight);
        return this;
    }

    public BoardBuilder withoutStairs(Area area) {
        stairs.removeIf(flight -> area.contains(flight.a()) || area.contains(flight.b()));
        return this;
    }

    public BoardBuilder label(RoomLabel label) {
        cell(label.at());
        labels.add(label);
        return this;
    }

    public BoardBuilder withoutLabels(Area area) {
        labels.removeIf(label -> area.contains(label.at()));
        return this;
    }

    public BoardBuilder extras(MapExtras other) {
        other.notes().forEach(note -> cell(note.at()));
        other.exits().forEach(this::cell);
        other.storeys()
                .forEach(storey -> storey.squares().plus(Area.of(storey.over())).forEach(this::cell));
        other.lamps().forEach(lamp -> cell(lamp.at()));
        other.tracing().lines().keySet().forEach(edge -> cell(edge.b()));
        extras = other;
        return this;
    }

    public Board build() {
        SquareValues<Ground> under = new SquareValues<>(Ground.SOLID, width, ground.clone());
        SquareValues<Terrain> lying = new SquareValues<>(Terrain.CLEAR, width, terrain.clone());
        Barriers barriers = new Barriers(width, height, edges.clone());
        Relief relief =
                new Relief(new SquareNumbers(width, height, floors), new SquareNumbers(width, height, climbDcs));
        return original == null
                ? new Board(new WallLayout(under, barriers), lying, relief, stairs, labels, extras)
                : original.edited(under, barriers, lying, relief, stairs, labels, extras);
    }

    private boolean solid(Square square) {
        return ground[cell(square)] == Ground.SOLID.ordinal();
    }

    private int cell(Square square) {
        return SquareValues.cell(square, width, height);
    }
}
