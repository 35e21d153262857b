package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.building.Backdraft;
import flashover.building.DoorsAndWindows;
import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.BuildingState;
import flashover.encounter.Creature;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.MapExtras;
import flashover.grid.Note;
import flashover.grid.Relief;
import flashover.grid.Room;
import flashover.grid.RoomLabel;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.grid.Stairs;
import flashover.grid.Storey;
import flashover.grid.Terrain;
import flashover.rules.Named;
import flashover.rules.Sheet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes to the map. */
public sealed interface MapCommand extends Command {
    /** Opens or shuts a door or a window. */
    record Door(Edge edge, Boolean open) implements MapCommand {
        @Override
        public void apply(Step step) {
            Barrier barrier = step.board().barrier(edge);
            if (!barrier.hinged()) {
                throw new Interruption.Refusal("There is no door or window at " + edge + ".");
            }
            step.set(step.encounter().with(step.board().opened(edge, open)));
            step.set(step.building().keepingDoors(step.board()));
            for (Creature creature : step.encounter().creatures()) {
                if (!creature.footprint().squeezed().fits(step.board(), creature.at())) {
                    throw new Interruption.Refusal(Names.isolated(creature.name()) + " is standing in the way.");
                }
            }
            step.log(LogEntry.of(open ? LogKind.OPENED : LogKind.SHUT)
                    .withSubject(Names.title(barrier.opened(false)))
                    .withWhere(edge.sides()));
            if (open) {
                Backdraft.opened(step, edge);
            }
        }
    }

    /** Water puts out any fire under it. */
    @Named("terrain")
    record PaintTerrain(Area squares, Terrain kind) implements MapCommand {
        @Override
        public void apply(Step step) {
            Area open = squares.filter(square -> !step.board().solid(square));
            if (open.isEmpty()) {
                throw new Interruption.Refusal("Terrain needs floor or open ground under it.");
            }
            MapEditing.apply(step, draft -> draft.terrain(open, kind));
        }
    }

    /** Raises or sinks the floor to a height in feet. Climbing up onto it takes an Athletics check if it has a {@code dc}. */
    @Named("floor")
    record PaintFloor(Area squares, int feet, @Nullable Integer dc) implements MapCommand {
        public PaintFloor {
            Bounds.check("feet", feet, -Relief.MOST_FEET, Relief.MOST_FEET);
            Bounds.check("dc", dc, 1, Relief.HIGHEST_DC);
        }

        @Override
        public void apply(Step step) {
            if (!squares.overlaps(step.board().open())) {
                throw new Interruption.Refusal("Only floor or open ground has a height.");
            }
            MapEditing.apply(step, draft -> draft.floor(squares, feet).climbDc(squares, requireNonNullElse(dc, 0)));
        }
    }

    /** Says what the room that holds a square is like. What is left out goes back to its default. */
    @Named("room")
    record LabelRoom(
            Square at,
            @Nullable String name,
            @Nullable Integer ceiling,
            @Nullable Boolean burns,
            boolean stone,
            @Nullable Integer height,
            boolean dark)
            implements MapCommand {
        public LabelRoom {
            name = name == null ? null : Bounds.line("a name", name, Sheet.LONGEST_NAME);
            Bounds.check("ceiling", ceiling, 1, 1000);
            Bounds.check("height", height, -Storey.MOST_FEET, Storey.MOST_FEET);
        }

        public static LabelRoom of(RoomLabel label) {
            return new LabelRoom(
                    label.at(),
                    label.name(),
                    label.ceiling(),
                    label.burns(),
                    label.stone(),
                    label.height(),
                    label.dark());
        }

        @Override
        public void apply(Step step) {
            Area room = step.room(at).area();
            MapEditing.apply(
                    step,
                    draft -> draft.withoutLabels(room)
                            .label(new RoomLabel(at, name, ceiling, burns, stone, height, dark)));
        }
    }

    /** Makes these squares one walled room. Doors and windows on its outline stay. It takes the {@code ceiling} unless it has one. */
    record DrawRoom(Area squares, @Nullable Integer ceiling) implements MapCommand {
        public DrawRoom {
            Bounds.check("ceiling", ceiling, 1, 1000);
        }

        @Override
        public void apply(Step step) {
            Area garden = squares.filter(square -> step.board().ground(square) == Ground.OUTDOORS
                    && step.board().terrain(square) != Terrain.WATER);
            MapEditing.apply(
                    step,
                    draft -> draft.ground(squares, Ground.FLOOR)
                            .terrain(garden, Terrain.CLEAR)
                            .open(squares)
                            .wall(squares));
            Room room = ceiling == null ? null : step.board().rooms().at(squares.first());
            if (room != null && room.label().ceiling() == null) {
                MapEditing.apply(
                        step,
                        draft -> draft.withoutLabels(room.area())
                                .label(room.label().withCeiling(ceiling)));
            }
        }
    }

    /** Puts a wall, a door or the like on each of these edges, or with {@code none} takes it away. */
    record DrawEdges(List<Edge> edges, Barrier kind) implements MapCommand {
        @Override
        public void apply(Step step) {
            MapEditing.apply(step, draft -> edges.forEach(edge -> draft.barrier(edge, kind)));
        }
    }

