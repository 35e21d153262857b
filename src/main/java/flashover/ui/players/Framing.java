package flashover.ui.players;

import static flashover.common.Numbers.clamp;

import flashover.audience.PlayersView;
import flashover.audience.Token;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.ui.map.MapPoint;
import flashover.ui.scenery.View;
import java.util.IntSummaryStatistics;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import org.jspecify.annotations.Nullable;

/** Which part of the map the players' screen shows, and how large. */
sealed interface Framing permits ActionFraming, Framing.Fit, Framing.Follow, Framing.Inches {
    int LARGEST_CELL = 256;

    /** On a screen with fewer pixels across than this, a square is at most half as large. */
    int WIDE = 2800;

    /** A view in whole pixels, and how much it has to be stretched to fill the pane. */
    record Frame(View view, double scale) {
        /** The part of the map that it shows, in squares. */
        Bounds squares() {
            double cell = view.cell();
            return new BoundingBox(-view.left() / cell, -view.top() / cell, view.width() / cell, view.height() / cell);
        }

        /** This frame if it shows the square, or else one that shows the squares round it as well. */
        Frame takingIn(Square square) {
            return squares().contains(square.x(), square.y(), 1, 1)
                    ? this
                    : holding(
                            union(squares(), new BoundingBox(square.x() - 1, square.y() - 1, 3, 3)),
                            view.width(),
                            view.height());
        }
    }

    /** {@code present} is the frame that is on the screen, if it was made for this size. */
    Frame frame(PlayersView playersView, double width, double height, @Nullable Frame present);

    /** Whether it chooses for itself when to move, and so has to let the eye follow. */
    default boolean glides() {
        return false;
    }

    /** The closest frame that shows all of these squares. */
    static Frame holding(Bounds squares, double width, double height) {
        double largest = width < WIDE ? LARGEST_CELL / 2.0 : LARGEST_CELL;
        int cell = (int) Math.max(
                1, Math.min(largest, Math.min(width / squares.getWidth(), height / squares.getHeight())));
        return new Frame(
                new View(
                        cell,
                        (int) (width / 2 - squares.getCenterX() * cell),
                        (int) (height / 2 - squares.getCenterY() * cell),
                        (int) Math.ceil(width),
                        (int) Math.ceil(height)),
                1);
    }

    static Bounds union(Bounds one, Bounds other) {
        double x = Math.min(one.getMinX(), other.getMinX());
        double y = Math.min(one.getMinY(), other.getMinY());
        return new BoundingBox(
                x, y, Math.max(one.getMaxX(), other.getMaxX()) - x, Math.max(one.getMaxY(), other.getMaxY()) - y);
    }

    /** All that the players know of the map. */
    record Fit() implements Framing {
        private static final int LEAST_SQUARES = 12;

        @Override
        public boolean glides() {
            return true;
        }

        @Override
        public Frame frame(PlayersView playersView, double width, double height, @Nullable Frame present) {
            Area shown = playersView
                    .charted()
                    .plus(playersView.hazy())
                    .plus(playersView.scenery().fire())
                    .plus(Area.union(playersView.tokens(), Token::squares));
            List<Square> rim = (shown.isEmpty() ? playersView.board().all() : shown)
                    .border()
                    .squares();
            IntSummaryStatistics x = rim.stream().mapToInt(Square::x).summaryStatistics();
            IntSummaryStatistics y = rim.stream().mapToInt(Square::y).summaryStatistics();
            return new Follow(
                            new MapPoint((x.getMin() + x.getMax() + 1) / 2.0, (y.getMin() + y.getMax() + 1) / 2.0),
                            Math.max(LEAST_SQUARES, x.getMax() - x.getMin() + 1.6),
                            Math.max(LEAST_SQUARES, y.getMax() - y.getMin() + 1.6))
                    .frame(playersView, width, height, null);
        }
    }

    /** At least so many squares across and down, about a point: as much as the GM has in view. */
    record Follow(MapPoint centre, double across, double down) implements Framing {
        @Override
        public Frame frame(PlayersView playersView, double width, double height, @Nullable Frame present) {
            return holding(
                    new BoundingBox(centre.x() - across / 2, centre.y() - down / 2, across, down), width, height);
        }
    }

    /** A square is an inch, and this one is at the top left. */
    record Inches(double pixels, Square corner) implements Framing {
        @Override
        public Frame frame(PlayersView playersView, double width, double height, @Nullable Frame present) {
            // Rounded down, since shrinking a picture without smoothing it could drop a grid line.
            int cell = clamp((long) pixels, 1, LARGEST_CELL);
            double scale = pixels / cell;
            return new Frame(
                    new View(cell, -corner.x() * cell, -corner.y() * cell, (int) Math.ceil(width / scale), (int)
                            Math.ceil(height / scale)),
                    scale);
        }
    }
}
