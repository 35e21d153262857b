package flashover.ui.players;

import flashover.audience.PlayersView;
import flashover.grid.Square;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.PlayersMap;
import flashover.ui.map.Ripple;
import flashover.ui.scenery.MaskedArt;
import flashover.ui.scenery.Portraits;
import flashover.ui.scenery.View;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** What the players look at: the map, with the turn order beside it. It is given spectacles, and never the game. */
final class PlayersPane extends StackPane {
    /** The text is a thirty-second of the screen's height, which reads across a table. */
    private static final double LINES = 32;

    private final PlayersMap map;
    private final PlayersSidebar bill = new PlayersSidebar();
    private final Scale scale = new Scale();
    private final Pane stage = new Pane() {
        @Override
        protected void layoutChildren() {
            draw();
        }
    };
    private final Node show = new BorderPane(stage, null, null, null, bill);
    private final Node curtain = Ui.styled(Icon.FIRE.node(), "curtain");
    private Consumer<View> beforeDrawing = view -> {};
    private @Nullable MaskedArt art;
    private @Nullable PlayersView playersView;
    private Framing framing = new Framing.Fit();
    private Framing.@Nullable Frame frame;
    private boolean stale;
    private boolean animated;

    PlayersPane(Portraits portraits) {
        map = new PlayersMap(portraits);
        portraits.version().subscribe((was, now) -> redraw());
        map.getTransforms().add(scale);
        Ui.styled(this, "theatre");
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(stage.widthProperty());
        clip.heightProperty().bind(stage.heightProperty());
        stage.setClip(clip);
        stage.setId("players-map");
        stage.getChildren().add(map);
        getChildren().addAll(curtain, show);
        Ui.show(show, false);
        heightProperty()
                .subscribe(height -> setStyle(Fonts.style(Math.max(12, Math.round(height.doubleValue() / LINES)))));
    }

    /** With no spectacle it goes blank. */
    void show(@Nullable PlayersView next) {
        if (!Objects.equals(next, playersView)) {

            playersView = next;
            Ui.show(show, next != null);
            Ui.show(curtain, next == null);
            animate(animated);
            if (next != null) {
                bill.show(next);
            }
            redraw();
        }
    }

    /** The listener hears which view is about to be drawn, in time to hand over the art for it. */
    void beforeDrawing(Consumer<View> listener) {
        beforeDrawing = listener;
    }

    void setArt(@Nullable MaskedArt masked) {
        art = masked;
    }

    void frame(Framing next) {
        if (!next.equals(framing)) {
            framing = next;
            stage.requestLayout();
        }
    }

    void animate(boolean on) {
        animated = on;
        map.animate(on && playersView != null);
    }

    void ping(Square square) {
        if (frame != null && playersView != null) {
            View view = frame.view();
            Ripple.at(map.getChildren(), view.x(square.x() + 0.5), view.y(square.y() + 0.5), view.cell());
        }
    }

    /** The room for the map, in pixels, whether or not it is on show. */
    Dimension2D mapSize() {
        return new Dimension2D(Math.max(1, getWidth() - PlayersSidebar.EMS * getHeight() / LINES), getHeight());
    }

    void redraw() {
        stale = true;
        stage.requestLayout();
    }

    private void draw() {
        if (playersView == null || stage.getWidth() < 1 || stage.getHeight() < 1) {
            return;
        }
        Framing.Frame next = framing.frame(playersView, stage.getWidth(), stage.getHeight());
        if (stale || !next.equals(frame)) {
            stale = false;
            frame = next;
            scale.setX(next.scale());
            scale.setY(next.scale());
            beforeDrawing.accept(next.view());
            map.show(playersView, art, next.view(), getHeight() / LINES * 0.7 / next.scale());
        }
    }
}
