package flashover.ui.session;

import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.InitiativeRow;
import flashover.encounter.LogEntry;
import flashover.narration.LogLine;
import flashover.play.InitiativeOrder;
import flashover.storage.HouseRules;
import flashover.storage.RestorePoint;
import flashover.storage.SavedGame;
import java.util.List;

/** Undo, redo and going back as the GM meets them: each says what it did. */
public final class History {
    private final Session session;

    History(Session session) {
        this.session = session;
    }

    public boolean canUndo() {
        return session.saving().holdsAGame() && saved().canUndo();
    }

    public boolean canRedo() {
        return session.saving().holdsAGame() && saved().canRedo();
    }

    public void undo() {
        if (!canUndo()) {
            session.notices()
                    .say(
                            "There is nothing more to undo. Any earlier rounds are under File > Go back to a restore point.");
            return;
        }
        Encounter before = session.encounter();
        String what = session.game().question() == null ? latest() : "";
        HouseRules rules = saved().houseRules();
        if (session.apply(saved()::undo)) {
            Encounter now = session.encounter();
            InitiativeRow row = now.turn().row();
            report(
                    "Undone",
                    before,
                    rules,
                    row == null || now.turn().sameAs(before.turn())
                            ? what
                            : ": back to the turn of " + Names.isolated(InitiativeOrder.name(now, row)));
        }
    }

    public void redo() {
        if (session.saving().holdsAGame()) {
            Encounter before = session.encounter();
            HouseRules rules = saved().houseRules();
            if (session.apply(saved()::redo)) {
                report("Redone", before, rules, latest());
            }
        }
    }

    /** Starts a new play-through from a restore point, with dice from this seed. */
    public void goBackTo(RestorePoint point, long seed) {
        HouseRules rules = saved().houseRules();
        if (session.apply(() -> saved().goBackTo(point, seed))) {
            session.panels().close();
            session.notices().say("This is a new play-through, with new dice. Undo returns to the game that you left.");
            pointOutChangeOf(rules);
        }
    }

    private void report(String verb, Encounter before, HouseRules rules, String what) {
        session.notices()
                .say(verb
                        + (before.seed() != session.encounter().seed()
                                ? ": going back to a restore point"
                                : rules.equals(saved().houseRules()) ? what : ": reloading the rules"));
        pointOutChangeOf(rules);
    }

    private void pointOutChangeOf(HouseRules rules) {
        if (!rules.equals(saved().houseRules())) {
            session.rulesInForce().pointOutDifferences();
        }
    }

    private SavedGame saved() {
        return session.saving().game();
    }

    private String latest() {
        Encounter encounter = session.game().encounter();
        List<LogEntry> entries = encounter.log().ofStep(encounter.steps());
        return entries.isEmpty() ? "" : ": " + LogLine.of(entries.get(0)).text();
    }
}
