package flashover.effect;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.dice.Advantage;
import flashover.encounter.ActiveModifier;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollReason;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.rules.Ability;
import flashover.rules.ConditionEffect;
import flashover.rules.Effect;
import flashover.rules.Modifier;
import flashover.rules.Rules;
import flashover.rules.Save;
import flashover.rules.Skill;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Saving throws and checks, with all that a creature's conditions and position do to them. */
public final class SavesAndChecks {
    private SavesAndChecks() {}

    public static RollRequest request(Step step, Creature creature, RollPurpose purpose, Save save, Cause against) {
        return request(step, creature, purpose, save, against, false);
    }

    static RollRequest request(
            Step step, Creature creature, RollPurpose purpose, Save save, Cause against, boolean poison) {
        Ability ability = save.ability();
        Set<Modifier.When> when = EnumSet.noneOf(Modifier.When.class);
        if (poison) {
            when.add(Modifier.When.AGAINST_POISON);
        }
        if (against.magical()) {
            when.add(Modifier.When.AGAINST_MAGIC);
        }
        List<RollReason> reasons = new ArrayList<>(ActiveModifier.reasons(step.encounter()
                .surroundings()
                .modifiers(step.rules(), creature, Modifier.Target.SAVES, ability, when)));
        if (overItsHead(step, creature, against)) {
            reasons.add(new RollReason("Over its head", Advantage.DISADVANTAGE, null));
        }
        return RollRequest.d20(purpose, creature, ability, creature.sheet().saveBonus(ability), List.copyOf(reasons))
                .withDc(save.dc())
                .withAbout(against.name());
    }

    /** A check with whichever of these skills the creature is best at. */
    public static RollRequest check(Rules rules, Creature creature, RollPurpose purpose, int dc, Skill... skills) {
        Skill best = Arrays.stream(skills)
                .max(comparingInt(creature.sheet()::skillBonus))
                .orElseThrow();
        return check(rules, creature, purpose, best.ability())
                .withBonus(creature.sheet().skillBonus(best))
                .withDc(dc)
                .using(best);
    }

    /** A plain ability check, with no DC yet. */
    public static RollRequest check(Rules rules, Creature creature, RollPurpose purpose, Ability ability) {
        return RollRequest.d20(
                purpose,
                creature,
                ability,
                creature.sheet().modifier(ability),
                creature.reasons(rules, Modifier.Target.CHECKS, ability));
    }

    /** A Dexterity check, with the printed bonus if there is one. */
    public static RollRequest initiative(Rules rules, Creature creature) {
        RollRequest check = check(rules, creature, RollPurpose.INITIATIVE, Ability.DEX);
        List<ActiveModifier> more = Lists.minus(
                creature.modifiers(rules, Modifier.Target.INITIATIVE, Ability.DEX, Set.of()),
                it -> it.modifier().on().contains(Modifier.Target.CHECKS));
        return check.withBonus(requireNonNullElse(
                        creature.sheet().initiativeBonus(), creature.sheet().modifier(Ability.DEX)))
                .withReasons(Lists.concat(check.reasons(), ActiveModifier.reasons(more)));
    }

    public static Roll roll(Step step, RollRequest save) {
        return roll(step, List.of(save), null).get(0);
    }

    /** Saves made at one moment. The helpless fail theirs without a roll. */
    public static List<Roll> roll(Step step, List<RollRequest> saves, @Nullable Effect stakes) {
        Iterator<Roll> rolled = step.roll(Lists.minus(saves, save -> helpless(step, save)), stakes)
                .iterator();
        List<Roll> results = new ArrayList<>();
        for (RollRequest save : saves) {
            Roll roll = helpless(step, save) ? Roll.helpless(save) : rolled.next();
            results.add(
                    save.hand() == RollRequest.Hand.NOBODY
                            ? roll
                            : MonsterTraits.resist(step, step.creature(requireNonNull(save.roller())), roll));
        }
        return results;
    }

    /** It is harder to keep one's feet in a river that is higher than oneself. */
    private static boolean overItsHead(Step step, Creature creature, Cause against) {
        return step.encounter().hazards().stream()
                .anyMatch(hazard -> Integer.valueOf(hazard.id()).equals(against.hazard())
                        && hazard.traits().effect().sweeps()
                        && hazard.depthOn(step.board(), creature)
                                > step.rules().body(creature.sheet().size()).height());
    }

    private static boolean helpless(Step step, RollRequest save) {
        return (save.ability() == Ability.STR || save.ability() == Ability.DEX)
                && step.creature(requireNonNull(save.roller()))
                        .hasEffect(ConditionEffect.FAILS_STR_DEX_SAVES, step.rules());
    }
}
