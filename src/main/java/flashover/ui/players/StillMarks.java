package flashover.ui.players;

import flashover.audience.PlayersView;
import flashover.ui.map.PlayersMap;
import flashover.ui.scenery.Portraits;
import flashover.ui.scenery.View;
import javafx.geometry.BoundingBox;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;

/** All that the players' screen draws over its scenery, standing still: walls, tokens and captions. */
public final class StillMarks extends Group {
    private final PlayersMap map;
    /** Its queue is given no frames, since these captions stand still until they are cleared. */
    private final CaptionLayer captions = new CaptionLayer(new AnimationQueue(() -> {}, Runnable::run));

    public StillMarks(Portraits portraits) {
        map = new PlayersMap(portraits);
        getChildren().addAll(map, captions);
    }

    /** The view that the players' screen would frame the action with. It keeps the {@code present} one while that serves. */
    public static View framing(PlayersView shown, int width, int height, @Nullable View present) {
        return new ActionFraming()
                .frame(shown, width, height, present == null ? null : new Framing.Frame(present, 1))
                .view();
    }

    /** {@code em} is the size of the captions' text. */
    public void show(PlayersView shown, View view, double em) {
        map.showMarks(shown, view, 0.8 * em);
        Viewpoint viewpoint = Viewpoint.of(new Framing.Frame(view, 1));
        captions.clear();
        // The last picture is held, and its captions would be only of conditions that end with the scene.
        if (shown.ended()) {
            return;
        }
        captions.show(
                shown,
                0,
                viewpoint,
                new BoundingBox(0, 0, view.width(), view.height()),
                new BoundingBox(0.3 * em, 0.3 * em, view.width() - 0.6 * em, view.height() - 0.6 * em),
                em);
        captions.follow(viewpoint);
    }

    /** Stops the captions' timers. */
    public void clear() {
        captions.clear();
    }
}
