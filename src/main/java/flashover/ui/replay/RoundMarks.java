package flashover.ui.replay;

import flashover.play.Moment;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Pane;

/** The numbers of the rounds or hours under the slider, as many as there is room for. */
final class RoundMarks extends Pane {
    private final Slider slider;
    private final NodePool<Label> labels = new NodePool<>(this, () -> Ui.label("", "round-mark"));
    private List<Moment> moments = List.of();

    RoundMarks(Slider slider) {
        this.slider = slider;
        Ui.styled(this, "round-marks");
        setMinWidth(0);
        setPrefWidth(0);
        widthProperty().subscribe(() -> Platform.runLater(this::place));
    }

    void show(List<Moment> all) {
        moments = all;
        place();
    }

    private void place() {
        Node thumb = slider.lookup(".thumb");
        double inset = thumb == null ? 0 : thumb.getLayoutBounds().getWidth() / 2;
        double apart = 2.4 * getHeight();
        List<Integer> shown = new ArrayList<>();
        for (int i = 0; i < moments.size(); i++) {
            if (Playback.marked(moments, i)
                    && (shown.isEmpty() || x(i, inset) - x(shown.get(shown.size() - 1), inset) > apart)) {
                shown.add(i);
            }
        }
        List<Label> numbers = labels.show(shown.size());
        for (int i = 0; i < shown.size(); i++) {
            numbers.get(i).setText(String.valueOf(Playback.mark(moments.get(shown.get(i)))));
            numbers.get(i).relocate(Math.rint(x(shown.get(i), inset)), 0);
        }
    }

    private double x(int index, double inset) {
        return inset + (getWidth() - 2 * inset) * index / (moments.size() - 1);
    }
}
