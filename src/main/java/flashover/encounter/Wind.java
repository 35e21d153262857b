package flashover.encounter;

import flashover.common.Names;
import flashover.grid.Direction;

/** The wind over the whole map. It blows {@code towards} a point of the compass. */
public record Wind(Direction towards, Strength strength) {
    public static final Wind CALM = new Wind(Direction.EAST, Strength.CALM);

    /** Half a right angle, and a little for rounding. */
    private static final double LEAST_COSINE = Math.sqrt(0.5) - 1e-9;

    public enum Strength {
        CALM,
        MODERATE,
        STRONG
    }

    public boolean blows() {
        return strength != Strength.CALM;
    }

    public boolean strong() {
        return strength == Strength.STRONG;
    }

    /** Whether something that goes so far east and south goes within 45 degrees of the way that it blows. */
    public boolean carries(double dx, double dy) {
        return blows() && cosine(dx, dy) >= LEAST_COSINE;
    }

    /** Whichever is nearer the way that it blows, or the first if they are as near. */
    public Direction nearer(Direction one, Direction other) {
        return cosine(other.dx(), other.dy()) > cosine(one.dx(), one.dy()) ? other : one;
    }

    private double cosine(double dx, double dy) {
        return (dx * towards.dx() + dy * towards.dy()) / (Math.hypot(dx, dy) * Math.hypot(towards.dx(), towards.dy()));
    }

    /** "Strong wind to the north-east". */
    public String title() {
        return blows() ? Names.title(strength) + " wind to the " + Names.id(towards) : "No wind";
    }
}
