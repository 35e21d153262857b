package flashover.ui.initiative;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import flashover.audience.TokenFace;
import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.play.InitiativeOrder;
import flashover.ui.creature.BestiaryForm;
import flashover.ui.creature.CreatureActions;
import flashover.ui.creature.CreatureForm;
import flashover.ui.creature.PortraitActions;
import flashover.ui.creature.QuickEntry;
import flashover.ui.hazard.HazardActions;
import flashover.ui.kit.Action;
import flashover.ui.kit.Clicks;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The order of play. Rows can be selected, dragged and right-clicked, and a click on a count edits it. */
public final class InitiativePane extends VBox {

    private final Session session;
    private final Runnable done;
    private final VBox list = Ui.column("initiative-list");
    private final ScrollPane scroll = Ui.grown(Ui.scrolling(list));
    private final Label empty = Ui.paragraph(
            "No creatures. That is fine: with minis on a mat, Space runs the scene alone.", "muted", "empty");
    private final RowView fire = new RowView();
    private final RowView fold = new RowView();
    private final Map<Integer, RowView> rows = new HashMap<>();
    private final Map<Integer, RowView> hazards = new HashMap<>();
    private final HazardActions hazardActions;
    private final Reordering reordering;
    private final OutList out;
    private final ContextMenu menu = new ContextMenu();
    private final Tooltip tooltip = Ui.tooltip();
    private @Nullable RowView acting;
    private boolean unfolded;

    /** {@code done} is told when the keys should go back to the map. */
    public InitiativePane(Session session, HazardActions hazardActions, Runnable done) {
        this.hazardActions = hazardActions;
        this.session = session;
        this.done = done;
        reordering = new Reordering(session, rows, done);
        out = new OutList(session);
        Ui.styled(this, "side", "initiative");
        HBox header = Ui.row(
                "header",
                Ui.label("INITIATIVE", "title"),
                Ui.spacer(),
                Ui.button(Icon.MONSTER, fromBestiary(), "flat"),
                Ui.button(Icon.ADD, adding(), "flat"));
        header.setSpacing(0);
        getChildren().addAll(header, scroll, new QuickEntry(session, done));

        explain(fire);
        explain(fold);
        fold.setOnMouseClicked(event -> {
            unfolded = !unfolded;
            refresh();
            done.run();
        });
        session.artLoader().portraits().version().subscribe((was, now) -> refresh());
        scroll.heightProperty().subscribe(() -> Platform.runLater(this::refresh));
        session.watch(this::refresh);
    }

    public Action adding() {
        return Action.of("Add a creature…", () -> CreatureForm.add(session, null))
                .on("A");
    }

    public Action fromBestiary() {
        return Action.of("Add from the bestiary…", () -> BestiaryForm.open(session, null))
                .on("Shift+A");
    }

    public List<Action> ordering() {
        return reordering.actions();
    }

    private void refresh() {
        Encounter encounter = session.encounter();
        List<InitiativeRow> order = InitiativeOrder.rows(session.rules(), encounter);
        List<Creature> dead = Lists.minus(encounter.creatures(), it -> !folds(it));
        Map<Integer, TokenFace> faces = TokenFace.of(encounter);
        int lines = encounter.everyone().size()
                + 1
                + encounter.hazards().size()
                + (dead.isEmpty() ? 0 : unfolded ? 1 : 1 - dead.size());
        Map<Integer, String> statuses =
                encounter.creatures().stream().collect(toMap(Creature::id, session.explanations()::briefStatuses));
        long statusLines = 1
                + encounter.creatures().stream()
                        .filter(it -> (unfolded || !it.dead()) && !"".equals(statuses.get(it.id())))
                        .count();
        double room = scroll.getHeight() > 0
                ? scroll.getHeight() / session.preferences().get().textSize()
                : Double.MAX_VALUE;
        long longNames = encounter.hazards().size()
                + encounter.creatures().stream()
                        .filter(it -> it.name().length() > Density.LONG_NAME)
                        .count();
        Density density = Density.fitting(lines, statusLines, longNames, room);
        Ui.mark(list, "compact", density.compact());
        InitiativeRow turn = encounter.turn().row();
        RowView wasActing = acting;
        acting = null;
        List<Node> shown = new ArrayList<>();
        for (InitiativeRow row : order) {
            if (row.kind() == InitiativeRow.Kind.FIRE) {
                fire.showFire(session, density);
                add(shown, fire, turn != null && turn.kind() == InitiativeRow.Kind.FIRE);
            }
            encounter.hazards().stream()
                    .filter(row::isOf)
                    .forEach(hazard -> add(shown, hazardRow(hazard, density), turn != null && turn.isOf(hazard)));
            List<Creature> members = row.creatures().stream()
                    .map(id -> requireNonNull(encounter.find(id)))
                    .filter(it -> !folds(it))
                    .toList();
            for (int i = 0; i < members.size(); i++) {
                Creature creature = members.get(i);
                RowView view = creatureRow(creature, faces, statuses, density);
                view.join(i > 0, i < members.size() - 1);
                add(shown, view, creature.dead() || encounter.turn().belongsTo(creature));
            }
        }
        encounter.hazards().stream()
                .filter(it -> it.stage() == Hazard.Stage.ARMED
                        || (!it.inOrder() && !it.covered().isEmpty()))
                .forEach(hazard -> add(shown, hazardRow(hazard, density), false));
        if (!dead.isEmpty()) {
            fold.showDead(session, dead, unfolded, density);
            shown.add(fold);
        }
        for (Creature creature : dead) {
            // One that is selected has to show, as it is about to be edited.
            if (unfolded || session.selection().has(creature)) {
                RowView view = creatureRow(creature, faces, statuses, density);
                view.join(false, false);
                add(shown, view, false);
            }
        }
        rows.keySet().removeIf(id -> encounter.find(id) == null);
        out.refresh();
        if (!encounter.escaped().isEmpty()) {
            shown.add(out);
        } else if (encounter.creatures().isEmpty()) {
            shown.add(empty);
        }
        Ui.setChildren(list, shown);
        if (acting != null && !acting.equals(wasActing) && shown.size() > 1) {
            scroll.setVvalue((double) shown.indexOf(acting) / (shown.size() - 1));
        }
    }

