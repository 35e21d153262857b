package flashover.ui.kit;

import java.util.HashSet;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Controls as this app makes them. Text is never parsed for mnemonics, since much of it is the GM's own. */
public final class Ui {
    /** A pause this long ends a run of commands, since a held key usually repeats sooner. */
    public static final Duration LULL = Duration.millis(60);

    private Ui() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Label label(String text, String... classes) {
        return styled(new GraphemeLabel(text), classes);
    }

    /** A label that wraps, and is never cut short for want of height. */
    public static Label paragraph(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Button button(String text, Runnable effect, String... classes) {
        Button button = whole(styled(new Button(text), classes));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> effect.run());
        return button;
    }

    public static Button button(Action action, String... classes) {
        return withTooltip(button(action.label(), action::run, classes), action.tip());
    }

    /** The one button that goes on, with its key on it. */
    public static Button next(Action action) {
        Button button = button(action, "accent", "next");
        button.setGraphic(label(action.keyName().replace("↵", "Enter"), "key"));
        return button;
    }

    /** A button that shows only its icon. */
    public static Button button(Icon icon, Action action, String... classes) {
        Button button = styled(button(action, classes), "glyph");
        button.setText(null);
        button.setGraphic(icon.node());
        button.setAccessibleText(action.label());
        return button;
    }

    /** Making a tooltip means making a window, so that waits until the pointer arrives. */
    public static <T extends Control> T withTooltip(T control, String tip) {
        control.setAccessibleHelp(tip);
        control.setOnMouseEntered(event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip());
                control.getTooltip().textProperty().bind(control.accessibleHelpProperty());
            }
        });
        return control;
    }

    public static Tooltip tooltip() {
        Tooltip tooltip = new Tooltip();
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(340);
        tooltip.setShowDelay(Duration.millis(400));
        tooltip.setShowDuration(Duration.INDEFINITE);
        // Otherwise Esc would only close a tooltip that happened to be showing.
        tooltip.setConsumeAutoHidingEvents(false);
        return tooltip;
    }

    public static TextField field(String name, String text, int columns) {
        TextField field = new TextField(text);
        field.setAccessibleText(name);
        field.setPrefColumnCount(columns);
        field.setUserData(text);
        return field;
    }

    public static HBox row(String style, Node... children) {
        return styled(new HBox(children), "row", style);
    }

    public static VBox column(String style, Node... children) {
        return styled(new VBox(children), style);
    }

    public static ScrollPane scrolling(Node content) {
        return upAndDown(new ScrollPane(content));
    }

    private static ScrollPane upAndDown(ScrollPane pane) {
        pane.setFitToWidth(true);
        // The skin keeps a picture of the content for scrolling, which doubles the work whenever the content changes.
        pane.skinProperty().subscribe(() -> pane.lookup(".viewport").setCache(false));
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    public static Region spacer() {
        return grown(new Region());
    }

    /** Takes whatever room its row or column has to spare. */
    public static <T extends Region> T grown(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    /** Never squeezed narrower than its text. */
    public static <T extends Region> T whole(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Sets the text, and hides the label while it has none. */
    public static void fill(Label label, String text) {
        label.setText(text);
        show(label, !text.isEmpty());
    }

    /** Runs at the start of the second pulse from now, once the first has been handed over to be drawn. */
    public static void afterNextFrame(Runnable work) {
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (++frames == 2) {
                    stop();
                    work.run();
                }
            }
        }.start();
    }

    public static void mark(Node node, String state, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(state), on);
    }

    /** Children that stay are left in the scene, since putting one back means styling it all over again. */
    public static void setChildren(Pane pane, List<? extends Node> wanted) {
        ObservableList<Node> children = pane.getChildren();
        if (!children.equals(wanted)) {
            children.retainAll(new HashSet<>(wanted));
            children.addAll(wanted.stream()
                    .filter(node -> !pane.equals(node.getParent()))
                    .toList());
            wanted.forEach(Node::toFront);
        }
    }

    /** Asks for its content's whole height, which a plain scroll pane measures as if no text in it wrapped. */
    public static ScrollPane scrollingIfNeedBe(Region content) {
        return upAndDown(new ScrollPane(content) {
            @Override
            public Orientation getContentBias() {
                return Orientation.HORIZONTAL;
            }

            @Override
            protected double computePrefHeight(double width) {
                double inside = width < 0 ? -1 : width - snappedLeftInset() - snappedRightInset();
                return snappedTopInset() + snapSizeY(content.prefHeight(inside)) + snappedBottomInset();
            }
        });
    }
}
