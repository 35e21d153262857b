package flashover.ui.forecast;

import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;

/** Hears what the GM chooses in some controls, but not the values that they are filled with. */
final class ChoiceListener {
    private final Runnable refill;
    private boolean filling;

    /** {@code refill} runs after each choice, so that a control goes back to how things are if its change was refused. */
    ChoiceListener(Runnable refill) {
        this.refill = refill;
    }

    <T> void whenChosen(ObservableValue<T> value, Consumer<T> change) {
        value.subscribe((was, chosen) -> {
            if (!filling && chosen != null) {
                change.accept(chosen);
                Platform.runLater(refill);
            }
        });
    }

    /** Values that are set in here don't count as chosen. */
    void fill(Runnable settingValues) {
        filling = true;
        try {
            settingValues.run();
        } finally {
            filling = false;
        }
    }

    static <T> void offer(ComboBox<T> box, List<T> options, T chosen) {
        if (!box.getItems().equals(options)) {
            box.getItems().setAll(options);
        }
        box.setValue(chosen);
    }
}
