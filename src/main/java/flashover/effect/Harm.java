package flashover.effect;

import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Health;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Step;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.DamageType;
import flashover.rules.Immunity;
import flashover.rules.Names;
import flashover.rules.Save;
import flashover.rules.Sheet;
import org.jspecify.annotations.Nullable;

/** Damage and healing. The log entry that a caller passes says why; it is completed and logged here. */
public final class Harm {
    private Harm() {}

    /** Damage that a successful save halves. */
    public static void afterSave(Step step, int id, Roll save, int amount, DamageType type, Entry entry) {
        boolean evades = step.creature(id).sheet().evasion() && save.call().ability() == Ability.DEX;
        int taken;
        if (save.succeeded()) {
            taken = evades ? 0 : amount / 2;
        } else {
            taken = evades ? amount / 2 : amount;
        }
        Entry noted = entry.noting(Entry.Note.EVADED, evades).noting(Entry.Note.HALVED, save.succeeded() && !evades);
        deal(step, id, taken, type, noted);
    }

    /** An entry that notes a critical hit makes it one. */
    public static void deal(Step step, int id, int amount, @Nullable DamageType type, Entry entry) {
        Creature creature = step.creature(id);
        Sheet sheet = creature.sheet();
        boolean immune = type != null && sheet.immune().contains(Immunity.to(type));
        boolean resists = type != null && !immune && sheet.resist().contains(type);
        boolean vulnerable = type != null && !immune && sheet.vulnerable().contains(type);
        int taken = immune ? 0 : (resists ? amount / 2 : amount) * (vulnerable ? 2 : 1);
        step.log(entry.about(type == null ? null : Names.id(type))
                .counting(taken)
                .noting(Entry.Note.IMMUNE, immune)
                .noting(Entry.Note.RESISTED, resists)
                .noting(Entry.Note.VULNERABLE, vulnerable)
                .noting(Entry.Note.UNTRACKED, taken > 0 && !creature.tracksHitPoints()));
        if (taken > 0 && !creature.dead()) {
            if (creature.tracksHitPoints()) {
                wound(step, creature, taken, entry.notes().contains(Entry.Note.CRITICAL));
            }
            testConcentration(step, step.creature(id), taken);
        }
    }

    public static void heal(Step step, int id, int amount) {
        Creature creature = step.creature(id);
        int missing = creature.maxHitPoints(step.rules()) - creature.health().hp();
        int gained = creature.tracksHitPoints() ? Math.min(amount, missing) : amount;
        step.log(Entry.of(Happening.HEALED, creature)
                .counting(gained)
                .noting(Entry.Note.UNTRACKED, !creature.tracksHitPoints()));
        if (creature.tracksHitPoints()) {
            step.change(id, it -> it.with(it.health().withHp(it.health().hp() + gained)));
        }
        if (gained > 0 && creature.down()) {
            Dying.wake(step, id, creature.health().hp() + gained);
        }
    }

    private static void wound(Step step, Creature creature, int taken, boolean critical) {
        Health health = creature.health();
        int absorbed = Math.min(health.temporary(), taken);
        int leftOver = taken - absorbed - health.hp();
        step.change(
                creature.id(),
                it -> it.with(
                        health.withTemporary(health.temporary() - absorbed).withHp(Math.max(0, -leftOver))));
        if (taken == absorbed || leftOver < 0) {
            return;
        }
        if (leftOver >= creature.maxHitPoints(step.rules())) {
            Dying.die(step, creature.id());
        } else if (health.hp() > 0) {
            Dying.drop(step, creature.id());
        } else {
            Dying.hurt(step, creature.id(), critical);
        }
    }

    private static void testConcentration(Step step, Creature creature, int taken) {
        if (creature.has(Condition.CONCENTRATING)) {
            Save least = step.rules().concentration();
            Call call = Saves.call(step.rules(), creature, Purpose.CONCENTRATION, least);
            Roll save = Saves.roll(step, call.against(Math.max(least.dc(), taken / 2)));
            step.log(Entry.of(Happening.CONCENTRATION, creature).rolling(save));
            if (save.failed()) {
                step.change(creature.id(), it -> it.without(Condition.CONCENTRATING));
            }
        }
    }
}
