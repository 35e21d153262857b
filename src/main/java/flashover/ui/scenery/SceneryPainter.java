package flashover.ui.scenery;

import static java.util.Objects.requireNonNull;

import flashover.audience.LightMap;
import flashover.audience.SceneryAreas;
import flashover.encounter.Encounter;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The picture of one encounter in one view. It keeps what doesn't change from frame to frame. */
public final class SceneryPainter {
    private final Raster raster = new Raster();
    private final LightPainter light = new LightPainter();
    private final @Nullable ArtLoader artLoader;
    private int artShown;
    private FogPainter fogPainter = FogPainter.NONE;
    private @Nullable SoftMask fogFinish;
    private @Nullable SceneryAreas shown;

    /** The ground alone, which most commands leave as it was. */
    private int[] floor = new int[0];

    /** The ground with all else that stands still, which each frame starts from. */
    private int[] backdrop = new int[0];

    private @Nullable FirePainter fire;
    private @Nullable SmokePainter smoke;
    private @Nullable WeatherPainter weather;
    private List<HazardPainter> hazards = List.of();
    private Box moving = Box.NONE;

    /** With no loader, it paints only the art that the fog brings. */
    public SceneryPainter(@Nullable ArtLoader artLoader) {
        this.artLoader = artLoader;
    }

    public void show(Encounter encounter, View view, FogPainter unseen, boolean animated) {
        show(SceneryAreas.of(encounter, LightMap.PLAIN_DAY), view, unseen, animated);
    }

    public void show(SceneryAreas scenery, View view, FogPainter unseen, boolean animated) {
        showOnFloor(scenery, view, unseen, animated, showFloor(scenery.board(), view, unseen));
    }

    /** For scenery whose floor, view and fog are those last shown. It fetches no art, so any thread may call it. */
    public void showOnSameFloor(SceneryAreas scenery, boolean animated) {
        showOnFloor(scenery, raster.view(), fogPainter, animated, false);
    }

    private void showOnFloor(SceneryAreas scenery, View view, FogPainter unseen, boolean animated, boolean repainted) {
        showHazards(scenery, view, unseen, animated);
        shown = scenery;
        fogPainter = unseen;
        fogFinish = unseen.finish(scenery, view, fogFinish);
        fire = new FirePainter(scenery, view);
        smoke = new SmokePainter(scenery, view, unseen);
        weather = new WeatherPainter(scenery, view);
        moving = hazards.stream()
                .map(HazardPainter::moving)
                .reduce(fire.moving().plus(smoke.moving()).plus(weather.moving()), Box::plus);

        int[] lit = light.light(floor, repainted, scenery.board(), view, scenery.light());
        System.arraycopy(lit, 0, backdrop, 0, lit.length);
        raster.aim(view, backdrop);
        fire.paintFloor(raster);
    }

    /** Returns whether it had to be painted again. */
    private boolean showFloor(Board board, View view, FogPainter unseen) {
        if (shown != null
                && board.looksLike(shown.board())
                && artShown == artVersion()
                && unseen.equals(fogPainter)
                && view.equals(raster.view())) {
            return false;
        }
        if (floor.length != view.width() * view.height()) {
            floor = new int[view.width() * view.height()];
            backdrop = new int[floor.length];
        }
        raster.aim(view, floor);
        Consumer<Raster> picture = picture(board, unseen);
        artShown = artVersion();
        FloorPainter.paint(raster, board, picture);
        unseen.paint(raster, board);
        return true;
    }

    private void showHazards(SceneryAreas scenery, View view, FogPainter fog, boolean animated) {
        List<HazardPainter> next = new ArrayList<>();
        TimeOfDay time = scenery.light().time();
        Area unseen = scenery.flows().isEmpty() ? Area.NONE : fog.dark().plus(fog.dim());
        for (SceneryAreas.Flow flow : scenery.flows()) {
            next.add(hazards.stream()
                    .filter(old -> old.shows(scenery.board(), view, flow, time, unseen))
                    .findFirst()
                    .orElseGet(() -> new HazardPainter(scenery.board(), view, flow, time, unseen, hazards)));
        }
        hazards = next;
        if (!animated || shown == null) {
            finishAdvances();
        }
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

    /** The only pixels that differ from one frame to the next, except while a hazard is advancing. */
    public Box moving() {
        return moving;
    }

    /** Whether a hazard's move is being played out. */
    public boolean advancing() {
        return hazards.stream().anyMatch(HazardPainter::advancing);
    }

    /** Shows each hazard where it is now, as when the animation is off. */
    public void finishAdvances() {
        hazards.forEach(HazardPainter::finishAdvance);
    }

    /** Paints one frame as opaque ARGB, a row of the view after another. Pixels off the board mean nothing. */
    public void paint(double seconds, int[] pixels) {
        System.arraycopy(backdrop, 0, pixels, 0, backdrop.length);
        raster.aim(raster.view(), pixels);
        requireNonNull(smoke).paintUnderFlames(raster, seconds);
        requireNonNull(fire).paint(raster, seconds);
        hazards.forEach(hazard -> hazard.paint(raster, seconds));
        smoke.paintOverFlames(raster, seconds);
        requireNonNull(weather).paint(raster, seconds);
        if (fogFinish != null) {
            fogFinish.darken(pixels, fogPainter.cutOff(raster.view()));
        }
    }
}
