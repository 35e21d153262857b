package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Room;
import flashover.grid.Terrain;

/** What the ground is made of. Each repeats every {@link #PERIOD} squares. */
enum Material {
    PLANKS,
    FLAGSTONES,
    GRASS,
    COBBLES,
    EARTH,
    ROCK,
    WATER;

    static final int PERIOD = 6;

    static Material of(Board board, int x, int y) {
        Room room = board.rooms().at(x, y);
        Terrain terrain = board.terrain(x, y);
        if (room == null) {
            return ROCK;
        }
        if (terrain == Terrain.WATER) {
            return WATER;
        }
        Terrain paving = terrain.difficult() ? pavingRound(board, room, x, y) : terrain;
        if (paving == Terrain.ROAD || paving == Terrain.EARTH) {
            return paving == Terrain.ROAD ? COBBLES : EARTH;
        }
        if (room.label().stone()) {
            return FLAGSTONES;
        }
        return room.indoors() || paving == Terrain.DECK ? PLANKS : GRASS;
    }

    /** A square has one kind of terrain, so a crate in a road takes its ground from the squares round it. */
    private static Terrain pavingRound(Board board, Room room, int x, int y) {
        Terrain paving = Terrain.CLEAR;
        for (Direction side : Direction.ALL) {
            if (room.area().contains(x + side.dx(), y + side.dy())) {
                Terrain beside = board.terrain(x + side.dx(), y + side.dy());
                if (beside == Terrain.CLEAR) {
                    return beside;
                }
                paving = beside.difficult() ? paving : beside;
            }
        }
        return paving;
    }

    /** The colour at a point given in squares. {@code pixel} is a pixel's size in squares, for keeping seams thin. */
    int colour(double x, double y, double pixel) {
        double u = x / PERIOD;
        double v = y / PERIOD;
        return switch (this) {
            case PLANKS -> {
                double tone = block(x, y, 2, 0.25, pixel, 0.35);
                double grain = Noise.smooth(u + tone, v, 9, 170);
                yield Argb.lit(0x7B5433, tone * (0.86 + 0.18 * grain + 0.1 * Noise.smooth(u, v, 4, 4)));
            }
            case FLAGSTONES ->
                Argb.lit(0x6B655C, block(x, y, 0.75, 0.5, pixel, 0.24) * (0.8 + 0.3 * Noise.cloudy(u, v, 12)));
            case COBBLES ->
                Argb.lit(0x3D3F44, block(x, y, 0.3, 0.2, pixel, 0.45) * (0.75 + 0.45 * Noise.cloudy(u, v, 5)));
            case EARTH ->
                Argb.lit(Argb.mix(0x5E4A35, 0x7D6647, Noise.cloudy(u, v, 5)), 0.84 + 0.3 * Noise.smooth(u, v, 90, 90));
            case GRASS ->
                Argb.lit(
                        Argb.mix(0x1F3322, 0x33452A, Noise.cloudy(u, v, 4)), 0.82 + 0.36 * Noise.smooth(u, v, 110, 60));
            case ROCK -> Argb.lit(0x1C1E23, 0.7 + 0.6 * Noise.cloudy(u, v, 8));
            case WATER -> {
                double ripple = Math.abs(Noise.smooth(u, v, 8, 20) - 0.5);
                yield Argb.mix(Argb.lit(0x1D4E6E, 0.8 + 0.4 * Noise.cloudy(u, v, 4)), 0xFF6FA9C7, 0.5 - ripple * 9);
            }
        };
    }

    /** The shade of staggered blocks: each has a tone of its own, and its seams are darker. */
    private static double block(double x, double y, double length, double height, double pixel, double seam) {
        int row = (int) (y / height);
        double along = x / length + Noise.at(row, 7);
        int piece = (int) along % (int) Math.round(PERIOD / length);
        double toSeam = Math.min((along - Math.floor(along)) * length, y - row * height);
        double darkness = seam * clamp(1.5 - toSeam / Math.max(pixel, 0.014), 0, 1.0) * Math.min(1, 0.03 / pixel);
        return (0.88 + 0.2 * Noise.at(piece, row)) * (1 - darkness);
    }
}
