package flashover.rules;

import java.util.List;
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

    /** These effects and all that are nested in them, however deep. */
    static Stream<Effect> flatten(List<Effect> effects) {
        return effects.stream().flatMap(effect -> Stream.concat(Stream.of(effect), flatten(effect.nested())));
    }
}
