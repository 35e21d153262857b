package flashover.effect;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Step;
import flashover.rules.Ability;
import flashover.rules.Hindrance;
import flashover.rules.Names;
import flashover.rules.Rules;
import flashover.rules.Save;
import flashover.rules.Skill;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Saving throws and checks, with all that a creature's conditions do to them. */
public final class Saves {
    private Saves() {}

    public static Call call(Rules rules, Creature creature, Purpose purpose, Save save) {
        Ability ability = save.ability();
        boolean disadvantage = creature.suffers(Hindrance.SAVE_DISADVANTAGE, rules)
                || trembles(rules, creature, ability)
                || (ability == Ability.DEX && creature.suffers(Hindrance.DEX_SAVE_DISADVANTAGE, rules));
        return Call.d20(purpose, creature, ability, creature.sheet().saveBonus(ability), disadvantage)
                .against(save.dc());
    }

    /** A check with whichever of these skills the creature is best at. */
    public static Call check(Rules rules, Creature creature, Purpose purpose, int dc, Skill... skills) {
        Skill best = Arrays.stream(skills)
                .max(comparingInt(creature.sheet()::skillBonus))
                .orElseThrow();
        return check(rules, creature, purpose, best.ability())
                .plus(creature.sheet().skillBonus(best))
                .against(dc)
                .concerning(Names.title(best));
    }

    /** A plain ability check, with no DC yet. */
    public static Call check(Rules rules, Creature creature, Purpose purpose, Ability ability) {
        boolean disadvantage =
                creature.suffers(Hindrance.CHECK_DISADVANTAGE, rules) || trembles(rules, creature, ability);
        return Call.d20(purpose, creature, ability, creature.sheet().modifier(ability), disadvantage);
    }

    private static boolean trembles(Rules rules, Creature creature, Ability ability) {
        return (ability == Ability.STR || ability == Ability.DEX)
                && creature.suffers(Hindrance.STR_DEX_DISADVANTAGE, rules);
    }

    public static Roll roll(Step step, Call save) {
        return roll(step, List.of(save)).get(0);
    }

    /** Saves made at one moment. The helpless fail theirs without a roll. */
    public static List<Roll> roll(Step step, List<Call> saves) {
        Iterator<Roll> rolled =
                step.roll(Lists.minus(saves, save -> helpless(step, save))).iterator();
        List<Roll> results = new ArrayList<>();
        for (Call save : saves) {
            results.add(helpless(step, save) ? Roll.helpless(save) : rolled.next());
        }
        return results;
    }

    private static boolean helpless(Step step, Call save) {
        return (save.ability() == Ability.STR || save.ability() == Ability.DEX)
                && step.creature(requireNonNull(save.roller())).suffers(Hindrance.FAILS_STR_DEX_SAVES, step.rules());
    }
}
