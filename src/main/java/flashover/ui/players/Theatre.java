package flashover.ui.players;

import static java.util.Objects.requireNonNull;

import flashover.audience.Spectacle;
import flashover.grid.Square;
import flashover.rules.Rules;
import flashover.ui.kit.Fonts;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.PlayersMap;
import flashover.ui.map.Ripple;
import flashover.ui.scenery.Easel;
import flashover.ui.scenery.View;
import java.util.Objects;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** What the players look at: the map, with the turn order beside it. It is given spectacles, and never the game. */
final class Theatre extends StackPane {
    /** The text is a thirty-second of the screen's height, which reads across a table. */
    private static final double LINES = 32;

    private final PlayersMap map;
    private final Bill bill = new Bill();
    private final Scale scale = new Scale();
    private final Pane stage = new Pane() {
        @Override
        protected void layoutChildren() {
            draw();
        }
    };
    private final Node show = new BorderPane(stage, null, null, null, bill);
    private final Node curtain = Ui.styled(Icon.FIRE.node(), "curtain");
    private @Nullable Rules rules;
    private @Nullable Spectacle spectacle;
    private Framing framing = new Framing.Fit();
    private Framing.@Nullable Frame frame;
    private boolean stale;
    private boolean animated;

    Theatre(Easel easel) {
        map = new PlayersMap(easel, this::redraw);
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
    void show(Rules inForce, @Nullable Spectacle next) {
        if (!Objects.equals(next, spectacle)) {
            rules = inForce;
            spectacle = next;
            Ui.show(show, next != null);
            Ui.show(curtain, next == null);
            animate(animated);
            if (next != null) {
                bill.show(next);
            }
            redraw();
        }
    }

    void frame(Framing next) {
        if (!next.equals(framing)) {
            framing = next;
            stage.requestLayout();
        }
    }

    void animate(boolean on) {
        animated = on;
        map.animate(on && spectacle != null);
    }

    void ping(Square square) {
        if (frame != null && spectacle != null) {
            View view = frame.view();
            Ripple.at(map.getChildren(), view.x(square.x() + 0.5), view.y(square.y() + 0.5), view.cell());
        }
    }

    /** The room for the map, in pixels, whether or not it is on show. */
    Dimension2D mapSize() {
        return new Dimension2D(Math.max(1, getWidth() - Bill.EMS * getHeight() / LINES), getHeight());
    }

    private void redraw() {
        stale = true;
        stage.requestLayout();
    }

    private void draw() {
        if (spectacle == null || stage.getWidth() < 1 || stage.getHeight() < 1) {
            return;
        }
        Framing.Frame next = framing.frame(spectacle, stage.getWidth(), stage.getHeight());
        if (stale || !next.equals(frame)) {
            stale = false;
            frame = next;
            scale.setX(next.scale());
            scale.setY(next.scale());
            map.show(requireNonNull(rules), spectacle, next.view(), getHeight() / LINES * 0.7 / next.scale());
        }
    }
}
