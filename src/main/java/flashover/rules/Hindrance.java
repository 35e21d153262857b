package flashover.rules;

/** What the engine applies to a creature for a condition or a level of exhaustion. */
public enum Hindrance {
    NO_SPEED,
    HALF_SPEED,
    NO_ACTIONS,
    FALLS_PRONE,
    CHECK_DISADVANTAGE,
    SAVE_DISADVANTAGE,
    DEX_SAVE_DISADVANTAGE,
    STR_DEX_DISADVANTAGE,
    FAILS_STR_DEX_SAVES,
    HALF_HIT_POINTS,
    DEATH
}
