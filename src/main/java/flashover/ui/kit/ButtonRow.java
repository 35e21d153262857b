package flashover.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** A row of buttons, of which those whose actions are ticked are lit. */
public final class ButtonRow extends HBox {
    private final List<Action> actions;
    private final List<Button> buttons = new ArrayList<>();

    public ButtonRow(List<Action> actions) {
        this.actions = actions;
        Ui.styled(this, "segments");
        setMaxWidth(USE_PREF_SIZE);
        for (Action action : actions) {
            Button button = Ui.button(action, "flat");
            button.setOnAction(event -> {
                action.run();
                refresh();
            });
            buttons.add(button);
        }
        getChildren().setAll(buttons);
        refresh();
    }

    public void decorate(List<Icon> icons) {
        for (int i = 0; i < icons.size(); i++) {
            buttons.get(i).setGraphic(icons.get(i).node());
        }
    }

    public void refresh() {
        for (int i = 0; i < actions.size(); i++) {
            BooleanSupplier ticked = actions.get(i).ticked();
            Ui.mark(buttons.get(i), "chosen", ticked != null && ticked.getAsBoolean());
        }
    }
}
