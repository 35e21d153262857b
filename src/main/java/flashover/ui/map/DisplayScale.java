package flashover.ui.map;

import flashover.ui.scenery.View;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;

/** How many of a display's pixels there are to one of JavaFX's, where a node is shown: two on a Retina screen. */
public final class DisplayScale {
    private final ObservableValue<Number> scale;

    /** {@code changed} runs when the node's window has moved to a display of another scale. */
    public DisplayScale(Node node, Runnable changed) {
        scale = node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::renderScaleXProperty)
                .orElse(1.0);
        scale.subscribe((was, now) -> changed.run());
    }

    public double factor() {
        return scale.getValue().doubleValue();
    }

    /** The same view in the display's own pixels. */
    public View inPixels(View view) {
        return view.scaled(scale.getValue().doubleValue());
    }
}
