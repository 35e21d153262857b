package flashover.narration;

import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Effect;
import flashover.rules.Rules;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What effects do, in a few words, for a GM or a player who has yet to roll. */
public record EffectWords(Rules rules, int partyLevel) {
    /** "4d10 acid; DC 15 Str against being swept away". */
    public String terms(List<Effect> effects) {
        return effects.stream().map(this::of).filter(words -> !words.isEmpty()).collect(joining("; "));
    }

    /** "Failing means 2d4 fire; passing, half.", or nothing if the effect has no failure to tell of. */
    String stakes(@Nullable Effect effect) {
        String failure = effect == null ? "" : failure(effect);
        boolean half = effect instanceof CreatureEffect.SavingThrow save && save.half();
        return failure.isEmpty() ? "" : " Failing means " + failure + (half ? "; passing, half the damage." : ".");
    }

    private String failure(Effect effect) {
        Stream<String> parts = Stream.empty();
        if (effect instanceof CreatureEffect.SavingThrow save) {
            parts = Stream.concat(
                    Stream.of(damage(save)), save.failed().stream().map(this::of));
        } else if (effect instanceof CreatureEffect.SkillCheck check) {
            parts = check.failed().stream().map(this::of);
        }
        return parts.filter(words -> !words.isEmpty()).collect(joining(" and "));
    }

    private String of(Effect effect) {
        if (effect instanceof CreatureEffect.SavingThrow save) {
            return Words.save(save.save()) + " against " + failure(save) + (save.half() ? ", half on a save" : "");
        } else if (effect instanceof CreatureEffect.SkillCheck check) {
            return "DC " + check.dc() + " " + Names.title(check.skill()) + " against " + failure(check);
        } else if (effect instanceof CreatureEffect.DealDamage damage) {
            return damage(damage);
        } else if (effect instanceof CreatureEffect.GiveCondition give) {
            String name = rules.condition(give.condition()).name().toLowerCase(Locale.ROOT);
            return (give.condition().equals(Condition.EXHAUSTION) ? "a level of " : "being ")
                    + name
                    + (give.rounds() == null ? "" : " for " + Words.duration(give.rounds()));
        } else if (effect instanceof CreatureEffect.Hold hold) {
            return hold.swept() ? "being swept away" : "being restrained while inside";
        } else if (effect instanceof CreatureEffect.Pin) {
            return "being pinned";
        } else if (effect instanceof CreatureEffect.Suffocate) {
            return "suffocating";
        }
        return effect instanceof CreatureEffect.Madden ? "madness" : "";
    }

    private String damage(CreatureEffect.Damaging effect) {
        return effect.damageAt(partyLevel).stream()
                .map(part -> part.types().isEmpty()
                        ? part.dice() + " damage"
                        : part.types().stream().map(Names::id).collect(joining(" and as much ", part.dice() + " ", "")))
                .collect(joining(" plus "));
    }
}
