package flashover.grid;

/** A map's high and low ground: each floor's height in feet, and the DC to climb up onto a square, where 0 is no check. */
public record Relief(SquareNumbers floors, SquareNumbers climbDcs) {
    public static final int MOST_FEET = 1000;
    public static final int HIGHEST_DC = 40;

    public boolean flat() {
        return floors.allZero();
    }
}
