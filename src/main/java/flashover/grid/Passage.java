package flashover.grid;

/** What is trying to get from one square to the next. */
enum Passage {
    FLOW,
    WALK,
    SIGHT,
    REACH,
    SPELL;

    boolean crosses(Barrier barrier) {
        return switch (this) {
            case FLOW, SPELL -> barrier.permeable();
            case WALK -> barrier.passable();
            case SIGHT, REACH -> barrier.transparent();
        };
    }

    /** An arm or a spell needs only one open way round a corner. Sight needs both, or it would slip along a zigzag of walls. */
    boolean rounds(boolean oneWay, boolean otherWay) {
        return (this == REACH || this == SPELL) ? (oneWay || otherWay) : (oneWay && otherWay);
    }
}
