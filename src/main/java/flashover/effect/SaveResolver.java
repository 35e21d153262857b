package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.DamageTaken;
import flashover.encounter.Expiry;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.DamageType;
import flashover.rules.Effect;
import flashover.rules.Feature;
import flashover.rules.Immunity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The saves, damage and conditions that one cause brings. This is the one place where a save is rolled against damage. A roll is
 * logged with the first thing that comes of it, so that the GM reads both on one line.
 */
final class SaveResolver {
    private final Step step;
    private final Cause cause;
    private final Map<Integer, Roll> unlogged = new HashMap<>();
    private BiPredicate<Creature, DamageType> spared = (creature, type) -> false;

    private boolean overArea;

    SaveResolver(Step step, Cause cause) {
        this.step = step;
        this.cause = cause;
        overArea = cause.user() == null && cause.source() != Source.SPELL;
    }

    /** What nobody has aimed, such as fire, covers an area anyway. */
    void coverArea() {
        overArea = true;
    }

    void spare(BiPredicate<Creature, DamageType> test) {
        spared = test;
    }

    /** Everyone saves at one moment, and then takes any damage. Returns the rolls by creature, in order. */
    Map<Integer, Roll> save(List<Creature> creatures, CreatureEffect.SavingThrow effect) {
        List<Damage> damage = effect.damageAt(step.encounter().partyLevel());
        List<Creature> saving = Lists.minus(creatures, it -> damage.isEmpty() && heldAlready(it));
        Predicate<Creature> untouched = it -> !damage.isEmpty()
                && effect.nested().isEmpty()
                && reaching(it, damage).isEmpty();
        boolean poison = Effect.any(List.of(effect), SaveResolver::poisons);
        List<RollRequest> requests = Lists.mapped(
                saving,
                it -> SavesAndChecks.request(step, it, cause.source().save(), effect.save(), cause, poison)
                        .unaskedIf(untouched.test(it)));
        Map<Integer, Roll> rolls = remember(saving, SavesAndChecks.roll(step, requests, effect));
        if (!damage.isEmpty()) {
            dealAll(saving, damage, rolls, effect.half());
        }
        Lists.minus(saving, untouched.negate()).forEach(it -> unlogged.remove(it.id()));
        return rolls;
    }

    Map<Integer, Roll> check(List<Creature> creatures, CreatureEffect.SkillCheck effect) {
        RollPurpose purpose = cause.source() == Source.EVENT ? RollPurpose.SLEET : RollPurpose.CHECK;
        List<RollRequest> requests = creatures.stream()
                .map(it -> SavesAndChecks.check(step.rules(), it, purpose, effect.dc(), effect.skill()))
                .toList();
        return remember(creatures, step.roll(requests, effect));
    }

    void damage(List<Creature> creatures, CreatureEffect.DealDamage effect) {
        dealAll(creatures, effect.damageAt(step.encounter().partyLevel()), Map.of(), false);
    }

    void give(Creature creature, CreatureEffect.GiveCondition effect) {
        // Whoever a spell has knocked down stays down when it ends.
        ActiveCondition status = ActiveCondition.of(
                        effect.condition(),
                        effect.condition().equals(Condition.PRONE) ? cause.withConcentration(false) : cause)
                .withUntil(Expiry.of(effect.lasts(), effect.rounds(), step.turn(), creature, step.user(cause)))
                .withEscapeDc(effect.escapeDc())
                .withRepeatSave(effect.repeatSave())
                .withUntilHurt(effect.untilHurt())
                .withTriggers(effect.triggers())
                .withModifiers(effect.modifiers())
                .withResist(effect.resist())
                .withLight(effect.light());
        give(
                creature,
                status,
                entry(LogKind.GAINED, creature)
                        .withTitle(cause.name())
                        .withSubject(step.rules().condition(effect.condition()).name()));
    }

    void heal(List<Creature> creatures, CreatureEffect.Heal effect) {
        List<Creature> hurt = Lists.minus(
                creatures,
                it -> effect.amount().fixed()
                        && !effect.temporary()
                        && it.tracksHitPoints()
                        && it.health().hp() == it.maxHitPoints(step.rules()));
        if (!hurt.isEmpty()) {
            Roll roll = step.roll(
                    RollRequest.of(RollPurpose.HEALING, effect.amount()).withAbout(cause.name()));
            for (Creature creature : hurt) {
                LogEntry entry = entry(effect.temporary() ? LogKind.SHIELDED : LogKind.HEALED, creature)
                        .withTitle(cause.name());
                HitPoints.restore(
                        step, creature.id(), roll.amount(), effect.amount().fixed() ? entry : entry.plus(roll));
            }
        }
    }

    void hold(Creature creature, boolean swept) {
        ActiveCondition status = ActiveCondition.of(Condition.RESTRAINED, cause).withHeld(cause.hazard() != null);
        give(
                creature,
                status,
                entry(swept ? LogKind.SWEPT : LogKind.HELD, creature).withSubject(cause.name()));
    }

