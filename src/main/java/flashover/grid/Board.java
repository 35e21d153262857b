package flashover.grid;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The map: immutable, and solid beyond its rim. */
public final class Board {
    public static final int LARGEST = 500;

    private final Layout layout;
    private final Layer<Terrain> terrain;
    private final List<Stairs> stairs;
    private final Area landings;
    private final List<RoomLabel> labels;
    private final Dressing dressing;

    // Worked out on first use. Threads that race here only repeat the work.
    private volatile @Nullable Rooms rooms;
    private volatile @Nullable Area flammable;

    private Board(
            Layout layout, Layer<Terrain> terrain, List<Stairs> stairs, List<RoomLabel> labels, Dressing dressing) {
        this.layout = layout;
        this.terrain = terrain;
        this.stairs = List.copyOf(stairs);
        this.labels = List.copyOf(labels);
        this.dressing = dressing;
        landings = Area.union(stairs, flight -> Area.of(flight.a(), flight.b()));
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
        return layout.width();
    }

    public int height() {
        return layout.height();
    }

    public Area all() {
        return layout.ground().all();
    }

    public boolean contains(Square square) {
        return contains(square.x(), square.y());
    }

    public boolean contains(int x, int y) {
        return terrain.contains(x, y);
    }

    public Ground ground(Square square) {
        return ground(square.x(), square.y());
    }

    public Ground ground(int x, int y) {
        return layout.ground().at(x, y);
    }

    public Area all(Ground kind) {
        return layout.ground().where(kind::equals);
    }

    /** Every square that is not solid. */
    public Area open() {
        return layout.ground().where(kind -> kind != Ground.SOLID);
    }

    /** Each door and doorway between two kinds of ground, an open one first. A secret door is no entrance. */
    public List<Edge> entrances() {
        return barriers().entrySet().stream()
                .filter(it -> it.getValue() != Barrier.WALL
                        && it.getValue() != Barrier.SECRET_DOOR
                        && !it.getValue().window()
                        && ground(it.getKey().a()) != ground(it.getKey().b()))
                .sorted(comparing(it -> !it.getValue().passable()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether the two differ in nothing but which of their doors are open. */
    public boolean looksLike(Board other) {
        return rooms().equals(other.rooms())
                && terrain.same(other.terrain)
                && Objects.equals(dressing.art(), other.dressing.art());
    }

    public boolean solid(Square square) {
        return ground(square) == Ground.SOLID;
    }

    public Terrain terrain(Square square) {
        return terrain(square.x(), square.y());
    }

    public Terrain terrain(int x, int y) {
        return terrain.at(x, y);
    }

    public Area where(Predicate<Terrain> test) {
        return terrain.where(test);
    }

    public Barrier barrier(Edge edge) {
        return barrier(edge.a().x(), edge.a().y(), edge.upright() ? Direction.EAST : Direction.SOUTH);
    }

    /** What lies on one of a square's four sides. */
    public Barrier barrier(int x, int y, Direction side) {
        return layout.barriers().at(x, y, side);
    }

    /** Every edge that has something on it, in reading order. */
    public Map<Edge, Barrier> barriers() {
        return layout.barriers();
    }

    public boolean passes(Square from, Direction direction) {
        return passes(from.x(), from.y(), direction);
    }

    /** Whether fire, smoke and flows can take this one step. A diagonal needs both ways round its corner to be open. */
    public boolean passes(int x, int y, Direction direction) {
        return steps(Passage.FLOW).allows(x, y, direction);
    }

    /** The same for a creature, which a portcullis stops. */
    public boolean walks(int x, int y, Direction direction) {
        return steps(Passage.WALK).allows(x, y, direction);
    }

    Steps steps(Passage passage) {
        return layout.steps(passage);
    }

    Blinds blinds() {
        return layout.blinds();
    }

    public List<Stairs> stairs() {
        return stairs;
    }

    /** The squares at either end of any stairs. */
    public Area landings() {
        return landings;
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
        Barriers swung = layout.barriers().with(edge, barrier(edge).opened(open));
        Board board = new Board(layout.edited(layout.ground(), swung), terrain, stairs, labels, dressing);
        board.rooms = rooms;
        board.flammable = flammable;
        return board;
    }

    /** With squares added on each side or, for negative numbers, cut off. New ones are of the given ground. */
    public Board resized(int west, int north, int eastward, int southward, Ground fill) {
        return Resizing.of(this, west, north, width() + west + eastward, height() + north + southward, fill);
    }

    public Draft edit() {
        Draft draft = new Draft(width(), height());
        layout.ground().copyTo(draft.ground);
        terrain.copyTo(draft.terrain);
        layout.barriers().copyTo(draft.edges);
        draft.original = this;
        draft.stairs.addAll(stairs);
        draft.labels.addAll(labels);
        draft.dressing = dressing;
        return draft;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Board board
                        && layout.same(board.layout)
                        && terrain.same(board.terrain)
                        && stairs.equals(board.stairs)
                        && labels.equals(board.labels)
                        && dressing.equals(board.dressing));
    }

    @Override
    public int hashCode() {
        return Objects.hash(width(), height(), stairs);
    }

    /** A board being drawn, solid at first. Its methods throw IllegalArgumentException for what is off the map. */
    public static final class Draft {
        private final int width;
        private final int height;
        private final byte[] ground;
        private final byte[] terrain;
        private final byte[] edges;
        private final List<Stairs> stairs = new ArrayList<>();
        private final List<RoomLabel> labels = new ArrayList<>();
        private Dressing dressing = Dressing.NONE;
        private @Nullable Board original;

        public Draft(int width, int height) {
            if (width < 1 || height < 1 || width > LARGEST || height > LARGEST) {
                throw new IllegalArgumentException(
                        "a map is from 1 to %d squares a side, not %d x %d".formatted(LARGEST, width, height));
            }
            this.width = width;
            this.height = height;
            ground = new byte[width * height];
            terrain = new byte[width * height];
            edges = new byte[2 * width * height];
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
            edges[Barriers.index(edge, width, height)] = (byte) barrier.ordinal();
            return this;
        }

        /** Walls an area in, leaving any door or window that is already on its outline. */
        public Draft wall(Area area) {
            for (Square square : area) {
                for (Direction side : Direction.STRAIGHT) {
                    Square next = square.step(side);
                    if (!area.contains(next) && inside(next)) {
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
        public Draft open(Area area) {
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

        /** Whatever an edit left alone is shared with the original, with all that was worked out from it. */
        public Board build() {
            Layer<Ground> under = new Layer<>(Ground.SOLID, width, ground.clone());
            Layer<Terrain> lying = new Layer<>(Terrain.CLEAR, width, terrain.clone());
            Barriers barriers = new Barriers(width, height, edges.clone());
            if (original == null) {
                return new Board(new Layout(under, barriers), lying, stairs, labels, dressing);
            }
            Board board = new Board(
                    original.layout.edited(under, barriers),
                    lying.same(original.terrain) ? original.terrain : lying,
                    stairs,
                    labels,
                    dressing);
            if (board.layout.same(original.layout) && labels.equals(original.labels)) {
                board.rooms = original.rooms;
            }
            return board;
        }

        private boolean solid(Square square) {
            return ground[cell(square)] == Ground.SOLID.ordinal();
        }

        private boolean inside(Square square) {
            return square.x() >= 0 && square.y() >= 0 && square.x() < width && square.y() < height;
        }

        private int cell(Square square) {
            return Layer.cell(square, width, height);
        }
    }
}
