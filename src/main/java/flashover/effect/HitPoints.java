package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.DamageTaken;
import flashover.encounter.Health;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.DamageType;
import flashover.rules.Feature;
import flashover.rules.Immunity;
import flashover.rules.Rules;
import flashover.rules.WeaponDefence;
import flashover.rules.WeaponQuality;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Damage and healing, once their amounts are known. The log entry that a caller passes says why; it is completed and logged here. */
public final class HitPoints {
    private HitPoints() {}

    /** Each part meets the creature's defences by itself, and the whole is one hit. An entry that notes a critical hit makes it one. {@code weapon} is null for what is no attack. */
    public static void deal(
            Step step, int id, List<DamageTaken> parts, @Nullable Set<WeaponQuality> weapon, LogEntry entry) {
        deal(step, id, parts, weapon, entry, false);
    }

    /** The same for what is no attack. Over an area, it catches a share of a crowd. */
    static void deal(Step step, int id, List<DamageTaken> parts, LogEntry entry, boolean overArea) {
        deal(step, id, parts, null, entry, overArea);
    }

    private static void deal(
            Step step,
            int id,
            List<DamageTaken> parts,
            @Nullable Set<WeaponQuality> weapon,
            LogEntry entry,
            boolean overArea) {
        Creature creature = step.creature(id);
        Set<LogEntry.Note> defences = EnumSet.noneOf(LogEntry.Note.class);
        List<DamageTaken> felt = parts.stream()
                .map(part -> afterDefences(step.rules(), creature, part, weapon, defences))
                .toList();
        int taken = felt.stream().mapToInt(DamageTaken::amount).sum();
        step.log(entry.withDamage(felt)
                .withAmount(taken)
                .withNotes(Lists.concat(entry.notes(), List.copyOf(defences)))
                .noting(LogEntry.Note.UNTRACKED, taken > 0 && !creature.tracksHitPoints()));
        if (taken > 0 && !creature.dead()) {
            Conditions.end(step, id, ActiveCondition::untilHurt);
            boolean critical = entry.notes().contains(LogEntry.Note.CRITICAL);
            if (creature.tracksHitPoints()) {
                int left = creature.heads() > 1 && creature.health().hp() > 0
                        ? Crowds.thin(step, step.creature(id), taken, overArea)
                        : taken;
                wound(step, step.creature(id), felt, left, critical);
            } else if (creature.down()) {
                Dying.hurt(step, id, critical);
            }
            Concentration.test(step, step.creature(id), taken);
            MonsterTraits.hurt(step, id, felt);
        }
        if (defences.contains(LogEntry.Note.IMMUNE) && !step.creature(id).dead()) {
            MonsterTraits.unhurt(step, id, felt);
        }
    }

    /** Hit points, or temporary ones if that is the kind of the entry. */
    public static void restore(Step step, int id, int amount, LogEntry entry) {
        if (entry.what() == LogKind.SHIELDED) {
            giveTemporary(step, id, amount, entry);
        } else {
            heal(step, id, amount, entry);
        }
    }

    private static void heal(Step step, int id, int amount, LogEntry entry) {
        Creature creature = step.creature(id);
        boolean airless = creature.hasEffect(ConditionEffect.NO_HEALING, step.rules());
        int missing = creature.maxHitPoints(step.rules()) - creature.health().hp();
        int gained = airless ? 0 : creature.tracksHitPoints() ? Math.min(amount, missing) : amount;
        step.log(entry.withAmount(gained)
                .noting(LogEntry.Note.NO_AIR, airless)
                .noting(LogEntry.Note.UNTRACKED, !creature.tracksHitPoints()));
        if (creature.tracksHitPoints()) {
            step.change(id, it -> it.withHealth(it.health().withHp(it.health().hp() + gained)));
        }
        if (gained > 0 && (creature.down() || creature.has(Condition.UNCONSCIOUS, Source.WOUNDS))) {
            Dying.wake(step, id, creature.health().hp() + gained);
        }
    }

    /** They don't add up: of two lots the larger is kept. A lot of 0 takes them away. */
    private static void giveTemporary(Step step, int id, int amount, LogEntry entry) {
        Creature creature = step.creature(id);
        int kept = amount == 0 ? 0 : Math.max(amount, creature.health().temporary());
        step.change(id, it -> it.withHealth(it.health().withTemporary(kept)));
        step.log(entry.withAmount(kept)
                .noting(LogEntry.Note.NOT_ADDED, amount > 0 && creature.health().temporary() > 0));
    }

    public static boolean immune(Rules rules, Creature creature, List<DamageType> types) {
        return !types.isEmpty() && types.stream().allMatch(type -> creature.has(Immunity.to(type), rules));
    }

    /** Resistance halves, and then vulnerability doubles. With no type, no defence applies. */
    private static DamageTaken afterDefences(
            Rules rules,
            Creature creature,
            DamageTaken part,
            @Nullable Set<WeaponQuality> weapon,
            Set<LogEntry.Note> used) {
        int taken = part.types().isEmpty() ? part.amount() : 0;
        for (DamageType type : part.types()) {
            int amount = part.amount();
            List<WeaponDefence> stopping =
                    Lists.minus(creature.sheet().weaponDefences(), it -> weapon == null || !it.stops(type, weapon));
            if (creature.has(Immunity.to(type), rules) || stopping.stream().anyMatch(WeaponDefence::immune)) {
                used.add(LogEntry.Note.IMMUNE);
                continue;
            }
            if (creature.resists(type, rules) || !stopping.isEmpty()) {
                used.add(LogEntry.Note.RESISTED);
                amount /= 2;
            }
            if (creature.sheet().vulnerable().contains(type)) {
                used.add(LogEntry.Note.VULNERABLE);
                amount *= 2;
            }
            taken += amount;
        }
        return new DamageTaken(taken, part.types());
    }

    /** Temporary hit points go first, but at 0 hit points even damage that they absorb costs a death save. */
    private static void wound(Step step, Creature creature, List<DamageTaken> damage, int taken, boolean critical) {
        Health health = creature.health();
        int absorbed = Math.min(health.temporary(), taken);
        int leftOver = taken - absorbed - health.hp();
        step.change(
                creature.id(),
                it -> it.withHealth(
                        health.withTemporary(health.temporary() - absorbed).withHp(Math.max(0, -leftOver))));
        if (leftOver >= 0 && health.hp() > 0 && MonsterTraits.endures(step, creature, damage, critical)) {
            step.change(creature.id(), it -> it.withHealth(it.health().withHp(1)));
        } else if (leftOver >= 0 && creature.sheet().has(Feature.Trait.SURVIVES_AT_ZERO)) {
            Dying.lieAtZero(step, creature.id());
        } else if (leftOver >= creature.maxHitPoints(step.rules())) {
            Dying.die(step, creature.id());
        } else if (health.hp() == 0) {
            Dying.hurt(step, creature.id(), critical);
        } else if (leftOver >= 0) {
            Dying.drop(step, creature.id());
        }
    }
}
