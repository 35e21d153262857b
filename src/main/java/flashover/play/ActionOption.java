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
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.Effect;
import flashover.rules.Feature;
import flashover.rules.Immunity;
import flashover.rules.Rules;
import flashover.rules.TargetEffect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a monster could do with its action: its {@code effects}, on an {@code area} or on one foe, within so many {@code feet}. */
record ActionOption(
        Rules rules,
        Encounter encounter,
        String name,
        List<Effect> effects,
        @Nullable AreaShape area,
        boolean foesOnly,
        int feet,
        Aiming aiming) {
    /** How many ways of aiming one area are compared. */
    static final int MOST_AIMS = 24;

    /** What a condition counts for, in hit points. */
    private static final double CONDITION_VALUE = 4;

    @FunctionalInterface
    interface Aiming {
        Command at(Creature foe);
    }

    /** Each action that it has uses left for. A multiattack is an option for each distance that its attacks work at. */
    static List<ActionOption> of(Rules rules, Encounter encounter, Creature monster) {
        List<ActionOption> options = new ArrayList<>();
        for (Feature feature : Lists.minus(
                monster.sheet().features(),
                it -> it.section() != Feature.Section.ACTION || it.self() || !FeatureUses.available(monster, it))) {
            FightCommand.Use use = FightCommand.Use.of(monster, feature);
            Aiming aiming = foe -> feature.area() == null ? use.withTargets(List.of(foe.name())) : use.withAt(foe.at());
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
                        rules, encounter, feature.name(), effects, feature.area(), feature.foesOnly(), feet, aiming));
            }
        }
        return options;
    }

    boolean hasArea() {
        return area != null;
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

    /** Null if it would do nothing, or its area would catch no more foes than friends. */
    TurnPlan.@Nullable PlannedAction against(Creature monster, Creature foe) {
        Area squares = Area.NONE;
        List<Creature> caught = List.of(foe);
        if (area != null) {
            AreaOfEffect aimed = AreaOfEffect.aimed(
                    rules, encounter.withCreatures(encounter.roster().replacing(monster)), area, monster, foe.at());
            squares = aimed.volume().squares();
            caught = foesOnly ? aimed.foesOf(monster) : aimed.caught();
        }
        int distance = monster.feetTo(rules, encounter.board(), foe);
        double value = 0;
        int margin = 0;
        for (Creature each : caught) {
            double harm = harm(effects, each, distance);
            int sign = each.id() == foe.id() || each.side().opposes(monster.side()) ? (each.fallen() ? 0 : 1) : -1;
            value += sign * harm;
            margin += sign;
        }
        return value <= 0 || margin <= 0
                ? null
                : new TurnPlan.PlannedAction(name, aiming.at(foe), value, squares, area == null ? List.of() : caught);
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