    /** An entry about a creature, with any roll of its that the log has not yet shown. */
    LogEntry entry(LogKind what, Creature creature) {
        Roll roll = unlogged.remove(creature.id());
        return roll == null
                ? LogEntry.of(what, creature)
                : LogEntry.of(what, creature).plus(roll);
    }

    /** For rolls that nothing has come of. */
    void logRolls(List<Creature> creatures) {
        for (Creature creature : creatures) {
            if (unlogged.containsKey(creature.id())) {
                step.log(entry(cause.source().saved(), creature).withTitle(cause.name()));
            }
        }
    }

    private void give(Creature creature, ActiveCondition status, LogEntry entry) {
        if (creature.has(Immunity.to(status.condition()), step.rules())) {
            step.log(entry.withWhat(LogKind.UNAFFECTED)
                    .withSubject(step.rules().condition(status.condition()).name()));
        } else {
            step.log(entry);
            Conditions.impose(step, creature.id(), status);
        }
    }

    private Map<Integer, Roll> remember(List<Creature> rollers, List<Roll> rolls) {
        logRolls(rollers);
        Map<Integer, Roll> byCreature = new LinkedHashMap<>();
        for (int i = 0; i < rolls.size(); i++) {
            byCreature.put(rollers.get(i).id(), rolls.get(i));
        }
        unlogged.putAll(byCreature);
        return byCreature;
    }

    private boolean hasEvasion(Creature creature) {
        return (creature.sheet().evasion() || creature.sheet().has(Feature.Trait.EVASION))
                && !(step.rules().wounds().noEvasionIfIncapacitated()
                        && creature.hasEffect(ConditionEffect.NO_ACTIONS, step.rules()));
    }

    /** One roll of each part serves them all. A creature that is not among the {@code saves} takes it whole. */
    private void dealAll(List<Creature> creatures, List<Damage> damage, Map<Integer, Roll> saves, boolean half) {
        if (creatures.isEmpty()) {
            return;
        }
        List<Creature> hit =
                Lists.minus(creatures, it -> reaching(it, damage).isEmpty() || avoids(saves.get(it.id()), half));
        boolean pointless =
                !Lists.any(hit, it -> Lists.any(damage, part -> !HitPoints.immune(step.rules(), it, part.types())));
        RollPurpose purpose = cause.source().damage();
        String about = cause.name() != null || creatures.size() > 1
                ? cause.name()
                : creatures.get(0).name();
        List<Roll> rolls = step.roll(Lists.mapped(
                damage,
                part -> RollRequest.of(purpose, part.dice()).withAbout(about).unaskedIf(pointless)));
        for (Creature creature : hit) {
            Roll save = saves.get(creature.id());
            boolean evades = save != null && half && save.request().ability() == Ability.DEX && hasEvasion(creature);
            boolean passed = save != null && save.succeeded();
            List<DamageTaken> parts = new ArrayList<>();
            LogEntry entry = entry(cause.source().damaged(), creature);
            for (int i = 0; i < damage.size(); i++) {
                int whole = rolls.get(i).amount();
                int amount = passed && evades ? 0 : passed || evades ? whole / 2 : whole;
                reaching(creature, List.of(damage.get(i)))
                        .forEach(part -> parts.add(new DamageTaken(amount, part.types())));
                entry = entry.plus(rolls.get(i));
            }
            HitPoints.deal(
                    step,
                    creature.id(),
                    parts,
                    entry.withTitle(cause.user() == null ? null : cause.name())
                            .noting(LogEntry.Note.EVADED, evades)
                            .noting(LogEntry.Note.HALVED, passed && !evades),
                    overArea);
        }
    }

    private static boolean poisons(Effect effect) {
        return effect instanceof CreatureEffect.GiveCondition give
                ? give.condition().equals(Condition.POISONED)
                : effect instanceof CreatureEffect.Damaging harm
                        && Lists.any(harm.damageAt(1), part -> part.types().contains(DamageType.POISON));
    }

    private static boolean avoids(@Nullable Roll save, boolean half) {
        return save != null && (save.skipped() || (save.succeeded() && !half));
    }

    /** The damage without the types that this cause spares the creature. */
    private List<Damage> reaching(Creature creature, List<Damage> damage) {
        List<Damage> reaching = new ArrayList<>();
        for (Damage part : damage) {
            List<DamageType> types = Lists.minus(part.types(), type -> spared.test(creature, type));
            if (!types.isEmpty() || part.types().isEmpty()) {
                reaching.add(new Damage(part.dice(), types));
            }
        }
        return reaching;
    }

    /** One whom a hazard holds gets no free save against it. */
    private boolean heldAlready(Creature creature) {
        Integer hazard = cause.hazard();
        return hazard != null && Lists.any(creature.statuses(), status -> status.heldBy(hazard));
    }
}
