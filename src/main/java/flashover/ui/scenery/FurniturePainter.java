package flashover.ui.scenery;

import flashover.grid.Direction;
import flashover.grid.Terrain;

/** How each kind of terrain looks from above. Squares of one kind that touch are drawn as one piece. */
final class FurniturePainter {
    static final int VARIANTS = 3;

    private static final int OAK = 0xA9794A;
    private static final int WALNUT = 0x5C3920;
    private static final int IRON = 0x33302E;
    private static final int STONE = 0x8B867E;
    private static final int PALE_STONE = 0xA8A498;
    private static final int[] WARES = {0x8E3B32, 0x3F6B5A, 0xC2A060, 0x45597E, 0xD8CDB4};

    private final Stamp stamp;
    private final int joined;
    private final int variant;

    /** {@code joined} has a bit for each of {@link Direction#STRAIGHT} where the same terrain goes on. */
    FurniturePainter(Stamp stamp, int joined, int variant) {
        this.stamp = stamp;
        this.joined = joined;
        this.variant = variant;
    }

    Stamp paint(Terrain terrain) {
        return switch (terrain) {
            case CLEAR, ROAD, EARTH, DECK -> stamp;
            case GRASS, BRUSH, TIMBER, OIL, ASH -> FuelPainter.paint(stamp, terrain, this::inland, variant);
            case WATER ->
                stamp.shade((u, v) -> {
                    double inland = Math.min(Math.min(u - left(0), right(0) - u), Math.min(v - top(0), bottom(0) - v));
                    return Argb.of(
                            Argb.lit(STONE, 0.5 + 0.5 * Noise.smooth(u, v, 6, 6)), Argb.ramp(0.12, 0.08, inland));
                });
            case MAST ->
                stamp.solid(0.44, 0, 0.56, 1, 0.03, 0xD9CFB8)
                        .solidDisc(0.5, 0.5, 0.3, WALNUT)
                        .disc(0.5, 0.5, 0.17, OAK);
            case TABLE -> table();
            case COUNTER ->
                mugs(slab(0.14, 0.06, WALNUT)
                        .soft(left(0.24), top(0.24), right(0.24), bottom(0.24), 0.04, 0.04, Argb.of(0xC89058, 0.3)));
            case BARRELS -> barrel(barrel(barrel(stamp, 0.28, 0.3), 0.72, 0.33), 0.48, 0.71);
            case CRATES -> crate(crate(stamp, 0.07, 0.08, 0.56), 0.48, 0.47, 0.42);
            case SHELVES -> shelves();
            case BED -> bed();
            case HEARTH ->
                slab(0.04, 0.08, STONE)
                        .box(left(0.2), top(0.2), right(0.2), bottom(0.2), 0.1, 0x191513)
                        .box(0.28, 0.36, 0.72, 0.46, 0.05, WALNUT)
                        .box(0.33, 0.53, 0.7, 0.63, 0.05, 0x4A2E1A);
            case TOMB -> tomb();
            case ALTAR -> altar();
            case TREE -> {
                stamp.solid(left(0.28), top(0.28), right(0.28), bottom(0.28), 0.15, WALNUT);
                yield scatter(4, 0.1, 0.08, 0x35602F, 1);
            }
            case BUSH -> scatter(7, 0.15, 0.11, 0x35602F, 1);
            case DIFFICULT -> scatter(7, 0.05, 0.07, 0x94795A, 0.4);
            case RUBBLE -> {
                stamp.shade((u, v) -> Argb.of(0x14110F, 0.85));
                yield scatter(16, 0.07, 0.1, 0x6A625A, 0.4);
            }
            case PIT ->
                stamp.box(left(0.02), top(0.02), right(0.02), bottom(0.02), 0.2, 0x3A2F26)
                        .soft(left(0.14), top(0.2), right(0.14), bottom(0.1), 0.2, 0.2, Argb.of(0x030303, 1));
        };
    }

    /** How far a point is from where this terrain ends, in squares. */
    private double inland(double u, double v) {
        return Math.min(Math.min(u - left(0), right(0) - u), Math.min(v - top(0), bottom(0) - v));
    }

    private Stamp table() {
        if (joined == 0) {
            for (double[] stool : new double[][] {{0.16, 0.18}, {0.84, 0.2}, {0.17, 0.82}, {0.82, 0.83}}) {
                stamp.solidDisc(stool[0], stool[1], 0.11, WALNUT);
            }
            return mugs(stamp.solidDisc(0.5, 0.5, 0.35, OAK));
        }
        boolean across = goes(Direction.EAST) || goes(Direction.WEST);
        for (double bench : new double[] {0.04, 0.81}) {
            if (across) {
                stamp.solid(left(0.18), bench, right(0.18), bench + 0.14, 0.03, WALNUT);
            } else {
                stamp.solid(bench, top(0.18), bench + 0.14, bottom(0.18), 0.03, WALNUT);
            }
        }
        double side = across ? 0.1 : 0.23;
        return mugs(stamp.solid(left(side), top(0.33 - side), right(side), bottom(0.33 - side), 0.05, OAK));
    }

