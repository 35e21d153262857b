package flashover.ui;

import flashover.building.FireDamage;
import flashover.building.Rescue;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.OutCount;
import flashover.encounter.Turn;
import flashover.narration.Words;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.scene.StreetActions;
import flashover.ui.session.Session;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The encounter's name and whether it is saved, the round, the state of the fire, and the button that goes on. */
final class TopBar extends HBox {
    private final Session session;
    private final SceneActions actions;
    private final Label name = Ui.label("", "encounter-name");
    private final Label round = Ui.whole(Ui.label("", "round"));
    private final Label danger = Ui.label("", "fact");
    private final Label visibility = Ui.label("", "fact");
    private final Label saved = Ui.whole(Ui.label("", "fact"));
    private final Label out = Ui.whole(Ui.label("", "fact", "out-count"));
    private final ClockButton clocks;
    private final TimeButton time;
    private final Button wind;
    private final Button undo;
    private final Button redo;
    private final Button next;

    TopBar(Session session, SceneActions actions) {
        this.session = session;
        this.actions = actions;
        Ui.styled(this, "row", "top-bar");
        Label kept = Ui.whole(Ui.label("", "saved"));
        clocks = new ClockButton(session, actions.clocks());
        time = new TimeButton(session);
        wind = Ui.button(Icon.WIND, new StreetActions(session).wind());
        out.setGraphic(Icon.RUN.node());
        saved.setGraphic(Icon.RESCUE.node());
        session.saving().problem().subscribe(problem -> {
            kept.setText(problem.isEmpty() ? "Saved" : "Not saved");
            Ui.mark(kept, "failed", !problem.isEmpty());
        });
        danger.setGraphic(Ui.styled(Icon.FIRE.node(), "flame"));
        visibility.setGraphic(Icon.SMOKE.node());
        undo = Ui.button(Icon.UNDO, actions.undo());
        redo = Ui.button(Icon.REDO, actions.redo());
        next = Ui.next(actions.next());
        getChildren()
                .addAll(
                        Ui.row("naming", name, kept),
                        round,
                        clocks,
                        danger,
                        visibility,
                        saved,
                        out,
                        Ui.spacer(),
                        wind,
                        time,
                        undo,
                        redo,
                        next);
        session.watch(this::refresh);
    }

    private void refresh() {
        Encounter encounter = session.encounter();
        Turn turn = encounter.turn();
        Integer feet = encounter.smoke().visibility();
        name.setText(encounter.name());
        round.setText(Words.progress(turn, encounter.townOnTable()));
        Rescue.Tally tally = Rescue.tally(encounter);
        // A chase or a plain fight has no use for the building's figures.
        boolean fiery = encounter.fire().alight() || (encounter.hazards().isEmpty() && turn.phase() == Turn.Phase.PREP);
        fiery &= !encounter.townOnTable();
        Ui.show(clocks, fiery);
        Ui.show(danger, fiery);
        clocks.refresh();
        // Wind matters only where fire can cross open ground.
        Ui.show(
                wind,
                encounter.wind().blows()
                        || (fiery
                                && (!encounter.board().fuel().isEmpty()
                                        || encounter.structures().size() > 1)));
        time.refresh();
        Ui.fill(saved, tally.all() == 0 ? "" : tally.toString());
        Ui.fill(out, OutCount.applies(encounter) ? OutCount.of(encounter).toString() : "");
        danger.setText(
                Names.isolated(FireDamage.danger(session.rules(), encounter).name()) + " danger" + Words.DOT
                        + FireDamage.dice(session.rules(), encounter));
        Ui.fill(visibility, feet == null || encounter.smoke().all().isEmpty() ? "" : "Visibility " + feet + " ft");
        undo.setDisable(!actions.undo().enabled());
        redo.setDisable(!actions.redo().enabled());
        next.setDisable(!actions.next().enabled());
        if (encounter.townOnTable() && turn.round() > 0) {
            next.setText("Next hour");
            next.setDisable(next.isDisable() || !turn.playing());
        } else if (turn.playing()) {
            next.setText(encounter.creatures().isEmpty() ? "Next round" : "Next turn");
        } else {
            next.setText(turn.phase() == Turn.Phase.PREP ? "Start" : "Resume");
        }
    }
}
