package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

import flashover.audience.SceneryAreas;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the players can't see: {@code dark} is unknown, {@code dim} is only remembered, and {@code hazy} is thick with smoke. {@code art} is all of the picture that is left to them. */
public record FogPainter(
        Area dark, Area dim, Area hazy, @Nullable MaskedArt art) {
    public static final FogPainter NONE = new FogPainter(Area.NONE, Area.NONE, Area.NONE, null);

    private static final double DIMMING = 0.6;

    /** Darkens the floor, before anything is painted on it. */
    void paint(Raster raster, Board board) {
        if (dark.isEmpty() && dim.isEmpty()) {
            return;
        }
        View view = raster.view();
        Area known = board.all().minus(dark);
        extendFloor(raster, board, known);
        new SoftMask(board, view, known)
                .combine(
                        new SoftMask(board, view, dim),
                        (all, dimmed) -> Argb.ramp(0.28, 0.85, all)
                                * (1 - DIMMING * Argb.ramp(0.2, 0.9, dimmed / Math.max(all, 0.01))))
                .darken(raster.pixels(), cutOff(view));
    }

    List<CutOffPixels> cutOff(View view) {
        return art == null ? List.of() : art.cutOff(view);
    }

    /** The mask that darkens each frame last of all, so that smoke and rivers fade into the dark too, and one that is only remembered is dimmed. Flames show wherever they are.
     * It is the one from {@code before} if that still serves, and null if there is nothing to darken. */
    @Nullable
    SoftMask finish(SceneryAreas scenery, View view, @Nullable SoftMask before) {
        if (dark.isEmpty() && (dim.isEmpty() || scenery.flows().isEmpty())) {
            return null;
        }
        Board board = scenery.board();
        Area shown = board.all()
                .minus(dark)
                .plus(hazy)
                .plus(Area.union(scenery.flows(), SceneryAreas.Flow::area))
                .plus(scenery.fire().grown());
        Area remembered = Area.union(scenery.flows(), it -> HazardLook.glows(it.look()) ? Area.NONE : it.area())
                .within(dim)
                .minus(hazy)
                .minus(scenery.fire());
        if (before != null && before.madeFrom(board, view, List.of(shown, remembered))) {
            return before;
        }
        return new SoftMask(board, view, shown)
                .combine(
                        new SoftMask(board, view, remembered),
                        (all, dimmed) -> Argb.ramp(0.3, 0.75, all) * (1 - DIMMING * Argb.ramp(0.2, 0.9, dimmed)));
    }

    /** A smooth edge has to cut across unknown squares. They get a mirror image of the known floor beside them, which tells nothing new. */
    private void extendFloor(Raster raster, Board board, Area known) {
        Area.Builder painted = new Area.Builder();
        painted.add(known);
        for (List<Direction> sides :
                List.of(List.of(Direction.WEST, Direction.EAST), List.of(Direction.NORTH, Direction.SOUTH))) {
            Area source = painted.build();
            for (Square square :
                    known.grown().minus(source).within(raster.view().squares(board))) {
                for (Direction side : sides) {
                    if (source.contains(square.step(side)) && SoftMask.open(board, square.x(), square.y(), side)) {
                        mirror(raster, square, side, !painted.contains(square.x(), square.y()));
                        painted.add(square);
                    }
                }
            }
        }
    }

    /** From the square on one side, into the {@code whole} square or only its nearer half. */
    private static void mirror(Raster raster, Square square, Direction side, boolean whole) {
        View view = raster.view();
        int[] pixels = raster.pixels();
        int cell = view.cell();
        int left = view.left() + square.x() * cell;
        int top = view.top() + square.y() * cell;
        int edgeX = side.dx() > 0 ? left + cell : left;
        int edgeY = side.dy() > 0 ? top + cell : top;
        int skipped = whole ? 0 : cell / 2;
        for (int y = Math.max(0, top + side.dy() * skipped); y < Math.min(view.height(), top + cell); y++) {
            int from = (side.dy() == 0 ? y : clamp(2 * edgeY - 1 - y, 0, view.height() - 1)) * view.width();
            for (int x = Math.max(0, left + side.dx() * skipped); x < Math.min(view.width(), left + cell); x++) {
                pixels[y * view.width() + x] =
                        pixels[from + (side.dx() == 0 ? x : clamp(2 * edgeX - 1 - x, 0, view.width() - 1))];
            }
        }
    }
}
