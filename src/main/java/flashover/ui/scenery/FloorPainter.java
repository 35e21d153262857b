package flashover.ui.scenery;

import static java.util.Objects.requireNonNull;

import flashover.grid.Art;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Terrain;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The part of the picture that stands still: the ground, what is on it, the walls' shadows and the grid. */
final class FloorPainter {
    /** Below this many pixels a square, detail is only noise. */
    static final int SMALLEST_DETAILED = 8;

    private FloorPainter() {}

    /** Art takes the place of the ground and the walls' shadows wherever it reaches. */
    static void paint(Raster raster, Board board, @Nullable Consumer<Raster> picture) {
        View view = raster.view();
        Art art = picture == null ? null : board.extras().art();
        for (int y = view.firstRow(); y < view.endRow(board); y++) {
            for (int x = view.firstColumn(); x < view.endColumn(board); x++) {
                if (!covers(art, x, y)) {
                    raster.copy(
                            ground(raster, Material.of(board, x, y), x % Material.PERIOD, y % Material.PERIOD), x, y);
                }
            }
        }
        if (art != null) {
            requireNonNull(picture).accept(raster);
        }
        for (int y = view.firstRow(); y < view.endRow(board); y++) {
            for (int x = view.firstColumn(); x < view.endColumn(board); x++) {
                if (board.ground(x, y) != Ground.SOLID) {
                    furnish(raster, board, x, y);
                    if (covers(art, x, y)) {
                        glaze(raster, board, x, y);
                    } else {
                        shade(raster, board, x, y);
                    }
                }
            }
        }
    }

    private static boolean covers(@Nullable Art art, int x, int y) {
        return art != null
                && art.x() <= x
                && art.y() <= y
                && art.x() + art.width() >= x + 1
                && art.y() + art.height() >= y + 1;
    }

    /** What the rules need to be seen over art: water that the GM has painted, and the grid. */
    private static void glaze(Raster raster, Board board, int x, int y) {
        if (board.terrain(x, y) == Terrain.WATER) {
            raster.blend(raster.stamp(Art.class, 0, stamp -> stamp.shade((u, v) -> Argb.of(0x1D6E9E, 0.45))), x, y);
        }
        if (raster.view().cell() >= SMALLEST_DETAILED) {
            raster.rule(x, y, Argb.of(0, 0.22));
        }
    }

    private static int[] ground(Raster raster, Material material, int x, int y) {
        int cell = raster.view().cell();
        double pixel = 1.0 / cell;
        int line = Argb.of(
                material == Material.PLANKS || material == Material.FLAGSTONES ? 0xFFF1DC : 0xDCEBFF,
                material == Material.PLANKS || material == Material.FLAGSTONES ? 0.26 : 0.17);
        boolean ruled = cell >= SMALLEST_DETAILED && material != Material.ROCK;
        return raster.stamp(
                material,
                y * Material.PERIOD + x,
                stamp -> stamp.shade((u, v) -> {
                    int colour = material.colour(x + u, y + v, pixel);
                    if (ruled && Math.min(u, v) < pixel) {
                        return Argb.over(Argb.of(0, 0.55), colour);
                    }
                    return ruled && Math.min(u, v) < 2 * pixel ? Argb.over(line, colour) : colour;
                }));
    }

    private static void furnish(Raster raster, Board board, int x, int y) {
        Terrain terrain = board.terrain(x, y);
        if (terrain != Terrain.CLEAR) {
            int joined = sides(side -> board.terrain(x + side.dx(), y + side.dy()) == terrain
                    && board.barrier(x, y, side) == Barrier.NONE);
            int variant = (int) (Noise.at(x, y) * FurniturePainter.VARIANTS);
            raster.blend(
                    raster.stamp(
                            terrain,
                            variant << 4 | joined,
                            stamp -> new FurniturePainter(stamp, joined, variant).paint(terrain)),
                    x,
                    y);
        }
    }

    private static void shade(Raster raster, Board board, int x, int y) {
        int walled = raster.view().cell() < SMALLEST_DETAILED ? 0 : sides(side -> shadows(board, x, y, side));
        if (walled != 0) {
            raster.blend(
                    raster.stamp(FloorPainter.class, walled, stamp -> stamp.shade((u, v) -> shadow(walled, u, v))),
                    x,
                    y);
        }
    }

    private static boolean shadows(Board board, int x, int y, Direction side) {
        Barrier barrier = board.barrier(x, y, side);
        return barrier == Barrier.WALL
                || barrier.window()
                || barrier.secret()
                || (board.ground(x + side.dx(), y + side.dy()) == Ground.SOLID
                        && (board.ground(x, y) == Ground.FLOOR || board.contains(x + side.dx(), y + side.dy())));
    }

    private static int shadow(int walled, double u, double v) {
        double[] distances = {v, 1 - u, 1 - v, u};
        double light = 1;
        for (int side = 0; side < distances.length; side++) {
            light *= (walled >> side & 1) == 0 ? 1 : 0.5 + 0.5 * Argb.ramp(-0.1, 0.45, distances[side]);
        }
        return Argb.of(0, 1 - light);
    }

    private static int sides(Predicate<Direction> test) {
        int bits = 0;
        for (int side = 0; side < Direction.STRAIGHT.size(); side++) {
            bits |= test.test(Direction.STRAIGHT.get(side)) ? 1 << side : 0;
        }
        return bits;
    }
}
