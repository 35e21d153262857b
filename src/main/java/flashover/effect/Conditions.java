package flashover.effect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Expiry;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.grid.Square;
import flashover.rules.Ability;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.Edition;
import flashover.rules.Immunity;
import flashover.rules.Rules;
import flashover.rules.Save;
import flashover.rules.Skill;
import flashover.rules.Trigger;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gaining, keeping and losing conditions. Whoever causes one logs it, with its reason. */
public final class Conditions {
    private Conditions() {}

    /** A condition from a rule. Returns false if the creature is immune to it, or dead. */
    public static boolean inflict(Step step, int id, ActiveCondition status) {
        Creature creature = step.creature(id);
        boolean takes = !creature.dead() && !creature.has(Immunity.to(status.condition()), step.rules());
        if (takes) {
            impose(step, id, status);
        }
        return takes;
    }

    /** A condition whatever the creature's immunities, as when the GM sets it, and all that follows from it. */
    public static void impose(Step step, int id, ActiveCondition status) {
        Rules rules = step.rules();
        boolean knockedProne =
                status.condition().equals(Condition.PRONE) && !step.creature(id).has(Condition.PRONE);
        if (status.condition().equals(Condition.EXHAUSTION)
                || !step.creature(id).statuses().contains(status)) {
            step.change(id, it -> it.plus(status));
        }
        Creature creature = step.creature(id);
        if (creature.hasEffect(ConditionEffect.DEATH, rules) && !creature.dead()) {
            Dying.die(step, id);
            return;
        }
        if (creature.hasEffect(ConditionEffect.NO_ACTIONS, rules)) {
            Concentration.lose(step, id);
        }
        if (status.condition().equals(Condition.UNCONSCIOUS)) {
            step.change(id, it -> it.without(Condition.HOLDING_BREATH));
        }
        if (creature.health().hp() > creature.maxHitPoints(rules)) {
            step.change(id, it -> it.withHealth(it.health().withHp(it.maxHitPoints(rules))));
        }
        if (rules.condition(status.condition()).effects().contains(ConditionEffect.FALLS_PRONE)
                && !creature.has(Condition.PRONE)) {
            inflict(step, id, ActiveCondition.of(Condition.PRONE, status.source()));
        }
        if (creature.hasEffect(ConditionEffect.NO_ACTIONS, rules)
                || (creature.has(Condition.DODGING) && creature.speed(rules) == 0)) {
            end(step, creature, Condition.DODGING);
        }
        boolean exhausted = status.condition().equals(Condition.EXHAUSTION) && creature.speed(rules) == 0;
        if (knockedProne
                || exhausted
                || creature.hasEffect(ConditionEffect.STOPS_FLYING, rules)
                || (creature.hasEffect(ConditionEffect.NO_SPEED, rules) && !status.held())) {
            Falling.ifFlying(step, id);
        }
        if (knockedProne) {
            step.hooks().fellProne(step, id);
        }
    }

    /** For one that something keeps prone, however it has got up. */
    public static void keepProne(Step step, Creature creature) {
        if (creature.hasEffect(ConditionEffect.STAYS_PRONE, step.rules()) && !creature.has(Condition.PRONE)) {
            inflict(step, creature.id(), ActiveCondition.of(Condition.PRONE, Source.WOUNDS));
        }
    }

    /** The first thing that holds a creature and has a DC to escape. */
    public static @Nullable ActiveCondition escapable(Creature creature) {
        return creature.statuses().stream()
                .filter(it -> it.escapeDc() != null)
                .findFirst()
                .orElse(null);
    }

    /** An action, and a check by the held creature or by one who helps it. */
    public static void escape(Step step, Creature held, Creature actor, ActiveCondition hold) {
        Skill[] skills = held.id() == actor.id() && hold.cause().source() != Source.SPELL
                ? new Skill[] {Skill.ATHLETICS, Skill.ACROBATICS}
                : new Skill[] {Skill.ATHLETICS};
        int dc = requireNonNull(hold.escapeDc());
        // In 2014 a spell or a flask asks for a bare ability check, with no skill.
        boolean bare = hold.cause().source() == Source.SPELL && step.rules().edition() == Edition.E2014;
        Roll check = step.roll(
                bare
                        ? SavesAndChecks.check(
                                        step.rules(),
                                        actor,
                                        RollPurpose.ESCAPE,
                                        hold.condition().equals(Condition.ON_FIRE) ? Ability.DEX : Ability.STR)
                                .withDc(dc)
                        : SavesAndChecks.check(step.rules(), actor, RollPurpose.ESCAPE, dc, skills));
        step.log(step.action(
                actor,
                LogEntry.of(LogKind.STRUGGLED, held)
                        .withSubject(hold.cause().name())
                        .plus(check)));
        if (check.succeeded()) {
            step.change(
                    held.id(),
                    it -> it.without(
                            other -> other.escapeDc() != null && other.cause().equals(hold.cause())));
        }
    }

