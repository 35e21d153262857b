package flashover.rules;

import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Resistance, or else immunity, to attacks of these types {@code unless} they have one of these qualities. */
public record WeaponDefence(boolean immune, List<DamageType> types, List<WeaponQuality> unless) {
    public boolean stops(DamageType type, Set<WeaponQuality> weapon) {
        return types.contains(type) && Collections.disjoint(unless, weapon);
    }
}
