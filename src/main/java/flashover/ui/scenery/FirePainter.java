package flashover.ui.scenery;

import flashover.audience.SceneryAreas;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.ui.scenery.Surface.Layer;

/** Fire as one body: charred floor with veins of ember, flames over that, and sparks. */
final class FirePainter {
    private static final int[] HEAT = {
        0, Argb.of(0x8A1404, 0.6), Argb.of(0xD93A06, 0.94), 0xFFF7700E, 0xFFFF9F1F, 0xFFFFC84A, 0xFFFFE990, 0xFFFFFADC
    };

    private static final Layer SWELLS = new Layer(Texture.PATCHES, 12.7, 19.9, 0.13, -0.85);
    private static final Layer TONGUES = new Layer(Texture.WISPS, 5.9, 17.1, -0.09, -1.9);

    static final Surface FLAMES = new Surface(
            SWELLS, TONGUES, 0.45, 0.54, Rim.RISING, (cover, noise) -> heat(2.2 * (noise - 0.5) + 0.41, cover));

    /** Under rubble the flames are low, and leave the stones in sight. */
    private static final Surface LOW_FLAMES = new Surface(
            SWELLS, TONGUES, 0.45, 0.54, Rim.ROUND, (cover, noise) -> heat(2 * (noise - 0.5) + 0.04, cover));

    private static final Layer COALS = new Layer(Texture.PATCHES, 6.1, 6.1, 0, 0);
    private static final Layer GRAIN = new Layer(Texture.WISPS, 5.3, 4.7, 0, 0);

    private static final Layer CRACKS = new Layer(Texture.PLATES, 4.3, 3.7, 0, 0);

    private static final Surface CHAR = new Surface(COALS, CRACKS, 0.1, 0.8, Rim.ROUND, (cover, noise) -> {
        int charred = Argb.of(Argb.mix(0x4A1006, 0x120504, 1.4 * noise), 0.86 * Argb.ramp(0, 0.7, cover));
        double vein = (1 - Argb.ramp(0.16, 0.42, noise)) * Argb.ramp(0.5, 0.85, cover);
        return Argb.over(Argb.of(0xF0520C, 0.85 * vein), charred);
    });

    private static final Surface ASH = new Surface(
            COALS,
            GRAIN,
            0.2,
            0.5,
            Rim.ROUND,
            (cover, noise) -> Argb.of(
                    Argb.mix(0x0A0908, 0x57524C, Argb.ramp(0.48, 0.85, noise)),
                    0.84 * Surface.ragged(cover, noise, 0.3)));

    private static final Surface SOOT = new Surface(
            COALS, GRAIN, 0.2, 0.5, Rim.ROUND, (cover, noise) -> Argb.of(0x100504, (0.1 + 0.9 * noise) * cover));

    private static final int OUTLINE = Argb.of(0xFFC45A, 0.7);
    private static final int GRID = Argb.of(0x3A0A02, 0.26);

    private static final double SPARK_SECONDS = 1.3;
    private static final double SPARKS_A_SQUARE = 0.6;
    private static final int SMALLEST_WITH_SPARKS = 18;

    private final Board board;
    private final SquarePatterns flames;
    private final SquarePatterns smothered;
    private final SquarePatterns scorched;

    FirePainter(SceneryAreas scenery, View view) {
        board = scenery.board();
        Area fire = scenery.fire();
        flames = new SquarePatterns(board, view, fire.minus(scenery.smothered()));
        smothered = new SquarePatterns(board, view, scenery.smothered());
        scorched = new SquarePatterns(board, view, scenery.scorched().minus(fire));
    }

    private static int heat(double heat, double cover) {
        return Argb.along(heat - 1.15 * Math.pow(1 - cover, 1.4), HEAT);
    }

    /** What the fire has done to the floor, which stands still. */
    void paintFloor(Raster raster) {
        SurfacePainter.paint(raster, ASH, scorched, 0);
        SurfacePainter.paint(raster, SOOT, smothered, 0);
        SurfacePainter.paint(raster, CHAR, flames, 0);
    }

    Box moving() {
        return flames.box().plus(smothered.box());
    }

    void paint(Raster raster, double seconds) {
        SurfacePainter.paint(raster, LOW_FLAMES, smothered, seconds);
        SurfacePainter.paint(raster, FLAMES, flames, seconds);
        SquareLines.paint(raster, smothered, GRID, OUTLINE);
        SquareLines.paint(raster, flames, GRID, OUTLINE);
        if (raster.view().cell() >= SMALLEST_WITH_SPARKS) {
            flames.forEachInside((x, y, pattern) -> spark(raster, x, y, seconds));
            smothered.forEachInside((x, y, pattern) -> spark(raster, x, y, seconds));
        }
    }

    /** A spark rises from its square into the next, unless a wall is in the way. */
    private void spark(Raster raster, int x, int y, double seconds) {
        double lives = seconds / SPARK_SECONDS + Noise.at(x, y);
        int seed = 977 * (int) lives + x;
        if (Noise.at(seed, y) > SPARKS_A_SQUARE) {
            return;
        }
        View view = raster.view();
        double age = lives - (int) lives;
        double start = 0.25 + 0.5 * Noise.at(y, seed);
        double end = 0.08 + 0.84 * Noise.at(seed, ~y);
        double rise = board.passes(x, y, Direction.NORTH) ? 1.6 : 0.6;
        int width = Math.max(1, Math.round(view.cell() / 28f));
        int length = view.cell() / 6;
        int colour = Argb.faded(Argb.mix(0xFFFFF6C8, 0xFFFF9A28, age), Math.min(1, 3 * (1 - age)));
        // It is a streak back along the way that it came, a row of pixels at a time, which thins and fades.
        for (int i = 0; i < length; i++) {
            double then = age - i / (rise * view.cell());
            double left = 1 - (double) i / length;
            int thickness = Math.min(i + 1, (int) Math.ceil(width * left));
            raster.fill(
                    (int) (view.x(x + start + (end - start) * then * then) - thickness / 2.0),
                    (int) view.y(y + 0.7 - rise * age) + i,
                    thickness,
                    1,
                    Argb.faded(colour, left));
        }
    }
}
