package flashover.encounter;

/** The kind of thing that causes damage or a condition. It says what the rolls are for and how the log tells of them, and lets a rule end only what it began. */
public enum Source {
    GM(Purpose.EVENT_SAVE, Purpose.EVENT_DAMAGE, Happening.DAMAGED, Happening.WITHSTOOD),
    WOUNDS(Purpose.DEATH_SAVE, Purpose.FALL_DAMAGE, Happening.DAMAGED, Happening.WITHSTOOD),
    FIRE(Purpose.FIRE_SAVE, Purpose.FIRE_DAMAGE, Happening.BURNED, Happening.BURNED),
    ON_FIRE(Purpose.FIRE_SAVE, Purpose.ON_FIRE_DAMAGE, Happening.BURNED, Happening.BURNED),
    FUMES(Purpose.FUMES_SAVE, Purpose.FUMES_DAMAGE, Happening.FUMES, Happening.FUMES),
    RUBBLE(Purpose.COLLAPSE_SAVE, Purpose.COLLAPSE_DAMAGE, Happening.CRUSHED, Happening.CRUSHED),
    BEAM(Purpose.BEAM_SAVE, Purpose.BEAM_DAMAGE, Happening.DAMAGED, Happening.DAMAGED),
    HAZARD(Purpose.HAZARD_SAVE, Purpose.HAZARD_DAMAGE, Happening.DAMAGED, Happening.WITHSTOOD),
    REMAINS(Purpose.HAZARD_SAVE, Purpose.REMAINS_DAMAGE, Happening.DAMAGED, Happening.WITHSTOOD),
    EVENT(Purpose.EVENT_SAVE, Purpose.EVENT_DAMAGE, Happening.DAMAGED, Happening.SAVED_AGAINST),
    SPELL(Purpose.SPELL_SAVE, Purpose.SPELL_DAMAGE, Happening.DAMAGED, Happening.WITHSTOOD);

    private final Purpose save;
    private final Purpose damage;
    private final Happening damaged;
    private final Happening saved;

    Source(Purpose save, Purpose damage, Happening damaged, Happening saved) {
        this.save = save;
        this.damage = damage;
        this.damaged = damaged;
        this.saved = saved;
    }

    public Purpose save() {
        return save;
    }

    public Purpose damage() {
        return damage;
    }

    /** The log entry for its damage. */
    public Happening damaged() {
        return damaged;
    }

    /** The log entry for a save that brought nothing else. */
    public Happening saved() {
        return saved;
    }
}
