package flashover.importers;

import static java.util.Objects.requireNonNull;

import flashover.common.Bounds;
import flashover.common.Graphemes;
import flashover.common.Lists;
import flashover.encounter.BuildingState;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.MapExtras;
import flashover.grid.Note;
import flashover.grid.Room;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Terrain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An export of Watabou's One Page Dungeon. Its floor is the union of its rectangles, and each door is a square of floor. */
public record OnePageDungeon(
        @Nullable String title,
        @Nullable String story,
        List<Rect> rects,
        List<Door> doors,
        List<Remark> notes,
        List<Point> water) {
    private static final int MARGIN = 2;

    /** Rectangles hardly overlap, so more floor than this is no real dungeon's. */
    private static final long MOST_SQUARES = 4L * Board.LARGEST * Board.LARGEST;

    public record Rect(int x, int y, int w, int h, boolean rotunda) {
        public Rect {
            Bounds.check("w", w, 1, Board.LARGEST);
            Bounds.check("h", h, 1, Board.LARGEST);
        }
    }

    /** {@code dir} is the way through it, from the entrance's side. */
    public record Door(int x, int y, Point dir, @Nullable Integer type) {
        public Door {
            if (Math.abs(dir.x()) + Math.abs(dir.y()) != 1 || dir.x() * dir.y() != 0) {
                throw new IllegalArgumentException("dir: expected one step north, east, south or west");
            }
        }
    }

    public record Remark(@Nullable String text, Point pos) {}

    /** In the order of the file's numbers. */
    private enum Type {
        OPEN(Barrier.DOORWAY),
        DOOR(Barrier.DOOR),
        ARCHWAY(Barrier.DOORWAY),
        ENTRANCE(Barrier.DOORWAY),
        PORTCULLIS(Barrier.PORTCULLIS),
        LOCKED(Barrier.DOOR),
        SECRET(Barrier.SECRET_DOOR),
        BARRED(Barrier.DOOR),
        EXIT(Barrier.DOORWAY),
        STEPS(Barrier.DOORWAY);

        final Barrier barrier;

        Type(Barrier barrier) {
            this.barrier = barrier;
        }

        static Type of(@Nullable Integer number) {
            return number != null && number >= 0 && number < values().length ? values()[number] : DOOR;
        }
    }

    public ImportedMap map() {
        if (rects.isEmpty()
                || rects.stream().mapToLong(it -> (long) it.w() * it.h()).sum() > MOST_SQUARES) {
            throw new IllegalArgumentException(
                    rects.isEmpty()
                            ? "rects: the dungeon has no rooms"
                            : "rects: they cover more than any map can hold");
        }
        long left = rects.stream().mapToLong(Rect::x).min().orElseThrow();
        long top = rects.stream().mapToLong(Rect::y).min().orElseThrow();
        long width =
                rects.stream().mapToLong(it -> (long) it.x() + it.w()).max().orElseThrow() - left + 2 * MARGIN;
        long height =
                rects.stream().mapToLong(it -> (long) it.y() + it.h()).max().orElseThrow() - top + 2 * MARGIN;
        ImportedMap.mustFit((double) width, (double) height);
        return new Plan((int) (MARGIN - left), (int) (MARGIN - top), new BoardBuilder((int) width, (int) height))
                .draw(this);
    }

    /** The dungeon, moved onto the map. */
    private record Plan(int dx, int dy, BoardBuilder draft) {
        ImportedMap draw(OnePageDungeon dungeon) {
            Area whole = Area.union(dungeon.rects(), this::block);
            Area chambers = Area.union(dungeon.rects(), it -> it.w() > 1 && it.h() > 1 ? block(it) : Area.NONE);
            List<Door> doors = Lists.minus(dungeon.doors(), door -> !whole.contains(at(door)));
            Area floor = withApproaches(Area.union(dungeon.rects(), this::shape), whole, doors);
            draft.ground(floor, Ground.FLOOR);
            Map<Edge, BuildingState.Jam.How> jams = new LinkedHashMap<>();
            doors.forEach(door -> hang(door, floor, chambers, jams));
            draft.terrain(
                    Area.of(dungeon.water().stream()
                                    .map(it -> it.square().plus(dx, dy))
                                    .toList())
                            .within(floor),
                    Terrain.WATER);
            Board bare = draft.build();
            for (Room room : bare.rooms().all()) {
                draft.label(new RoomLabel(
                        room.area().first(), room.indoors() ? null : "Stairs out", null, false, true, null, false));
            }
            List<Note> notes = dungeon.notes().stream()
                    .filter(note -> note.text() != null
                            && !note.text().isBlank()
                            && bare.contains(note.pos().square().plus(dx, dy)))
                    .map(note ->
                            new Note(note.pos().square().plus(dx, dy), Graphemes.abbreviate(note.text(), Note.LONGEST)))
                    .toList();
            return new ImportedMap(
                    dungeon.title(),
                    dungeon.story(),
                    draft.extras(MapExtras.NONE.withNotes(notes).withExits(bare.all(Ground.OUTDOORS)))
                            .build(),
                    jams);
        }

        private Square at(Door door) {
            return new Square(door.x() + dx, door.y() + dy);
        }

        private static Direction way(Door door) {
            return requireNonNull(Direction.between(new Square(0, 0), door.dir().square()));
        }

        private Area block(Rect rect) {
            return Area.block(new Square(rect.x() + dx, rect.y() + dy), rect.w(), rect.h());
        }

        private Area shape(Rect rect) {
            double x = rect.x() + dx + (rect.w() - 1) / 2.0;
            double y = rect.y() + dy + (rect.h() - 1) / 2.0;
            double radius = Math.max(rect.w(), rect.h()) / 2.0 - 0.1;
            return rect.rotunda()
                    ? block(rect).filter(it -> Math.hypot(it.x() - x, it.y() - y) <= radius)
                    : block(rect);
        }

        /** A round room keeps those of its corner squares that lead to a door. */
        private Area withApproaches(Area floor, Area whole, List<Door> doors) {
            Area.Builder kept = new Area.Builder();
            kept.add(floor);
            for (Door door : doors) {
                for (Direction way : List.of(way(door), way(door).opposite())) {
                    for (Square it = at(door).step(way); whole.contains(it) && !floor.contains(it); it = it.step(way)) {
                        kept.add(it);
                    }
                }
            }
            return kept.build();
        }

        /** The door takes the side of its square that faces a room. A secret one faces the way in, so that its square is hidden too. */
        private void hang(Door door, Area floor, Area chambers, Map<Edge, BuildingState.Jam.How> jams) {
            Type type = Type.of(door.type());
            Square square = at(door);
            Square behind = square.step(way(door).opposite());
            Square ahead = square.step(way(door));
            Square outside = type == Type.ENTRANCE ? behind : ahead;
            if ((type == Type.ENTRANCE || type == Type.EXIT) && !floor.contains(outside)) {
                draft.ground(Area.of(outside), Ground.OUTDOORS);
                Direction.STRAIGHT.stream()
                        .filter(side -> floor.contains(outside.step(side)))
                        .forEach(side -> draft.barrier(Edge.of(outside, side), Barrier.WALL));
                draft.barrier(new Edge(square, outside), type.barrier);
            } else if (type != Type.OPEN || chambers.contains(behind) || chambers.contains(ahead)) {
                boolean forward = !floor.contains(behind)
                        || (type != Type.SECRET && chambers.contains(ahead) && !chambers.contains(behind));
                Edge edge = new Edge(square, forward ? ahead : behind);
                draft.barrier(edge, type.barrier);
                if (type == Type.LOCKED || type == Type.BARRED) {
                    jams.put(edge, type == Type.LOCKED ? BuildingState.Jam.How.LOCKED : BuildingState.Jam.How.BARRED);
                }
            }
        }
    }
}
