package flashover.effect;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.GmChoice;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.Feature;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.TargetEffect;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Whom an effect falls on. */
public record TargetSelection(Step step) {
    private static final int MOST_ROLL_OFFS = 20;

    List<Creature> everyone(TargetEffect.Everyone effect) {
        return Lists.minus(
                combatants(false), it -> (effect.grounded() && it.elevation() > 0) || sees(it, effect.unless()));
    }

    /** Those who roll highest for the event of this name. */
    List<Creature> pick(TargetEffect.Pick effect, @Nullable String name) {
        List<Creature> left =
                Lists.minus(combatants(effect.downed()), it -> !effect.downed() && it.has(Condition.UNCONSCIOUS));
        if (step.encounter().party().isEmpty() && left.stream().allMatch(it -> it.has(Condition.RAMPAGING))) {
            // Its rivals are all on the mat, so it must not win unopposed.
            return List.of();
        }
        for (int round = 0;
                !left.isEmpty() && (round == 0 || (effect.rollOff() && left.size() > 1 && round < MOST_ROLL_OFFS));
                round++) {
            List<Creature> rollers = left;
            List<Roll> rolls = step.roll(rollers.stream()
                    .map(it -> RollRequest.d20(RollPurpose.EVENT_PICK, it, null, 0, List.of())
                            .withAbout(name))
                    .toList());
            int highest = rolls.stream().mapToInt(Roll::total).max().orElseThrow();
            left = IntStream.range(0, rolls.size())
                    .filter(i ->
                            rolls.get(i).total() == highest && !rolls.get(i).skipped())
                    .mapToObj(rollers::get)
                    .toList();
            List<LogEntry> parts = IntStream.range(0, rolls.size())
                    .mapToObj(i -> LogEntry.of(LogKind.PICKED, rollers.get(i))
                            .withAmount(rolls.get(i).total())
                            .plus(rolls.get(i)))
                    .toList();
            step.log(LogEntry.of(LogKind.PICKED)
                    .listing(left.stream().map(Creature::name).toList())
                    .withAmount(highest)
                    .withParts(parts));
        }
        return left;
    }

    public static boolean passes(Creature creature, TargetEffect.Only only) {
        String type = Names.id(creature.sheet().type());
        return (only.types().isEmpty() || only.types().contains(type))
                && !only.exceptTypes().contains(type)
                && (only.largest() == null || creature.sheet().size().compareTo(only.largest()) <= 0)
                && (only.with().isEmpty() || only.with().stream().anyMatch(creature::has))
                && only.without().stream().noneMatch(creature::has);
    }

    /** The foe's best attack in reach is the critical hit or, with none, the GM types its damage. Returns false if there is no foe, or the GM says that it can't strike. */
    boolean nameFoe(Creature creature) {
        Creature foe = nearestFoe(creature);
        if (foe == null) {
            return false;
        }
        int feet = foe.feetTo(step.rules(), step.board(), creature);
        Feature best = foe.sheet().features().stream()
                .filter(it -> it.section() == Feature.Section.ACTION
                        && it.attack() != null
                        && it.attack().furthest() >= feet
                        && FeatureUses.available(foe, it))
                .max(comparingDouble(it -> requireNonNull(it.attack()).averageDamage()))
                .orElse(null);
        boolean outOfReach = best == null && foe.sheet().features().stream().anyMatch(it -> it.attack() != null);
        GmChoice choice = step.choose(
                creature.name(),
                "foe " + creature.id(),
                List.of(foe.name() + " hits", "It can't strike"),
                outOfReach ? 1 : 0);
        step.offer(choice);
        if (choice.chosen() == 0 && best != null) {
            new EffectInterpreter(step, Cause.of(foe, best))
                    .on(creature)
                    .attacking(new AttackOptions(
                            AttackOptions.Rolled.AS_WORKED_OUT,
                            AttackOptions.Cover.NONE,
                            AttackOptions.Result.CRITICAL))
                    .run(best.effects());
        } else if (choice.chosen() == 0) {
            step.log(LogEntry.of(LogKind.LAID_OPEN, creature).withSubject(foe.name()));
        }
        return choice.chosen() == 0;
    }

    /** One that can act, and has a clear line. */
    private @Nullable Creature nearestFoe(Creature creature) {
        Area squares = creature.squares(step.board());
        return combatants(false).stream()
                .filter(it ->
                        it.side().opposes(creature.side()) && !it.hasEffect(ConditionEffect.NO_ACTIONS, step.rules()))
                .filter(it -> it.reaches(step.board(), squares, Integer.MAX_VALUE))
                .min(comparingInt(it -> it.stepsTo(step.board(), squares)))
                .orElse(null);
    }

    /** The living, or else the dead and dying. Bystanders are never combatants. */
    private List<Creature> combatants(boolean downed) {
        return step.encounter().creatures().stream()
                .filter(it -> it.side() != Side.BYSTANDER && (downed ? it.downOrDead() : !it.dead()))
                .toList();
    }

    /** Blindsight sees wherever darkvision would. */
    private static boolean sees(Creature creature, TargetEffect.@Nullable Sense sense) {
        Sheet sheet = creature.sheet();
        return sense != null
                && (requireNonNullElse(sheet.blindsight(), 0) > 0
                        || (sense == TargetEffect.Sense.DARKVISION && requireNonNullElse(sheet.darkvision(), 0) > 0));
    }
}