    private Stamp mugs(Stamp on) {
        double x = 0.38 + 0.1 * variant;
        return on.disc(x, 0.43, 0.075, 0xD9D2C0).disc(x, 0.43, 0.045, 0xB58A45).disc(1.02 - x, 0.6, 0.045, 0xC9CCD0);
    }

    private static Stamp barrel(Stamp on, double x, double y) {
        return on.solidDisc(x, y, 0.22, OAK)
                .disc(x, y, 0.16, IRON)
                .disc(x, y, 0.135, 0x8E6238)
                .disc(x + 0.04, y, 0.025, IRON);
    }

    private static Stamp crate(Stamp on, double x, double y, double side) {
        on.solid(x, y, x + side, y + side, 0.02, 0xB58E57)
                .box(x + 0.08, y + 0.08, x + side - 0.08, y + side - 0.08, 0, 0x86643A);
        return on.shade(
                x + 0.1,
                y + 0.1,
                x + side - 0.1,
                y + side - 0.1,
                (u, v) -> Argb.of(0xB58E57, 2.5 - 50 * Math.abs(u - x - v + y)));
    }

    private Stamp shelves() {
        slab(0.14, 0.02, WALNUT);
        for (int i = 0; i < 9; i++) {
            int column = i % 3;
            int row = i / 3;
            stamp.disc(
                    0.29 + 0.21 * column,
                    0.29 + 0.21 * row,
                    0.05 + 0.03 * Noise.at(i, variant),
                    WARES[(i * 3 + row + variant) % WARES.length]);
        }
        return stamp;
    }

    /** A stone lid, with an effigy whose head lies to the north or the west. */
    private Stamp tomb() {
        slab(0.07, 0.04, 0x5F5C57).solid(left(0.15), top(0.15), right(0.15), bottom(0.15), 0.03, PALE_STONE);
        int carved = Argb.lit(PALE_STONE, 1.2);
        boolean across = goes(Direction.EAST) || goes(Direction.WEST);
        boolean head = !goes(across ? Direction.WEST : Direction.NORTH);
        if (across) {
            stamp.solid(left(0.48), 0.35, right(0.24), 0.65, 0.1, carved);
        } else {
            stamp.solid(0.35, top(0.48), 0.65, bottom(0.24), 0.1, carved);
        }
        return head ? stamp.solidDisc(across ? 0.35 : 0.5, across ? 0.5 : 0.35, 0.11, carved) : stamp;
    }

    /** A stone block with a cloth along it, and a gold dish. */
    private Stamp altar() {
        slab(0.1, 0.03, PALE_STONE).box(left(0.27), top(0.27), right(0.27), bottom(0.27), 0, 0x6E1F2A);
        return stamp.solidDisc(0.5, 0.5, 0.13, 0xD9B048).disc(0.5, 0.5, 0.08, 0x9A7420);
    }

    private Stamp bed() {
        slab(0.1, 0.05, WALNUT).box(left(0.16), top(0.16), right(0.16), bottom(0.16), 0.04, 0x7E3B38);
        if (goes(Direction.NORTH) || goes(Direction.WEST)) {
            return stamp;
        }
        return goes(Direction.EAST)
                ? stamp.box(0.16, 0.16, 0.56, 0.84, 0.02, 0xC9C0AC).solid(0.2, 0.26, 0.45, 0.74, 0.08, 0xF0EADB)
                : stamp.box(0.16, 0.16, 0.84, 0.52, 0.02, 0xC9C0AC).solid(0.26, 0.19, 0.74, 0.42, 0.08, 0xF0EADB);
    }

    private Stamp scatter(int pieces, double least, double spread, int colour, double roundness) {
        for (int i = 0; i < pieces; i++) {
            double size = least + spread * Noise.at(i, variant + 20);
            double depth = size * (roundness + (1 - roundness) * Noise.at(i, variant + 30));
            double x = size + (0.95 - 2 * size) * Noise.at(i, variant + 40);
            double y = size + (0.95 - 2 * size) * Noise.at(i, variant + 50);
            stamp.solid(
                    x - size,
                    y - depth,
                    x + size,
                    y + depth,
                    depth * roundness,
                    Argb.lit(colour, 0.7 + 0.6 * Noise.at(i, variant)));
        }
        return stamp;
    }

    private Stamp slab(double inset, double radius, int colour) {
        return stamp.solid(left(inset), top(inset), right(inset), bottom(inset), radius, colour);
    }

    private boolean goes(Direction side) {
        return (joined >> Direction.STRAIGHT.indexOf(side) & 1) != 0;
    }

    private double left(double inset) {
        return goes(Direction.WEST) ? -1 : inset;
    }

    private double top(double inset) {
        return goes(Direction.NORTH) ? -1 : inset;
    }

    private double right(double inset) {
        return goes(Direction.EAST) ? 2 : 1 - inset;
    }

    private double bottom(double inset) {
        return goes(Direction.SOUTH) ? 2 : 1 - inset;
    }
}
