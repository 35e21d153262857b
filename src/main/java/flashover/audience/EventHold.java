package flashover.audience;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.encounter.FogOfWar;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Question;
import flashover.encounter.RollPurpose;
import flashover.encounter.Turn;
import flashover.play.Game;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps an event, of the battlefield or the fire, and the whole step that brought it, from the players until the GM shows it or plays on. */
public final class EventHold {
    /** How far back it looks for the game as the players last saw it. */
    private static final int MOST_STEPS = 50;

    private static final Set<RollPurpose> EVENT_DICE = EnumSet.of(
            RollPurpose.EVENT_CHECK, RollPurpose.EVENT, RollPurpose.FIRE_EVENT_CHECK, RollPurpose.FIRE_EVENT);

    public enum State {
        /** There is no event to keep back. */
        NONE,
        AWAITING_DICE,
        AWAITING_GM,
        SHOWN
    }

    private final BooleanSupplier readEarlier;
    private @Nullable Game game;
    private List<LogEntry> shown = List.of();

    /** {@code readEarlier} adds a step from before the game was opened to its history, and says whether there was one. */
    public EventHold(BooleanSupplier readEarlier) {
        this.readEarlier = readEarlier;
    }

    /** To be called after every change to the game. */
    public void follow(Game next) {
        if (!next.equals(game)) {
            game = next;
            shown = List.of();
        }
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
                    .anyMatch(ask -> EVENT_DICE.contains(ask.request().purpose()));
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

    /**
     * While an event waits, this is the game as it was before that step, or null if that is no longer kept. While the GM prepares,
     * it is the game as it was when the party last explored, provided that nothing has since been hidden or forgotten.
     */
    public @Nullable Encounter forPlayers() {
        Encounter present = present();
        if (waiting()) {
            int step = state() == State.AWAITING_DICE
                    ? present.steps()
                    : event().get(0).step();
            Encounter before = afterStep(step - 1);
            return before != null && before.seed() == present.seed() ? before : null;
        }
        if (present.beingPrepared() && !present.fog().equals(FogOfWar.NONE)) {
            Encounter explored = latest(it -> !it.beingPrepared() || !it.fog().equals(present.fog()));
            if (explored != null
                    && explored.turn().phase() == Turn.Phase.PREP
                    && explored.fog().atRest().equals(present.fog())) {
                return explored;
            }
        }
        return present;
    }

    /** The game as it was after an earlier step, or null if that is no longer kept. */
    @Nullable
    Encounter afterStep(int step) {
        Encounter then = latest(it -> it.steps() <= step);
        return then != null && then.steps() == step ? then : null;
    }

    /** The rolls that the players may be asked for. */
    public List<Question.Ask> asks() {
        Question question = requireNonNull(game).question();
        return question == null || waiting() ? List.of() : question.asks();
    }

    private @Nullable Encounter latest(Predicate<Encounter> wanted) {
        Game played = requireNonNull(game);
        for (int back = 0; back < MOST_STEPS && (back <= played.position() || readEarlier.getAsBoolean()); back++) {
            Encounter then = played.frames().get(played.position() - back).encounter();
            if (wanted.test(then)) {
                return then;
            }
        }
        return null;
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
