package flashover.encounter;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.SeededRandom;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.ConditionEffect;
import flashover.rules.Effect;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One command being resolved. Rules read and replace the encounter through it, and ask it for dice. It lives only
 * inside the engine's pure function, which throws it away if the command is refused or has to wait for the table.
 */
public final class Step {
    private final Rules rules;
    private final RuleSetHooks hooks;
    private final StepDice dice;
    private final List<LogEntry> entries = new ArrayList<>();
    private final Encounter before;
    private Encounter encounter;
    private boolean quiet;
    private @Nullable Checkpoint checkpoint;

    /** A step as it stood after skipped time, so that running it again with the table's dice need not play that time twice. */
    public record Checkpoint(Encounter encounter, List<LogEntry> entries, StepDice.Progress dice) {}

    public Step(
            Rules rules,
            Encounter before,
            Map<RollKey, Answer> answers,
            RuleSetHooks hooks,
            @Nullable Checkpoint checkpoint) {
        this.checkpoint = checkpoint;
        this.hooks = hooks;
        this.rules = rules;
        this.before = before;
        encounter = before.stepped(1);
        dice = new StepDice(new SeededRandom(before.seed()).keyed(encounter.steps()), answers);
    }

    public Rules rules() {
        return rules;
    }

    /** The encounter as it now stands, without this step's log entries. */
    public Encounter encounter() {
        return encounter;
    }

    /** The encounter as it now stands, with them. */
    public Encounter result() {
        return encounter.with(encounter.log().plus(entries));
    }

    public List<Roll> rolls() {
        return dice.rolls();
    }

    public Board board() {
        return encounter.board();
    }

    public FireState fire() {
        return encounter.fire();
    }

    public SmokeState smoke() {
        return encounter.smoke();
    }

    public BuildingState building() {
        return encounter.building();
    }

    public FireBuildUp buildUp() {
        return encounter.building().buildUp();
    }

    public Turn turn() {
        return encounter.turn();
    }

    public boolean on(Settings.Part part) {
        return encounter.settings().on(part);
    }

    public Creature creature(int id) {
        return requireNonNull(encounter.find(id));
    }

    /** A creature as it was when the step began, or null if it has joined since. */
    public @Nullable Creature before(int id) {
        return before.find(id);
    }

    /** The creature behind a cause, if it has one that is still here. */
    public @Nullable Creature user(Cause cause) {
        return cause.user() == null ? null : encounter.find(cause.user());
    }

    /** The creature that a command names. */
    public Creature creature(String name) {
        Creature creature = encounter.find(name);
        if (creature == null) {
            if (encounter.findEscaped(name) != null) {
                throw new Interruption.Refusal(
                        Names.isolated(name) + " has got out, and would have to be brought back first.");
            }
            List<String> names =
                    encounter.creatures().stream().map(Creature::name).toList();
            throw new Interruption.Refusal("That is an " + Names.unknown("creature", name, names));
        }
        return creature;
    }

    public Hazard hazard(int id) {
        for (Hazard hazard : encounter.hazards()) {
            if (hazard.id() == id) {
                return hazard;
            }
        }
        throw new NoSuchElementException("no hazard has the id " + id);
    }

    /** The hazard that a command names. */
    public Hazard hazard(String name) {
        return lookUp(any -> Names.pick(name, "hazard", encounter.hazards(), Hazard::name));
    }

    public void changeHazard(int id, UnaryOperator<Hazard> change) {
        encounter = encounter.withHazards(Lists.changed(encounter.hazards(), hazard -> hazard.id() == id, change));
    }

    public RuleSetHooks hooks() {
        return hooks;
    }

    /** Refuses a square that is off the map or solid. */
    public Room room(Square square) {
        Room room = board().rooms().at(square);
        if (room == null) {
            throw new Interruption.Refusal(square + (board().contains(square) ? " is solid." : " is off the map."));
        }
        return room;
    }

    public void set(Encounter next) {
        encounter = next;
    }

    public void set(FireState fire) {
        encounter = encounter.with(fire);
    }

    public void set(SmokeState smoke) {
        encounter = encounter.with(smoke);
    }

    public void set(BuildingState building) {
        encounter = encounter.with(building);
    }

    public void set(FireBuildUp buildUp) {
        set(building().withBuildUp(buildUp));
    }

    public void set(Turn turn) {
        encounter = encounter.with(turn);
    }

    public void change(int id, UnaryOperator<Creature> change) {
        encounter = encounter.withCreatures(encounter.roster().replacing(change.apply(creature(id))));
    }

