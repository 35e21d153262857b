package flashover.grid;

/** What is trying to get from one square to the next. */
enum Passage {
    FLOW,
    WALK,
    SIGHT,
    SPELL;

    boolean crosses(Barrier barrier) {
        return switch (this) {
            case FLOW, SPELL -> barrier.permeable();
            case WALK -> barrier.passable();
            case SIGHT -> barrier.transparent();
        };
    }

    /** A line has no width, so one open way round a corner is enough for it. Anything else needs both. */
    boolean rounds(boolean oneWay, boolean otherWay) {
        return (this == SIGHT || this == SPELL) ? (oneWay || otherWay) : (oneWay && otherWay);
    }
}
