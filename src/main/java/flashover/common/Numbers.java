package flashover.common;

/** What Java 17's {@link Math} lacks. */
public final class Numbers {
    private Numbers() {}

    /** The value, kept from {@code least} to {@code most}. Where those cross, {@code least} wins. */
    public static int clamp(long value, int least, int most) {
        return (int) clamp((double) value, least, (double) most);
    }

    public static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
