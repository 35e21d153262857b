package flashover.rules;

import flashover.common.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the engine applies to a creature for a condition or a level of exhaustion. Some are short names for a modifier. */
public enum ConditionEffect {
    NO_SPEED,
    HALF_SPEED,
    DOUBLE_SPEED,
    NO_ACTIONS,
    FALLS_PRONE,
    CHECK_DISADVANTAGE(Modifier.disadvantage(List.of(Modifier.Target.CHECKS))),
    SAVE_DISADVANTAGE(Modifier.disadvantage(List.of(Modifier.Target.SAVES))),
    DEX_SAVE_DISADVANTAGE(Modifier.disadvantage(List.of(Modifier.Target.SAVES), Ability.DEX)),
    STR_DEX_DISADVANTAGE(
            Modifier.disadvantage(List.of(Modifier.Target.CHECKS, Modifier.Target.SAVES), Ability.STR, Ability.DEX)),
    FAILS_STR_DEX_SAVES,
    HALF_HIT_POINTS,
    NEEDS_NO_AIR,
    /** A fly speed of 60 ft. */
    FLIES,
    /** A climb speed equal to its walking speed. */
    CLIMBS,
    BREATHES_WATER,
    WALKS_ON_WATER,
    /** It takes no damage from a fall, and lands on its feet. */
    FALLS_SLOWLY,
    /** It can dash once a turn without its action. */
    BONUS_DASH,
    /** It has a second action on each of its turns. */
    EXTRA_ACTION,
    /** It stays in the air when it is knocked prone or can't move. */
    HOVERS,
    /** A flier falls, unless it hovers. */
    STOPS_FLYING,
    /** It is prone for as long as this lasts. */
    STAYS_PRONE,
    /** It has no move, action or reaction, though it is not incapacitated. */
    LOSES_TURN,
    /** It regains no hit points, and can't be stabilized. */
    NO_HEALING,
    /** For suffocating: a level of exhaustion as each turn ends, in place of dropping to 0 hit points. */
    EXHAUSTS,
    /** A torch or the like. A creature holds one at a time, and it gives no light under water. */
    CARRIED_FLAME,
    DEATH;

    @SuppressWarnings("ImmutableEnumChecker") // A modifier's lists are immutable.
    private final @Nullable Modifier modifier;

    ConditionEffect() {
        modifier = null;
    }

    ConditionEffect(Modifier modifier) {
        this.modifier = modifier;
    }

    /** The modifiers that these stand for, followed by some that are written out. */
    public static List<Modifier> modifiers(List<ConditionEffect> effects, List<Modifier> written) {
        List<Modifier> all = new ArrayList<>();
        for (ConditionEffect effect : effects) {
            if (effect.modifier != null) {
                all.add(effect.modifier);
            }
        }
        return Lists.concat(all, written);
    }
}
