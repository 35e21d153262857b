package flashover.ui.initiative;

/** How closely the rows are packed. All lengths are in ems. */
enum Density {
    ROOMY,
    COMPACT,
    /** Conditions have no line of their own. */
    ICONS_ONLY;

    private static final double ROOMY_ROW = 3.35;
    private static final double COMPACT_ROW = 2.25;
    private static final double STATUS_LINE = 1.3;

    /** The roomiest in which so many rows and lines of conditions fit. */
    static Density fitting(int rows, long statuses, double height) {
        double left = height - statuses * STATUS_LINE;
        return rows * ROOMY_ROW <= left ? ROOMY : rows * COMPACT_ROW <= left ? COMPACT : ICONS_ONLY;
    }

    double faceWidth() {
        return this == ROOMY ? 2.45 : 1.75;
    }
}
