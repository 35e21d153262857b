package flashover.rules;

/** The speeds that a creature can have besides walking. */
public enum MovementMode {
    FLY,
    SWIM,
    CLIMB,
    BURROW
}