    private void add(List<Node> shown, RowView view, boolean active) {
        Ui.mark(view, "active", active);
        shown.add(view);
        acting = active && acting == null ? view : acting;
    }

    /** The dead fold away, unless that would leave no row to show whose turn it is. */
    private boolean folds(Creature creature) {
        Encounter encounter = session.encounter();
        List<Integer> actors = encounter.turn().actors();
        return creature.dead()
                && (!actors.contains(creature.id())
                        || actors.stream().map(encounter::find).anyMatch(it -> it != null && !it.dead()));
    }

    private RowView creatureRow(
            Creature creature, Map<Integer, TokenFace> faces, Map<Integer, String> statuses, Density density) {
        RowView view = rows.computeIfAbsent(creature.id(), this::newRow);
        view.showCreature(
                session,
                creature,
                requireNonNull(faces.get(creature.id())),
                requireNonNull(statuses.get(creature.id())),
                density);
        return view;
    }

    private RowView hazardRow(Hazard hazard, Density density) {
        RowView view = hazards.computeIfAbsent(hazard.id(), id -> new RowView());
        view.showHazard(session, hazard, density);
        view.setOnMouseClicked(event -> {
            if (Clicks.isLeft(event)) {
                hazardActions.forms().edit(hazard);
            }
        });
        view.setOnContextMenuRequested(event ->
                showMenu(hazardActions.of(hazard).stream().map(Action::item).toList(), event));
        explain(view);
        return view;
    }

    private void showMenu(List<MenuItem> items, ContextMenuEvent event) {
        menu.getItems().setAll(items);
        menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
    }

    private RowView newRow(int id) {
        RowView view = new RowView();
        Supplier<Creature> creature = () -> requireNonNull(session.encounter().find(id));
        view.setOnMousePressed(event -> {
            Creature pressed = creature.get();
            if (event.isShiftDown() || (event.isShortcutDown() && Clicks.isLeft(event))) {
                session.selection().toggle(pressed);
            } else if (Clicks.isLeft(event) || !session.selection().has(pressed)) {
                session.selection().set(pressed);
            }
        });
        view.setOnMouseClicked(event -> {
            if (!Clicks.isLeft(event) || !event.isStillSincePress()) {
                return;
            }
            if (event.isShiftDown() || event.isShortcutDown()) {
                done.run();
            } else if (view.badge().isHover()) {
                reordering.editCount(creature.get());
            } else if (event.getClickCount() == 2) {
                CreatureForm.edit(session, creature.get());
            } else {
                done.run();
            }
        });
        view.setOnContextMenuRequested(event -> showMenu(new CreatureActions(session).items(), event));
        reordering.allowDragging(view, creature);
        new PortraitActions(session).takeDrops(view, event -> creature.get());
        explain(view);
        return view;
    }

    private void explain(RowView view) {
        view.setOnMouseEntered(event -> {
            tooltip.setText(view.explanation());
            if (view.explanation().isEmpty()) {
                Tooltip.uninstall(view, tooltip);
            } else {
                Tooltip.install(view, tooltip);
            }
        });
        // The mouse may go on to one of its icons.
        view.setOnMouseMoved(event -> tooltip.setText(view.explanation()));
    }
}
