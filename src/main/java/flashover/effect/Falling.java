package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.DamageTaken;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.BuildingRules;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.Immunity;
import flashover.rules.MovementMode;
import flashover.rules.Skill;
import java.util.List;

/** Falls, and the fliers who can no longer stay up. */
public final class Falling {
    private static final int FEET_A_DIE = 10;

    private Falling() {}

    /** For a creature that is knocked prone or can't move. One that hovers or is carried stays where it is, as does one that climbed, unless it is hanging on a ledge with no climb speed. */
    static void ifFlying(Step step, int id) {
        Creature flier = step.creature(id);
        boolean hovers = flier.sheet().hovers() || flier.hasEffect(ConditionEffect.HOVERS, step.rules());
        boolean losesItsGrip =
                flier.onAFace(step.board()) && flier.tether() == null && !flier.can(MovementMode.CLIMB, step.rules());
        if (losesItsGrip || (aloft(flier) && (!hovers || flier.dead()))) {
            fall(step, flier);
        }
    }

    /** Whoever could fly when the step began, and no longer can. */
    public static void ifFlightLost(Step step, Creature flier) {
        Creature before = aloft(flier) ? step.before(flier.id()) : null;
        if (before != null
                && before.can(MovementMode.FLY, step.rules())
                && !flier.can(MovementMode.FLY, step.rules())) {
            fall(step, flier);
        }
    }

    private static boolean aloft(Creature creature) {
        return creature.elevation() > 0
                && !creature.climbed()
                && creature.tether() == null
                && !creature.has(Condition.UNDERWATER);
    }

    private static void fall(Step step, Creature flier) {
        drop(step, flier.id(), flier.elevation());
    }

    /** It comes down so many feet onto the square where it now is, with whoever it takes along. */
    public static void drop(Step step, int id, int feet) {
        Creature creature = step.creature(id);
        List<Creature> falling =
                Lists.concat(List.of(creature), step.encounter().followers(creature));
        falling.forEach(each -> step.change(
                each.id(), it -> it.withAt(creature.at()).withElevation(0).withClimbed(false)));
        step.log(LogEntry.of(LogKind.DROPPED, creature).withAmount(feet));
        land(step, falling, feet);
    }

    /** For creatures that have come down so many feet together, to where they now are. Whoever is hurt by it lands prone. */
    public static void land(Step step, List<Creature> creatures, int feet) {
        BuildingRules.Drama rule = step.rules().drama();
        int dice = Math.min(feet, rule.mostFallFeet()) / FEET_A_DIE;
        List<Creature> hurt =
                Lists.minus(creatures, it -> it.dead() || it.hasEffect(ConditionEffect.FALLS_SLOWLY, step.rules()));
        if (dice > 0 && !hurt.isEmpty()) {
            List<Integer> diving = hurt.stream()
                    .map(Creature::id)
                    .filter(id -> dives(step, step.creature(id)))
                    .toList();
            Roll roll = step.roll(RollRequest.of(
                    RollPurpose.FALL_DAMAGE, rule.fallPerTenFeet().times(dice)));
            for (Creature creature : hurt) {
                boolean halved = diving.contains(creature.id());
                DamageTaken damage = new DamageTaken(roll.amount() / (halved ? 2 : 1), List.of(rule.fallDamage()));
                HitPoints.deal(
                        step,
                        creature.id(),
                        List.of(damage),
                        LogEntry.of(LogKind.DAMAGED, creature).plus(roll).noting(LogEntry.Note.HALVED, halved),
                        true);
                if (!creature.has(Immunity.to(rule.fallDamage()), step.rules())) {
                    Conditions.inflict(step, creature.id(), ActiveCondition.of(Condition.PRONE, Source.WOUNDS));
                }
            }
        }
        // Feather fall ends with the landing.
        creatures.forEach(creature -> Conditions.end(
                step,
                creature.id(),
                it -> it.cause().source() == Source.SPELL
                        && step.rules().condition(it.condition()).effects().contains(ConditionEffect.FALLS_SLOWLY)));
        creatures.forEach(creature -> step.hooks().shifted(step, creature.id()));
    }

    /** Whether a creature that has come down in a liquid hits it head or feet first. Trying takes its reaction. */
    private static boolean dives(Step step, Creature creature) {
        Integer dc = step.rules().drama().fallIntoWaterDc();
        if (dc == null
                || !creature.canReact(step.rules())
                || !step.encounter().surroundings().inLiquid(creature)) {
            return false;
        }
        Roll check = step.roll(
                SavesAndChecks.check(step.rules(), creature, RollPurpose.CHECK, dc, Skill.ATHLETICS, Skill.ACROBATICS));
        if (!check.skipped()) {
            step.change(creature.id(), it -> it.withUsed(it.used().withReaction(true)));
            step.log(LogEntry.of(LogKind.TESTED, creature)
                    .withSubject(check.request().about())
                    .plus(check));
        }
        return !check.skipped() && check.succeeded();
    }
}
