package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.DamageTaken;
import flashover.encounter.GmChoice;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.rules.Ability;
import flashover.rules.ConditionEffect;
import flashover.rules.DamageType;
import flashover.rules.Feature;
import flashover.rules.Save;
import flashover.rules.Sheet;
import flashover.rules.Trigger;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The traits that act by themselves. */
public final class MonsterTraits {
    private static final int UNDEAD_FORTITUDE_DC = 5;

    private static final Set<RollPurpose> SAVES_IN_A_FIGHT =
            EnumSet.of(RollPurpose.ACTION_SAVE, RollPurpose.SPELL_SAVE, RollPurpose.REPEAT_SAVE, RollPurpose.SAVE);

    private MonsterTraits() {}

    /** Runs the owner's triggers for a moment, with the owner chosen. */
    public static void trigger(Step step, int owner, Trigger.Moment moment) {
        trigger(step, owner, moment, owner);
        if (moment == Trigger.Moment.TURN_START) {
            actThroughConditions(step, owner);
            meetAuras(step, step.creature(owner));
        }
    }

    /** What the conditions that a monster has given do as its own turn starts. */
    private static void actThroughConditions(Step step, int id) {
        if (step.creature(id).sheet().statBlock() == null
                || !step.encounter()
                        .roster()
                        .actingOn(Trigger.Moment.USERS_TURN_START)
                        .contains(id)) {
            return;
        }
        for (Creature other : step.encounter().creatures()) {
            for (ActiveCondition status : Lists.minus(
                    other.statuses(),
                    it -> !Integer.valueOf(id).equals(it.cause().user()))) {
                new EffectInterpreter(step, status.cause())
                        .on(other)
                        .run(Trigger.effectsOn(Trigger.Moment.USERS_TURN_START, status.triggers()));
            }
        }
    }

    private static void meetAuras(Step step, Creature creature) {
        for (int id : step.encounter().roster().actingOn(Trigger.Moment.TURN_STARTS_NEARBY)) {
            Creature foe = step.creature(id);
            for (Feature feature : foe.dead() || !foe.side().opposes(creature.side())
                    ? List.<Feature>of()
                    : foe.sheet().features()) {
                if (feature.range() != null
                        && !feature.triggers().isEmpty()
                        && foe.reaches(step.board(), creature.squares(step.board()), feature.range())) {
                    run(
                            step,
                            id,
                            creature.id(),
                            feature,
                            trigger -> trigger.on().contains(Trigger.Moment.TURN_STARTS_NEARBY));
                }
            }
        }
    }

    /** The same, for a moment that involves another creature, which is then the one chosen. */
    public static void trigger(Step step, int owner, Trigger.Moment moment, int chosen) {
        run(step, owner, chosen, trigger -> trigger.on().contains(moment));
    }

    public static boolean has(Creature creature, Trigger.Moment moment) {
        List<Feature> features = creature.sheet().features();
        return !features.isEmpty()
                && Lists.any(
                        features,
                        feature -> Lists.any(feature.triggers(), it -> it.on().contains(moment)));
    }

    static void hurt(Step step, int owner, List<DamageTaken> damage) {
        Predicate<Trigger> due = trigger -> trigger.on().contains(Trigger.Moment.HURT)
                && (trigger.types().isEmpty()
                        || damage.stream()
                                .anyMatch(part ->
                                        part.amount() > 0 && !Collections.disjoint(part.types(), trigger.types())));
        run(step, owner, owner, due);
        // A condition that waits for damage, as oil does for fire, is used up by it.
        for (ActiveCondition status : Lists.minus(
                step.creature(owner).statuses(), it -> it.triggers().stream().noneMatch(due))) {
            step.change(owner, it -> it.without(status::equals));
            new EffectInterpreter(step, status.cause())
                    .on(step.creature(owner))
                    .run(Trigger.effectsOn(Trigger.Moment.HURT, status.triggers()));
        }
    }

