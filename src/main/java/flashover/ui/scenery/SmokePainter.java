package flashover.ui.scenery;

import flashover.audience.SceneryAreas;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.ui.scenery.Surface.Layer;
import java.util.ArrayList;
import java.util.List;

/** Smoke that rolls through rooms, and the plumes of steam that dousing raises. */
final class SmokePainter {
    private static final Layer DRAUGHT = new Layer(Texture.PATCHES, 27, 27, -0.3, 0.1);
    private static final Layer PUFFS = new Layer(Texture.BILLOWS, 12.7, 12.7, 0.22, -0.3);

    private static final double BEND = 0.5;
    private static final double SHARE = 0.66;

    /** Its greys are cold, because a plain grey over firelit planks comes out pink. */
    private static final Surface SMOKE =
            rolling(Argb.of(0x0A0E10, 0.3), Argb.of(0x171B1F, 0.56), Argb.of(0x383F42, 0.73), Argb.of(0x72797B, 0.84));

    /** After dark it is lit only from below. */
    private static final Surface NIGHT_SMOKE =
            rolling(Argb.of(0x050608, 0.14), Argb.of(0x07090C, 0.47), Argb.of(0x121418, 0.7), Argb.of(0x38342F, 0.82));

    /** Smoke that can't be seen into. */
    private static final Surface MURK =
            rolling(Argb.of(0x141518, 0.97), Argb.of(0x34363C, 0.97), Argb.of(0x686C74, 0.97));

    /** Firelight on the thick smoke. It is laid once for each step out from the flames, so it is strongest beside them. */
    private static final Surface GLOW = new Surface(
            DRAUGHT,
            PUFFS,
            BEND,
            SHARE,
            Rim.SOFT,
            (cover, noise) -> Argb.of(0xE8621A, Math.max(0, 0.55 * noise - 0.09) * Surface.ragged(cover, noise, 0.45)));

    private static final int GLOW_STEPS = 3;

    /** Puffs that thin out towards the edge. */
    private static final Surface STEAM = new Surface(
            new Layer(Texture.PATCHES, 9.7, 9.7, -0.3, -0.35),
            new Layer(Texture.BILLOWS, 7.3, 7.3, 0.25, -0.55),
            0.15,
            0.75,
            Rim.SOFT,
            (cover, noise) -> Argb.of(
                    Argb.mix(0x9FB0BE, 0xFFFFFF, Argb.ramp(0.3, 0.8, noise)),
                    0.84 * Argb.ramp(-0.02, 0.74, noise - 0.55 * (1 - cover)) * Argb.ramp(0, 0.4, cover)));

    private static final int GRID = Argb.of(0, 0.13);

    private final TimeOfDay time;
    private final SquarePatterns smoke;
    private final SquarePatterns haze;
    private final SquarePatterns plumes;
    private final List<SquarePatterns> glow = new ArrayList<>();

    /** Flames show through any smoke, so none is painted over them. */
    SmokePainter(SceneryAreas scenery, View view, FogPainter unseen) {
        Area hazy = unseen.hazy();
        Board board = scenery.board();
        time = scenery.light().time();
        smoke = new SquarePatterns(board, view, scenery.smoke().minus(scenery.fire()));
        haze = new SquarePatterns(board, view, hazy.minus(scenery.fire()));
        plumes = new SquarePatterns(board, view, scenery.plumes());
        Area thick = hazy.minus(scenery.fire());
        Area lighting = scenery.fire().within(thick.grown());
        if (!lighting.isEmpty()) {
            StepCounts steps = new StepCounts(board, lighting, thick);
            for (int step = 1; step <= GLOW_STEPS; step++) {
                int reach = step;
                glow.add(new SquarePatterns(
                        board, view, lighting.plus(thick.filter(it -> steps.at(it) > 0 && steps.at(it) <= reach))));
            }
        }
        // Flames that are glimpsed where no floor is known would otherwise be loose squares on black.
        Area glimpsed = scenery.fire().within(unseen.dark());
        if (!glimpsed.isEmpty()) {
            Area around = glimpsed.grown().within(unseen.dark()).minus(thick);
            StepCounts steps = new StepCounts(board, glimpsed, around);
            glow.add(new SquarePatterns(board, view, around.filter(it -> steps.at(it) != StepCounts.UNREACHED)));
        }
    }

    private static Surface rolling(int... stops) {
        return new Surface(
                DRAUGHT,
                PUFFS,
                BEND,
                SHARE,
                Rim.SOFT,
                (cover, noise) -> Argb.faded(Argb.along(1.3 * noise - 0.13, stops), Surface.ragged(cover, noise, 0.4)));
    }

    Box moving() {
        return glow.stream()
                .map(SquarePatterns::box)
                .reduce(smoke.box().plus(haze.box()).plus(plumes.box()), Box::plus);
    }

    void paintUnderFlames(Raster raster, double seconds) {
        SurfacePainter.paint(raster, time == TimeOfDay.DAY ? SMOKE : NIGHT_SMOKE, smoke, seconds);
        SquareLines.paint(raster, smoke, GRID, 0);
        SurfacePainter.paint(raster, MURK.at(time), haze, seconds);
        glow.forEach(area -> SurfacePainter.paint(raster, GLOW, area, seconds));
    }

    void paintOverFlames(Raster raster, double seconds) {
        SurfacePainter.paint(raster, STEAM.at(time), plumes, seconds);
    }
}
