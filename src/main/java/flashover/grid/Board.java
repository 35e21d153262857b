package flashover.grid;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The map: immutable, and solid beyond its rim. */
public final class Board {
    public static final int LARGEST = 500;

    private final WallLayout layout;
    private final SquareValues<Terrain> terrain;
    private final Relief relief;
    private final List<Stairs> stairs;
    private final Area landings;
    private final List<RoomLabel> labels;
    private final MapExtras extras;

    // Worked out on first use. Threads that race here only repeat the work.
    private volatile @Nullable Rooms rooms;
    private volatile @Nullable Area flammable;
    private volatile @Nullable Storeys storeys;
    private volatile @Nullable Area holes;

    Board(
            WallLayout layout,
            SquareValues<Terrain> terrain,
            Relief relief,
            List<Stairs> stairs,
            List<RoomLabel> labels,
            MapExtras extras) {
        this.layout = layout;
        this.terrain = terrain;
        this.relief = relief;
        this.stairs = List.copyOf(stairs);
        this.labels = List.copyOf(labels);
        this.extras = extras;
        landings = Area.union(stairs, flight -> Area.of(flight.a(), flight.b()));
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

    /** A square's place in an array of the map's squares in reading order. It must be on the map. */
    public int cell(Square square) {
        return SquareValues.cell(square, width(), height());
    }

    /** The same for each square of an area that is on the map. */
    public int[] cells(Area area) {
        return area.within(all()).cells(width(), 0);
    }

    public Square square(int cell) {
        return new Square(cell % width(), cell / width());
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
                && relief.equals(other.relief)
                && Objects.equals(extras.art(), other.extras.art());
    }

    /** Whether the two have the same ground, walls and doors, each as open or as shut. */
    public boolean sameWalls(Board other) {
        return layout == other.layout || layout.same(other.layout);
    }

    /** The squares whose ground, or whose east or south side, differs on another map of the same size. */
    public Area changes(Board other) {
        return layout.changes(other.layout.ground(), other.layout.barriers());
    }

    public boolean solid(Square square) {
        return layout.solid(square);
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

    /** The height of a square's floor in feet, which is 0 unless it has been raised or sunk. */
    public int floor(Square square) {
        return relief.floors().at(square);
    }

    public int floor(int x, int y) {
        return relief.floors().at(x, y);
    }

    public Relief relief() {
        return relief;
    }

    public Barrier barrier(Edge edge) {
        return layout.barriers().at(edge);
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

    /** The same for sight and light, which a window lets through. */
    public boolean seesThrough(int x, int y, Direction direction) {
        return steps(Passage.SIGHT).allows(x, y, direction);
    }

    OpenDirections steps(Passage passage) {
        return layout.steps(passage);
    }

    SightBlockers sightBlockers() {
        return layout.sightBlockers();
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

    public MapExtras extras() {
        return extras;
    }

    public Rooms rooms() {
        Rooms known = rooms;
        if (known == null) {
            known = new Rooms(this);
            rooms = known;
        }
        return known;
    }

    public Storeys storeys() {
        Storeys known = storeys;
        if (known == null) {
            known = new Storeys(this);
            storeys = known;
        }
        return known;
    }

    /** The pits that have another storey under them. */
    public Area holes() {
        Area known = holes;
        if (known == null) {
            known = where(Terrain.PIT::equals).filter(square -> storeys().below(square) != null);
            holes = known;
        }
        return known;
    }

    /** The pairs of squares that fire and smoke pass between: the ends of stairs, and each hole with the square under it. */
    public List<Stairs> shafts() {
        return holes().isEmpty()
                ? stairs
                : Lists.concat(
                        stairs,
                        holes().squares().stream()
                                .map(hole -> new Stairs(
                                        hole, requireNonNull(storeys().below(hole))))
                                .toList());
    }

    /** The squares that fire can spread to. */
    public Area flammable() {
        Area known = flammable;
        if (known == null) {
            known = Area.union(rooms().all(), room -> room.burns() ? room.area() : Area.NONE)
                    .minus(where(kind -> kind == Terrain.ROAD || kind == Terrain.ASH)
                            .minus(rooms().burningIndoors()))
                    .minus(where(Terrain.WATER::equals))
                    .plus(fuel());
            flammable = known;
        }
        return known;
    }

    public Area fuel() {
        Area painted = where(Terrain::fuel);
        return painted.isEmpty() ? painted : painted.within(open());
    }

    /** Opens or shuts a door or window, which leaves the rooms as they were. */
    public Board opened(Edge edge, boolean open) {
        return opened(List.of(edge), open);
    }

    public Board opened(Collection<Edge> edges, boolean open) {
        Barriers swung = layout.barriers().opened(edges, open);
        Board board = new Board(layout.edited(layout.ground(), swung), terrain, relief, stairs, labels, extras);
        board.rooms = rooms;
        board.flammable = flammable;
        board.storeys = storeys;
        board.holes = holes;
        return board;
    }

    /** With squares added on each side or, for negative numbers, cut off. New ones are of the given ground. */
    public Board resized(int west, int north, int eastward, int southward, Ground fill) {
        return BoardResizer.of(this, west, north, width() + west + eastward, height() + north + southward, fill);
    }

    public BoardBuilder edit() {
        return new BoardBuilder(this);
    }

    WallLayout layout() {
        return layout;
    }

    SquareValues<Terrain> terrain() {
        return terrain;
    }

    /** Whatever an edit left alone is shared with this board, with all that was worked out from it. */
    Board edited(
            SquareValues<Ground> ground,
            Barriers barriers,
            SquareValues<Terrain> lying,
            Relief raised,
            List<Stairs> flights,
            List<RoomLabel> names,
            MapExtras dressed) {
        Board board = new Board(
                layout.edited(ground, barriers),
                lying.same(terrain) ? terrain : lying,
                raised.equals(relief) ? relief : raised,
                flights,
                names,
                dressed);
        if (board.layout.same(layout)
                && names.equals(labels)
                && dressed.storeys().equals(extras.storeys())) {
            board.rooms = rooms;
            board.storeys = flights.equals(stairs) ? storeys : null;
        }
        return board;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Board board
                        && layout.same(board.layout)
                        && terrain.same(board.terrain)
                        && relief.equals(board.relief)
                        && stairs.equals(board.stairs)
                        && labels.equals(board.labels)
                        && extras.equals(board.extras));
    }

    @Override
    public int hashCode() {
        return Objects.hash(width(), height(), stairs);
    }
}
