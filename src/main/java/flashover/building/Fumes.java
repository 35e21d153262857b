package flashover.building;

import flashover.common.Names;
import flashover.dice.Dice;
import flashover.effect.EffectInterpreter;
import flashover.effect.Suffocation;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.RollPurpose;
import flashover.encounter.Settings;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.rules.BuildingRules;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Effect;
import flashover.rules.Rules;
import flashover.rules.Side;
import flashover.rules.TargetEffect;
import java.util.List;

/** Breathing in smoke: the save, and held breath. */
public final class Fumes {
    private Fumes() {}

    /** Whether the fumes are nothing to this creature, whatever it does. */
    public static boolean ignores(Rules rules, Encounter encounter, Creature creature) {
        return !creature.needsAir(rules)
                || creature.sheet().summoned()
                || !encounter.settings().on(Settings.Part.FUMES)
                || (creature.side() == Side.ENEMY && encounter.settings().pace().enemiesIgnoreFumes());
    }

    /** The squares where this creature, as it is now, would have to save. */
    public static Area threatening(Rules rules, Encounter encounter, Creature creature) {
        boolean safe = creature.dead()
                || ignores(rules, encounter, creature)
                || creature.has(Condition.PRONE)
                || creature.has(Condition.UNDERWATER)
                || creature.has(Condition.HOLDING_BREATH);
        return safe ? Area.NONE : encounter.smoke().choking();
    }

    /** For a creature that starts its turn where it stands, has just come there on its turn, or draws breath. */
    public static void affect(Step step, int id) {
        Creature creature = step.creature(id);
        if (!creature.squares(step.board()).overlaps(threatening(step.rules(), step.encounter(), creature))
                || !step.firstThisTurn(id, RollPurpose.FUMES_SAVE)) {
            return;
        }
        BuildingRules.FumesRule rule = step.rules().fumes();
        Dice dice = FireDamage.danger(step.rules(), step.encounter()).dice();
        List<Effect> choking = List.of(
                CreatureEffect.DealDamage.of(dice, rule.damage()),
                // One whom the damage has felled is now below the smoke.
                TargetEffect.Only.lacking(Condition.PRONE),
                new CreatureEffect.Suffocate());
        new EffectInterpreter(step, Cause.of(Source.FUMES))
                .on(creature)
                .run(CreatureEffect.SavingThrow.against(
                        rule.save(), choking, List.of(new CreatureEffect.EndCondition(Condition.SUFFOCATING))));
    }

    public static void holdBreath(Step step, int id) {
        Creature creature = step.creature(id);
        if (creature.dead() || creature.has(Condition.UNCONSCIOUS)) {
            throw new Interruption.Refusal(Names.isolated(creature.name()) + " is in no state to hold their breath.");
        }
        if (creature.has(Condition.SUFFOCATING) || creature.has(Condition.HOLDING_BREATH)) {
            throw new Interruption.Refusal(Names.isolated(creature.name())
                    + (creature.has(Condition.SUFFOCATING)
                            ? " is suffocating, and has no breath to hold."
                            : " is already holding their breath."));
        }
        Suffocation.holdBreath(step, id, Source.FUMES);
    }

    /** Speaking ends a held breath. The creature breathes and faces the fumes, or goes without air. */
    public static void speak(Step step, int id, boolean breathe) {
        Creature creature = step.creature(id);
        if (!creature.has(Condition.HOLDING_BREATH)) {
            throw new Interruption.Refusal(
                    Names.isolated(creature.name()) + " is not holding their breath, and can speak freely.");
        }
        step.change(id, it -> it.without(Condition.HOLDING_BREATH));
        step.log(LogEntry.of(LogKind.SPOKE, creature));
        if (breathe) {
            affect(step, id);
        } else if (chokingInSmoke(step, step.creature(id))) {
            Suffocation.begin(step, id, Source.FUMES);
        }
    }

    /** The GM's word. Away from smoke it is not the fumes' doing, so only the GM ends it. */
    public static void suffocate(Step step, int id) {
        Suffocation.begin(step, id, chokingInSmoke(step, step.creature(id)) ? Source.FUMES : Source.GM);
    }

    /** Ends the suffocation of a creature that has reached clean air or gone prone. */
    public static void endSuffocationIfClear(Step step, Creature creature) {
        ActiveCondition status = creature.status(Condition.SUFFOCATING);
        if (status != null && status.source() == Source.FUMES && !chokingInSmoke(step, creature)) {
            Suffocation.end(step, creature.id());
        }
    }

    private static boolean chokingInSmoke(Step step, Creature creature) {
        return !creature.has(Condition.PRONE)
                && !ignores(step.rules(), step.encounter(), creature)
                && !step.smoke()
                        .within(creature.squares(step.board()))
                        .choking()
                        .isEmpty();
    }
}
