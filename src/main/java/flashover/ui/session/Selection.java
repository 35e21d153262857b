package flashover.ui.session;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.LogKind;
import flashover.encounter.Turn;
import flashover.rules.ConditionEffect;
import flashover.rules.Feature;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The creatures that the GM has selected, and so which of them typing and the buttons act on. */
public final class Selection {
    private final Session session;
    private final Runnable changed;
    private List<Integer> ids = List.of();

    Selection(Session session, Runnable changed) {
        this.session = session;
        this.changed = changed;
    }

    public List<Creature> all() {
        return ids.stream()
                .flatMap(id -> Stream.ofNullable(session.encounter().find(id)))
                .toList();
    }

    /** The one that was selected last. */
    public @Nullable Creature last() {
        List<Creature> all = all();
        return all.isEmpty() ? null : all.get(all.size() - 1);
    }

    public boolean has(Creature creature) {
        return ids.contains(creature.id());
    }

    /** The creature that typing and the buttons act on: the selected one, or else the one whose turn it is. */
    public @Nullable Creature focus() {
        Creature creature = last();
        return creature != null ? creature : ActingOrder.next(session.rules(), session.encounter());
    }

    /** The one that is up on this turn: the selected one, if the turn is its too. */
    public @Nullable Creature acting() {
        Creature creature = last();
        return creature != null && session.encounter().turn().belongsTo(creature)
                ? creature
                : ActingOrder.next(session.rules(), session.encounter());
    }

    /** All who are selected, or else the one in focus. */
    public List<Creature> inFocus() {
        List<Creature> all = all();
        return all.isEmpty() ? Stream.ofNullable(focus()).toList() : all;
    }

    /** Whether a typed digit picks one of the acting monster's actions. Otherwise it starts damage. */
    public boolean numbersAreActions() {
        Creature creature = focus();
        return creature != null
                && last() == null
                && !creature.hasEffect(ConditionEffect.NO_ACTIONS, session.rules())
                && creature.sheet().features().stream().anyMatch(it -> it.section() == Feature.Section.ACTION);
    }

    public void set(@Nullable Creature creature) {
        setAll(Stream.ofNullable(creature).toList());
    }

    public void setAll(List<Creature> creatures) {
        ids = creatures.stream().map(Creature::id).distinct().toList();
        changed.run();
    }

    /** Adds a creature to the selection, or takes it out. */
    public void toggle(Creature creature) {
        setAll(has(creature) ? Lists.minus(all(), it -> it.id() == creature.id()) : Lists.plus(all(), creature));
    }

    /** It tells no listener, since the caller is about to. */
    void forget() {
        ids = List.of();
    }

    /** After a command that was given on the turn {@code before}. It tells no listener either. */
    void followCommand(Turn before) {
        Encounter encounter = session.encounter();
        if (!encounter.turn().sameAs(before)) {
            forget();
        }
        // The card asks for this damage to be typed, and typing goes to whoever is selected.
        encounter.log().ofStep(encounter.steps()).stream()
                .filter(entry -> entry.what() == LogKind.LAID_OPEN)
                .flatMap(entry -> Stream.ofNullable(encounter.find(requireNonNull(entry.who()))))
                .findFirst()
                .ifPresent(victim -> ids = List.of(victim.id()));
    }
}
