package flashover.battlefield;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.encounter.Call;
import flashover.encounter.Creature;
import flashover.encounter.Entry;
import flashover.encounter.Happening;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.Roll;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.rules.Condition;
import flashover.rules.Effect;
import flashover.rules.Hindrance;
import flashover.rules.Sheet;
import flashover.rules.Side;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Whom an event falls on. */
record Targets(Step step) {
    private static final int MOST_ROLL_OFFS = 20;

    List<Creature> everyone(Effect effect) {
        return Lists.minus(
                combatants(false), it -> (effect.grounded() && it.elevation() > 0) || sees(it, effect.unless()));
    }

    /** Those who roll highest for the event of this name. */
    List<Creature> pick(Effect effect, String name) {
        List<Creature> left =
                Lists.minus(combatants(effect.downed()), it -> !effect.downed() && it.has(Condition.UNCONSCIOUS));
        if (step.encounter().party().isEmpty() && left.stream().allMatch(it -> it.has(Newcomers.RAMPAGING))) {
            // Its rivals are all on the mat, so it must not win unopposed.
            return List.of();
        }
        for (int round = 0;
                !left.isEmpty() && (round == 0 || (effect.rollOff() && left.size() > 1 && round < MOST_ROLL_OFFS));
                round++) {
            List<Creature> rollers = left;
            List<Roll> rolls = step.roll(rollers.stream()
                    .map(it -> Call.d20(Purpose.EVENT_PICK, it, null, 0, false).concerning(name))
                    .toList());
            int highest = rolls.stream().mapToInt(Roll::total).max().orElseThrow();
            left = IntStream.range(0, rolls.size())
                    .filter(i ->
                            rolls.get(i).total() == highest && !rolls.get(i).skipped())
                    .mapToObj(rollers::get)
                    .toList();
            List<Entry> parts = IntStream.range(0, rolls.size())
                    .mapToObj(i -> Entry.of(Happening.PICKED, rollers.get(i))
                            .counting(rolls.get(i).total())
                            .rolling(rolls.get(i)))
                    .toList();
            step.log(Entry.of(Happening.PICKED)
                    .about(left.stream().map(Creature::name).collect(joining(", ")))
                    .counting(highest)
                    .madeOf(parts));
        }
        return left;
    }

    /** One that can act, and has a clear line. */
    @Nullable
    Creature nearestFoe(Creature creature) {
        Area squares = creature.squares(step.board());
        return combatants(false).stream()
                .filter(it -> (it.side() == Side.ENEMY) != (creature.side() == Side.ENEMY)
                        && !it.suffers(Hindrance.NO_ACTIONS, step.rules()))
                .filter(it -> it.reaches(step.board(), squares, Integer.MAX_VALUE))
                .min(comparingInt(it -> it.stepsTo(step.board(), squares)))
                .orElse(null);
    }

    /** The living, or else the dead and dying. Bystanders are never combatants. */
    private List<Creature> combatants(boolean downed) {
        return step.encounter().creatures().stream()
                .filter(it -> it.side() != Side.BYSTANDER && (downed ? it.fallen() : !it.dead()))
                .toList();
    }

    /** Blindsight sees wherever darkvision would. */
    private static boolean sees(Creature creature, Effect.@Nullable Sense sense) {
        Sheet sheet = creature.sheet();
        return sense != null
                && (requireNonNullElse(sheet.blindsight(), 0) > 0
                        || (sense == Effect.Sense.DARKVISION && requireNonNullElse(sheet.darkvision(), 0) > 0));
    }
}
