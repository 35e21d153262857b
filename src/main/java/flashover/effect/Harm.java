package flashover.effect;

import static java.util.stream.Collectors.joining;

import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Health;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Status;
import flashover.encounter.Step;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.DamageType;
import flashover.rules.Names;
import flashover.rules.Save;
import flashover.rules.Sheet;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Damage and healing. The log entry that a caller passes says why; it is completed and logged here. */
public final class Harm {
    private Harm() {}

    /** Damage that a successful save halves, and a skipped one spares. Each type deals the whole amount, as one hit. */
    public static void afterSave(Step step, int id, Roll save, int amount, List<DamageType> types, Entry entry) {
        boolean evades = step.creature(id).sheet().evasion() && save.call().ability() == Ability.DEX;
        int taken;
        if (save.failed()) {
            taken = evades ? amount / 2 : amount;
        } else {
            taken = evades || save.skipped() ? 0 : amount / 2;
        }
        Entry noted = entry.noting(Entry.Note.EVADED, evades).noting(Entry.Note.HALVED, save.succeeded() && !evades);
        deal(step, id, taken, types, noted);
    }

    /** Everyone saves at one moment, and one roll of the damage serves them all. Returns the saves, in their order. */
    public static List<Roll> blast(
            Step step,
            List<Creature> targets,
            Purpose purpose,
            Save save,
            Call damage,
            Function<Creature, List<DamageType>> types,
            Happening what) {
        if (targets.isEmpty()) {
            return List.of();
        }
        List<Roll> saves = Saves.roll(
                step,
                targets.stream()
                        .map(it -> Saves.call(step.rules(), it, purpose, save).risking(damage.dice()))
                        .toList());
        Roll roll = step.roll(damage.unaskedIf(saves.stream().allMatch(Roll::skipped)));
        for (int i = 0; i < targets.size(); i++) {
            Creature target = targets.get(i);
            Entry entry = Entry.of(what, target).rolling(saves.get(i)).rolling(roll);
            afterSave(step, target.id(), saves.get(i), roll.amount(), types.apply(target), entry);
        }
        return saves;
    }

    /** One roll of damage for them all, with no save. */
    public static void strike(Step step, List<Creature> targets, Call damage, List<DamageType> types) {
        if (!targets.isEmpty()) {
            Roll roll = step.roll(damage);
            targets.forEach(it -> deal(
                    step,
                    it.id(),
                    roll.amount(),
                    types,
                    Entry.of(Happening.DAMAGED, it).rolling(roll)));
        }
    }

    /** With no type, no defence applies. An entry that notes a critical hit makes it one. */
    public static void deal(Step step, int id, int amount, List<DamageType> types, Entry entry) {
        Creature creature = step.creature(id);
        Sheet sheet = creature.sheet();
        List<DamageType> felt = Lists.minus(types, sheet::immuneTo);
        int taken = types.isEmpty() ? amount : 0;
        for (DamageType type : felt) {
            taken += (sheet.resist().contains(type) ? amount / 2 : amount)
                    * (sheet.vulnerable().contains(type) ? 2 : 1);
        }
        step.log(entry.about(
                        types.isEmpty() ? null : types.stream().map(Names::id).collect(joining(" and ")))
                .counting(taken)
                .noting(Entry.Note.IMMUNE, felt.size() < types.size())
                .noting(Entry.Note.RESISTED, !Collections.disjoint(felt, sheet.resist()))
                .noting(Entry.Note.VULNERABLE, !Collections.disjoint(felt, sheet.vulnerable()))
                .noting(Entry.Note.UNTRACKED, taken > 0 && !creature.tracksHitPoints()));
        if (taken > 0 && !creature.dead()) {
            step.change(id, it -> it.freedFrom(Status.Source.TRANCE));
            boolean critical = entry.notes().contains(Entry.Note.CRITICAL);
            if (creature.tracksHitPoints()) {
                wound(step, creature, taken, critical);
            } else if (creature.down()) {
                Dying.hurt(step, id, critical);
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