    /** A grapple ends, with all that came with it, once the grappler is gone, incapacitated or out of reach. */
    public static void endLapsedGrapples(Step step, Creature held) {
        if (!held.has(Condition.GRAPPLED, Source.ACTION)) {
            return;
        }
        for (ActiveCondition grapple : held.statuses()) {
            if (grapple.condition().equals(Condition.GRAPPLED)
                    && grapple.cause().source() == Source.ACTION
                    && !stillHolds(step, step.user(grapple.cause()), held)) {
                end(
                        step,
                        held.id(),
                        it -> it.equals(grapple)
                                || (it.escapeDc() != null && it.cause().equals(grapple.cause())));
            }
        }
    }

    private static boolean stillHolds(Step step, @Nullable Creature grappler, Creature held) {
        return grappler != null
                && !grappler.hasEffect(ConditionEffect.NO_ACTIONS, step.rules())
                && grappler.sheet().features().stream()
                        .mapToInt(it -> it.attack() != null
                                ? it.attack().furthest()
                                : requireNonNullElse(it.range(), Square.FEET))
                        .anyMatch(reach ->
                                grappler.feetTo(step.rules(), step.board(), held) <= Math.max(Square.FEET, reach));
    }

    /** Grappled and restrained by wreckage. */
    public static void pin(Step step, int id) {
        pin(step, id, LogKind.PINNED);
    }

    public static void pin(Step step, int id, LogKind how) {
        if (!step.creature(id).has(Condition.GRAPPLED, Source.RUBBLE)
                && inflict(step, id, ActiveCondition.of(Condition.GRAPPLED, Source.RUBBLE))) {
            inflict(step, id, ActiveCondition.of(Condition.RESTRAINED, Source.RUBBLE));
            step.log(LogEntry.of(how, step.creature(id)));
        }
    }

    public static void end(Step step, Creature creature, Condition condition) {
        if (step.creature(creature.id()).has(condition)) {
            end(step, creature.id(), status -> status.condition().equals(condition));
        }
    }

    /** Ends some of a creature's statuses, and logs each condition that it is then rid of, and any exhaustion that is left. */
    public static void end(Step step, int id, Predicate<ActiveCondition> over) {
        Creature before = step.creature(id);
        if (!Lists.any(before.statuses(), over)) {
            return;
        }
        Creature after = before.without(over);
        step.change(id, it -> after);
        for (Condition condition : before.conditions()) {
            if (!after.has(condition)) {
                step.log(LogEntry.of(LogKind.LOST, before)
                        .withSubject(step.rules().condition(condition).name()));
            }
        }
        if (after.exhaustion() > 0 && after.exhaustion() < before.exhaustion()) {
            step.log(LogEntry.of(LogKind.RECOVERED, before).withAmount(after.exhaustion()));
        }
        afterLosing(step, before);
    }

    /** What follows from the statuses that a creature had before, and has just lost. */
    public static void afterLosing(Step step, Creature before) {
        step.change(
                before.id(),
                it -> it.withHealth(it.health().withHp(Math.min(it.health().hp(), it.maxHitPoints(step.rules())))));
        Creature after = step.creature(before.id());
        for (ActiveCondition ended : Lists.minus(before.statuses(), after.statuses()::contains)) {
            new EffectInterpreter(step, ended.cause().withConcentration(false))
                    .on(after)
                    .run(Trigger.effectsOn(Trigger.Moment.ENDS, ended.triggers()));
        }
    }

    /** Ends, on every creature, the statuses whose time has come. */
    public static void expire(Step step, Predicate<Expiry> due) {
        for (Creature creature : step.encounter().creatures()) {
            end(step, creature.id(), status -> status.until() != null && due.test(status.until()));
        }
    }

    /** What a creature's conditions do to it as its turn starts or ends. The end is also when it repeats its saves. */
    public static void act(Step step, int id, Trigger.Moment moment) {
        Set<Map.Entry<Cause, Save>> repeated = new HashSet<>();
        for (ActiveCondition status : step.creature(id).statuses()) {
            if (!status.triggers().isEmpty() && step.creature(id).statuses().contains(status)) {
                new EffectInterpreter(
                                step,
                                status.condition().equals(Condition.ON_FIRE)
                                        ? Cause.of(Source.ON_FIRE)
                                        : status.cause())
                        .on(step.creature(id))
                        .run(Trigger.effectsOn(moment, status.triggers()));
            }
            if (moment == Trigger.Moment.TURN_END
                    && status.repeatSave() != null
                    && step.creature(id).statuses().contains(status)
                    && repeated.add(Map.entry(status.cause(), status.repeatSave()))) {
                repeatSave(step, step.creature(id), status);
            }
        }
    }

    /** A success ends every condition that came with it under the same save. */
    private static void repeatSave(Step step, Creature creature, ActiveCondition status) {
        Save save = requireNonNull(status.repeatSave());
        String name = step.rules().condition(status.condition()).name();
        Roll roll = SavesAndChecks.roll(
                step,
                SavesAndChecks.request(step, creature, RollPurpose.REPEAT_SAVE, save, status.cause())
                        .withAbout(name));
        step.log(LogEntry.of(LogKind.REPEATED_SAVE, creature).withSubject(name).plus(roll));
        if (roll.succeeded()) {
            step.change(
                    creature.id(),
                    it -> it.without(other -> other.cause().equals(status.cause()) && save.equals(other.repeatSave())));
        }
    }
}
