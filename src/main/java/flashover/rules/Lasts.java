package flashover.rules;

/** How long a condition or a zone lasts, where that is not so many rounds. */
public enum Lasts {
    /** Until the next round starts. */
    ROUND,
    /** Until the creature's next turn starts. */
    ITS_TURN,
    END_OF_ITS_TURN,
    /** Until the turn that the creature is taking ends. */
    THIS_TURN,
    /** Until the next turn of the creature that caused it starts. */
    USERS_TURN,
    END_OF_USERS_TURN,
    ENCOUNTER
}
