package flashover.narration;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Turn;
import flashover.rules.CoreRules;
import flashover.rules.Rules;
import flashover.rules.Side;
import flashover.rules.StatBlock;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How hard the enemies are: by the edition's XP budget if it has one, and otherwise only their XP. */
public final class Difficulty {
    private static final int HIGHEST_LEVEL = 20;

    private Difficulty() {}

    /** Empty once play has begun, or if no enemy is worth any XP. */
    public static String inPrep(Rules rules, Encounter encounter) {
        if (encounter.turn().phase() != Turn.Phase.PREP) {
            return "";
        }
        List<Creature> enemies = Lists.minus(encounter.creatures(), it -> it.side() != Side.ENEMY || it.dead());
        long xp = enemies.stream()
                .flatMap(it -> Stream.ofNullable(it.sheet().statBlock()))
                .mapToLong(StatBlock::xp)
                .sum();
        if (xp == 0) {
            return "";
        }
        long unrated =
                enemies.stream().filter(it -> it.sheet().statBlock() == null).count();
        String total = String.format(Locale.ENGLISH, "%,d XP of enemies", xp)
                + (unrated == 0 ? "" : ", and " + unrated + " with no stat block");
        List<Creature> party = Lists.minus(encounter.party(), Creature::dead);
        List<CoreRules.XpBudget> budgets = party.stream()
                .flatMap(it -> budget(rules, encounter, it).stream())
                .toList();
        if (budgets.isEmpty() || budgets.size() < party.size()) {
            return total + ".";
        }
        int low = budgets.stream().mapToInt(CoreRules.XpBudget::low).sum();
        int moderate = budgets.stream().mapToInt(CoreRules.XpBudget::moderate).sum();
        int high = budgets.stream().mapToInt(CoreRules.XpBudget::high).sum();
        String rating = xp <= low ? "Low" : xp <= moderate ? "Moderate" : xp <= high ? "High" : "Above high";
        return String.format(
                Locale.ENGLISH,
                "%s difficulty: %s. Budgets: low %,d, moderate %,d, high %,d.",
                rating,
                total,
                low,
                moderate,
                high);
    }

    private static Optional<CoreRules.XpBudget> budget(Rules rules, Encounter encounter, Creature member) {
        String level = Integer.toString(
                Math.min(HIGHEST_LEVEL, requireNonNullElse(member.sheet().level(), encounter.partyLevel())));
        return rules.xpBudgets().stream().filter(it -> it.id().equals(level)).findFirst();
    }
}
