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
    FUMES_DAMAGE,
    ENGULF,
    COLLAPSE,
    COLLAPSE_SAVE,
    COLLAPSE_DAMAGE,
    ESCAPE,
    DIG,
    SUMMON,
    SUMMON_COUNT,
    FORCE,
    FALL_DAMAGE,
    BEAM_SAVE,
    BEAM_DAMAGE,
    ON_FIRE_DAMAGE,
    SPELL_SAVE,
    SPELL_DAMAGE
}
