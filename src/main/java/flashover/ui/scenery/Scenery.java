package flashover.ui.scenery;

import flashover.audience.Landscape;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Board;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The picture of one encounter in one view. It keeps what doesn't change from frame to frame. */
public final class Scenery {
    private final Raster raster = new Raster();
    private final Torrents torrents = new Torrents();
    private final Weather weather = new Weather();
    private final @Nullable Easel easel;
    private int artShown;
    private Shroud shroud = Shroud.NONE;
    private Outline haze = Outline.NONE;
    private int[] floor = new int[0];
    private @Nullable Board board;
    private Outline scorched = Outline.NONE;
    private Outline smoke = Outline.NONE;
    private Outline plumes = Outline.NONE;
    private Outline smouldering = Outline.NONE;
    private Pyre pyre = Pyre.NONE;

    /** With no easel, it paints only the art that a shroud brings. */
    public Scenery(@Nullable Easel easel) {
        this.easel = easel;
    }

    public void show(Encounter encounter, View view, Shroud unseen, boolean animated) {
        show(Landscape.of(encounter), view, unseen, animated);
    }

    public void show(Landscape landscape, View view, Shroud unseen, boolean animated) {
        torrents.show(landscape, view, animated);
        weather.show(landscape, view);
        Board next = landscape.board();

        if (board == null
                || !next.looksLike(board)
                || artShown != artVersion()
                || !unseen.equals(shroud)
                || !view.equals(raster.view())) {
            if (floor.length != view.width() * view.height()) {
                floor = new int[view.width() * view.height()];
            }
            raster.aim(view, floor);
            Consumer<Raster> picture = picture(next, unseen);
            artShown = artVersion();
            Floor.paint(raster, next, picture);
            unseen.paint(raster, next);
        }
        board = next;
        shroud = unseen;
        Area smothered = landscape.smothered();
        pyre = Pyre.of(next, view, landscape.fire().minus(smothered));
        haze = new Outline(next, view, unseen.hazy(), pyre.opaque());
        scorched = new Outline(next, view, landscape.scorched(), pyre.opaque());
        plumes = new Outline(next, view, landscape.plumes());
        smoke = new Outline(next, view, landscape.smoke().minus(smothered), pyre.opaque());
        smouldering = new Outline(next, view, smothered);
    }

    /** Goes up whenever more of the art has arrived. */
    public int artVersion() {
        return easel == null ? 0 : easel.version().get();
    }

    private @Nullable Consumer<Raster> picture(Board next, Shroud unseen) {
        Art art = next.dressing().art();
        if (art == null || easel == null) {
            return unseen.art() == null ? null : unseen.art()::paint;
        }
        Painting painting = easel.painting(art.id());
        return painting == null ? null : target -> painting.paint(target, next, art);
    }

    public boolean moves() {
        return weather.moves()
                || torrents.moves()
                || !smouldering.isEmpty()
                || !pyre.spots().isEmpty()
                || !smoke.isEmpty()
                || !haze.isEmpty()
                || !plumes.isEmpty();
    }

    /** Paints one frame as opaque ARGB, a row of the view after another. Pixels off the board mean nothing. */
    public void paint(int frame, int[] pixels) {
        System.arraycopy(floor, 0, pixels, 0, floor.length);
        raster.aim(raster.view(), pixels);
        Cloud.SMOKE.paint(raster, smoke, frame);
        Cloud.MURK.paint(raster, haze, frame);
        Cloud.STEAM.paint(raster, plumes, frame);
        Flame.scorch(raster, scorched);
        Flame.smoulder(raster, smouldering, frame);
        Flame.paint(raster, pyre, frame);
        torrents.paint(raster, frame);
        Cloud.WISPS.paint(raster, plumes, frame);
        weather.paint(raster, frame);
    }
}
