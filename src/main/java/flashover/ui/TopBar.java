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
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The encounter's name and whether it is saved, the round, the state of the fire, and the button that goes on. */
final class TopBar extends HBox {
    private enum Wording {
        FULL,
        SHORT,
        FIGURES,
        NEXT_CLOCK_ONLY
    }

    /** What the bar says of the fire. */
    private record Facts(String clocks, String danger, String dice, String visibility) {
        String clocks(Wording wording) {
            return wording == Wording.NEXT_CLOCK_ONLY ? clocks.split(Words.DOT, 2)[0] : clocks;
        }

        String danger(Wording wording) {
            return switch (wording) {
                case FULL -> danger + " danger" + Words.DOT + dice;
                case SHORT -> danger + Words.DOT + dice;
                case FIGURES, NEXT_CLOCK_ONLY -> dice;
            };
        }

        String visibility(Wording wording) {
            return wording == Wording.FULL ? "Visibility " + visibility : visibility;
        }
    }

    private final Session session;
    private final SceneActions actions;
    private final Label name = Ui.label("", "encounter-name");
    private final Label round = Ui.whole(Ui.label("", "round"));
    private final Label danger = Ui.withTooltip(Ui.label("", "fact"), "");
    private final Label visibility = Ui.withTooltip(Ui.label("", "fact"), "");
    private final Label saved = Ui.whole(Ui.label("", "fact"));
    private final Label out = Ui.whole(Ui.label("", "fact", "out-count"));
    private final ClockButton clocks;
    private final TimeButton time;
    private final Button wind;
    private final Button undo;
    private final Button redo;
    private final Button next;
    private Facts facts = new Facts("", "", "", "");
    private double fittedWidth;
    private double fittedContent;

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

    /** Words are left out, least useful first, before any is cut short. */
    @Override
    protected void layoutChildren() {
        if (getWidth() != fittedWidth || computePrefWidth(-1) != fittedContent) {
            for (Wording wording : Wording.values()) {
                word(wording);
                fittedContent = computePrefWidth(-1);
                if (fittedContent <= getWidth()) {
                    break;
                }
            }
            fittedWidth = getWidth();
        }
        super.layoutChildren();
    }

    private void word(Wording wording) {
        clocks.say(facts.clocks(wording));
        danger.setText(facts.danger(wording));
        visibility.setText(facts.visibility(wording));
        time.setContentDisplay(wording == Wording.FULL ? ContentDisplay.LEFT : ContentDisplay.GRAPHIC_ONLY);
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
        Facts now = new Facts(
                session.explanations().clocks(),
                Names.isolated(FireDamage.danger(session.rules(), encounter).name()),
                FireDamage.dice(session.rules(), encounter).toString(),
                feet == null || encounter.smoke().all().isEmpty() ? "" : feet + " ft");
        Ui.show(visibility, !now.visibility().isEmpty());
        if (!now.equals(facts)) {
            facts = now;
            clocks.setAccessibleHelp(now.clocks() + "\n" + actions.clocks().tip());
            danger.setAccessibleHelp(now.danger(Wording.FULL));
            visibility.setAccessibleHelp(now.visibility(Wording.FULL));
            word(Wording.FULL);
        }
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
