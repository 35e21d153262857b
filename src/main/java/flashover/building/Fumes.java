package flashover.building;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.dice.Dice;
import flashover.effect.Conditions;
import flashover.effect.Dying;
import flashover.effect.Harm;
import flashover.effect.Saves;
import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Entry;
import flashover.encounter.Expiry;
import flashover.encounter.Happening;
import flashover.encounter.Interruption;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Settings;
import flashover.encounter.Status;
import flashover.encounter.Step;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.rules.Ability;
import flashover.rules.Burning;
import flashover.rules.Condition;
import flashover.rules.Side;
import java.util.List;

/** Breathing in smoke: the save, held breath and suffocation. */
public final class Fumes {
    private Fumes() {}

    /** Whether the fumes are nothing to this creature, whatever it does. */
    public static boolean ignores(Encounter encounter, Creature creature) {
        return creature.sheet().needsNoAir()
                || creature.sheet().summoned()
                || !encounter.settings().on(Settings.Part.FUMES)
                || (creature.side() == Side.ENEMY && encounter.settings().pace().enemiesIgnoreFumes());
    }

    /** The squares where this creature, as it is now, would have to save. */
    public static Area threatening(Encounter encounter, Creature creature) {
        boolean safe = creature.dead()
                || ignores(encounter, creature)
                || creature.has(Condition.PRONE)
                || creature.has(Condition.HOLDING_BREATH);
        return safe ? Area.NONE : encounter.smoke().all();
    }

    /** For a creature that starts its turn where it stands, has just come there on its turn, or draws breath. */
    public static void expose(Step step, int id) {
        Creature creature = step.creature(id);
        if (!creature.squares(step.board()).overlaps(threatening(step.encounter(), creature))
                || !step.firstThisTurn(id, Purpose.FUMES_SAVE)) {
            return;
        }
        Burning.FumesRule rule = step.rules().fumes();
        Dice dice = Flames.danger(step.rules(), step.encounter()).dice();
        Roll save = Saves.roll(
                step,
                Saves.call(step.rules(), creature, Purpose.FUMES_SAVE, rule.save())
                        .risking(dice));
        Entry entry = Entry.of(Happening.FUMES, creature).rolling(save);
        if (!save.failed()) {
            step.log(entry);
            if (save.succeeded()) {
                recover(step, creature);
            }
            return;
        }
        boolean immune = creature.sheet().immuneTo(rule.damage());
        Roll damage = step.roll(
                Call.of(Purpose.FUMES_DAMAGE, dice).concerning(creature.name()).unaskedIf(immune));
        Harm.deal(step, id, damage.amount(), List.of(rule.damage()), entry.rolling(damage));
        choke(step, id);
    }

    public static void holdBreath(Step step, int id) {
        Creature creature = step.creature(id);
        if (creature.dead() || creature.has(Condition.UNCONSCIOUS)) {
            throw new Interruption.Refusal(creature.name() + " is in no state to hold their breath.");
        }
        if (creature.has(Condition.SUFFOCATING) || creature.has(Condition.HOLDING_BREATH)) {
            throw new Interruption.Refusal(creature.name()
                    + (creature.has(Condition.SUFFOCATING)
                            ? " is suffocating, and has no breath to hold."
                            : " is already holding their breath."));
        }
        Burning.FumesRule rule = step.rules().fumes();
        int rounds = Math.max(
                rule.leastBreathSeconds() / Turn.ROUND_SECONDS,
                (rule.breathMinutes() + creature.sheet().modifier(Ability.CON)) * Turn.ROUNDS_A_MINUTE);
        Expiry runsOut = new Expiry(Math.max(1, step.encounter().round()) + rounds, id, false);
        Conditions.impose(
                step,
                id,
                Status.of(Condition.HOLDING_BREATH, Status.Source.FUMES).lasting(runsOut));
        step.log(Entry.of(Happening.HELD_BREATH, creature).counting(rounds));
    }

    /** Speaking ends a held breath. The creature breathes and faces the fumes, or goes without air. */
    public static void speak(Step step, int id, boolean breathe) {
        Creature creature = step.creature(id);
        if (!creature.has(Condition.HOLDING_BREATH)) {
            throw new Interruption.Refusal(creature.name() + " is not holding their breath, and can speak freely.");
        }
        step.change(id, it -> it.without(Condition.HOLDING_BREATH));
        step.log(Entry.of(Happening.SPOKE, creature));
        if (breathe) {
            expose(step, id);
        } else {
            choke(step, id);
        }
    }

    /** The GM's word. Away from smoke it is not the fumes' doing, so only the GM ends it. */
    public static void suffocate(Step step, int id) {
        Creature creature = step.creature(id);
        if (!creature.has(Condition.SUFFOCATING)) {
            step.change(id, it -> it.without(Condition.HOLDING_BREATH));
            Conditions.impose(
                    step,
                    id,
                    airless(step, creature, breathless(step, creature) ? Status.Source.FUMES : Status.Source.GM));
            announce(step, id);
        }
    }

    /** As a suffocating creature's turn starts, it spends one of its last turns or drops. */
    public static void countDown(Step step, int id) {
        relieve(step, step.creature(id));
        Creature creature = step.creature(id);
        Status status = creature.status(Condition.SUFFOCATING);
        if (status == null) {
            return;
        }
        int left = requireNonNullElse(status.turnsLeft(), 0);
        if (left > 0) {
            step.change(
                    id,
                    it -> it.with(Lists.changed(it.statuses(), status::equals, same -> same.withTurnsLeft(left - 1))));
            return;
        }
        step.change(id, it -> it.without(Condition.SUFFOCATING));
        step.log(Entry.of(Happening.SUFFOCATED, creature).noting(Entry.Note.UNTRACKED, !creature.tracksHitPoints()));
        if (creature.tracksHitPoints() && !creature.down()) {
            Dying.drop(step, id);
        }
    }

    /** Ends the suffocation of a creature that has reached clean air or gone prone. */
    public static void relieve(Step step, Creature creature) {
        Status status = creature.status(Condition.SUFFOCATING);
        if (status != null && status.source() == Status.Source.FUMES && !breathless(step, creature)) {
            recover(step, creature);
        }
    }

    /** Further failures don't restart the count. */
    private static void choke(Step step, int id) {
        Creature creature = step.creature(id);
        if (!creature.has(Condition.SUFFOCATING)
                && breathless(step, creature)
                && Conditions.inflict(step, id, airless(step, creature, Status.Source.FUMES))) {
            announce(step, id);
        }
    }

    private static void recover(Step step, Creature creature) {
        if (creature.has(Condition.SUFFOCATING)) {
            step.change(creature.id(), it -> it.without(Condition.SUFFOCATING));
            if (!creature.down()) {
                step.log(Entry.of(Happening.BREATHES, creature));
            }
        }
    }

    private static Status airless(Step step, Creature creature, Status.Source source) {
        int turns = Math.max(
                step.rules().fumes().leastSuffocationTurns(), creature.sheet().modifier(Ability.CON));
        return Status.of(Condition.SUFFOCATING, source).withTurnsLeft(turns);
    }

    private static void announce(Step step, int id) {
        Status status = requireNonNull(step.creature(id).status(Condition.SUFFOCATING));
        step.log(Entry.of(Happening.SUFFOCATING, step.creature(id)).counting(requireNonNull(status.turnsLeft())));
    }

    private static boolean breathless(Step step, Creature creature) {
        return !creature.has(Condition.PRONE)
                && !ignores(step.encounter(), creature)
                && creature.squares(step.board()).overlaps(step.smoke().all());
    }
}
