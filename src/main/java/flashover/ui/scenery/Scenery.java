package flashover.ui.scenery;

import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Board;
import flashover.grid.Terrain;
import org.jspecify.annotations.Nullable;

/** The picture of one encounter in one view. It keeps what doesn't change from frame to frame. */
public final class Scenery {
    private final Raster raster = new Raster();
    private final Torrents torrents = new Torrents();
    private final Weather weather = new Weather();
    private final Easel easel;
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

    public Scenery(Easel easel) {
        this.easel = easel;
    }

    public void show(Encounter encounter, View view, Shroud unseen, boolean animated) {
        torrents.show(encounter, view, animated);
        weather.show(encounter, view);
        Board next = encounter.board();

        if (board == null
                || !next.looksLike(board)
                || artShown != easel.version().get()
                || !unseen.equals(shroud)
                || !view.equals(raster.view())) {
            if (floor.length != view.width() * view.height()) {
                floor = new int[view.width() * view.height()];
            }
            raster.aim(view, floor);
            Art art = next.dressing().art();
            Painting painting = art == null ? null : easel.painting(art.id());
            artShown = easel.version().get();
            Floor.paint(raster, next, painting);
            unseen.paint(raster, next);
        }
        board = next;
        shroud = unseen;
        Area fire = encounter.blaze().burning();
        Area smothered = encounter.blaze().collapsed() ? fire.within(next.where(Terrain.RUBBLE::equals)) : Area.NONE;
        pyre = Pyre.of(next, view, fire.minus(smothered));
        haze = new Outline(next, view, unseen.hazy(), pyre.opaque());
        scorched = new Outline(next, view, encounter.blaze().scorched(), pyre.opaque());
        plumes = new Outline(next, view, encounter.smoke().plume());
        smoke = new Outline(next, view, encounter.smoke().rooms().minus(smothered), pyre.opaque());
        smouldering = new Outline(next, view, smothered);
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
