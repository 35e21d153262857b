package flashover.ui.initiative;

/** How closely the rows are packed. All lengths are in ems. */
enum Density {
    /** A long name takes a second line. */
    SPACIOUS,
    ROOMY,
    COMPACT,
    /** Conditions have no line of their own. */
    ICONS_ONLY;

    /** A name with more letters may not fit on one line. */
    static final int LONG_NAME = 12;

    private static final double ROOMY_ROW = 3.35;
    private static final double COMPACT_ROW = 2.25;
    private static final double STATUS_LINE = 1.3;

    /** The roomiest in which so many rows, lines of conditions and long names fit. */
    static Density fitting(int rows, long statuses, long longNames, double height) {
        double left = height - statuses * STATUS_LINE;
        if (rows * ROOMY_ROW + longNames * STATUS_LINE <= left) {
            return SPACIOUS;
        }
        return rows * ROOMY_ROW <= left ? ROOMY : rows * COMPACT_ROW <= left ? COMPACT : ICONS_ONLY;
    }

    double faceWidth() {
        return compact() ? 1.75 : 2.45;
    }

    boolean compact() {
        return compareTo(COMPACT) >= 0;
    }
}
