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

/** Which part of the map the players' screen shows, and how large. */
sealed interface Framing {
    int LARGEST_CELL = 128;

    /** A view in whole pixels, and how much it has to be stretched to fill the pane. */
    record Frame(View view, double scale) {}

    Frame frame(PlayersView playersView, double width, double height);

    /** All that the players know of the map. */
    record Fit() implements Framing {
        private static final int LEAST_SQUARES = 12;

        @Override
        public Frame frame(PlayersView playersView, double width, double height) {
            Area shown = playersView
                    .known()
                    .plus(playersView.hazy())
                    .plus(playersView.landscape().fire())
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
                    .frame(playersView, width, height);
        }
    }

    /** At least so many squares across and down, about a point: as much as the GM has in view. */
    record Follow(MapPoint centre, double across, double down) implements Framing {
        @Override
        public Frame frame(PlayersView playersView, double width, double height) {
            double scale = coarseness(width);
            int cell = (int) clamp(Math.min(width / across, height / down) / scale, 1, LARGEST_CELL);
            return new Frame(
                    new View(
                            cell,
                            (int) (width / scale / 2 - centre.x() * cell),
                            (int) (height / scale / 2 - centre.y() * cell),
                            (int) Math.ceil(width / scale),
                            (int) Math.ceil(height / scale)),
                    scale);
        }
    }

    /** A square is an inch, and this one is at the top left. */
    record Inches(double pixels, Square corner) implements Framing {
        @Override
        public Frame frame(PlayersView playersView, double width, double height) {
            int cell = clamp(Math.round(pixels / coarseness(width)), 1, LARGEST_CELL);
            double scale = pixels / cell;
            return new Frame(
                    new View(cell, -corner.x() * cell, -corner.y() * cell, (int) Math.ceil(width / scale), (int)
                            Math.ceil(height / scale)),
                    scale);
        }
    }

    /** A 4K screen is painted at half its size, or every frame would cost four times as much. */
    private static double coarseness(double width) {
        return Math.max(1, Math.floor(width / 1400));
    }
}
