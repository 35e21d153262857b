package flashover.grid;

/** What a square is, with the character that stands for it in a text map. */
public enum Ground {
    SOLID('#'),
    FLOOR('.'),
    OUTDOORS(',');

    private final char symbol;

    Ground(char symbol) {
        this.symbol = symbol;
    }

    public static Ground of(char symbol) {
        for (Ground ground : values()) {
            if (ground.symbol == symbol) {
                return ground;
            }
        }
        throw new IllegalArgumentException("'" + symbol + "' is not # (solid), . (floor) or , (outdoors)");
    }

    public char symbol() {
        return symbol;
    }
}
