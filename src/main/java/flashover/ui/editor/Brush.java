package flashover.ui.editor;

import static java.util.Objects.requireNonNullElse;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.play.Command;
import flashover.play.MapCommand;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.scene.MapForms;
import flashover.ui.session.Session;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** One thing that the editor can draw. A stroke runs from one spot to another, which for a click are the same. */
interface Brush {
    String name();

    String hint();

    void preview(Pen pen, MapPoint from, MapPoint to);

    void stroke(Session session, MapPoint from, MapPoint to);

    /** Fills the rectangle of a stroke. */
    record Filling(String name, String hint, Function<Area, Command> command) implements Brush {
        private static final double CORNER_REACH = 0.25;

        @Override
        public void preview(Pen pen, MapPoint from, MapPoint to) {
            Area area = area(pen.board(), from, to);
            pen.highlight(area, Palette.ACCENT);
            if (area.size() > 1) {
                Square first = area.first();
                Square last = Collections.max(area.squares());
                pen.callout(
                        (last.x() - first.x() + 1) * Square.FEET + " × " + (last.y() - first.y() + 1) * Square.FEET
                                + " ft",
                        to.square(),
                        1,
                        Palette.ACCENT);
            }
        }

        @Override
        public void stroke(Session session, MapPoint from, MapPoint to) {
            session.play(command.apply(area(session.encounter().board(), from, to)));
        }

        /** A drag from a corner of the grid, as when tracing walls, runs to the nearest corner. */
        static Area area(Board board, MapPoint from, MapPoint to) {
            Square start = from.corner();
            Square end = to.corner();
            if (Math.max(Math.abs(from.x() - start.x()), Math.abs(from.y() - start.y())) < CORNER_REACH
                    && start.x() != end.x()
                    && start.y() != end.y()) {
                return Area.block(
                                new Square(Math.min(start.x(), end.x()), Math.min(start.y(), end.y())),
                                Math.abs(start.x() - end.x()),
                                Math.abs(start.y() - end.y()))
                        .filter(board::contains);
            }
            return Area.between(from.square(), to.square()).filter(board::contains);
        }
    }

    /** Draws along grid lines. Erasing also takes away stairs that are clicked. */
    record Lining(String name, Barrier kind) implements Brush {
        private static final double MIDDLE = 0.25;

        @Override
        public String hint() {
            return "Click the side of a square, or drag along a line"
                    + (kind == Barrier.NONE ? "; click stairs to erase them" : "");
        }

        @Override
        public void preview(Pen pen, MapPoint from, MapPoint to) {
            if (onStairs(pen.board(), from, to)) {
                pen.highlight(Area.of(to.square()), Palette.DANGER);
                return;
            }
            Color colour = Palette.faded(kind == Barrier.NONE ? Palette.DANGER : Palette.ACCENT, 0.85);
            edges(pen.board(), from, to)
                    .forEach(edge -> pen.bar(edge, 0, 1, Math.max(4, pen.view().cell() / 5), 0, colour));
        }

        @Override
        public void stroke(Session session, MapPoint from, MapPoint to) {
            Board board = session.encounter().board();
            session.play(
                    onStairs(board, from, to)
                            ? new MapCommand.DrawStairs(to.square(), null)
                            : new MapCommand.DrawEdges(edges(board, from, to), kind));
        }

        private boolean onStairs(Board board, MapPoint from, MapPoint to) {
            return kind == Barrier.NONE
                    && from.equals(to)
                    && to.distanceToEdge() > MIDDLE
                    && !board.stairsFrom(to.square()).isEmpty();
        }

        /** Along the grid line nearest to where the stroke began, whichever way it mostly goes. */
        private static List<Edge> edges(Board board, MapPoint from, MapPoint to) {
            boolean upright = Math.abs(to.y() - from.y()) > Math.abs(to.x() - from.x());
            Square start = from.corner();
            int first = upright
                    ? Math.min(start.y(), to.corner().y())
                    : Math.min(start.x(), to.corner().x());
            int last = upright
                    ? Math.max(start.y(), to.corner().y())
                    : Math.max(start.x(), to.corner().x());
            Stream<Edge> edges = first == last
                    ? Stream.of(from.edge())
                    : IntStream.range(first, last)
                            .mapToObj(i -> upright
                                    ? Edge.of(new Square(start.x(), i), Direction.WEST)
                                    : Edge.of(new Square(i, start.y()), Direction.NORTH));
            return edges.filter(edge -> board.contains(edge.a()) && board.contains(edge.b()))
                    .toList();
        }
    }

    /** Links two squares, by a drag from one to the other or a click on each. */
    final class Linking implements Brush {
        private @Nullable Square foot;

        @Override
        public String name() {
            return "Stairs";
        }

        @Override
        public String hint() {
            return foot == null
                    ? "Click one end of the stairs, then the other"
                    : "Now click where the stairs from " + foot + " lead";
        }

        @Override
        public void preview(Pen pen, MapPoint from, MapPoint to) {
            pen.highlight(Area.of(requireNonNullElse(foot, from.square()), to.square()), Palette.ACCENT);
        }

        @Override
        public void stroke(Session session, MapPoint from, MapPoint to) {
            Square start = requireNonNullElse(foot, from.square());
            foot = foot == null && start.equals(to.square()) ? start : null;
            if (!start.equals(to.square())) {
                session.play(new MapCommand.DrawStairs(start, to.square()));
            }
        }
    }

    /** Builds a storey over a building, or a cellar under it. */
    record Stacking(String name, boolean cellar) implements Brush {
        @Override
        public String hint() {
            return "Click where the stairs " + (cellar ? "down to a new cellar" : "up to a new storey")
                    + " start. It gets the building's outline";
        }

        @Override
        public void preview(Pen pen, MapPoint from, MapPoint to) {
            pen.highlight(Area.of(to.square()), Palette.ACCENT);
        }

        @Override
        public void stroke(Session session, MapPoint from, MapPoint to) {
            session.play(new MapCommand.AddStorey(to.square(), cellar));
        }
    }

    /** Opens a room's form. */
    record Naming(String name) implements Brush {

        @Override
        public String hint() {
            return "Click a room to name it, and to set its ceiling, its storey and whether it burns";
        }

        @Override
        public void preview(Pen pen, MapPoint from, MapPoint to) {
            Room room = pen.board().rooms().at(to.square());
            pen.highlight(room == null ? Area.NONE : room.area(), Palette.ACCENT);
        }

        @Override
        public void stroke(Session session, MapPoint from, MapPoint to) {
            MapForms.room(session, to.square());
        }
    }
}
