package flashover.narration;

/** Chances as whole percentages. What is merely unlikely, or merely likely, is never rounded to a certainty. */
public final class Percent {
    private Percent() {}

    public static String of(double chance) {
        return figure(chance) + "%";
    }

    public static String figure(double chance) {
        long rounded = Math.round(100 * chance);
        if (rounded == 0 && chance > 0) {
            return "<1";
        }
        return rounded == 100 && chance < 1 ? ">99" : Long.toString(rounded);
    }
}