    /** Damage that it is immune to does not hurt it, but a trait may name that type all the same, as Fire Absorption does. */
    static void unhurt(Step step, int owner, List<DamageTaken> damage) {
        Sheet sheet = step.creature(owner).sheet();
        run(
                step,
                owner,
                owner,
                trigger -> trigger.on().contains(Trigger.Moment.HURT)
                        && damage.stream()
                                .flatMap(part -> part.types().stream())
                                .anyMatch(type ->
                                        sheet.immuneTo(type) && trigger.types().contains(type)));
    }

    /** For the creatures in whose space one has just arrived on its own turn. */
    public static void enterSpaces(Step step, int id) {
        if (has(step.creature(id), Trigger.Moment.ENTERS_A_SPACE)) {
            for (Creature other : step.encounter().livingIn(step.creature(id).squares(step.board()))) {
                if (other.id() != id && step.firstThisTurn(other.id(), RollPurpose.ACTION_DAMAGE)) {
                    trigger(step, id, Trigger.Moment.ENTERS_A_SPACE, other.id());
                }
            }
        }
    }

    /** A failed save, or the success that Legendary Resistance makes of it unless the GM keeps it back. */
    static Roll resist(Step step, Creature creature, Roll save) {
        if (save.failed() && SAVES_IN_A_FIGHT.contains(save.request().purpose())) {
            trigger(step, creature.id(), Trigger.Moment.FAILS_A_SAVE);
        }
        Feature resistance = creature.sheet().trait(Feature.Trait.LEGENDARY_RESISTANCE);
        if (!save.failed() || resistance == null || !FeatureUses.available(creature, resistance)) {
            return save;
        }
        GmChoice choice = step.choose(resistance.name(), "resist " + creature.id(), List.of("Use it", "Keep it"), 0);
        step.log(LogEntry.of(LogKind.SPARED_BY_TRAIT, creature)
                .withTitle(resistance.name())
                .plus(save)
                .plus(choice)
                .noting(LogEntry.Note.VETOED, choice.chosen() != 0));
        if (choice.chosen() != 0) {
            return save;
        }
        step.change(creature.id(), it -> it.withUsed(it.used().using(resistance)));
        return save.asSuccess();
    }

    /** Whether Undead Fortitude keeps a creature that this hit would drop at 1 hit point. */
    static boolean endures(Step step, Creature creature, List<DamageTaken> damage, boolean critical) {
        Feature fortitude = creature.sheet().trait(Feature.Trait.UNDEAD_FORTITUDE);
        if (fortitude == null
                || critical
                || damage.stream()
                        .anyMatch(part -> part.amount() > 0 && part.types().contains(DamageType.RADIANT))) {
            return false;
        }
        RollRequest request = SavesAndChecks.request(
                step,
                creature,
                RollPurpose.ACTION_SAVE,
                new Save(Ability.CON, UNDEAD_FORTITUDE_DC),
                Cause.of(creature, fortitude));
        Roll save = SavesAndChecks.roll(
                step,
                request.withDc(UNDEAD_FORTITUDE_DC
                        + damage.stream().mapToInt(DamageTaken::amount).sum()));
        step.log(LogEntry.of(LogKind.SPARED_BY_TRAIT, creature)
                .withTitle(fortitude.name())
                .plus(save)
                .noting(LogEntry.Note.MISSED, !save.succeeded()));
        return save.succeeded();
    }

    private static void run(Step step, int owner, int chosen, Predicate<Trigger> due) {
        for (Feature feature : step.creature(owner).sheet().features()) {
            run(step, owner, chosen, feature, due);
        }
    }

    private static void run(Step step, int owner, int chosen, Feature feature, Predicate<Trigger> due) {
        for (Trigger trigger : feature.triggers()) {
            Creature creature = step.creature(owner);
            if (due.test(trigger)
                    && FeatureUses.available(creature, feature)
                    && !(feature.needsToAct() && creature.hasEffect(ConditionEffect.NO_ACTIONS, step.rules()))) {
                if (trigger.on().contains(Trigger.Moment.DIES) && feature.coverage() != Feature.Coverage.NONE) {
                    step.log(LogEntry.of(LogKind.USED, creature).withTitle(feature.name()));
                }
                new EffectInterpreter(step, Cause.of(creature, feature))
                        .on(step.creature(chosen))
                        .run(trigger.effects());
            }
        }
    }
}
