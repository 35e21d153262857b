package flashover.ui.library;

import flashover.ui.kit.Ui;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;

/** Rows of cards in a scroll pane. Only those in view exist, and a row each side for the keyboard to move on to. */
final class CardGrid<T> extends Pane {
    private final ScrollPane scrolling;
    private final Function<T, EncounterCard> making;
    private final double gap;
    private final Map<Integer, EncounterCard> cards = new TreeMap<>();
    private List<T> items = List.of();
    private double cardWidth;
    private double cardHeight;

    CardGrid(ScrollPane scrolling, int textSize, Function<T, EncounterCard> making) {
        this.scrolling = scrolling;
        this.making = making;
        gap = textSize;
        // Later, since these change in the middle of a layout, which would swallow the request.
        Stream.of(scrolling.vvalueProperty(), scrolling.heightProperty(), layoutYProperty())
                .forEach(place -> place.subscribe((was, now) -> Platform.runLater(this::requestLayout)));
    }

    void show(List<T> shown) {
        items = shown;

        cards.clear();
        getChildren().clear();
        requestLayout();
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computeMinWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        return cardWidth;
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        if (items.isEmpty()) {
            return 0;
        }
        measure();
        return Math.ceil((double) items.size() / columns(width)) * (cardHeight + gap);
    }

    @Override
    protected void layoutChildren() {
        if (items.isEmpty() || getScene() == null) {
            return;
        }
        measure();
        int columns = columns(getWidth());
        Bounds view = sceneToLocal(scrolling.localToScene(scrolling.getLayoutBounds()));
        int first = Math.max(0, ((int) Math.floor(view.getMinY() / (cardHeight + gap)) - 1) * columns);
        int end = Math.min(items.size(), ((int) Math.ceil(view.getMaxY() / (cardHeight + gap)) + 1) * columns);
        cards.keySet().removeIf(index -> index < first || index >= end);
        IntStream.range(first, end).forEach(index -> cards.computeIfAbsent(index, it -> making.apply(items.get(it))));
        Ui.setChildren(this, List.copyOf(cards.values()));
        cards.forEach((index, card) -> {
            int row = index / columns;
            double top = row * (cardHeight + gap);
            card.applyCss();
            card.resizeRelocate(index % columns * (cardWidth + gap), top, cardWidth, cardHeight);
            if (top + cardHeight > view.getMinY() && top < view.getMaxY()) {
                card.comeIntoView();
            }
        });
    }

    private int columns(double width) {
        return Math.max(1, (int) ((width + gap) / (cardWidth + gap)));
    }

    /** The style sheet makes every card the same size. */
    private void measure() {
        if (cardWidth == 0 && getScene() != null) {
            EncounterCard sample = making.apply(items.get(0));
            getChildren().add(sample);
            sample.applyCss();
            cardWidth = sample.prefWidth(-1);
            cardHeight = sample.prefHeight(-1);
            getChildren().remove(sample);
        }
    }
}
