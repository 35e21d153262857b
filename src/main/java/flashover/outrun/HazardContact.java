package flashover.outrun;

import flashover.common.Lists;
import flashover.effect.EffectInterpreter;
import flashover.effect.MonsterTraits;
import flashover.effect.SavesAndChecks;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.encounter.Volume;
import flashover.flow.River;
import flashover.grid.Square;
import flashover.rules.CreatureEffect;
import flashover.rules.Effect;
import flashover.rules.HazardTraits;
import flashover.rules.Save;
import flashover.rules.Skill;
import flashover.rules.Trigger;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a hazard does to the creatures in it. */
public final class HazardContact {
    private HazardContact() {}

    /** For a creature that starts its turn where it stands, or has just come there. */
    public static void affect(Step step, int id) {
        for (Hazard each : step.encounter().hazards()) {
            Hazard hazard = step.hazard(each.id());
            HazardTraits.Remains remains = hazard.deepRemains();
            if (hazard.touches(step.board(), step.creature(id))) {
                if (hazard.running() && !hazard.traits().effect().onlyOnArrival()) {
                    strike(step, hazard, List.of(step.creature(id)));
                } else if (remains != null) {
                    hurt(step, hazard, remains, markAffected(step, hazard, List.of(step.creature(id))));
                }
            }
        }
    }

    /** Puddles hurt whoever falls prone in them, however that came about. */
    public static void hurtIfInPuddles(Step step, int id) {
        for (Hazard hazard : step.encounter().hazards()) {
            HazardTraits.Remains remains = hazard.traits().ending().remains();
            if (hazard.stage() == Hazard.Stage.ENDED
                    && remains != null
                    && remains.height() == 0
                    && hazard.touches(step.board(), step.creature(id))) {
                hurt(step, hazard, remains, List.of(step.creature(id)));
            }
        }
    }

    /** The hazard's effect on creatures at one moment. */
    static void strike(Step step, Hazard hazard, List<Creature> inside) {
        List<Creature> targets = markAffected(step, hazard, inside);
        if (!targets.isEmpty()) {
            new EffectInterpreter(step, Cause.of(Source.HAZARD, hazard))
                    .on(targets)
                    .in(Volume.over(hazard.covered().plus(hazard.flow().fresh())))
                    .run(hazard.traits().effect().onContact());
            if (hazard.water()) {
                targets.forEach(it -> MonsterTraits.trigger(step, it.id(), Trigger.Moment.WET));
            }
        }
    }

    private static void hurt(Step step, Hazard hazard, HazardTraits.Remains remains, List<Creature> targets) {
        new EffectInterpreter(step, Cause.of(Source.REMAINS, hazard))
                .on(targets)
                .run(CreatureEffect.DealDamage.of(
                        remains.damage(), hazard.traits().effect().type()));
    }

    /** Whether the creature is swept or held by this hazard. */
    static boolean holds(Hazard hazard, Creature creature) {
        return Lists.any(creature.statuses(), status -> status.heldBy(hazard.id()));
    }

    public static @Nullable Hazard holder(Encounter encounter, Creature creature) {
        return Lists.first(encounter.hazards(), hazard -> holds(hazard, creature));
    }

    /** An action, the creature's own or an ally's, gives it the save again. */
    public static void escape(Step step, Hazard hazard, Creature held, Creature actor) {
        Roll save = saveAgainstHold(hazard)
                .map(against -> SavesAndChecks.roll(
                        step,
                        SavesAndChecks.request(
                                step, held, RollPurpose.HAZARD_SAVE, against, Cause.of(Source.HAZARD, hazard))))
                .orElse(null);
        step.log(step.action(
                actor,
                save == null
                        ? LogEntry.of(LogKind.RELEASED, held)
                        : LogEntry.of(LogKind.STRUGGLED, held)
                                .withSubject(hazard.name())
                                .plus(save)));
        if (save == null || save.succeeded()) {
            step.change(held.id(), it -> it.without(status -> status.heldBy(hazard.id())));
        }
    }

    /** None for a hazard that holds creatures with no save. */
    static Optional<Save> saveAgainstHold(Hazard hazard) {
        return Effect.flatten(hazard.traits().effect().onContact())
                .flatMap(effect -> effect instanceof CreatureEffect.SavingThrow against
                                && Effect.any(against.failed(), CreatureEffect.Hold.class::isInstance)
                        ? Stream.of(against.save())
                        : Stream.empty())
                .findFirst();
    }

    /** A hazard holds only those who are in it, and only while it runs. */
    public static void release(Step step) {
        for (Creature creature : step.encounter().creatures()) {
            if (!Lists.any(creature.statuses(), ActiveCondition::held)) {
                continue;
            }
            Predicate<ActiveCondition> over = status -> status.held()
                    && step.encounter().hazards().stream()
                            .noneMatch(
                                    it -> status.heldBy(it.id()) && it.running() && it.touches(step.board(), creature));
            if (Lists.any(creature.statuses(), over)) {
                step.change(creature.id(), it -> it.without(over));
                step.log(LogEntry.of(LogKind.RELEASED, creature));
            }
        }
    }

    /** A step upstream takes a check, until one is passed on this turn. Returns whether the creature gets there. */
    public static boolean swim(Step step, Creature creature, Square to) {
        for (Hazard hazard : step.encounter().hazards()) {
            Integer dc = hazard.traits().effect().swimDc();
            if (dc != null
                    && hazard.flow() instanceof River river
                    && river.upstream(creature.at(), to)
                    && hazard.touches(step.board(), creature)
                    && !step.turn().spending(creature.id()).faced().contains(RollPurpose.SWIM)) {
                Roll check =
                        step.roll(SavesAndChecks.check(step.rules(), creature, RollPurpose.SWIM, dc, Skill.ATHLETICS));
                step.log(LogEntry.of(LogKind.SWAM, creature)
                        .withSubject(hazard.name())
                        .plus(check));
                if (check.failed()) {
                    return false;
                }
                step.spend(creature.id(), spending -> spending.facing(RollPurpose.SWIM));
            }
        }
        return true;
    }

    /** Those that it has not yet affected on this turn, who now count as affected. */
    private static List<Creature> markAffected(Step step, Hazard hazard, List<Creature> creatures) {
        List<Creature> fresh =
                Lists.minus(creatures, it -> step.hazard(hazard.id()).struck().contains(it.id()));
        step.changeHazard(
                hazard.id(),
                it -> it.withStruck(Lists.concat(
                        it.struck(), fresh.stream().map(Creature::id).toList())));
        return fresh;
    }
}
