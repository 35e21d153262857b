package flashover.effect;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.dice.Advantage;
import flashover.encounter.Call;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Reason;
import flashover.encounter.Roll;
import flashover.encounter.Step;
import flashover.rules.Ability;
import flashover.rules.Effect;
import flashover.rules.Hindrance;
import flashover.rules.Modifier;
import flashover.rules.Names;
import flashover.rules.Rules;
import flashover.rules.Save;
import flashover.rules.Skill;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Saving throws and checks, with all that a creature's conditions and position do to them. */
public final class Saves {
    private Saves() {}

    public static Call call(Step step, Creature creature, Purpose purpose, Save save, Cause against) {
        Rules rules = step.rules();
        Ability ability = save.ability();
        List<Reason> reasons = new ArrayList<>(creature.reasons(rules, Modifier.Target.SAVES, ability));
        if (creature.footprint().squeezes(step.board(), creature.at())) {
            rules.squeezing().modifiers().stream()
                    .filter(modifier -> modifier.appliesTo(Modifier.Target.SAVES, ability))
                    .forEach(modifier -> reasons.add(Reason.of("Squeezing", modifier)));
        }
        if (overItsHead(step, creature, against)) {
            reasons.add(new Reason("Over its head", Advantage.DISADVANTAGE, null));
        }
        return Call.d20(purpose, creature, ability, creature.sheet().saveBonus(ability), List.copyOf(reasons))
                .withDc(save.dc())
                .withAbout(against.name());
    }

    /** A check with whichever of these skills the creature is best at. */
    public static Call check(Rules rules, Creature creature, Purpose purpose, int dc, Skill... skills) {
        Skill best = Arrays.stream(skills)
                .max(comparingInt(creature.sheet()::skillBonus))
                .orElseThrow();
        return check(rules, creature, purpose, best.ability())
                .withBonus(creature.sheet().skillBonus(best))
                .withDc(dc)
                .withAbout(Names.title(best));
    }

    /** A plain ability check, with no DC yet. */
    public static Call check(Rules rules, Creature creature, Purpose purpose, Ability ability) {
        return Call.d20(
                purpose,
                creature,
                ability,
                creature.sheet().modifier(ability),
                creature.reasons(rules, Modifier.Target.CHECKS, ability));
    }

    public static Roll roll(Step step, Call save) {
        return roll(step, List.of(save), null).get(0);
    }

    /** Saves made at one moment. The helpless fail theirs without a roll. */
    static List<Roll> roll(Step step, List<Call> saves, @Nullable Effect stakes) {
        Iterator<Roll> rolled = step.roll(Lists.minus(saves, save -> helpless(step, save)), stakes)
                .iterator();
        List<Roll> results = new ArrayList<>();
        for (Call save : saves) {
            results.add(helpless(step, save) ? Roll.helpless(save) : rolled.next());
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

    private static boolean helpless(Step step, Call save) {
        return (save.ability() == Ability.STR || save.ability() == Ability.DEX)
                && step.creature(requireNonNull(save.roller())).suffers(Hindrance.FAILS_STR_DEX_SAVES, step.rules());
    }
}
