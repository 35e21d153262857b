package flashover.encounter;

/** What lights a scene, apart from its own flames and lamps: bright light, dim light or none. */
public enum TimeOfDay {
    DAY,
    DUSK,
    NIGHT
}
