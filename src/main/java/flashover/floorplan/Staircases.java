package flashover.floorplan;

import static java.util.Comparator.comparingInt;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Extent;
import flashover.grid.Square;
import flashover.grid.Stairs;
import java.util.List;
import java.util.function.UnaryOperator;

/** Chooses where a flight of stairs goes. */
final class Staircases {
    private Staircases() {}

    /**
     * From the first room of the {@code far} storey, which is its landing, to a room of the {@code near} one that people pass through,
     * against an outer wall if it can be. The {@code outline} is that of the near one.
     */
    static Stairs between(
            List<RoomPlot> near, List<RoomPlot> far, Extent outline, Area taken, Area inTheWay, SeededRandom random) {
        Square corner = Area.union(far, RoomPlot::area).first();
        UnaryOperator<Square> inLine = square -> square.plus(outline.x() - corner.x(), outline.y() - corner.y());
        Square end = random.shuffled(far.get(0).area().squares()).stream()
                .min(comparingInt(square -> {
                    Square start = inLine.apply(square);
                    boolean deadEnd = near.stream()
                            .anyMatch(
                                    plot -> plot.contains(start) && plot.kind().deadEnd());
                    boolean byWall = start.x() == outline.x() || start.x() == outline.x() + outline.width() - 1;
                    return (taken.contains(start) ? 16 : 0)
                            + (deadEnd ? 8 : 0)
                            + (inTheWay.contains(start) || inTheWay.contains(square) ? 4 : 0)
                            + (byWall ? 0 : 2)
                            + (near.get(0).contains(start) ? 0 : 1);
                }))
                .orElseThrow();
        return new Stairs(inLine.apply(end), end);
    }
}
