package flashover.ui.replay;

import static java.util.Objects.requireNonNull;

import flashover.audience.PlayersView;
import flashover.audience.TownView;
import flashover.grid.Board;
import flashover.ui.map.PlayersMap;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.scenery.Box;
import flashover.ui.scenery.MaskedArt;
import flashover.ui.scenery.SceneryPainter;
import flashover.ui.scenery.TownFrame;
import flashover.ui.scenery.TownPainter;
import flashover.ui.scenery.View;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Paints the frames of one shot after another. It works off the UI thread, and waits for that only to draw each shot's overlay. */
final class ShotPainter {
    private static final int OFF_THE_MAP = 0xff06090d;

    private final ShotFraming framing;
    private final ArtLoader artLoader;
    private final ShotOverlay overlay;
    private final SceneryPainter scenery = new SceneryPainter(null);
    private final int[] pixels;
    private int[] over = new int[0];
    private @Nullable TownPainter town;

    /** The pixels of the map that the scenery covers. */
    private Box board = new Box(0, 0, 0, 0);

    private List<Object> masked = List.of();
    private @Nullable MaskedArt art;

    ShotPainter(List<Shot> shots, ArtLoader.Source pictures) {
        framing = new ShotFraming(shots);
        artLoader = ArtLoader.inForeground(pictures);
        overlay = onUiThread(() -> new ShotOverlay(
                framing.height(), ArtLoader.inForeground(pictures).portraits()));
        pixels = new int[width() * height()];
    }

    int width() {
        return ShotFraming.WIDTH;
    }

    int height() {
        return framing.height() + ShotOverlay.STRIP;
    }

    /** {@code part} is how far through the animation it comes. If it is {@code animated}, a hazard's move is played out. */
    void show(Shot shot, double part, boolean animated) {
        PlayersView shown = shot.view().squares();
        if (shown == null) {
            TownView view = requireNonNull(shot.view().town()).view();
            TownFrame frame = framing.of(view);
            town = new TownPainter(view, frame);
            board = new Box(0, 0, width(), framing.height());
            over = onUiThread(() -> overlay.town(shot, frame, part));
            return;
        }
        View view = framing.next(shown);
        town = null;
        board = new Box(
                view.left(),
                view.top(),
                view.cell() * shown.board().width(),
                view.cell() * shown.board().height());
        scenery.show(shown.scenery(), view, PlayersMap.fog(shown, art(shown, view)), animated);
        over = onUiThread(() -> overlay.squares(shot, view, part));
    }

    /** Whether one frame of it differs from the next. */
    boolean moves() {
        return town != null
                ? !town.moving().isEmpty()
                : scenery.advancing() || !scenery.moving().isEmpty();
    }

    /** The result is good until the next frame is painted. */
    int[] frame(double seconds) {
        int[] map = new int[width() * framing.height()];
        if (town != null) {
            town.paint(seconds, map, true);
        } else {
            scenery.paint(seconds, map);
        }
        for (int i = 0; i < pixels.length; i++) {
            int x = i % width() - board.x();
            int y = i / width() - board.y();
            boolean onMap = i < map.length && x >= 0 && x < board.width() && y >= 0 && y < board.height();
            pixels[i] = blend(over[i], onMap ? map[i] : OFF_THE_MAP);
        }
        return pixels;
    }

    /** A shot's last frame has each hazard where it really is. */
    void finishAdvances() {
        scenery.finishAdvances();
    }

    private @Nullable MaskedArt art(PlayersView shown, View view) {
        Board known = shown.board();
        List<Object> wanted = Arrays.asList(known.extras().art(), known.all(), view);
        if (!wanted.equals(masked)) {
            masked = wanted;
            // The first painting finds out which tiles of the art it needs.
            MaskedArt.of(artLoader, known, known.all(), view);
            art = MaskedArt.of(artLoader, known, known.all(), view);
        }
        return art == null ? null : art.within(known, shown.known());
    }

    private static int blend(int premultiplied, int under) {
        int left = 256 - (premultiplied >>> 24);
        return premultiplied
                + (((under & 0xff00ff) * left) >>> 8 & 0xff00ff)
                + (((under & 0xff00) * left) >>> 8 & 0xff00);
    }

    private static <T> T onUiThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
