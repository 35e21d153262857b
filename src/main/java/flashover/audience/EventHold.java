package flashover.audience;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Question;
import flashover.encounter.RollPurpose;
import flashover.encounter.Turn;
import flashover.play.Game;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps a battlefield event, and the whole step that brought it, from the players until the GM shows it or plays on. */
public final class EventHold {
    /** After undoing further back than this, the screen is blank while it waits. */
    private static final int MOST_STEPS = 200;

    public enum State {
        /** There is no event to keep back. */
        NONE,
        AWAITING_DICE,
        AWAITING_GM,
        SHOWN
    }

    private final NavigableMap<Integer, Encounter> byStep = new TreeMap<>();
    private @Nullable Game game;
    private List<LogEntry> shown = List.of();

    /** To be called after every change to the game. */
    public void follow(Game next) {
        if (!next.equals(game)) {
            game = next;
            byStep.clear();
            shown = List.of();
        }
        byStep.put(next.encounter().steps(), next.encounter());
        byStep.headMap(next.encounter().steps() - MOST_STEPS).clear();
        if (next.question() == null && !shown.equals(event())) {
            shown = List.of();
        }
    }

    public State state() {
        Question question = requireNonNull(game).question();
        List<LogEntry> event = event();
        // A vetoed event has no title.
        boolean happens = event.stream().anyMatch(it -> it.what() == LogKind.EVENT && it.title() != null);
        if (present().turn().phase() == Turn.Phase.PREP) {
            return State.NONE;
        }
        if (question != null) {
            boolean rollingForOne = question.asks().stream()
                    .anyMatch(ask -> ask.request().purpose() == RollPurpose.EVENT_CHECK
                            || ask.request().purpose() == RollPurpose.EVENT);
            return happens || rollingForOne ? State.AWAITING_DICE : State.NONE;
        }
        return !happens ? State.NONE : event.equals(shown) ? State.SHOWN : State.AWAITING_GM;
    }

    public boolean waiting() {
        return state() == State.AWAITING_DICE || state() == State.AWAITING_GM;
    }

    /** Lets the event through, unless its dice are still awaited. */
    public void show() {
        if (state() == State.AWAITING_GM) {
            shown = event();
        }
    }

    /** While an event waits, this is the game as it was before that step, or null if it was opened since. */
    public @Nullable Encounter forPlayers() {
        Encounter present = present();
        if (!waiting()) {
            return present;
        }
        Encounter before = byStep.get((state() == State.AWAITING_DICE
                        ? present.steps()
                        : event().get(0).step())
                - 1);
        return before != null && before.seed() == present.seed() ? before : null;
    }

    /** While a roll is awaited, the step as far as it has got, so that a player sees what they are asked to save against. */
    private Encounter present() {
        Question question = requireNonNull(game).question();
        return question == null ? game.encounter() : question.draft();
    }

    private List<LogEntry> event() {
        Encounter present = present();
        return requireNonNull(game).question() == null
                ? present.log().eventOfStep(present.steps())
                : present.log().ofStep(present.steps());
    }
}
