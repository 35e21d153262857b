package flashover.ui.map;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Relief;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.outrun.HazardPaths;
import flashover.ui.scenery.View;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Draws high ground: paler the higher it is, with a lit lip above each drop, a dark face and a shadow below it, and its height. */
final class LedgePainter {
    private static final int MOST_LABELS = 200;
    private static final int SMALLEST_DETAILED_CELL = 10;
    private static final int SHADOW_BANDS = 4;
    private static final Color SUNLIT = Color.web("#fff1d0");
    private static final Color FACE = Color.web("#33261b", 0.92);
    private static final Color RIB = Color.web("#8d7b66", 0.9);

    private record Label(Square at, String text) {}

    private @Nullable Relief labelled;
    private List<Label> labels = List.of();

    /** Only the {@code known} squares count, so that the edge of what the players have seen is no cliff. */
    void draw(Pen pen, Area known) {
        Board board = pen.board();
        if (board.relief().flat()) {
            return;
        }
        board.relief().floors().areas().forEach((feet, area) -> pen.tint(area, shade(feet)));
        View view = pen.view();
        for (int y = view.firstRow(); y < view.endRow(board); y++) {
            for (int x = view.firstColumn(); x < view.endColumn(board); x++) {
                for (Direction side : Direction.STRAIGHT) {
                    int rise = board.floor(x + side.dx(), y + side.dy()) - board.floor(x, y);
                    if (rise > 0
                            && known.contains(x, y)
                            && known.contains(x + side.dx(), y + side.dy())
                            && board.walks(x, y, side)) {
                        face(pen, new Square(x, y), side, rise);
                    }
                }
            }
        }
    }

    /** They go over the walls, since one can be wider than its ledge. Returns the squares that they cover. */
    Area drawHeights(Pen pen, Area known) {
        List<Area> covered = new ArrayList<>();
        Board board = pen.board();
        View view = pen.view();
        double size = Math.rint(Math.min(pen.textSize() * 0.85, view.cell() * 0.42));
        for (Label label : size < 8 || board.relief().flat() ? List.<Label>of() : labels(board, known)) {
            if (pen.shows(label.at(), 1)) {
                pen.pill(
                        label.text(),
                        view.x(label.at().x() + 0.5),
                        view.y(label.at().y() + 0.5),
                        size,
                        SUNLIT);
                Square at = label.at();
                covered.add(Area.of(at).grown().filter(it -> it.y() == at.y()));
            }
        }
        return Area.union(covered, it -> it);
    }

    private static Color shade(int feet) {
        double strength = Math.abs(feet) / (Math.abs(feet) + 20.0);
        return feet > 0 ? Palette.faded(SUNLIT, 0.3 * strength) : Palette.faded(Palette.INK, 0.55 * strength);
    }

    /** On the lower square, along its side that faces the higher one. A step that needs no climb is only a line. */
    private static void face(Pen pen, Square low, Direction side, int rise) {
        int cell = pen.view().cell();
        boolean step = rise <= Square.FEET;
        double depth = step ? 0.05 : Math.min(0.36, 0.16 + rise / 150.0);
        if (cell >= SMALLEST_DETAILED_CELL) {
            for (int band = 1; band <= SHADOW_BANDS; band++) {
                strip(
                        pen,
                        low,
                        side,
                        0,
                        depth * (1 + 0.35 * band) + 0.02 * band,
                        0,
                        1,
                        Palette.faded(Color.BLACK, 0.11));
            }
        }
        strip(pen, low, side, 0, depth, 0, 1, FACE);
        if (!step && cell >= SMALLEST_DETAILED_CELL) {
            // Ribs of uneven length hang from the lip, as on a surveyor's map, and show which side is the top.
            for (int rib = 0; rib < 5; rib++) {
                double length = 0.5 + 0.125 * Math.floorMod(low.x() * 7 + low.y() * 13 + rib * rib * 3, 5);
                strip(pen, low, side, 0, depth * length, 0.07 + 0.2 * rib, 0.13 + 0.2 * rib, RIB);
            }
        }
        strip(pen, low, side, step ? -0.035 : -0.07, 0, 0, 1, Palette.faded(SUNLIT, step ? 0.4 : 0.8));
    }

    /** A rectangle from {@code near} to {@code far} into a square from one side, and {@code from} to {@code to} along it, all in squares. */
    private static void strip(
            Pen pen, Square square, Direction side, double near, double far, double from, double to, Color colour) {
        View view = pen.view();
        double across = side.dx() + side.dy() > 0 ? 1 - far : near;
        boolean upright = side.dx() != 0;
        double left = Math.rint(view.x(square.x() + (upright ? across : from)));
        double top = Math.rint(view.y(square.y() + (upright ? from : across)));
        double right = Math.rint(view.x(square.x() + (upright ? across + far - near : to)));
        double bottom = Math.rint(view.y(square.y() + (upright ? to : across + far - near)));
        pen.rectangle(left, top, Math.max(1, right - left), Math.max(1, bottom - top), colour);
    }

    /** One for each level patch that is a climb above or below its neighbours. The steps of a ramp have none. */
    private List<Label> labels(Board board, Area known) {
        if (!board.relief().equals(labelled)) {
            List<Label> found = new ArrayList<>();
            board.relief().floors().areas().forEach((feet, area) -> {
                Area left = area;
                while (!left.isEmpty() && found.size() < MOST_LABELS) {
                    Area patch = Shapes.connected(board, left.first(), left).plus(Area.of(left.first()));
                    left = left.minus(patch);
                    List<Integer> rises = patch.grown().within(known).within(board.open()).squares().stream()
                            .map(it -> Math.abs(board.floor(it) - feet))
                            .filter(rise -> rise > 0)
                            .toList();
                    long steps =
                            rises.stream().filter(rise -> rise <= Square.FEET).count();
                    if (4 * steps < rises.size()) {
                        int dc = patch.squares().stream()
                                .mapToInt(board.relief().climbDcs()::at)
                                .max()
                                .orElse(0);
                        found.add(new Label(
                                HazardPaths.middle(patch).first(),
                                Words.signed(feet) + " ft" + (dc == 0 ? "" : Words.DOT + "DC " + dc)));
                    }
                }
            });
            labels = found;
            labelled = board.relief();
        }
        return labels;
    }
}
