package flashover.ui.creature;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The creatures of a review, each with a tick, and a search among them. */
final class ReviewList extends VBox {
    private final ListView<ReviewedCreature> list = Ui.grown(Ui.styled(new ListView<>(), "dense", "review-list"));
    private final Runnable ticked;
    private final List<Row> rows = new ArrayList<>();

    private final class Row extends ListCell<ReviewedCreature> {
        final CheckBox tick = Ui.whole(Form.tick("", false));
        final Label name = Ui.grown(Ui.label(""));
        final Label doubts = Ui.whole(Ui.label("", "doubt-count"));
        final HBox line = Ui.row("review-line", tick, name, doubts);

        Row() {
            setPrefWidth(0);
            tick.setFocusTraversable(false);
            tick.setOnAction(event -> tick(List.of(getItem()), tick.isSelected()));
            rows.add(this);
        }

        @Override
        protected void updateItem(@Nullable ReviewedCreature creature, boolean empty) {
            super.updateItem(creature, empty);
            fill();
        }

        void fill() {
            ReviewedCreature creature = getItem();
            setGraphic(creature == null ? null : line);
            if (creature != null) {
                tick.setSelected(creature.ticked().get());
                tick.setAccessibleText("Keep " + creature.name());
                name.setText(creature.name());
                Ui.fill(
                        doubts,
                        creature.problem() != null
                                ? "!"
                                : creature.doubts().isEmpty()
                                        ? ""
                                        : creature.doubts().size() + " ?");
            }
        }
    }

    ReviewList(List<ReviewedCreature> creatures, Consumer<ReviewedCreature> selected, Runnable ticked) {
        this.ticked = ticked;
        TextField search = Ui.field("Search the names", "", 8);
        search.setPromptText("Search the names");
        search.textProperty().subscribe(typed -> {
            String wanted = Names.id(typed);
            list.getItems()
                    .setAll(Lists.minus(creatures, it -> !Names.id(it.name()).contains(wanted)));
            list.getSelectionModel().selectFirst();
        });
        // Enter after a search must not keep the hundreds that the search has hidden.
        search.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DOWN) {
                event.consume();
                list.requestFocus();
            }
        });
        list.setAccessibleText("Creatures");
        list.setPlaceholder(Ui.label("No name fits.", "muted"));
        list.setCellFactory(view -> new Row());
        list.getSelectionModel().selectedItemProperty().subscribe((was, now) -> {
            if (now != null) {
                selected.accept(now);
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            ReviewedCreature creature = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.SPACE && creature != null) {
                event.consume();
                tick(List.of(creature), !creature.ticked().get());
            }
        });
        Ui.styled(this, "review-creatures");
        getChildren()
                .addAll(
                        search,
                        list,
                        Ui.row(
                                "form-row",
                                Ui.button(
                                        "Tick only these",
                                        () -> {
                                            creatures.forEach(it -> it.ticked().set(false));
                                            tick(list.getItems(), true);
                                        },
                                        "chip"),
                                Ui.button("Tick none", () -> tick(creatures, false), "chip")));
    }

    void refresh() {
        rows.forEach(Row::fill);
    }

    private void tick(List<ReviewedCreature> creatures, boolean on) {
        creatures.forEach(it -> it.ticked().set(on));
        ticked.run();
    }
}
