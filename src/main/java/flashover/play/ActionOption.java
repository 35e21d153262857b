package flashover.play;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.effect.AreaOfEffect;
import flashover.effect.FeatureUses;
import flashover.effect.HitPoints;
import flashover.effect.TargetSelection;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.rules.AreaShape;
import flashover.rules.AttackEffect;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.Effect;
import flashover.rules.Feature;
import flashover.rules.Immunity;
import flashover.rules.Rules;
import flashover.rules.Spell;
import flashover.rules.TargetEffect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a monster could do with its action: its {@code effects}, on an area or on one foe, within so many {@code feet}. */
record ActionOption(
        Rules rules, Encounter encounter, String name, List<Effect> effects, boolean hasArea, int feet, Aiming aiming) {
    /** How many ways of aiming one area are compared. */
    static final int MOST_AIMS = 24;

    /** What a condition counts for, in hit points. */
    private static final double CONDITION_VALUE = 4;

    @FunctionalInterface
    interface Aiming {
        /** In a scene where the monster stands where it would act from. */
        Aim at(Encounter scene, Creature monster, Creature foe);
    }

    /** A creature is {@code caught} once for each time that the effects fall on it. */
    record Aim(Command command, Area squares, List<Creature> caught) {}

    /** Each action and spell that it has uses left for. A multiattack is an option for each distance that its attacks work at. */
    static List<ActionOption> of(Rules rules, Encounter encounter, Creature monster) {
        List<ActionOption> options = new ArrayList<>();
        for (Feature feature : Lists.minus(
                monster.sheet().features(),
                it -> it.section() != Feature.Section.ACTION || it.self() || !FeatureUses.available(monster, it))) {

            List<List<Feature>> ways = feature.multiattack().isEmpty()
                    ? List.of(List.of(feature))
                    : feature.multiattack().stream()
                            .map(names -> Lists.minus(
                                    FeatureUse.parts(monster, names),
                                    it -> it.area() != null || !FeatureUses.available(monster, it)))
                            .toList();
            for (List<Feature> parts : Lists.minus(ways, List::isEmpty)) {
                List<Effect> effects =
                        parts.stream().flatMap(part -> part.effects().stream()).toList();
                int feet = parts.stream().mapToInt(ActionOption::feet).min().orElseThrow();
                options.add(new ActionOption(
                        rules,
                        encounter,
                        feature.name(),
                        effects,
                        feature.area() != null,
                        feet,
                        (scene, user, foe) -> aim(rules, scene, user, feature, foe)));
            }
        }
        for (Feature feature : Lists.minus(
                monster.sheet().features(),
                it -> it.section() != Feature.Section.ACTION && it.section() != Feature.Section.TRAIT)) {
            for (Feature.KnownSpell known :
                    Lists.minus(feature.spells(), it -> !FeatureUses.canCast(monster, feature, it))) {
                rules.spellbook().spells().stream()
                        .filter(it -> it.id().equals(known.id()))
                        .map(Spell.Preset::spell)
                        .filter(it -> suitsAProposal(it, monster))
                        .forEach(it -> options.add(casting(rules, encounter, monster, it)));
            }
        }
        return options;
    }

    private static Aim aim(Rules rules, Encounter scene, Creature user, Feature feature, Creature foe) {
        FightCommand.Use use = FightCommand.Use.of(user, feature);
        if (feature.area() == null) {
            return new Aim(use.withTargets(List.of(foe.name())), Area.NONE, List.of(foe));
        }
        AreaOfEffect area = AreaOfEffect.aimed(rules, scene, feature.area(), user, foe.at());
        return new Aim(
                use.withAt(foe.at()), area.volume().squares(), feature.foesOnly() ? area.foesOf(user) : area.caught());
    }

    /** Walls, and giving up one spell to concentrate on another, are left to the GM. */
    private static boolean suitsAProposal(Spell spell, Creature caster) {
        return requireNonNullElse(spell.time(), Spell.Time.ACTION) == Spell.Time.ACTION
                && (spell.does(AttackEffect.class)
                        || spell.does(CreatureEffect.SavingThrow.class)
                        || spell.does(CreatureEffect.DealDamage.class))
                && spell.shape() != AreaShape.Kind.WALL
                && (spell.rounds() == null || !caster.has(Condition.CONCENTRATING));
    }

    private static ActionOption casting(Rules rules, Encounter encounter, Creature caster, Spell spell) {
        SpellCommand.Cast cast = SpellCommand.Cast.of(spell, null, null, caster.name());
        Spell scaled = AimedSpell.scaled(encounter, cast);
        boolean hasArea = scaled.area() != null;
        int range = requireNonNullElse(scaled.range(), 0);
        return new ActionOption(
                rules,
                encounter,
                spell.name(),
                scaled.effects(),
                hasArea,
                Math.max(Square.FEET, range > 0 ? range : requireNonNullElse(scaled.feet(), 0)),
                (scene, user, foe) -> {
                    SpellCommand.Cast aimed = hasArea ? cast.withAt(foe.at()) : cast.withTargets(List.of(foe.name()));
                    try {
                        AreaOfEffect area = AimedSpell.of(rules, scene, aimed).area();
                        return new Aim(aimed, area.volume().squares(), area.caught());
                    } catch (IllegalArgumentException cannotBeCastThere) {
                        return new Aim(aimed, Area.NONE, List.of());
                    }
                });
    }

    boolean reaches(Creature monster, Creature foe) {
        Board board = encounter.board();
        // Most pairs are far apart, which is quicker to see than their exact distance.
        return (monster.at().stepsTo(foe.at()) - Math.max(monster.span(), foe.span())) * Square.FEET < feet
                && monster.feetTo(rules, board, foe) <= feet
                && monster.squares(board).squares().stream()
                        .anyMatch(from ->
                                foe.squares(board).squares().stream().anyMatch(to -> Sight.openLine(board, from, to)));
    }

    /** Null if it would do nothing, or its area would hurt the monster itself or catch no more foes than friends. */
    TurnPlan.@Nullable PlannedAction against(Creature monster, Creature foe) {
        Aim aim = aiming.at(
                hasArea ? encounter.withCreatures(encounter.roster().replacing(monster)) : encounter, monster, foe);
        int distance = monster.feetTo(rules, encounter.board(), foe);
        double value = 0;
        int margin = 0;
        for (Creature each : aim.caught()) {
            double harm = harm(effects, each, distance);
            if (each.id() == monster.id() && harm > 0) {
                return null;
            }
            int sign = each.id() == foe.id() || each.side().opposes(monster.side()) ? (each.downOrDead() ? 0 : 1) : -1;
            value += sign * harm;
            margin += sign;
        }
        return value <= 0 || margin <= 0
                ? null
                : new TurnPlan.PlannedAction(
                        name, aim.command(), value, aim.squares(), hasArea ? aim.caught() : List.of());
    }

    /** As if every attack hit and every save failed, except that shooting at a foe within reach counts for half. */
    private double harm(List<Effect> some, Creature victim, int distance) {
        double harm = 0;
        for (Effect effect : some) {
            if (effect instanceof AttackEffect attack) {
                harm += (damage(attack.damage(), victim) + harm(attack.hit(), victim, distance))
                        / (attack.rangedAt(distance) && distance <= Square.FEET ? 2 : 1);
            } else if (effect instanceof CreatureEffect.SavingThrow save) {
                harm += damage(save.damage(), victim) + harm(save.failed(), victim, distance);
            } else if (effect instanceof CreatureEffect.DealDamage damage) {
                harm += damage(damage.damage(), victim);
            } else if (effect instanceof CreatureEffect.GiveCondition give
                    && !victim.has(give.condition())
                    && !victim.has(Immunity.to(give.condition()), rules)) {
                harm += CONDITION_VALUE;
            } else if (effect instanceof TargetEffect.Only only && !TargetSelection.passes(victim, only)) {
                break;
            }
        }
        return harm;
    }

    private double damage(List<Damage> parts, Creature victim) {
        return parts.stream()
                .filter(part -> !HitPoints.immune(rules, victim, part.types()))
                .mapToDouble(part -> part.dice().average())
                .sum();
    }

    /** An attack's reach or normal range, or how far an area can be made to fall. */
    private static int feet(Feature feature) {
        AttackEffect attack = feature.attack();
        if (attack != null) {
            return Math.max(
                    Square.FEET,
                    Math.max(requireNonNullElse(attack.reach(), 0), requireNonNullElse(attack.range(), 0)));
        }
        return requireNonNullElse(
                feature.range(),
                feature.area() == null ? Square.FEET : feature.area().feet());
    }
}
