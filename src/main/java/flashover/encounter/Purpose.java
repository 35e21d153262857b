package flashover.encounter;

/** What a roll is for. */
public enum Purpose {
    INITIATIVE,
    CONCENTRATION,
    DEATH_SAVE,
    SPREAD,
    FIRE_SAVE,
    FIRE_DAMAGE,
    VISIBILITY,
    WIND,
    FUMES_SAVE,
    FUMES_DAMAGE
}
