package flashover.encounter;

/** What a log entry tells. The comments say what its {@code subject}, {@code amount} and {@code where} hold. */
public enum LogKind {
    STARTED,
    ENDED,
    /** Parts: each creature's {@link #INITIATIVE}. */
    INITIATIVES,
    /** Names and count: all who share the roll, if several do. Amount: the result. */
    INITIATIVE,
    /** Names and count: all who join, if several do. */
    JOINED,
    LEFT,
    /** Amount: feet. Where: the square reached. */
    MOVED,
    /** Amount: feet. */
    STOOD,
    /** Count: how many times it has dashed in this encounter. Amount: feet now left. */
    DASHED,
    /** Amount: feet above the ground. */
    ROSE,
    /** Amount: the feet, negative for down. Count: those of the whole face, if it got only part of the way. */
    CLIMBED_LEDGE,
    /** Subject: what opened. Where: its two sides. */
    OPENED,
    SHUT,
    /** Damage: each part as it was taken. Amount: their sum, as in all entries about damage. */
    DAMAGED,
    HEALED,
    /** Amount: temporary hit points. */
    SHIELDED,
    /** Subject: the condition's name. */
    GAINED,
    LOST,
    /** Subject: a condition that it is immune to. */
    UNAFFECTED,
    /** Amount: the level of exhaustion that is left. */
    RECOVERED,
    /** Amount: feet. */
    DROPPED,
    /** Amount: feet. Where: the square of a lower storey that it lands on. */
    FELL_THROUGH,
    FELL,
    DIED,
    STABILIZED,
    WOKE,
    /** Amount: successes so far. Count: failures. */
    DEATH_SAVE,
    /** Amount: successes so far. Count: failures. */
    HURT_WHILE_DOWN,
    CONCENTRATION,
    /** Subject: the condition. */
    REPEATED_SAVE,
    /** Subject: the room or, with none, parts: each room. Amount: origins. Where: their squares. */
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
    /** Subject: the structure. Amount: the least roll that lights it. Where: its nearest square. */
    LEAPT,
    SPARKS,
    /** Subject: the structure. Amount: gallons so far. Count: the gallons that soak it. */
    WETTED,
    /** Subject: the structure. Amount: the round in which it is dry. */
    SOAKED,
    /** Amount: the feet that it reaches. Count: its buckets. */
    LINE_IDLE,
    /** Title: its strength. Subject: the way that it blows, unless it is calm. */
    WIND_CHANGED,
    /** Where: the fuel that caught. Subject: its kind, if it went up all at once. */
    FRONT,
    BURNED_OUT,
    /** Amount: the rounds taken off the clocks. */
    HASTENED,
    /** Amount: how many of a crowd have dropped. Count: how many are left. */
    THINNED,
    /** Amount: the percentage of the structure that is now alight. Where: the squares gained. */
    BUILT_UP,
    /** Names and count: the rooms. Where: the squares that it came through to. */
    BROKE_INTO,
    /** Amount: the rounds that the clocks go back. Count: those now left until it is engulfed. */
    FOUGHT_BACK,
    /** Names and count: the rooms, here and in the next two. Subject: the line to read aloud. */
    FLASHOVER_NEARS,
    /** Where: the squares gained. */
    FLASHED_OVER,
    FLASHOVER_AVERTED,
    /** Where: the square that it is touched from. */
    HOT_DOOR,
    BURNED,
    /** Where: the squares put out. Parts: its {@link #PLUME}, if one rose. */
    DOUSED,
    PLUME,
    FIRE_OUT,
    /** Names and count: the rooms. */
    SMOKE_FILLED,
    SMOKE_CLEARED,
    /** Amount: feet. */
    VISIBILITY,
    /** Names and count: the rooms. Amount: the round in which the smoke can return. */
    WIND,
    FUMES,
    /** Amount: rounds. */
    HELD_BREATH,
    SPOKE,
    /** Amount: turns left. Count: the exhaustion that each turn brings instead, if it does. */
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
    /** Amount: the people saved so far. Count: all that there are. */
    SAVED,
    /** For a member of the party, amount: how many of them are out. Count: all that there are. */
    GOT_OUT,
    /** Where: its square. */
    CAME_BACK,
    /** Where: the door's two sides. */
    FORCED,
    /** Subject: what gave way. Where: its two sides. */
    BROKEN,
    BURNED_THROUGH,
    /** Amount: feet. Where: the square landed in. */
    JUMPED,
    /** Where: the square. */
    BEAM,
    /** Title: the action. */
    USED,
    /** Who: the attacker. Title: the attack. Subject: the target. Count: its AC, if it has one. Notes: the result, and then as for damage. */
    ATTACKED,
    /** Title: the action. */
    RECHARGED,
    /** Title: what it comes from. Subject: the printed text that the GM has to apply. */
    REMINDED,
    /** Title: the trait that has kept it from failing a save, or from dropping. */
    SPARED_BY_TRAIT,
    /** Subject: the ability or the skill. */
    TESTED,
    /** Subject: the spell. Amount: squares. Count: its level, unless it is no spell or is being done again. */
    CAST,
    /** Title: the lasting area. Where: its squares. */
    AREA_MOVED,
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
    /** Amount: its greatest depth. Count: the feet that it rose. Where: the squares gained. */
    DEEPENED,
    /** Title: what it leaves. Where: its squares. */
    LEFT_BEHIND,
    BURIED,
    WENT_UNDER,
    /** Who: the ally. Subject: the swept creature. */
    GRABBED,
    /** Title: what it saved against. */
    WITHSTOOD,
    SWEPT,
    HELD,
    /** Where: the square reached. */
    CARRIED,
    STRUGGLED,
    RELEASED,
    SWAM,
    /** Title: the kind of madness. Subject: its table's result. */
    MADDENED,
    /** Subject: the table's result. */
    CHASED,
    /** Amount: rounds. */
    THINNING,
    BLOWN_AWAY,
    SUBSIDED,
    /** Subject: what is destroyed. */
    DESTROYED,
    /** Subject: the event's id. Amount: how many of the entries after it are its doing. If it was vetoed it has no title, and its name is the one of names. */
    EVENT,
    /** Notes: why. */
    NO_EFFECT,
    TO_APPLY,
    /** Where: the event's area. */
    STRIKES,
    /** Names and count: those who rolled highest. Amount: the roll. Parts: each creature's. */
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
    /** Amount: the buildings that catch. Names and count: those of them that have names. */
    CITY_HOUR,
    /** Subject: the name of the building there, if it has one. */
    HELD_STREET,
    /** Amount: the buildings on its line. */
    FIREBREAK,
    RALLIED,
    /** Subject: the building. */
    WENT_IN,
    /** Subject: how the building was left. Amount: the people saved. Count: all that there were. */
    CAME_OUT,
    ROLLED,
    /** Subject: the table's result. */
    LOOKED_UP
}
