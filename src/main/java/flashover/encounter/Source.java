package flashover.encounter;

/** The kind of thing that causes damage or a condition. It says what the rolls are for and how the log tells of them, and lets a rule end only what it began. */
public enum Source {
    GM(RollPurpose.EVENT_SAVE, RollPurpose.EVENT_DAMAGE, LogKind.DAMAGED, LogKind.WITHSTOOD),
    WOUNDS(RollPurpose.DEATH_SAVE, RollPurpose.FALL_DAMAGE, LogKind.DAMAGED, LogKind.WITHSTOOD),
    FIRE(RollPurpose.FIRE_SAVE, RollPurpose.FIRE_DAMAGE, LogKind.BURNED, LogKind.BURNED),
    ON_FIRE(RollPurpose.FIRE_SAVE, RollPurpose.ON_FIRE_DAMAGE, LogKind.BURNED, LogKind.BURNED),
    FUMES(RollPurpose.FUMES_SAVE, RollPurpose.FUMES_DAMAGE, LogKind.FUMES, LogKind.FUMES),
    /** Being under water or, for a fish, out of it. */
    WATER(RollPurpose.HAZARD_SAVE, RollPurpose.HAZARD_DAMAGE, LogKind.DAMAGED, LogKind.WITHSTOOD),
    RUBBLE(RollPurpose.COLLAPSE_SAVE, RollPurpose.COLLAPSE_DAMAGE, LogKind.CRUSHED, LogKind.CRUSHED),
    BEAM(RollPurpose.BEAM_SAVE, RollPurpose.BEAM_DAMAGE, LogKind.DAMAGED, LogKind.DAMAGED),
    HAZARD(RollPurpose.HAZARD_SAVE, RollPurpose.HAZARD_DAMAGE, LogKind.DAMAGED, LogKind.WITHSTOOD),
    REMAINS(RollPurpose.HAZARD_SAVE, RollPurpose.REMAINS_DAMAGE, LogKind.DAMAGED, LogKind.WITHSTOOD),
    EVENT(RollPurpose.EVENT_SAVE, RollPurpose.EVENT_DAMAGE, LogKind.DAMAGED, LogKind.SAVED_AGAINST),
    ACTION(RollPurpose.ACTION_SAVE, RollPurpose.ACTION_DAMAGE, LogKind.DAMAGED, LogKind.WITHSTOOD),
    SPELL(RollPurpose.SPELL_SAVE, RollPurpose.SPELL_DAMAGE, LogKind.DAMAGED, LogKind.WITHSTOOD);

    private final RollPurpose save;
    private final RollPurpose damage;
    private final LogKind damaged;
    private final LogKind saved;

    Source(RollPurpose save, RollPurpose damage, LogKind damaged, LogKind saved) {
        this.save = save;
        this.damage = damage;
        this.damaged = damaged;
        this.saved = saved;
    }

    public RollPurpose save() {
        return save;
    }

    public RollPurpose damage() {
        return damage;
    }

    /** The log entry for its damage. */
    public LogKind damaged() {
        return damaged;
    }

    /** The log entry for a save that brought nothing else. */
    public LogKind saved() {
        return saved;
    }
}
