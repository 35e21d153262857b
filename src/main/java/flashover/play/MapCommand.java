package flashover.play;

import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Bounds;
import flashover.rules.Names;
import flashover.rules.Sheet;
import java.util.List;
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
            step.log(Entry.of(open ? Happening.OPENED : Happening.SHUT)
                    .about(Names.title(barrier.opened(false)))
                    .at(Area.of(edge.a(), edge.b())));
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
            Remodel.apply(step, draft -> draft.terrain(open, kind));
        }
    }

    /** Says what the room that holds a square is like. What is left out goes back to its default. */
    @Named("room")
    record LabelRoom(
            Square at,
            @Nullable String name,
            @Nullable Integer ceiling,
            @Nullable Boolean burns,
            boolean stone) implements MapCommand {
        public LabelRoom {
            name = name == null ? null : Bounds.line("a name", name, Sheet.LONGEST_NAME);
            Bounds.check("ceiling", ceiling, 1, 1000);
        }

        @Override
        public void apply(Step step) {
            Area room = step.room(at).area();
            Remodel.apply(
                    step, draft -> draft.withoutLabels(room).label(new RoomLabel(at, name, ceiling, burns, stone)));
        }
    }

    /** Makes these squares one walled room. Doors and windows on its outline stay. */
    record DrawRoom(Area squares) implements MapCommand {
        @Override
        public void apply(Step step) {
            Remodel.apply(
                    step,
                    draft -> draft.ground(squares, Ground.FLOOR).open(squares).wall(squares));
        }
    }

    /** Puts a wall, a door or the like on each of these edges, or with {@code none} takes it away. */
    record DrawEdges(List<Edge> edges, Barrier kind) implements MapCommand {
        @Override
        public void apply(Step step) {
            Remodel.apply(step, draft -> edges.forEach(edge -> draft.barrier(edge, kind)));
        }
    }
}
