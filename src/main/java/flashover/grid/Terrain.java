package flashover.grid;

/** What lies on a square. Furniture is difficult terrain that looks like something. */
public enum Terrain {
    CLEAR,
    ROAD,
    EARTH,
    DECK,
    GRASS,
    OIL,
    ASH,
    WATER,
    RUBBLE,
    PIT,
    DIFFICULT,
    TABLE,
    COUNTER,
    BARRELS,
    CRATES,
    SHELVES,
    BED,
    HEARTH,
    MAST,
    TOMB,
    ALTAR,
    BUSH,
    TREE,
    BRUSH,
    TIMBER;

    public boolean difficult() {
        return compareTo(DIFFICULT) >= 0;
    }

    /** Furniture and plants, which fire and acid destroy. Hearths, tombs and altars are stone. */
    public boolean destructible() {
        return compareTo(DIFFICULT) > 0 && this != HEARTH && this != TOMB && this != ALTAR;
    }

    /** Nobody is set down in it, or pushed into it. */
    public boolean blocks() {
        return this == RUBBLE || this == PIT;
    }

    /** Debris that falls on it leaves it as it is. */
    public boolean lasting() {
        return blocks() || this == WATER;
    }

    /** It burns wherever it lies, as a front, and is used up. */
    public boolean fuel() {
        return this == GRASS || this == BRUSH || this == TIMBER || this == OIL;
    }
}
