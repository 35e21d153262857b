package flashover.audience;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Light;
import flashover.grid.Square;
import java.util.stream.IntStream;

/** How one size of light fades with distance, and the shadows that walls cast in it. Rays go out all round, and a sample is lit if the rays beside it get that far. */
final class LightRays {
    private static final int FULL = 255;
    /** How strong a light is at its centre if it is dim even there. */
    private static final double DIM = 0.45;
    /** A flame is not a point, so a shadow's edge grows softer by so many squares for each square that it runs. */
    private static final double PENUMBRA = 0.05;

    private final int reach;
    private final int perSquare;
    private final int side;
    private final double[] across;
    private final double[] down;
    private final float[] lengths;
    // For each sample of the block of squares round the light, in reading order.
    private final float[] distance;
    private final short[] strength;
    private final short[] ray;
    private final short[] spread;

    LightRays(Light light, int perSquare) {
        this.perSquare = perSquare;
        reach = light.reach();
        side = (2 * reach + 1) * perSquare;
        int count = (reach + 1) * Math.max(8, 5 * perSquare);
        across = IntStream.range(0, count)
                .mapToDouble(i -> Math.cos(2 * Math.PI * (i + 0.5) / count))
                .toArray();
        down = IntStream.range(0, count)
                .mapToDouble(i -> Math.sin(2 * Math.PI * (i + 0.5) / count))
                .toArray();
        lengths = new float[count];
        distance = new float[side * side];
        strength = new short[side * side];
        ray = new short[side * side];
        spread = new short[side * side];
        for (int i = 0; i < distance.length; i++) {
            int row = i / side;
            double x = (i % side + 0.5) / perSquare - reach - 0.5;
            double y = (row + 0.5) / perSquare - reach - 0.5;
            double squares = Math.sqrt(x * x + y * y);
            distance[i] = (float) squares;
            strength[i] = (short) (FULL * fading(light, squares));
            ray[i] = (short) Math.floorMod((int) Math.floor(Math.atan2(y, x) / (2 * Math.PI) * count), count);
            double blur = Math.max(0.4 / perSquare, Math.min(1.7 / perSquare, PENUMBRA * squares));
            spread[i] = (short) Math.min(count / 16.0, Math.ceil(blur / squares / (2 * Math.PI) * count));
        }
    }

    /** By the square of the distance, and then smoothly to nothing at the end of its reach. */
    private static double fading(Light light, double squares) {
        double end = light.reach() + 0.5;
        double half = light.bright() == 0 ? end / 2 : 0.75 * (light.bright() + Square.FEET / 2.0) / Square.FEET;
        double left = Math.max(0, 1 - Math.pow(squares / end, 4));
        return (light.bright() == 0 ? DIM : 1) * left / (1 + squares * squares / (half * half));
    }

    /** Adds a colour, times its strength there, to each sample of the map that is lit from a square and lies in {@code only}. */
    void shine(Board board, Square from, Area obscured, Area only, long colour, long[] sums) {
        if (obscured.contains(from)) {
            return;
        }
        int span = 2 * reach + 1;
        boolean[] entered = new boolean[span * span];
        entered[reach * span + reach] = true;
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = (float) follow(board, from, obscured, across[i], down[i], entered);
        }
        for (int i = 0; i < entered.length; i++) {
            int x = from.x() + i % span - reach;
            int y = from.y() + i / span - reach;
            if (entered[i] && only.contains(x, y)) {
                int width = board.width() * perSquare;
                for (int row = 0; row < perSquare; row++) {
                    shineAlong(
                            (i / span * perSquare + row) * side + i % span * perSquare,
                            colour,
                            sums,
                            (y * perSquare + row) * width + x * perSquare);
                }
            }
        }
    }

    /** Three rays to a sample keep a shadow's edge from being jagged. */
    private void shineAlong(int first, long colour, long[] sums, int at) {
        int count = lengths.length;
        for (int i = first; i < first + perSquare; i++, at++) {
            int before = ray[i] - spread[i];
            int after = ray[i] + spread[i];
            int lit = (lengths[ray[i]] >= distance[i] ? 2 : 0)
                    + (lengths[before < 0 ? before + count : before] >= distance[i] ? 1 : 0)
                    + (lengths[after >= count ? after - count : after] >= distance[i] ? 1 : 0);
            sums[at] += colour * (strength[i] * lit / 4);
        }
    }

    /** How far a ray gets, in squares. It marks those that it enters. */
    private double follow(Board board, Square from, Area obscured, double dx, double dy, boolean[] entered) {
        Direction sideways = dx > 0 ? Direction.EAST : Direction.WEST;
        Direction onwards = dy > 0 ? Direction.SOUTH : Direction.NORTH;
        double perColumn = 1 / Math.abs(dx);
        double perRow = 1 / Math.abs(dy);
        double toColumn = perColumn / 2;
        double toRow = perRow / 2;
        int x = 0;
        int y = 0;
        while (true) {
            double length = Math.min(toColumn, toRow);
            Direction step = toColumn < toRow ? sideways : onwards;
            if (length >= reach + 0.5 || !board.seesThrough(from.x() + x, from.y() + y, step)) {
                return length;
            }
            x += step.dx();
            y += step.dy();
            if (obscured.contains(from.x() + x, from.y() + y)) {
                return length;
            }
            entered[(y + reach) * (2 * reach + 1) + x + reach] = true;
            if (step == sideways) {
                toColumn += perColumn;
            } else {
                toRow += perRow;
            }
        }
    }
}
