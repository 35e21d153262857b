package flashover.ui.initiative;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.narration.Words;
import flashover.play.InitiativeOrder;
import flashover.play.RosterCommand;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Moving along the order of play and changing it: by dragging a row, by typing a count, or by keys. {@code rows} are by creature. */
record Reordering(Session session, Map<Integer, RowView> rows, Runnable done) {
    List<Action> actions() {
        BooleanSupplier focused = () -> session.selection().focus() != null;
        return List.of(
                Action.of("Select the next", () -> selectAlong(1)).on("Shortcut+Down"),
                Action.of("Select the previous", () -> selectAlong(-1)).on("Shortcut+Up"),
                Action.of("Select its whole row", this::selectRow)
                        .on("Shortcut+Shift+A")
                        .when(focused),
                Action.of(
                                "Set initiative",
                                () -> editCount(
                                        requireNonNull(session.selection().focus())))
                        .on("N")
                        .when(focused),
                Action.of("Move up the order", () -> shift(-1))
                        .on("Shortcut+Shift+Up")
                        .when(focused),
                Action.of("Move down the order", () -> shift(1))
                        .on("Shortcut+Shift+Down")
                        .when(focused));
    }

    void allowDragging(RowView view, Supplier<Creature> creature) {
        view.setOnMouseDragged(event -> markDrop(reorder(creature.get(), event)));
        view.setOnMouseReleased(event -> {
            RosterCommand.Reorder reorder = reorder(creature.get(), event);
            markDrop(null);
            if (reorder != null) {
                session.play(reorder);
            }
        });
    }

    /** What dropping a dragged row here would do, if anything. */
    private RosterCommand.@Nullable Reorder reorder(Creature dragged, MouseEvent event) {
        for (Creature other : session.encounter().creatures()) {
            RowView view = rows.get(other.id());
            if (view == null || other.dead()) {
                continue;
            }
            Point2D point = view.sceneToLocal(event.getSceneX(), event.getSceneY());
            if (other.id() != dragged.id()
                    && !event.isStillSincePress()
                    && view.getLayoutBounds().contains(point)) {
                return new RosterCommand.Reorder(dragged.name(), other.name(), point.getY() > view.getHeight() / 2);
            }
        }
        return null;
    }

    private void markDrop(RosterCommand.@Nullable Reorder reorder) {
        Creature beside = reorder == null ? null : session.encounter().find(reorder.beside());
        rows.forEach((id, view) -> {
            boolean here = beside != null && beside.id() == id;
            Ui.mark(view, "drop-after", here && requireNonNull(reorder).after());
            Ui.mark(view, "drop-before", here && !requireNonNull(reorder).after());
        });
    }

    /** Enter sets the count, and goes on to the next creature that has none. */
    void editCount(Creature creature) {
        Label badge = requireNonNull(rows.get(creature.id())).badge();
        TextField field =
                Ui.styled(Form.number("Initiative of " + creature.name(), creature.initiative(), ""), "count-field");
        field.focusedProperty().subscribe((was, focused) -> badge.setGraphic(focused ? field : null));
        field.setOnAction(event -> {
            try {
                session.play(new RosterCommand.SetInitiative(creature.name(), Form.required(field)));
                done.run();
                inOrder().stream()
                        .filter(it -> it.initiative() == null && !it.dead())
                        .findFirst()
                        .ifPresent(this::editCount);
            } catch (IllegalArgumentException wrong) {
                session.notices().warn(Words.sentence(wrong));
            }
        });
        badge.setGraphic(field);
        badge.applyCss();
        field.requestFocus();
        field.selectAll();
    }

    /** As they are listed, with the dead last. */
    private List<Creature> inOrder() {
        Encounter encounter = session.encounter();
        return InitiativeOrder.rows(session.rules(), encounter).stream()
                .flatMap(row -> row.creatures().stream())
                .map(id -> requireNonNull(encounter.find(id)))
                .sorted(Comparator.comparing(Creature::dead))
                .toList();
    }

    private void selectRow() {
        int focus = requireNonNull(session.selection().focus()).id();
        session.selection()
                .setAll(InitiativeOrder.rows(session.rules(), session.encounter()).stream()
                        .filter(row -> row.creatures().contains(focus))
                        .flatMap(row -> row.creatures().stream())
                        .map(id -> requireNonNull(session.encounter().find(id)))
                        .filter(it -> !it.dead() || it.id() == focus)
                        .toList());
    }

    private void selectAlong(int step) {
        List<Creature> order = inOrder();
        Creature focus = session.selection().focus();
        if (!order.isEmpty()) {
            session.selection()
                    .set(order.get(focus == null ? 0 : Math.floorMod(order.indexOf(focus) + step, order.size())));
        }
    }

    private void shift(int step) {
        List<Creature> order = inOrder();
        Creature focus = requireNonNull(session.selection().focus());
        int next = order.indexOf(focus) + step;
        if (next >= 0 && next < order.size() && !order.get(next).dead()) {
            session.play(new RosterCommand.Reorder(focus.name(), order.get(next).name(), step > 0));
        }
    }
}
