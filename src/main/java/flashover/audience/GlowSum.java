package flashover.audience;

import flashover.common.Lists;
import flashover.effect.LightSource;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Light;
import flashover.grid.Room;
import flashover.grid.Square;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up the glow of every light. It keeps the last scene's sum, so that only the lights that have changed, or are near a door that has, are cast again. */
final class GlowSum {
    /** A light that shines from the centre of one square. */
    private record Point(Square at, Light light, boolean flames) {}

    private record Block(int x, int y, int room) {}

    private static final int BLOCK = 3;
    private static final int FLAME = 0xFFA858;
    /** A sum holds its three colours side by side, in so many bits each. */
    private static final int BITS = 21;

    private static final int MASK = (1 << BITS) - 1;
    /** The sum at which light is at half its full strength. More adds less and less, as it does to the eye. */
    private static final int HALF = 3_600;

    private static @Nullable GlowSum latest;

    private final int perSquare;
    private final Area unlit;
    private final Area obscured;
    private final long[] sums;
    private final Map<Light, LightRays> rays = new HashMap<>();
    private Board board;
    private List<LightSource> sources = List.of();
    private Map<Point, Long> points = Map.of();
    private Glow glow = Glow.NONE;

    private GlowSum(Board board, Area unlit, Area obscured) {
        this.board = board;
        this.unlit = unlit;
        this.obscured = obscured;
        int squares = board.width() * board.height();
        perSquare = Glow.perSquare(board);
        sums = new long[squares * perSquare * perSquare];
    }

    /** Only a fire shows in daylight, so other lights are drawn only on the {@code unlit} squares. No light enters the {@code obscured} squares. */
    static synchronized Glow of(Board board, List<LightSource> all, Area unlit, Area obscured) {
        List<LightSource> sources = Lists.minus(all, it -> unlit.isEmpty() && it.kind() != LightSource.Kind.FLAMES);
        if (sources.isEmpty()) {
            return Glow.NONE;
        }
        if (latest == null
                || !latest.board.all().equals(board.all())
                || !latest.unlit.equals(unlit)
                || !latest.obscured.equals(obscured)) {
            latest = new GlowSum(board, unlit, obscured);
        }
        return latest.change(board, sources);
    }

    private Glow change(Board next, List<LightSource> nextSources) {
        Area rebuilt = next.sameWalls(board) ? Area.NONE : next.changes(board).grown();
        if (rebuilt.isEmpty() && nextSources.equals(sources)) {
            return glow;
        }
        Map<Point, Long> wanted = points(next, nextSources);
        Map<Point, Long> missing = new HashMap<>(wanted);
        points.forEach((point, colour) -> {
            int reach = point.light.reach();
            if (!rebuilt.isEmpty()
                    && rebuilt.overlaps(Area.between(point.at.plus(-reach, -reach), point.at.plus(reach, reach)))) {
                add(board, point, -colour);
            } else {
                missing.merge(point, -colour, Long::sum);
            }
        });
        missing.forEach((point, colour) -> add(next, point, colour));
        board = next;
        sources = nextSources;
        points = wanted;
        glow = new Glow(perSquare, board.width() * perSquare, colours());
        return glow;
    }

    /** The squares of one light that share a block and a room shine as a single point, from the one nearest to the block's middle. */
    private static Map<Point, Long> points(Board board, List<LightSource> sources) {
        Map<Point, Long> points = new HashMap<>();
        for (LightSource source : sources) {
            Map<Block, Square> middles = new HashMap<>();
            for (Square square : source.squares()) {
                Room room = board.rooms().at(square);
                if (room != null) {
                    middles.merge(
                            new Block(square.x() / BLOCK, square.y() / BLOCK, room.index()),
                            square,
                            (one, other) -> offCentre(other) < offCentre(one) ? other : one);
                }
            }
            long colour = colour(source.light());
            middles.values()
                    .forEach(at -> points.merge(
                            new Point(at, source.light(), source.kind() == LightSource.Kind.FLAMES),
                            colour,
                            Long::sum));
        }
        return points;
    }

    private static int offCentre(Square square) {
        return Math.abs(square.x() % BLOCK - BLOCK / 2) + Math.abs(square.y() % BLOCK - BLOCK / 2);
    }

    private static long colour(Light light) {
        int rgb =
                light.colour() == null ? FLAME : Integer.parseInt(light.colour().substring(1), 16);
        long colour = 0;
        for (int shift = 16; shift >= 0; shift -= 8) {
            colour = (colour << BITS) | (((rgb >> shift) & 255) / 8);
        }
        return colour;
    }

    /** The sums are whole numbers, so taking a light away leaves just what was there before it. */
    private void add(Board walls, Point point, long colour) {
        if (colour != 0) {
            rays.computeIfAbsent(
                            new Light(point.light.bright(), point.light.dim(), null),
                            light -> new LightRays(light, perSquare))
                    .shine(walls, point.at, obscured, point.flames ? walls.all() : unlit, colour, sums);
        }
    }

    private int[] colours() {
        int[] colours = new int[sums.length];
        for (int i = 0; i < sums.length; i++) {
            if (sums[i] != 0) {
                int red = (int) (sums[i] >> (2 * BITS)) & MASK;
                int green = (int) (sums[i] >> BITS) & MASK;
                int blue = (int) sums[i] & MASK;
                float scale = 255f / (Math.max(red, Math.max(green, blue)) + HALF);
                colours[i] = ((int) (red * scale) << 16) | ((int) (green * scale) << 8) | (int) (blue * scale);
            }
        }
        return colours;
    }
}
