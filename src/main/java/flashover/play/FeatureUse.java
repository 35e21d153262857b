package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.effect.AreaOfEffect;
import flashover.effect.AttackOptions;
import flashover.effect.EffectInterpreter;
import flashover.effect.FeatureUses;
import flashover.effect.TargetSelection;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.GmChoice;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.grid.Square;
import flashover.rules.AreaShape;
import flashover.rules.ConditionEffect;
import flashover.rules.CreatureEffect;
import flashover.rules.Feature;
import flashover.rules.Rules;
import flashover.rules.TargetEffect;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A creature using one feature of its stat block. */
public final class FeatureUse {
    private final Step step;
    private final Creature user;
    private final AttackOptions options;

    FeatureUse(Step step, Creature user, AttackOptions options) {
        this.step = step;
        this.user = user;
        this.options = options;
    }

    /** Of the ways to make a multiattack, the first with the most damage among the attacks that reach the target. */
    public static int usualMultiattack(
            Rules rules, Encounter encounter, Creature user, Feature multiattack, Creature target) {
        int feet = user.feetTo(rules, encounter.board(), target);
        ToDoubleFunction<Integer> damage =
                way -> parts(user, multiattack.multiattack().get(way)).stream()
                        .flatMap(part -> Stream.ofNullable(FeatureUses.available(user, part) ? part.attack() : null))
                        .filter(attack -> attack.furthest() >= feet)
                        .mapToDouble(attack ->
                                attack.averageDamage() / (attack.rangedAt(feet) && feet <= Square.FEET ? 2 : 1))
                        .sum();
        return IntStream.range(0, multiattack.multiattack().size())
                .boxed()
                .reduce((best, way) -> damage.applyAsDouble(way) > damage.applyAsDouble(best) ? way : best)
                .orElse(0);
    }

    /** The actions that these names stand for. */
    public static List<Feature> parts(Creature user, List<String> names) {
        return names.stream()
                .flatMap(name -> user.sheet().features().stream()
                        .filter(it -> it.section() != Feature.Section.LEGENDARY && Names.alike(it.name(), name))
                        .limit(1))
                .toList();
    }

    /** Whether using it takes creatures to be named, and not a square or nothing. */
    public static boolean takesTargets(Feature feature) {
        return !feature.multiattack().isEmpty()
                || (feature.area() == null
                        && !feature.self()
                        && feature.everyEffect().anyMatch(it -> !(it instanceof CreatureEffect.Remind))
                        && !feature.effects().isEmpty());
    }

    void use(Feature feature, List<Creature> targets, @Nullable Square at) {
        if (takesTargets(feature) && targets.isEmpty()) {
            throw new Interruption.Refusal(Names.isolated(feature.name()) + " needs a target.");
        }
        LogEntry entry = FeatureUses.spend(
                step, user, feature, LogEntry.of(LogKind.USED, user).withTitle(feature.name()));
        if (feature.multiattack().isEmpty()) {
            int range = requireNonNullElse(feature.range(), Integer.MAX_VALUE);
            entry = entry.noting(
                    LogEntry.Note.OUT_OF_REACH,
                    feature.area() == null
                            && targets.stream().anyMatch(it -> user.feetTo(step.rules(), step.board(), it) > range));
            // An attack's own entry says all that this one would.
            if (feature.attack() == null || !entry.notes().isEmpty()) {
                step.log(entry);
            }
            pointOutUnaffected(feature, targets);
            carryOut(feature, targets, at);
        } else {
            multiattack(feature, targets, entry);
        }
    }

    /** Otherwise a Constrict on something too big would do nothing, and not say why. */
    private void pointOutUnaffected(Feature feature, List<Creature> targets) {
        List<Creature> unaffected = Lists.minus(
                targets,
                target -> feature.effects().stream()
                        .noneMatch(
                                it -> it instanceof TargetEffect.Only only && !TargetSelection.passes(target, only)));
        if (!unaffected.isEmpty()) {
            new EffectInterpreter(step, Cause.of(user, feature))
                    .on(unaffected)
                    .run(new CreatureEffect.Remind("Not a creature that this can affect. " + feature.text()));
        }
    }

    private void multiattack(Feature feature, List<Creature> targets, LogEntry entry) {
        List<List<String>> ways = feature.multiattack();
        GmChoice way = step.choose(
                feature.name(),
                "multiattack " + user.id(),
                ways.stream().map(names -> String.join(", ", names)).toList(),
                usualMultiattack(step.rules(), step.encounter(), user, feature, targets.get(0)));
        step.log(ways.size() > 1 ? entry.plus(way) : entry);
        int made = 0;
        for (Feature part : parts(user, ways.get(way.chosen()))) {
            Creature target = targets.get(Math.min(made, targets.size() - 1));
            // Whether to strike somebody who has just gone down is for the GM to say.
            if (made >= targets.size()
                    && !target.downOrDead()
                    && step.creature(target.id()).downOrDead()) {
                new EffectInterpreter(step, Cause.of(user, part))
                        .run(List.of(new CreatureEffect.Remind(
                                Names.isolated(target.name()) + " is down, so this attack is still to be made.")));
            } else if (FeatureUses.available(step.creature(user.id()), part)
                    && !step.creature(user.id()).hasEffect(ConditionEffect.NO_ACTIONS, step.rules())) {
                step.change(user.id(), it -> it.withUsed(it.used().using(part)));
                if (part.attack() == null) {
                    step.log(LogEntry.of(LogKind.USED, user).withTitle(part.name()));
                }
                carryOut(part, part.area() == null ? List.of(target) : List.of(), target.at());
            }
            made += part.area() == null ? 1 : 0;
        }
        new EffectInterpreter(step, Cause.of(user, feature)).run(feature.effects());
    }

    private void carryOut(Feature feature, List<Creature> targets, @Nullable Square at) {
        Creature now = step.creature(user.id());
        EffectInterpreter interpreter = new EffectInterpreter(step, Cause.of(now, feature))
                .attacking(options)
                .on(feature.self() ? List.of(now) : targets);
        AreaShape shape = feature.area();
        if (shape != null && (targets.isEmpty() || at != null)) {
            if (at == null && shape.shape() != AreaShape.Kind.EMANATION) {
                throw new Interruption.Refusal(Names.isolated(feature.name()) + " needs a square to be aimed at.");
            }
            AreaOfEffect area =
                    AreaOfEffect.aimed(step.rules(), step.encounter(), shape, now, requireNonNullElse(at, now.at()));
            interpreter.in(area.volume()).on(feature.foesOnly() ? area.foesOf(now) : area.caught());
        }
        interpreter.run(
                feature.effects().isEmpty() ? List.of(new CreatureEffect.Remind(feature.text())) : feature.effects());
    }
}
