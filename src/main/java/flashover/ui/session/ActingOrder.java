package flashover.ui.session;

import static java.util.Comparator.comparing;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.TurnSpending;
import flashover.rules.ConditionEffect;
import flashover.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which of those who share a turn is up. */
final class ActingOrder {
    private ActingOrder() {}

    /** One that has yet to act comes before one that has, and of those the one that was moved last. Null if it is nobody's turn. */
    static @Nullable Creature next(Rules rules, Encounter encounter) {
        List<Integer> begun = encounter.turn().spent().stream()
                .filter(it -> it.feet() > 0 || it.actions() > 0)
                .map(TurnSpending::creature)
                .toList();
        return encounter.active().stream()
                .min(comparing((Creature it) -> it.tether() != null || it.hasEffect(ConditionEffect.NO_ACTIONS, rules))
                        .thenComparing(it -> done(rules, encounter, it))
                        .thenComparing(it -> -begun.indexOf(it.id())))
                .orElse(null);
    }

    /** One that dashes is not done until it has run. */
    private static boolean done(Rules rules, Encounter encounter, Creature creature) {
        TurnSpending spent = encounter.turn().spending(creature.id());
        return spent.actions() > spent.dashes()
                || (spent.dashes() > 0 && spent.feet() > encounter.speed(rules, creature));
    }
}
