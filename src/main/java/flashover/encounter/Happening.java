package flashover.encounter;

/** What a log entry tells. The comments say what its {@code subject}, {@code amount} and {@code where} hold. */
public enum Happening {
    STARTED,
    ENDED,
    /** Parts: each creature's {@link #INITIATIVE}. */
    INITIATIVES,
    /** Subject: how many more share the roll, if any do. Amount: the count. */
    INITIATIVE,
    JOINED,
    LEFT,
    /** Amount: feet. Where: the square reached. */
    MOVED,
    /** Amount: feet. */
    STOOD,
    /** Subject: how many times it has dashed in this encounter. Amount: feet now left. */
    DASHED,
    /** Amount: feet above the ground. */
    ROSE,
    /** Subject: what opened. Where: its two sides. */
    OPENED,
    SHUT,
    /** Subject: the damage type, if any. Amount: the damage taken, as in all entries about damage. */
    DAMAGED,
    HEALED,
    /** Amount: temporary hit points. */
    SHIELDED,
    /** Subject: the condition's name. */
    GAINED,
    LOST,
    /** Amount: feet above the ground. */
    FELL,
    DIED,
    STABILIZED,
    WOKE,
    /** Subject: successes and failures so far. */
    DEATH_SAVE,
    /** Subject: successes and failures so far. */
    HURT_WHILE_DOWN,
    CONCENTRATION,
    /** Subject: the room. Amount: origins. Where: their squares. */
    LIT,
    /** Where: the squares gained. Parts: each fire's {@link #GREW} or {@link #CLIMBED}. */
    SPREAD,
    /** Subject: the fire's first square. Where: the squares gained. */
    GREW,
    CLIMBED,
    /** Subject: the square given up. Where: the square lit. */
    SWAPPED,
    ENGULFED,
    RELIT,
    BURNED,
    /** Subject: the plume's squares, if one rose. Where: the squares put out. */
    DOUSED,
    FIRE_OUT,
    /** Subject: the rooms. */
    SMOKE_FILLED,
    SMOKE_CLEARED,
    /** Amount: feet. */
    VISIBILITY,
    /** Subject: the room. Amount: the round in which the smoke can return. */
    WIND,
    FUMES,
    /** Amount: rounds. */
    HELD_BREATH,
    SPOKE,
    /** Amount: turns left. */
    SUFFOCATING,
    SUFFOCATED,
    BREATHES,
    /** Subject: the structure. */
    CLOCKS,
    /** Amount: rounds. Where: the squares that caught meanwhile. */
    TIME_PASSED,
    CREAKS,
    COLLAPSED,
    CRUSHED,
    PINNED,
    /** Subject: whom they try to free, if not themselves. */
    ESCAPE,
    /** Where: the squares cleared. */
    DUG,
    FELL_IN,
    /** Subject: the monster. Amount: how many. */
    SUMMONED,
    /** Subject: whom. */
    CARRIES,
    LEADS,
    SET_DOWN,
    /** Subject: the count so far. */
    SAVED,
    /** Where: the door's two sides. */
    FORCED,
    /** Subject: what gave way. Where: its two sides. */
    BROKEN,
    BURNED_THROUGH,
    /** Amount: feet. Where: the square landed in. */
    JUMPED,
    /** Where: the square. */
    BEAM,
    /** Subject: the spell. Amount: squares. */
    CAST,
    /** Subject: the hazard, here and below unless said otherwise. Amount: its initiative. */
    TRIGGERED,
    /** Amount: the damage still needed. */
    STRUCK,
    ATTEMPTED,
    /** Amount: rounds until it arrives. */
    NEARS,
    /** Amount: feet. Where: the squares gained. */
    FLOWED,
    SURGED,
    WITHSTOOD,
    SWEPT,
    HELD,
    /** Where: the square reached. */
    CARRIED,
    STRUGGLED,
    RELEASED,
    SWAM,
    /** Subject: the madness. */
    MADDENED,
    /** Subject: the table's result. */
    CHASED,
    /** Amount: rounds. */
    THINNING,
    BLOWN_AWAY,
    SUBSIDED,
    /** Subject: what is destroyed. */
    DESTROYED,
    /** Subject: the event's id. Amount: how many of the entries after it are its doing. It has no title if it was vetoed. */
    EVENT,
    /** Subject: why. */
    NO_EFFECT,
    TO_APPLY,
    /** Where: the event's area. */
    STRIKES,
    /** Subject: those who rolled highest. Amount: the roll. Parts: each creature's. */
    PICKED,
    SAVED_AGAINST,
    /** Subject: what it means. */
    FUMBLED,
    /** Subject: the foe. */
    LAID_OPEN,
    /** Subject: whom it goes for. */
    TARGETS,
    /** Subject: the direction. Amount: feet. */
    PRESSED,
    ROAMED,
    SHIFTED,
    /** Subject: what it does. */
    IN_FORCE,
    /** Amount: the result. */
    CITY_FIRE,
    ROLLED,
    /** Subject: the table's result. */
    LOOKED_UP
}
