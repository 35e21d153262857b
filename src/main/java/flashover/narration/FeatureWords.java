package flashover.narration;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.grid.Square;
import flashover.rules.AreaShape;
import flashover.rules.AttackEffect;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.Effect;
import flashover.rules.Feature;
import flashover.rules.Rules;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A feature of a creature's stat block in a few words, for choosing it. */
public record FeatureWords(Rules rules, Creature user) {
    private static final int LONGEST_TEXT = 80;

    /** "+5 · 5 ft · 1d8+3 piercing, 2d6 fire", or else how its text begins. */
    public String brief(Feature feature) {
        if (!feature.multiattack().isEmpty()) {
            return Graphemes.abbreviate(
                    feature.multiattack().stream()
                            .map(FeatureWords::attacks)
                            .distinct()
                            .collect(joining(", or ")),
                    LONGEST_TEXT);
        }
        if (!feature.spells().isEmpty()) {
            return feature.spells().size() == 1
                    ? feature.spells().get(0).id().replace('-', ' ')
                    : Words.count(feature.spells().size(), "spell");
        }
        AreaShape area = feature.area();
        String effects = effects(feature.effects());
        return effects.isEmpty()
                ? Graphemes.abbreviate(feature.text().replace('\n', ' '), LONGEST_TEXT)
                : Words.joinWithDots(List.of(
                        area != null
                                ? area.feet() + "-ft " + Names.id(area.shape())
                                : feature.range() != null && feature.attack() == null ? feature.range() + " ft" : "",
                        effects));
    }

    /** "Bite + 2 × Claw". */
    public static String attacks(List<String> names) {
        return names.stream()
                .distinct()
                .map(name -> {
                    int times = Collections.frequency(names, name);
                    return (times == 1 ? "" : times + " × ") + Names.isolated(name);
                })
                .collect(joining(" + "));
    }

    /** "bonus · recharge 5–6", "2 of 3 left", or nothing for a plain action. */
    public String uses(Feature feature) {
        Feature.Uses uses = feature.uses();
        Integer left = user.used().left(feature);
        int cost = uses == null ? 1 : requireNonNullElse(uses.cost(), 1);
        String kind = switch (feature.section()) {
            case TRAIT, ACTION -> "";
            case BONUS_ACTION -> "bonus";
            case REACTION -> user.used().reaction() ? "reaction spent" : "reaction";
            case LEGENDARY -> cost == 1 ? "legendary" : "legendary × " + cost;
        };
        String limit = uses == null || left == null
                ? ""
                : uses.recharge() != null
                        ? (left == 0 ? "spent, " : "recharge ") + (uses.recharge() == 6 ? "6" : uses.recharge() + "–6")
                        : uses.perDay() != null ? left + " of " + uses.perDay() + " left" : left == 0 ? "spent" : "";
        return Words.joinWithDots(List.of(kind, limit));
    }

    private String effects(List<Effect> effects) {
        return Words.joinWithDots(effects.stream().map(this::effect).distinct().toList());
    }

    private String effect(Effect effect) {
        if (effect instanceof AttackEffect attack) {
            return Words.joinWithDots(List.of(
                    Words.signed(attack.bonus()), reach(attack), damage(attack.damage()), effects(attack.hit())));
        } else if (effect instanceof CreatureEffect.SavingThrow save) {
            String failure = Stream.of(damage(save.damage()), effects(save.failed()), save.half() ? "half" : "")
                    .filter(it -> !it.isEmpty())
                    .collect(joining(", "));
            return Words.save(save.save()) + (failure.isEmpty() ? "" : ": " + failure);
        } else if (effect instanceof CreatureEffect.DealDamage deal) {
            return damage(deal.damage());
        } else if (effect instanceof CreatureEffect.Heal heal) {
            return "heals " + heal.amount();
        }
        return effect instanceof CreatureEffect.GiveCondition give
                ? StringUtils.uncapitalize(rules.condition(give.condition()).name())
                : "";
    }

    /** The usual 5 ft goes without saying. */
    private static String reach(AttackEffect attack) {
        String range = attack.range() == null
                ? ""
                : attack.range() + (attack.longRange() == null ? "" : "/" + attack.longRange()) + " ft";
        return attack.reach() == null
                ? range
                : attack.range() != null
                        ? attack.reach() + " or " + range
                        : attack.reach() == Square.FEET ? "" : attack.reach() + " ft";
    }

    private static String damage(List<Damage> parts) {
        return parts.stream().map(Damage::toString).collect(joining(", "));
    }
}
