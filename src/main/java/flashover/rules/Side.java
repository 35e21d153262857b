package flashover.rules;

public enum Side {
    PARTY,
    ALLY,
    ENEMY,
    BYSTANDER;

    /** Enemies are against everyone else. */
    public boolean opposes(Side other) {
        return (this == ENEMY) != (other == ENEMY);
    }
}
