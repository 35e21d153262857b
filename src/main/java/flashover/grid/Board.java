package flashover.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The map: immutable, and solid beyond its rim. */
public final class Board {
    public static final int LARGEST = 500;

    private static final Ground[] GROUNDS = Ground.values();
    private static final Terrain[] TERRAINS = Terrain.values();
    private static final Barrier[] BARRIERS = Barrier.values();

    private final int width;
    private final int height;
    private final byte[] ground;
    private final byte[] terrain;
    private final byte[] east;
    private final byte[] south;
    private final List<Stairs> stairs;
    private final List<RoomLabel> labels;
    private final Dressing dressing;

    // Worked out on first use. Threads that race here only repeat the work.
    private volatile @Nullable Rooms rooms;
    private volatile @Nullable Area flammable;

    private Board(Draft draft) {
        width = draft.width;
        height = draft.height;
        ground = draft.ground.clone();
        terrain = draft.terrain.clone();
        east = draft.east.clone();
        south = draft.south.clone();
        stairs = List.copyOf(draft.stairs);
        labels = List.copyOf(draft.labels);
        dressing = draft.dressing;
    }

    /** A map drawn in {@link Ground}'s symbols, a string to a row. */
    public static Draft drawn(List<String> rows) {
        Draft draft = new Draft(rows.isEmpty() ? 0 : rows.get(0).length(), rows.size());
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

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Area all() {
        return Area.block(new Square(0, 0), width, height);
    }

    public boolean contains(Square square) {
        return contains(square.x(), square.y());
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    public Ground ground(Square square) {
        return ground(square.x(), square.y());
    }

    public Ground ground(int x, int y) {
        return contains(x, y) ? GROUNDS[ground[y * width + x]] : Ground.SOLID;
    }

    public boolean solid(Square square) {
        return ground(square) == Ground.SOLID;
    }

    public Terrain terrain(Square square) {
        return terrain(square.x(), square.y());
    }

    public Terrain terrain(int x, int y) {
        return contains(x, y) ? TERRAINS[terrain[y * width + x]] : Terrain.CLEAR;
    }

    public Area where(Predicate<Terrain> test) {
        Area.Builder area = new Area.Builder();
        for (int cell = 0; cell < terrain.length; cell++) {
            if (test.test(TERRAINS[terrain[cell]])) {
                area.add(cell % width, cell / width);
            }
        }
        return area.build();
    }

    public Barrier barrier(Edge edge) {
        return barrier(edge.a().x(), edge.a().y(), edge.upright() ? Direction.EAST : Direction.SOUTH);
    }

    /** What lies on one of a square's four sides. */
    public Barrier barrier(int x, int y, Direction side) {
        int left = x + Math.min(0, side.dx());
        int top = y + Math.min(0, side.dy());
        return contains(left, top) ? BARRIERS[(side.dx() != 0 ? east : south)[top * width + left]] : Barrier.NONE;
    }

    /** Every edge that has something on it, in reading order. */
    public Map<Edge, Barrier> barriers() {
        Map<Edge, Barrier> barriers = new LinkedHashMap<>();
        for (int cell = 0; cell < east.length; cell++) {
            if (east[cell] != 0) {
                barriers.put(Edge.of(new Square(cell % width, cell / width), Direction.EAST), BARRIERS[east[cell]]);
            }
            if (south[cell] != 0) {
                barriers.put(Edge.of(new Square(cell % width, cell / width), Direction.SOUTH), BARRIERS[south[cell]]);
            }
        }
        return barriers;
    }

    public boolean passes(Square from, Direction direction) {
        return passes(from.x(), from.y(), direction);
    }

    /** Whether fire, smoke and flows can take this one step. A diagonal needs both ways round its corner to be open. */
    public boolean passes(int x, int y, Direction direction) {
        return allows(x, y, direction, Barrier::permeable);
    }

    /** The same for a creature, which a portcullis stops. */
    public boolean walks(int x, int y, Direction direction) {
        return allows(x, y, direction, Barrier::passable);
    }

    private boolean allows(int x, int y, Direction direction, Predicate<Barrier> through) {
        if (!direction.diagonal()) {
            return ground(x, y) != Ground.SOLID
                    && ground(x + direction.dx(), y + direction.dy()) != Ground.SOLID
                    && through.test(barrier(x, y, direction));
        }
        Direction across = direction.dx() > 0 ? Direction.EAST : Direction.WEST;
        Direction down = direction.dy() > 0 ? Direction.SOUTH : Direction.NORTH;
        return allows(x, y, across, through)
                && allows(x, y, down, through)
                && allows(x + direction.dx(), y, down, through)
                && allows(x, y + direction.dy(), across, through);
    }

    public List<Stairs> stairs() {
        return stairs;
    }

    /** Where stairs lead from this square. */
    public List<Square> stairsFrom(Square square) {
        List<Square> ends = new ArrayList<>(0);
        for (Stairs flight : stairs) {
            Square end = flight.from(square);
            if (end != null) {
                ends.add(end);
            }
        }
        return ends;
    }

    public List<RoomLabel> labels() {
        return labels;
    }

    public Dressing dressing() {
        return dressing;
    }

    public Rooms rooms() {
        Rooms known = rooms;
        if (known == null) {
            known = new Rooms(this);
            rooms = known;
        }
        return known;
    }

    /** The squares that fire can spread to. */
    public Area flammable() {
        Area known = flammable;
        if (known == null) {
            known = Area.union(rooms().all(), room -> room.burns() ? room.area() : Area.NONE)
                    .minus(where(Terrain.WATER::equals));
            flammable = known;
        }
        return known;
    }

    /** Opens or shuts a door or window, which leaves the rooms as they were. */
    public Board opened(Edge edge, boolean open) {
        Board board = edit().barrier(edge, barrier(edge).opened(open)).build();
        board.rooms = rooms;
        board.flammable = flammable;
        return board;
    }

    /** With squares added on each side or, for negative numbers, cut off. New ones are of the given ground. */
    public Board resized(int west, int north, int eastward, int southward, Ground fill) {
        Draft draft = new Draft(width + west + eastward, height + north + southward);
        Arrays.fill(draft.ground, (byte) fill.ordinal());
        int from = Math.max(0, -west);
        int length = Math.min(width, width + eastward) - from;
        for (int y = Math.max(0, -north); length > 0 && y < Math.min(height, height + southward); y++) {
            int to = (y + north) * draft.width + from + west;
            System.arraycopy(ground, y * width + from, draft.ground, to, length);
            System.arraycopy(terrain, y * width + from, draft.terrain, to, length);
        }
        barriers().forEach((edge, barrier) -> {
            Edge moved = edge.shifted(west, north);
            if (draft.inside(moved.a()) && draft.inside(moved.b())) {
                draft.barrier(moved, barrier);
            }
        });
        stairs.stream()
                .map(flight ->
                        new Stairs(flight.a().plus(west, north), flight.b().plus(west, north)))
                .filter(flight -> draft.inside(flight.a()) && draft.inside(flight.b()))
                .forEach(draft::stairs);
        for (Room room : rooms().all()) {
            Area left = room.area().shifted(west, north).filter(draft::inside);
            if (labels.contains(room.label()) && !left.isEmpty()) {
                draft.label(room.label().movedTo(left.first()));
            }
        }
        return draft.dressing(dressing.shifted(west, north, draft::inside)).build();
    }

    public Draft edit() {
        Draft draft = new Draft(width, height);
        System.arraycopy(ground, 0, draft.ground, 0, ground.length);
        System.arraycopy(terrain, 0, draft.terrain, 0, terrain.length);
        System.arraycopy(east, 0, draft.east, 0, east.length);
        System.arraycopy(south, 0, draft.south, 0, south.length);
        draft.stairs.addAll(stairs);
        draft.labels.addAll(labels);
        draft.dressing = dressing;
        return draft;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Board board
                        && width == board.width
                        && Arrays.equals(ground, board.ground)
                        && Arrays.equals(terrain, board.terrain)
                        && Arrays.equals(east, board.east)
                        && Arrays.equals(south, board.south)
                        && stairs.equals(board.stairs)
                        && labels.equals(board.labels)
                        && dressing.equals(board.dressing));
    }

    @Override
    public int hashCode() {
        return Objects.hash(width, height, stairs);
    }

    /** A board being drawn, solid at first. Its methods throw IllegalArgumentException for what is off the map. */
    public static final class Draft {
        private final int width;
        private final int height;
        private final byte[] ground;
        private final byte[] terrain;
        private final byte[] east;
        private final byte[] south;
        private final List<Stairs> stairs = new ArrayList<>();
        private final List<RoomLabel> labels = new ArrayList<>();
        private Dressing dressing = Dressing.NONE;

        public Draft(int width, int height) {
            if (width < 1 || height < 1 || width > LARGEST || height > LARGEST) {
                throw new IllegalArgumentException(
                        "a map is from 1 to %d squares a side, not %d x %d".formatted(LARGEST, width, height));
            }
            this.width = width;
            this.height = height;
            ground = new byte[width * height];
            terrain = new byte[width * height];
            east = new byte[width * height];
            south = new byte[width * height];
        }

        /** Solid ground takes the terrain and stairs that were there with it. */
        public Draft ground(Area area, Ground kind) {
            area.forEach(square -> ground[cell(square)] = (byte) kind.ordinal());
            if (kind == Ground.SOLID) {
                area.forEach(square -> terrain[cell(square)] = 0);
                withoutStairs(area);
            }
            return this;
        }

        /** Solid squares are passed over. */
        public Draft terrain(Area area, Terrain kind) {
            area.forEach(square -> terrain[cell(square)] = (byte) (solid(square) ? 0 : kind.ordinal()));
            return this;
        }

        public Draft barrier(Edge edge, Barrier barrier) {
            cell(edge.b());
            (edge.upright() ? east : south)[cell(edge.a())] = (byte) barrier.ordinal();
            return this;
        }

        /** Walls an area in, leaving any door or window that is already on its outline. */
        public Draft wall(Area area) {
            for (Square square : area) {
                for (Direction side : Direction.STRAIGHT) {
                    Square next = square.step(side);
                    if (!area.contains(next) && inside(next)) {
                        Edge edge = new Edge(square, next);
                        if ((edge.upright() ? east : south)[cell(edge.a())] == 0) {
                            barrier(edge, Barrier.WALL);
                        }
                    }
                }
            }
            return this;
        }

        /** Takes away everything that lies between the squares of an area. */
        public Draft open(Area area) {
            for (Square square : area) {
                east[cell(square)] = area.contains(square.plus(1, 0)) ? 0 : east[cell(square)];
                south[cell(square)] = area.contains(square.plus(0, 1)) ? 0 : south[cell(square)];
            }
            return this;
        }

        public Draft stairs(Stairs flight) {
            if (solid(flight.a()) || solid(flight.b())) {
                throw new IllegalArgumentException(
                        "the stairs from " + flight.a() + " to " + flight.b() + " end in solid ground");
            }
            stairs.add(flight);
            return this;
        }

        public Draft withoutStairs(Area area) {
            stairs.removeIf(flight -> area.contains(flight.a()) || area.contains(flight.b()));
            return this;
        }

        public Draft label(RoomLabel label) {
            cell(label.at());
            labels.add(label);
            return this;
        }

        public Draft withoutLabels(Area area) {
            labels.removeIf(label -> area.contains(label.at()));
            return this;
        }

        public Draft dressing(Dressing other) {
            other.notes().forEach(note -> cell(note.at()));
            other.exits().forEach(this::cell);
            dressing = other;
            return this;
        }

        public Board build() {
            return new Board(this);
        }

        private boolean solid(Square square) {
            return GROUNDS[ground[cell(square)]] == Ground.SOLID;
        }

        private boolean inside(Square square) {
            return square.x() >= 0 && square.y() >= 0 && square.x() < width && square.y() < height;
        }

        private int cell(Square square) {
            if (!inside(square)) {
                throw new IllegalArgumentException(
                        square + " is off the map, which ends at " + new Square(width - 1, height - 1));
            }
            return square.y() * width + square.x();
        }
    }
}
