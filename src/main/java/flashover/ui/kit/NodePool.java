package flashover.ui.kit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.util.Duration;

/** A pane's children, hidden and used again instead of being made anew. Matching a new node to its styles takes a millisecond. */
public final class NodePool<T extends Node> {
    private final Pane pane;
    private final Supplier<T> maker;
    private final List<T> nodes = new ArrayList<>();

    public NodePool(Pane pane, Supplier<T> maker) {
        this.pane = pane;
        this.maker = maker;
    }

    /** Makes so many ahead of need, a few frames apart once the window is up, so that the GM's first commands don't wait for them. */
    public NodePool<T> reserve(int count) {
        Timeline making = new Timeline(new KeyFrame(Duration.millis(40), event -> {
            if (nodes.size() < count) {
                addHidden();
            }
        }));
        making.setCycleCount(count);
        making.setDelay(Duration.millis(600));
        making.play();
        return this;
    }

    /** Shows exactly this many, and returns them in order. */
    public List<T> show(int count) {
        while (nodes.size() < count) {
            addHidden();
        }
        for (int i = 0; i < nodes.size(); i++) {
            Ui.show(nodes.get(i), i < count);
        }
        return List.copyOf(nodes.subList(0, count));
    }

    /** Moves the last so many to the front or, if negative, the first to the back. They stay in the scene. */
    public void rotate(int distance) {
        for (int i = 0; i < Math.min(Math.abs(distance), nodes.size()); i++) {
            Collections.rotate(nodes, Integer.signum(distance));
            if (distance > 0) {
                nodes.get(0).toBack();
            } else {
                nodes.get(nodes.size() - 1).toFront();
            }
        }
    }

    private void addHidden() {
        T node = maker.get();
        Ui.show(node, false);
        nodes.add(node);
        pane.getChildren().add(node);
    }
}
