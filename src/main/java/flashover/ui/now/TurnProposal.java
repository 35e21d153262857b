package flashover.ui.now;

import static java.util.stream.Collectors.joining;

import flashover.encounter.Creature;
import flashover.narration.AttackWords;
import flashover.narration.TurnPlanWords;
import flashover.play.FightCommand;
import flashover.play.TurnPlan;
import flashover.play.TurnPlanner;
import flashover.ui.kit.Action;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapOverlay;
import flashover.ui.map.MapView;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** The turn that the app proposes for the acting monsters: in words on a card, and on the map. Only Enter or the card's button plays it. */
public final class TurnProposal extends VBox implements MapOverlay {
    /** A longer row is summed up, and the map shows the rest. */
    private static final int MOST_LINES = 6;

    private final Session session;
    private final MapView map;
    private final Runnable done;
    private final Label words = Ui.paragraph("");
    private final Button play;
    private List<TurnPlan> plans = List.of();

    /** {@code done} hands the keys back to the map. */
    public TurnProposal(Session session, MapView map, Runnable done) {
        this.session = session;
        this.map = map;
        this.done = done;
        play = Ui.next(Action.of("Play it", this::play).on("Enter"));
        Button cancel = Ui.button("Not this (Esc)", this::withdraw, "flat");
        cancel.setFocusTraversable(false);
        getChildren().addAll(Ui.label("PROPOSED", "title"), words, Ui.row("answers", play, cancel));
        Ui.styled(this, "now-card", "question", "proposal");
        Ui.show(this, false);
        // On macOS a focused button answers only to Space, which here is the next turn.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                play();
            }
        });
        // Enter must never play a proposal that the GM has turned away from.
        focusWithinProperty().subscribe((was, within) -> {
            if (!within && getScene().getWindow().isFocused()) {
                clear();
            }
        });
        session.watch(this::withdraw);
        map.add(this);
    }

    public Action proposing() {
        return Action.of("Play its turn", this::propose)
                .on("G")
                .when(() -> session.game().question() == null && !waiting().isEmpty())
                .offeredIf(() -> waiting().stream().anyMatch(session.selection().inFocus()::contains)
                        || session.selection().last() == null)
                .worded(() -> waiting().size() > 1 ? "Play their turns" : "Play its turn");
    }

    @Override
    public void under(Pen pen) {
        for (TurnPlan plan : plans) {
            if (plan.action() != null) {
                pen.template(plan.action().area(), session.encounter().occupied(), Palette.DANGER);
            }
        }
    }

    @Override
    public void over(Pen pen) {
        for (TurnPlan plan : plans) {
            Creature there = plan.who().withAt(plan.destination());
            if (!plan.path().isEmpty()) {
                pen.route(plan.who(), plan.path(), Palette.ACCENT);
                pen.outlineOfToken(there, Palette.ACCENT);
            }
            if (plan.action() != null && plan.target() != null) {
                pen.arrow(there, plan.target(), Palette.DANGER);
            }
        }
    }

    /** The selected monster alone, if it is one of those acting, or else the whole row. */
    private List<Creature> waiting() {
        List<Creature> row = TurnPlanner.waiting(session.rules(), session.encounter());
        Creature selected = session.selection().last();
        return selected != null && row.contains(selected) ? List.of(selected) : row;
    }

    private void propose() {
        plans = TurnPlanner.plan(session.rules(), session.encounter(), waiting());
        words.setText(plans.stream().limit(MOST_LINES).map(this::describe).collect(joining("\n"))
                + (plans.size() > MOST_LINES ? "\nThe map shows " + (plans.size() - MOST_LINES) + " more." : ""));

        Ui.show(this, true);
        play.requestFocus();
        map.redraw();
    }

    private String describe(TurnPlan plan) {
        String leaving = new AttackWords(session.rules(), session.encounter()).leavingReach(plan.who(), plan.path());
        return TurnPlanWords.of(plan) + (leaving.isEmpty() ? "" : " " + leaving + ".");
    }

    private void play() {
        List<String> names = plans.stream().map(plan -> plan.who().name()).toList();
        withdraw();
        session.play(new FightCommand.PlayTurn(names));
    }

    private void withdraw() {
        if (!plans.isEmpty()) {
            clear();
            done.run();
        }
    }

    private void clear() {
        plans = List.of();
        Ui.show(this, false);
        map.redraw();
    }
}
