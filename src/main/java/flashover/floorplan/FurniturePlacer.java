package flashover.floorplan;

import static java.util.Comparator.comparingInt;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.grid.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts furniture where people would: tables and counters in the open, the rest against walls, and nothing in a doorway. */
final class FurniturePlacer {
    private static final int SQUARES_A_PIECE = 3;

    private final BoardBuilder draft;
    private final Board shell;
    private final Area keptClear;
    private final SeededRandom random;
    private final Map<Square, Terrain> placed = new HashMap<>();

    FurniturePlacer(BoardBuilder draft, Area keptClear, SeededRandom random) {
        this.draft = draft;
        this.keptClear = keptClear;
        this.random = random;
        shell = draft.build();
    }

    void furnish(RoomPlot plot) {
        int room = plot.width() * plot.depth() / SQUARES_A_PIECE;
        for (Terrain piece : plot.kind().furniture()) {
            int length = length(piece, plot);
            Optional<Area> spot = random.shuffled(spots(plot, length)).stream()
                    .filter(area -> area.squares().stream().allMatch(square -> free(square, piece)))
                    .max(comparingInt(area -> suitability(area, piece)));
            if (spot.isPresent() && length <= room) {
                spot.get().forEach(square -> placed.put(square, piece));
                draft.terrain(spot.get(), piece);
                room -= length;
            }
        }
    }

    private int length(Terrain piece, RoomPlot plot) {
        int narrow = Math.min(plot.width(), plot.depth());
        return switch (piece) {
            case BED -> 2;
            case COUNTER -> Math.max(2, narrow / 2);
            case HEARTH, SHELVES, TABLE -> narrow >= 5 ? 1 + random.below(2) : 1;
            default -> 1;
        };
    }

    private static List<Area> spots(RoomPlot plot, int length) {
        List<Area> spots = new ArrayList<>();
        for (Square square : plot.area()) {
            if (plot.contains(square.plus(length - 1, 0))) {
                spots.add(Area.block(square, length, 1));
            }
            if (plot.contains(square.plus(0, length - 1))) {
                spots.add(Area.block(square, 1, length));
            }
        }
        return spots;
    }

    /** Two of a kind that touched would be drawn as one, and a table needs room all round it. */
    private boolean free(Square square, Terrain piece) {
        for (Direction side : Direction.ALL) {
            Terrain beside = shell.passes(square, side) ? placed.get(square.step(side)) : null;
            if (beside == piece || (beside != null && (standsFree(piece) || standsFree(beside)))) {
                return false;
            }
        }
        return !keptClear.contains(square) && !placed.containsKey(square);
    }

    private int suitability(Area area, Terrain piece) {
        int walls = 0;
        int sides = 0;
        for (Square square : area) {
            for (Direction side : Direction.STRAIGHT) {
                Barrier barrier = shell.barrier(square.x(), square.y(), side);
                walls += barrier == Barrier.WALL ? 1 : 0;
                sides += barrier == Barrier.NONE ? 0 : 1;
            }
        }
        if (piece == Terrain.HEARTH) {
            return walls == area.size() && sides == walls ? 1 : 0;
        }
        return standsFree(piece) ? -sides : walls;
    }

    private static boolean standsFree(Terrain piece) {
        return piece == Terrain.TABLE || piece == Terrain.COUNTER;
    }
}