    @Named("ground")
    record PaintGround(Area squares, Ground kind) implements MapCommand {
        @Override
        public void apply(Step step) {
            MapEditing.apply(step, draft -> draft.ground(squares, kind).terrain(squares, Terrain.CLEAR));
        }
    }

    /** Makes the whole room, or pocket of rock, that holds a square into another kind of ground. Where either is solid, it stays walled in. */
    record RecastRoom(Square at, Ground kind) implements MapCommand {
        @Override
        public void apply(Step step) {
            Area room = Shapes.pocket(step.board(), at);
            Ground was = step.board().ground(at);
            MapEditing.apply(
                    step,
                    draft -> draft.ground(room, kind)
                            .wall(was != kind && (was == Ground.SOLID || kind == Ground.SOLID) ? room : Area.NONE));
        }
    }

    /** Makes every indoor room stone that doesn't burn, or else timber that does. */
    record RecastMap(boolean stone) implements MapCommand {
        @Override
        public void apply(Step step) {
            List<Room> rooms = Lists.minus(step.board().rooms().all(), room -> !room.indoors());
            MapEditing.apply(step, draft -> {
                draft.withoutLabels(Area.union(rooms, Room::area));
                rooms.forEach(room -> draft.label(room.label().withStone(stone).withBurns(stone ? false : null)));
            });
        }
    }

    /** Links two squares, in place of any stairs that either had. With no other end, it only takes those away. */
    record DrawStairs(Square at, @Nullable Square to) implements MapCommand {
        @Override
        public void apply(Step step) {
            MapEditing.apply(step, draft -> {
                draft.withoutStairs(to == null ? Area.of(at) : Area.of(at, to));
                if (to != null) {
                    draft.stairs(new Stairs(at, to));
                }
            });
        }
    }

    /** Builds a storey over the building at a square, or a {@code cellar} under it, with stairs from that square. */
    record AddStorey(Square at, boolean cellar) implements MapCommand {
        @Override
        public void apply(Step step) {
            StoreyBuilding.add(step, at, cellar);
        }
    }

    /** Adds so many squares on each side, or with a negative number cuts them off. Everything keeps its place on the ground. */
    record Resize(
            @Nullable Integer west,
            @Nullable Integer north,
            @Nullable Integer east,
            @Nullable Integer south) implements MapCommand {
        public Resize {
            Stream.of(west, north, east, south)
                    .forEach(side -> Bounds.check("a side's change", side, -Board.LARGEST, Board.LARGEST));
        }

        @Override
        public void apply(Step step) {
            MapEditing.resize(
                    step,
                    requireNonNullElse(west, 0),
                    requireNonNullElse(north, 0),
                    requireNonNullElse(east, 0),
                    requireNonNullElse(south, 0));
        }
    }

    /** Makes a door stuck or barred, shutting it; with no {@code how} it frees it. The DC defaults to the rules'. */
    record JamDoor(
            Edge edge,
            BuildingState.Jam.@Nullable How how,
            @Nullable Integer dc) implements MapCommand {
        public JamDoor {
            Bounds.check("dc", dc, 1, 40);
        }

        public static JamDoor freeing(Edge edge) {
            return new JamDoor(edge, null, null);
        }

        @Override
        public void apply(Step step) {
            DoorsAndWindows.jam(step, edge, how, dc);
        }
    }

    /** Breaks through a wall, a door or a window. */
    record Break(Edge edge) implements MapCommand {
        @Override
        public void apply(Step step) {
            DoorsAndWindows.breach(step, edge, LogKind.BROKEN);
        }
    }

    /** Marks squares as exits, by which creatures leave the map, or takes the marks away. */
    @Named("exits")
    record MarkExits(Area squares, boolean erase) implements MapCommand {
        @Override
        public void apply(Step step) {
            MapExtras was = step.board().extras();
            Area exits = erase
                    ? was.exits().minus(squares)
                    : was.exits().plus(squares.filter(square -> !step.board().solid(square)));
            MapEditing.apply(step, draft -> draft.extras(was.withExits(exits)));
        }
    }

    /** Pins a note for the GM to a square, in place of any that it has. With no text it only takes those away. */
    @Named("note")
    record WriteNote(Square at, @Nullable String text) implements MapCommand {
        @Override
        public void apply(Step step) {
            MapExtras was = step.board().extras();
            List<Note> others = Lists.minus(was.notes(), note -> note.at().equals(at));
            MapEditing.apply(
                    step,
                    draft -> draft.extras(was.withNotes(
                            text == null || text.isBlank() ? others : Lists.plus(others, new Note(at, text)))));
        }
    }

    /** Puts a picture under the map, or with none takes it away. With {@code fitMap}, the map grows or shrinks to the picture. */
    record LayArt(@Nullable Art art, boolean fitMap) implements MapCommand {
        @Override
        public void apply(Step step) {
            Board board = step.board();
            MapEditing.apply(step, draft -> draft.extras(board.extras().withArt(art)));
            if (art != null && fitMap) {
                MapEditing.resize(
                        step,
                        0,
                        0,
                        (int) Math.round(art.x() + art.width()) - board.width(),
                        (int) Math.round(art.y() + art.height()) - board.height());
            }
        }
    }
}
