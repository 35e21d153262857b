package flashover.ui.session;

import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Row;
import flashover.encounter.Turn;
import flashover.narration.Line;
import flashover.play.Game;
import flashover.play.Order;
import java.util.IdentityHashMap;
import java.util.List;

/** Undo and redo as the GM meets them: each says what it did. */
public final class History {
    private record Tie(Runnable undoing, Runnable redoing) {}

    private final Session session;
    private final IdentityHashMap<Encounter, Tie> ties = new IdentityHashMap<>();

    History(Session session) {
        this.session = session;
    }

    /** Ties something outside the game to the step just played, so that it is undone and redone with it. */
    public void tie(Runnable undoing, Runnable redoing) {
        ties.put(session.game().encounter(), new Tie(undoing, redoing));
    }

    void forget() {
        ties.clear();
    }

    public void undo() {
        Game game = session.game();
        if (!game.canUndo()) {
            session.notices()
                    .say(
                            "This is where the encounter was opened. Any earlier rounds are under File > Go back to a restore point.");
            return;
        }
        Tie tied = game.question() == null ? ties.get(game.encounter()) : null;
        if (tied != null) {
            session.notices().attempt(tied.undoing());
        }
        String what = game.question() == null ? latest() : "";
        Turn before = session.encounter().turn();
        if (session.apply(game::undo)) {
            Encounter now = session.encounter();
            Row row = now.turn().row();
            session.notices()
                    .say("Undone"
                            + (row == null || now.turn().sameAs(before)
                                    ? what
                                    : ": back to the turn of " + Order.name(now, row)));
        }
    }

    public void redo() {
        if (session.apply(session.game()::redo)) {
            session.notices().say("Redone" + latest());
            Tie tied = ties.get(session.game().encounter());
            if (tied != null) {
                session.notices().attempt(tied.redoing());
            }
        }
    }

    private String latest() {
        Encounter encounter = session.game().encounter();
        List<Entry> entries = encounter.log().ofStep(encounter.steps());
        return entries.isEmpty() ? "" : ": " + Line.of(entries.get(0)).text();
    }
}
