package flashover.encounter;

import flashover.rules.DamageType;
import java.util.List;

/** One part of a hit: so many hit points, of these types. */
public record DamageTaken(int amount, List<DamageType> types) {}
