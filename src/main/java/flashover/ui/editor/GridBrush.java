package flashover.ui.editor;

import flashover.encounter.Encounter;
import flashover.grid.Art;
import flashover.grid.Board;
import flashover.grid.Ground;
import flashover.grid.Terrain;
import flashover.importers.PictureGrid;
import flashover.narration.Words;
import flashover.play.MapCommand;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import javafx.scene.paint.Color;

/** Lines the art up with the grid, from a box drawn over one of its squares. */
record GridBrush() implements Brush {
    private static final double SMALLEST_BOX = 0.1;

    /** A map with nothing built on it yet takes the picture's size. */
    static void lay(Session session, Art art) {
        Encounter encounter = session.encounter();
        Board board = encounter.board();
        boolean bare = board.barriers().isEmpty()
                && board.where(Terrain.CLEAR::equals).equals(board.all())
                && board.all(Ground.OUTDOORS).equals(board.all())
                && encounter.hazards().isEmpty()
                && !encounter.fire().alight();
        session.play(new MapCommand.LayArt(art, bare));
    }

    static void rule(Pen pen) {
        View view = pen.view();
        Color line = Palette.faded(Palette.WATER, Math.min(0.75, view.cell() / 30.0));
        for (int x = view.firstColumn(); x <= view.endColumn(pen.board()); x++) {
            pen.rectangle(view.x(x), view.top(), 1, (double) pen.board().height() * view.cell(), line);
        }
        for (int y = view.firstRow(); y <= view.endRow(pen.board()); y++) {
            pen.rectangle(view.left(), view.y(y), (double) pen.board().width() * view.cell(), 1, line);
        }
    }

    @Override
    public String name() {
        return "Grid";
    }

    @Override
    public String hint() {
        return "Drag from corner to corner of one square of the picture; zoom in first to be exact";
    }

    @Override
    public void preview(Pen pen, MapPoint from, MapPoint to) {
        View view = pen.view();
        pen.rectangle(
                view.x(Math.min(from.x(), to.x())),
                view.y(Math.min(from.y(), to.y())),
                Math.abs(to.x() - from.x()) * view.cell(),
                Math.abs(to.y() - from.y()) * view.cell(),
                Palette.faded(Palette.WARNING, 0.5));
    }

    @Override
    public void stroke(Session session, MapPoint from, MapPoint to) {
        Art art = session.encounter().board().extras().art();
        double width = Math.abs(to.x() - from.x());
        double height = Math.abs(to.y() - from.y());
        if (art == null || Math.min(width, height) < SMALLEST_BOX) {
            session.notices().say(hint() + ".");
            return;
        }
        try {
            double side = (width + height) / 2;
            lay(
                    session,
                    PictureGrid.bySquare(art, (from.x() + to.x() - side) / 2, (from.y() + to.y() - side) / 2, side));
        } catch (IllegalArgumentException wrong) {
            session.notices().warn(Words.sentence(wrong));
        }
    }
}
