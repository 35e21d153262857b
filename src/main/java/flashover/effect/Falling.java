package flashover.effect;

import flashover.common.Lists;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.rules.BuildingRules;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Immunity;
import java.util.List;

/** Falls, and the fliers who can no longer stay up. */
public final class Falling {
    private static final int FEET_A_DIE = 10;

    private Falling() {}

    /** For a creature that is knocked prone or can't move. One that climbed, hovers or is carried stays where it is. */
    static void ifFlying(Step step, int id) {
        Creature flier = step.creature(id);
        if (flier.elevation() > 0
                && !flier.climbed()
                && flier.tether() == null
                && (!flier.sheet().hovers() || flier.dead())) {
            List<Creature> falling =
                    Lists.concat(List.of(flier), step.encounter().followers(flier));
            falling.forEach(each -> step.change(each.id(), it -> it.withElevation(0)));
            step.log(LogEntry.of(LogKind.DROPPED, flier).withAmount(flier.elevation()));
            land(step, falling, flier.elevation());
        }
    }

    /** For creatures that have come down so many feet together, to where they now are. Whoever is hurt by it lands prone. */
    public static void land(Step step, List<Creature> creatures, int feet) {
        BuildingRules.Drama rule = step.rules().drama();
        int dice = Math.min(feet, rule.mostFallFeet()) / FEET_A_DIE;
        if (dice > 0) {
            new EffectInterpreter(step, Cause.of(Source.WOUNDS))
                    .on(creatures)
                    .run(CreatureEffect.DealDamage.of(rule.fallPerTenFeet().times(dice), rule.fallDamage()));
            for (Creature creature :
                    Lists.minus(creatures, it -> it.has(Immunity.to(rule.fallDamage()), step.rules()))) {
                Conditions.inflict(step, creature.id(), ActiveCondition.of(Condition.PRONE, Source.WOUNDS));
            }
        }
        creatures.forEach(creature -> step.hooks().shifted(step, creature.id()));
    }
}
