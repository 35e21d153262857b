package flashover.ui.map;

import flashover.narration.Hints;
import flashover.ui.kit.Ui;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;

/** The hint under the map, shortened to two lines. Only a long note takes more, and rises over the map, which so keeps its size. */
final class HintLine extends StackPane {
    private static final int LEAST_EMS = 8;

    private final Label label = Ui.paragraph("", "hint");
    private final Text measure = new Text();
    private final ObservableValue<String> hint;

    HintLine(ObservableValue<String> hint, ObservableValue<Boolean> waiting) {
        this.hint = hint;
        Ui.styled(this, "hint-line");
        label.setMaxWidth(Double.MAX_VALUE);
        label.setMouseTransparent(true);
        getChildren().add(label);
        waiting.subscribe(now -> Ui.mark(label, "waiting", now));
        hint.subscribe(text -> refresh());
        widthProperty().subscribe(this::refresh);
        label.fontProperty().subscribe(this::refresh);
    }

    double textSize() {
        return label.getFont().getSize();
    }

    private void refresh() {
        // In less room even the shortest hint would be a column of letters up the map.
        label.setVisible(getWidth() >= LEAST_EMS * textSize());
        label.setText(Hints.shortened(hint.getValue(), this::fits));
    }

    private boolean fits(String text) {
        measure.setFont(label.getFont());
        measure.setWrappingWidth(Math.max(0, getWidth() - label.snappedLeftInset() - label.snappedRightInset() - 1));
        measure.setText(text);
        // A line is about 1.2 times as tall as its type.
        return measure.getLayoutBounds().getHeight() < 3 * textSize();
    }
}
