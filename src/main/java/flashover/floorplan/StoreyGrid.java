package flashover.floorplan;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Extent;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Storey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Where each storey goes on the map: the ground at its top left, and the others after it in rows. */
final class StoreyGrid {
    /** Solid squares between storeys. Rooms any closer would count as one building, and the name of each goes here. */
    private static final int GAP = 2;

    private final Extent lot;
    private final Extent built;
    private final List<Integer> heights;
    private final int columns;

    /** {@code built} is the part of the {@code lot} that has other storeys, at these {@code heights}. */
    StoreyGrid(Extent lot, Extent built, List<Integer> heights) {
        this.lot = lot;
        this.built = built;
        this.heights = heights;
        columns = built.width() > 2 * built.height() + 2 ? 1 : (int) Math.ceil(Math.sqrt(heights.size() + 1.0));
    }

    /** The whole map, with the lot outdoors and the rest solid. */
    BoardBuilder draft() {
        Extent all = heights.stream()
                .map(height -> {
                    Square corner = at(height, built.corner());
                    return new Extent(corner.x(), corner.y(), built.width() + 1, built.height() + 1);
                })
                .reduce(lot, Extent::plus);
        return new BoardBuilder(all.width(), all.height()).ground(lot.area(), Ground.OUTDOORS);
    }

    /** The square at this height that is in line with one on the ground. */
    Square at(int height, Square onGround) {
        int place = height == 0 ? 0 : heights.indexOf(height) + 1;
        int column = place % columns;
        int row = place / columns;
        return onGround.plus(
                column == 0 ? 0 : lot.width() + 1 + (column - 1) * (built.width() + GAP) - built.x(),
                row == 0 ? 0 : lot.height() + GAP + (row - 1) * (built.height() + GAP) - built.y());
    }

    /** The map with a record of where each storey lies, so that they stay in line without their stairs. */
    Board described(Board board, IntFunction<@Nullable String> names) {
        List<Storey> storeys = new ArrayList<>();
        for (int height : heights) {
            Square corner = at(height, built.corner());
            storeys.add(new Storey(
                    Area.block(corner, built.width(), built.height()), height, built.corner(), names.apply(height)));
        }
        if (names.apply(0) != null) {
            storeys.add(new Storey(lot.area(), 0, lot.corner(), names.apply(0)));
        }
        return board.edit().extras(board.extras().withStoreys(storeys)).build();
    }
}
