package flashover.rules;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One thing that a fire, a hazard, an event or a spell does. Effects run in order: some choose creatures or an area,
 * and the rest act on that choice. Distances are in feet.
 */
public sealed interface Effect permits TargetEffect, CreatureEffect, MapEffect, TableEffect, AttackEffect {
    /** The effects that this one may go on to. */
    default List<Effect> nested() {
        return List.of();
    }

    /** Whether any of these effects passes a test, or any that is nested in them. */
    static boolean any(List<Effect> effects, Predicate<Effect> test) {
        for (Effect effect : effects) {
            if (test.test(effect) || any(effect.nested(), test)) {
                return true;
            }
        }
        return false;
    }

    /** These effects and all that are nested in them, however deep. */
    static Stream<Effect> flatten(List<Effect> effects) {
        return effects.stream().flatMap(effect -> Stream.concat(Stream.of(effect), flatten(effect.nested())));
    }
}
