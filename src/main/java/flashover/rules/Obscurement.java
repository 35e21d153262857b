package flashover.rules;

/** What an area does to sight. */
public enum Obscurement {
    NONE,
    /** Everything in it is still seen, but dimly. */
    LIGHT,
    /** Only blindsight sees into it or through it. */
    HEAVY,
    /** Only darkvision and blindsight see into it. */
    DARKNESS,
    /** Only truesight and blindsight see into it, and no flame lights it. */
    MAGICAL_DARKNESS
}
