package flashover.ui.scenery;

import flashover.audience.LightMap;
import flashover.audience.SceneryAreas;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Board;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The picture of one encounter in one view. It keeps what doesn't change from frame to frame. */
public final class SceneryPainter {
    private final Raster raster = new Raster();
    private final HazardPainter hazards = new HazardPainter();
    private final WeatherPainter weather = new WeatherPainter();
    private final @Nullable ArtLoader artLoader;
    private int artShown;
    private FogPainter fogPainter = FogPainter.NONE;
    private Consumer<int[]> fogFinish = pixels -> {};
    private SquarePatterns haze = SquarePatterns.NONE;
    private int[] floor = new int[0];
    private @Nullable Board board;
    private SquarePatterns scorched = SquarePatterns.NONE;
    private SquarePatterns smoke = SquarePatterns.NONE;
    private SquarePatterns plumes = SquarePatterns.NONE;
    private SquarePatterns smouldering = SquarePatterns.NONE;
    private FireSquares fireSquares = FireSquares.NONE;

    /** With no easel, it paints only the art that a shroud brings. */
    public SceneryPainter(@Nullable ArtLoader artLoader) {
        this.artLoader = artLoader;
    }

    public void show(Encounter encounter, View view, FogPainter unseen, boolean animated) {
        show(SceneryAreas.of(encounter, LightMap.PLAIN_DAY), view, unseen, animated);
    }

    public void show(SceneryAreas landscape, View view, FogPainter unseen, boolean animated) {
        hazards.show(landscape, view, animated);
        weather.show(landscape, view);
        Board next = landscape.board();

        if (board == null
                || !next.looksLike(board)
                || artShown != artVersion()
                || !unseen.equals(fogPainter)
                || !view.equals(raster.view())) {
            if (floor.length != view.width() * view.height()) {
                floor = new int[view.width() * view.height()];
            }
            raster.aim(view, floor);
            Consumer<Raster> picture = picture(next, unseen);
            artShown = artVersion();
            FloorPainter.paint(raster, next, picture);
            unseen.paint(raster, next);
        }
        board = next;
        fogPainter = unseen;
        fogFinish = unseen.finish(landscape, view);
        Area smothered = landscape.smothered();
        fireSquares = FireSquares.of(next, view, landscape.fire().minus(smothered));
        haze = new SquarePatterns(next, view, unseen.hazy(), fireSquares.opaque());
        scorched = new SquarePatterns(next, view, landscape.scorched(), fireSquares.opaque());
        plumes = new SquarePatterns(next, view, landscape.plumes());
        smoke = new SquarePatterns(next, view, landscape.smoke().minus(smothered), fireSquares.opaque());
        smouldering = new SquarePatterns(next, view, smothered);
    }

    /** Goes up whenever more of the art has arrived. */
    public int artVersion() {
        return artLoader == null ? 0 : artLoader.version().get();
    }

    private @Nullable Consumer<Raster> picture(Board next, FogPainter unseen) {
        Art art = next.extras().art();
        if (art == null || artLoader == null) {
            return unseen.art() == null ? null : unseen.art()::paint;
        }
        ArtPainter painting = artLoader.painting(art.id());
        return painting == null ? null : target -> painting.paint(target, next, art);
    }

    public boolean moves() {
        return weather.moves()
                || hazards.moves()
                || !smouldering.isEmpty()
                || !fireSquares.spots().isEmpty()
                || !smoke.isEmpty()
                || !haze.isEmpty()
                || !plumes.isEmpty();
    }

    /** Paints one frame as opaque ARGB, a row of the view after another. Pixels off the board mean nothing. */
    public void paint(int frame, int[] pixels) {
        System.arraycopy(floor, 0, pixels, 0, floor.length);
        raster.aim(raster.view(), pixels);
        CloudPainter.SMOKE.paint(raster, smoke, frame);
        CloudPainter.MURK.paint(raster, haze, frame);
        CloudPainter.STEAM.paint(raster, plumes, frame);
        FirePainter.scorch(raster, scorched);
        FirePainter.smoulder(raster, smouldering, frame);
        FirePainter.paint(raster, fireSquares, frame);
        hazards.paint(raster, frame);
        CloudPainter.WISPS.paint(raster, plumes, frame);
        weather.paint(raster, frame);
        fogFinish.accept(pixels);
    }
}