    public void spend(int id, UnaryOperator<TurnSpending> change) {
        set(turn().with(change.apply(turn().spending(id))));
    }

    /** True only the first time on this turn that the creature faces this save. */
    public boolean firstThisTurn(int id, RollPurpose save) {
        boolean first = !turn().spending(id).faced().contains(save);
        if (first) {
            spend(id, spending -> spending.facing(save));
        }
        return first;
    }

    public void log(LogEntry entry) {
        entries.add(
                entry.withStep(encounter.steps()).withRound(encounter.round()).withHourly(encounter.townOnTable()));
    }

    public void forgetLogSince(int index) {
        entries.subList(index, entries.size()).clear();
    }

    /** Whether this is time that is being skipped. */
    public boolean quiet() {
        return quiet;
    }

    public int logged() {
        return entries.size();
    }

    /** The GM's answer if there is one, and otherwise the default. Nobody is asked. {@code about} tells it from the step's other choices. */
    public GmChoice choose(String label, String about, List<String> options, int usual) {
        return dice.choose(label, about, options, usual);
    }

    /** Puts a choice with the latest event's entry, where the GM can change it. */
    public void offer(GmChoice choice) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).what() == LogKind.EVENT) {
                entries.set(i, entries.get(i).plus(choice));
                return;
            }
        }
    }

    /** Has an entry count those that have been logged since, as its consequences. */
    public void countSince(int index) {
        entries.set(index, entries.get(index).withAmount(entries.size() - index - 1));
    }

    /** For time that is skipped: nobody is asked for dice, and these kinds of entry are left out of the log. */
    public void skippingTime(Set<LogKind> unlogged, Runnable rounds) {
        if (checkpoint == null) {
            int logged = entries.size();
            quiet = true;
            rounds.run();
            quiet = false;
            entries.subList(logged, entries.size()).removeIf(entry -> unlogged.contains(entry.what()));
            checkpoint = new Checkpoint(encounter, List.copyOf(entries), dice.progress());
        } else {
            encounter = checkpoint.encounter();
            entries.clear();
            entries.addAll(checkpoint.entries());
            dice.resumeFrom(checkpoint.dice());
        }
    }

    /** Spends a creature's action on what the entry tells, and notes it there if it had none left. */
    public LogEntry action(Creature creature, LogEntry entry) {
        boolean none = turn().spending(creature.id()).actions()
                        > (creature.hasEffect(ConditionEffect.EXTRA_ACTION, rules) ? 1 : 0)
                || !creature.canAct(rules);
        if (turn().playing()) {
            spend(creature.id(), TurnSpending::acted);
        }
        return entry.noting(LogEntry.Note.NO_ACTION_LEFT, none);
    }

    /** Looks up what a command names, and refuses the command if there is no such thing. */
    public <T> T lookUp(Function<Rules, T> finding) {
        try {
            return finding.apply(rules);
        } catch (IllegalArgumentException unknown) {
            throw new Interruption.Refusal("That is an " + unknown.getMessage());
        }
    }

    /** Chance for ties and placements, which the table is never asked about. */
    public SeededRandom random(String key) {
        return dice.draw(key);
    }

    /** Whether the table has already said how this roll fell. */
    public boolean answered(RollPurpose purpose, String roller) {
        return dice.answered(RollKey.inOrder(purpose, roller, 0));
    }

    public Roll roll(RollRequest request) {
        return roll(List.of(request)).get(0);
    }

    /** Rolls made at one moment. Those that are the table's and have no answer yet pause the step as one question. */
    public List<Roll> roll(List<RollRequest> requests) {
        return roll(requests, null);
    }

    /** The same, for the saves or checks of an effect, so that the table can be told what hangs on them. */
    public List<Roll> roll(List<RollRequest> requests, @Nullable Effect stakes) {
        List<Question.Ask> asks = dice.keyed(requests);
        List<Question.Ask> open = Lists.minus(asks, ask -> !tableRolls(ask.request()) || dice.answered(ask.key()));
        if (!open.isEmpty()) {
            throw new Interruption.Pause(new Question(open, result(), stakes, checkpoint));
        }
        return dice.roll(asks);
    }

    private boolean tableRolls(RollRequest request) {
        return !quiet
                && switch (encounter.settings().dice()) {
                    case APP -> false;
                    case PLAYERS -> request.hand() == RollRequest.Hand.PLAYER;
                    case FIGHT -> request.canBeTyped() && !request.bookkeeping();
                    case TYPED -> request.canBeTyped();
                };
    }
}
