package flashover.ui.players;

import flashover.audience.PlayersView;
import flashover.grid.Square;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.PlayersMap;
import flashover.ui.scenery.MaskedArt;
import flashover.ui.scenery.Portraits;
import flashover.ui.scenery.View;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** What the players look at: the map, with the turn order beside it. It is given a view of the game, and never the game. */
final class PlayersPane extends StackPane {
    private final PlayersMap map;
    private final PlayersSidebar sidebar;
    private final Banners banners = new Banners();
    private final Pane mapPane = new Pane() {
        @Override
        protected void layoutChildren() {
            animations.frame(PlayersPane.this::draw);
        }
    };
    private final AnimationQueue animations = new AnimationQueue(mapPane::requestLayout, Platform::runLater);
    private final CaptionLayer captions = new CaptionLayer(animations);
    private final Glide glide = new Glide(this::redraw, mapPane::requestLayout);
    private final PauseTransition pingShown = new PauseTransition(Duration.seconds(4));
    private final Node content;
    private final Node blank = Ui.styled(Icon.FIRE.node(), "blank");
    private Consumer<View> beforeDrawing = view -> {};
    private @Nullable MaskedArt art;
    private @Nullable PlayersView playersView;
    private Framing framing = new Framing.Fit();
    private Framing.@Nullable Frame frame;
    private List<Object> framed = List.of();
    private View drawn = new View(1, 0, 0, 1, 1);
    private @Nullable Square pinged;
    private int step = -1;
    private boolean interrupted;
    private boolean stale;
    private boolean animated;

    PlayersPane(Portraits portraits) {
        map = new PlayersMap(portraits, animations);
        sidebar = new PlayersSidebar(portraits);
        content = new BorderPane(new StackPane(mapPane, banners), null, null, null, sidebar);
        portraits.version().subscribe((was, now) -> redraw());
        pingShown.setOnFinished(event -> {
            pinged = null;
            redraw();
        });
        Ui.styled(this, "players-screen");
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(mapPane.widthProperty());
        clip.heightProperty().bind(mapPane.heightProperty());
        mapPane.setClip(clip);
        mapPane.setId("players-map");
        mapPane.getChildren().addAll(map, captions);
        getChildren().addAll(blank, content);
        Ui.show(content, false);
        layoutBoundsProperty().subscribe(size -> setStyle(Fonts.style(Math.max(12, Math.round(TextSize.em(size))))));
    }

    /** With no view it goes blank. The number of the game's {@code latest} step tells a second miss from the first, and an undo from either. */
    void show(@Nullable PlayersView next, int latest) {
        if (next != null) {
            // A caption that came back after a blank screen or a replay would look like a second hit.
            if (interrupted && latest <= step) {
                captions.skip(next, latest);
            }
            step = latest;
        }
        interrupted = next == null;
        display(next);
    }

    boolean isBlank() {
        return playersView == null;
    }

    /** Another scene numbers its steps afresh. */
    void forgetSteps() {
        step = -1;
    }

    /** For a step that may come in any order. Its captions are shown afresh, and no others. */
    void replay(@Nullable PlayersView next) {
        captions.clear();
        interrupted = true;
        display(next);
    }

    private void display(@Nullable PlayersView next) {
        if (next == null) {
            frame = null;
            pinged = null;
            captions.clear();
            map.clear();
        }
        if (!Objects.equals(next, playersView)) {
            playersView = next;
            Ui.show(content, next != null);
            Ui.show(blank, next == null);
            animate(animated);
            if (next != null) {
                sidebar.show(next);
                banners.show(next.story());
            }
            redraw();
        }
        mapPane.requestLayout();
    }

    /** The listener hears which view is about to be drawn, in time to hand over the art for it. */
    void beforeDrawing(Consumer<View> listener) {
        beforeDrawing = listener;
    }

    AnimationQueue animations() {
        return animations;
    }

    PlayersSidebar sidebar() {
        return sidebar;
    }

    void setArt(@Nullable MaskedArt masked) {
        art = masked;
    }

    void frame(Framing next) {
        if (!next.equals(framing)) {
            framing = next;
            mapPane.requestLayout();
        }
    }

    void animate(boolean on) {
        if (animated && !on && frame != null) {
            glide.cutTo(frame);
            redraw();
        }
        animated = on;
        captions.animate(on);
        map.animate(on && playersView != null);
    }

    void ping(Square square) {
        if (frame != null && playersView != null) {
            map.ripple(square, glide.viewpoint().cell());
            pinged = square;
            pingShown.playFromStart();
            redraw();
        }
    }

    /** The room for the map, in pixels, whether or not it is on show. */
    Dimension2D mapSize() {
        return new Dimension2D(
                Math.max(1, getWidth() - PlayersSidebar.EMS * TextSize.em(getLayoutBounds())), getHeight());
    }

    void redraw() {
        stale = true;
        mapPane.requestLayout();
    }

    private void draw() {
        if (playersView == null || mapPane.getWidth() < 1 || mapPane.getHeight() < 1) {
            return;
        }
        PlayersView shown = playersView;
        double em = TextSize.em(getLayoutBounds());
        double above = em * (0.3 + Banners.EMS * Banners.above(shown.story()));
        double below = em * (0.3 + Banners.EMS * Banners.below(shown.story()));
        Bounds room =
                new BoundingBox(0.3 * em, above, mapPane.getWidth() - 0.6 * em, mapPane.getHeight() - above - below);
        Framing.Frame before = frame;
        Framing.Frame next = reframe(shown);
        if (!next.equals(before)) {
            captions.rearrange(shown, Viewpoint.of(next), room);
        }
        captions.show(shown, step, Viewpoint.of(next), mapPane.getLayoutBounds(), room, em);
        if (stale) {
            stale = false;
            Framing.Frame painted = glide.painted();
            beforeDrawing.accept(painted.view());
            map.setMagnification(painted.scale());
            drawn = painted.view();
            map.show(shown, art, drawn, placement(), em * 0.7 / painted.scale());
        } else {
            map.place(placement());
        }
        captions.follow(glide.viewpoint());
    }

    /** It glides only within one map, one size of window and one kind of framing. */
    private Framing.Frame reframe(PlayersView shown) {
        List<Object> setting = List.of(
                framing, mapPane.getWidth(), mapPane.getHeight(), shown.board().all());
        Framing.Frame present = setting.equals(framed) ? frame : null;
        Framing.Frame next = present != null && !stale
                ? present
                : framing.frame(shown, mapPane.getWidth(), mapPane.getHeight(), present);
        if (pinged != null && framing.glides()) {
            next = next.takingIn(pinged);
        }
        if (!next.equals(present)) {
            if (present != null && animated && framing.glides()) {
                glide.glideTo(next, mapPane.getWidth(), mapPane.getHeight());
            } else {
                glide.cutTo(next);
                stale = true;
            }
        }
        framed = setting;
        frame = next;
        return next;
    }

    /** What takes the view that was drawn to the present viewpoint. */
    private Affine placement() {
        Viewpoint viewpoint = glide.viewpoint();
        double scale = viewpoint.cell() / drawn.cell();
        return new Affine(
                scale, 0, viewpoint.left() - drawn.left() * scale, 0, scale, viewpoint.top() - drawn.top() * scale);
    }
}
