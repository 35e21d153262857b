package flashover.play;

import flashover.encounter.Answer;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.Question;
import flashover.encounter.RollKey;
import flashover.encounter.Step;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An encounter in play: every state that it has been in, and the command that is waiting for dice, if any. */
public final class Game {
    private record Attempt(Encounter before, Command command, Map<RollKey, Answer> answers) {
        Attempt with(Map<RollKey, Answer> more) {
            Map<RollKey, Answer> all = new HashMap<>(answers);
            all.putAll(more);
            return new Attempt(before, command, all);
        }
    }

    /** One state in the history, and the rules in force there. Two frames are equal only if they are the same one. */
    public static final class Frame {
        private final Rules rules;
        private final Encounter encounter;
        private final @Nullable Attempt madeBy;

        private Frame(Rules rules, Encounter encounter, @Nullable Attempt madeBy) {
            this.rules = rules;
            this.encounter = encounter;
            this.madeBy = madeBy;
        }

        public Encounter encounter() {
            return encounter;
        }
    }

    /** {@code earlier} is the question that the same step asked before this one. */
    private record Waiting(
            Attempt attempt, Question question, @Nullable Waiting earlier) {}

    private final List<Frame> frames = new ArrayList<>();
    private KeptPortraits portraits = KeptPortraits.NONE;
    private int present;
    private @Nullable Waiting waiting;

    public Game(Rules rules, Encounter start) {
        frames.add(new Frame(rules, start, null));
    }

    public void use(KeptPortraits kept) {
        portraits = kept;
    }

    /** Those of the encounter's edition. */
    public Rules rules() {
        return frames.get(present).rules.in(encounter().settings().playsBy());
    }

    /** Oldest first, with those that were undone at the end. */
    public List<Frame> frames() {
        return Collections.unmodifiableList(frames);
    }

    /** The index of the present frame. */
    public int position() {
        return present;
    }

    /** A step that no command makes, such as going back to a restore point or taking other rules. */
    public Outcome jumpTo(Rules rules, Encounter encounter) {
        return add(new Frame(rules, encounter, null));
    }

    /** Lengthens the history at its start, with a state from before the game was opened. */
    public void addEarliest(Rules rules, Encounter encounter) {
        frames.add(0, new Frame(rules, encounter, null));
        present++;
    }

    /** Lengthens the history at its end, with a state that was undone before the game was opened. */
    public void addLatest(Rules rules, Encounter encounter) {
        frames.add(new Frame(rules, encounter, null));
    }

    public Encounter encounter() {
        return frames.get(present).encounter();
    }

    public @Nullable Question question() {
        return waiting == null ? null : waiting.question();
    }

    /** Unless it is refused, it takes the place of any step that was waiting. */
    public Outcome play(Command command, Map<RollKey, Answer> answers) {
        return run(new Attempt(encounter(), command, answers), null, null);
    }

    public Outcome answer(Map<RollKey, Answer> answers) {
        return waiting == null
                ? new Outcome.Refused("No roll is waiting.")
                : run(
                        waiting.attempt().with(answers),
                        waiting,
                        waiting.question().checkpoint());
    }

    /** Slips a command in before the step that is waiting, as when a player says "but I held my breath", and tries that step again. */
    public Outcome precede(Command first) {
        Waiting was = waiting;
        if (was == null || !was.attempt().before().equals(encounter())) {
            return new Outcome.Refused("Undo that step first.");
        }
        Outcome outcome = play(first, Map.of());
        if (!(outcome instanceof Outcome.Done)) {
            return outcome;
        }
        // Dice are keyed by the step's number, and those that the table has already seen must fall as they did.
        frames.set(present, new Frame(rules(), encounter().stepped(-1), null));
        return play(was.attempt().command(), was.attempt().answers());
    }

    public void cancel() {
        waiting = null;
    }

    /** Whether the rolls of this log entry belong to the latest step, and so can still be changed. */
    public boolean canRevise(LogEntry entry) {
        return waiting == null
                && frames.get(present).madeBy != null
                && entry.step() == encounter().steps();
    }

    /** Plays the latest step, or the one that is waiting, again with one roll changed. That is a step of its own in the history. */
    public Outcome revise(RollKey key, UnaryOperator<Answer> change) {
        Attempt latest = latest();
        return revise(Map.of(
                key,
                change.apply(latest == null ? Answer.ROLL : latest.answers().getOrDefault(key, Answer.ROLL))));
    }

    public Outcome revise(Map<RollKey, Answer> answers) {
        Attempt latest = latest();
        return latest == null
                ? new Outcome.Refused("There is no step to change.")
                : run(latest.with(answers), waiting, null);
    }

    private @Nullable Attempt latest() {
        return waiting != null ? waiting.attempt() : frames.get(present).madeBy;
    }

    public boolean canUndo() {
        return present > 0 || waiting != null;
    }

    public boolean canRedo() {
        return present + 1 < frames.size();
    }

    /** With a question open, it goes back to the step's question before that, or else takes the half-made step back. */
    public Outcome undo() {
        if (waiting != null && waiting.earlier() != null) {
            waiting = waiting.earlier();
            return new Outcome.Asked(waiting.question());
        }
        if (!canUndo()) {
            return new Outcome.Refused("There is nothing to undo.");
        }
        return moveTo(waiting == null ? present - 1 : present);
    }

    public Outcome redo() {
        return canRedo() ? moveTo(present + 1) : new Outcome.Refused("There is nothing to redo.");
    }

    private Outcome add(Frame frame) {
        frames.subList(present + 1, frames.size()).clear();
        frames.add(frame);
        return moveTo(present + 1);
    }

    private Outcome moveTo(int frame) {
        present = frame;
        waiting = null;
        return new Outcome.Done(encounter(), List.of());
    }

    private Outcome run(Attempt attempt, @Nullable Waiting earlier, Step.@Nullable Checkpoint checkpoint) {
        Outcome outcome = Engine.step(rules(), attempt.before(), attempt.command(), attempt.answers(), checkpoint);
        if (outcome instanceof Outcome.Done done) {
            add(new Frame(rules(), portraits.giveToNewcomers(attempt.before(), done.encounter()), attempt));
        } else if (outcome instanceof Outcome.Asked asked) {
            waiting = new Waiting(attempt, asked.question(), earlier);
        }
        return outcome;
    }
}
