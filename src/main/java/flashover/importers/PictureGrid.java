package flashover.importers;

import static java.util.Comparator.comparingDouble;

import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Ground;
import flashover.grid.MapExtras;
import flashover.grid.Square;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Where the squares lie on a plain picture. */
public final class PictureGrid {
    private static final Pattern SIZE_IN_NAME =
            Pattern.compile("(?<![\\d.])(\\d{1,3})\\s*[x×]\\s*(\\d{1,3})(?!\\d)", Pattern.CASE_INSENSITIVE);

    /** Pixels to a square that map makers use, the likeliest first. */
    private static final List<Integer> USUAL_SQUARES = List.of(140, 100, 70, 256, 150, 128, 72, 50);

    private static final int USUAL_ACROSS = 30;
    private static final int MOST_GUESSED = 80;

    /** How far out, in squares, a hand-drawn box may be and still mean a grid that starts at the picture's corner. */
    private static final double ROUGHNESS = 0.15;

    private PictureGrid() {}

    /** A picture of so many pixels as a map with no walls. Its name may say how many squares it has, as {@code inn_30x20.jpg} does. */
    public static ImportedMap map(String id, String name, int width, int height) {
        Art art = across(new Art(id, 0, 0, 1, 1), guess(name, width, height), (double) height / width);
        int columns = (int) Math.round(art.width());
        int rows = (int) Math.max(1, Math.round(art.height()));
        ImportedMap.mustFit(columns, rows);
        return ImportedMap.of(new BoardBuilder(columns, rows)
                .ground(Area.block(new Square(0, 0), columns, rows), Ground.OUTDOORS)
                .extras(MapExtras.NONE.withArt(art))
                .build());
    }

    /** The same picture from the map's corner, so many squares wide. */
    public static Art across(Art art, int squares) {
        return across(art, squares, art.height() / art.width());
    }

    /**
     * The picture moved and scaled so that a box drawn over one of its squares, in the map's units, becomes one square. A box is
     * too rough a measure for a whole map, so a whole number of squares across is taken where one agrees with it.
     */
    public static Art bySquare(Art art, double left, double top, double side) {
        double x = (left - art.x()) / art.width();
        double y = (top - art.y()) / art.width();
        double measured = art.width() / side;
        double shape = art.height() / art.width();
        ToDoubleFunction<Integer> error =
                across -> off(x * across) + off(y * across) + off(shape * across) + Math.abs(across / measured - 1);
        return IntStream.rangeClosed((int) Math.ceil(measured * 0.93), (int) Math.min(Board.LARGEST, measured * 1.07))
                .boxed()
                .min(comparingDouble(error))
                .filter(across -> Math.max(Math.max(off(x * across), off(y * across)), off(shape * across)) < ROUGHNESS)
                .map(across -> across(art, across))
                .orElseGet(() -> new Art(
                        art.id(),
                        Math.rint(x * measured) - x * measured,
                        Math.rint(y * measured) - y * measured,
                        measured,
                        measured * shape));
    }

    private static Art across(Art art, int squares, double shape) {
        return new Art(art.id(), 0, 0, squares, Math.max(0.5, squares * shape));
    }

    private static double off(double squares) {
        return Math.abs(squares - Math.rint(squares));
    }

    private static int guess(String name, int width, int height) {
        // Two numbers as large as the picture's own are its size in pixels.
        for (MatchResult size : SIZE_IN_NAME.matcher(name).results().toList()) {
            int first = Integer.parseInt(size.group(1));
            int second = Integer.parseInt(size.group(2));
            if (Math.min(first, second) > 0 && first < width && Math.max(first, second) <= Board.LARGEST) {
                return width >= height ? Math.max(first, second) : Math.min(first, second);
            }
        }
        int longer = Math.max(width, height);
        return USUAL_SQUARES.stream()
                .filter(side ->
                        width % side == 0 && height % side == 0 && longer / side >= 8 && longer / side <= MOST_GUESSED)
                .map(side -> width / side)
                .findFirst()
                .orElse((int) Math.max(1, Math.round((double) USUAL_ACROSS * width / longer)));
    }
}
