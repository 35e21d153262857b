package flashover.grid;

import flashover.common.Names;

/** How high a flow is, in feet, or infinite. */
public record Height(int feet) {
    public static final Height INFINITE = new Height(1_000_000);

    public static Height parse(String text) {
        String typed = Names.id(text).replaceFirst("-?(ft|feet)$", "");
        if (!typed.matches("infinite|[1-9]\\d{0,3}")) {
            throw new IllegalArgumentException("a height is from 1 to 9999 feet, or \"infinite\", not \"" + text + '"');
        }
        return typed.equals("infinite") ? INFINITE : new Height(Integer.parseInt(typed));
    }

    /** An infinite height never changes. */
    public Height plus(int more) {
        return infinite() ? this : new Height(feet + more);
    }

    /** Never less than 1 ft. */
    public Height less(int fewer) {
        return plus(-Math.min(fewer, feet - 1));
    }

    public boolean infinite() {
        return feet >= INFINITE.feet;
    }

    @Override
    public String toString() {
        return infinite() ? "infinite" : Integer.toString(feet);
    }
}
