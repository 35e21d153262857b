package flashover.outrun;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Square;

/** Maps to try flows on. */
public final class Caves {
    private Caves() {}

    /** Rock, walls and doors scattered at random, with the west column clear. */
    static Board rubble(long seed, int width, int height) {
        SeededRandom random = new SeededRandom(seed);
        Area all = Area.block(new Square(0, 0), width, height);
        int density = 4 + random.below(10);
        BoardBuilder draft = new BoardBuilder(width, height)
                .ground(all.filter(square -> square.x() == 0 || random.below(density) > 0), Ground.FLOOR);
        for (Square square : Area.block(new Square(1, 0), width - 2, height - 1)) {
            if (random.below(density) == 0) {
                draft.barrier(
                        Edge.of(square, random.below(2) == 0 ? Direction.EAST : Direction.SOUTH),
                        random.below(3) == 0 ? Barrier.DOOR : Barrier.WALL);
            }
        }
        return draft.build();
    }

    /** One passage that winds from the west edge to the east, swelling and narrowing as it goes. */
    public static Board winding(long seed, int width, int height) {
        SeededRandom random = new SeededRandom(seed);
        BoardBuilder draft = new BoardBuilder(width, height);
        int top = height / 2;
        int depth = 3;
        int drift = 0;
        for (int x = 0; x < width; x++) {
            draft.ground(Area.block(new Square(x, top), 1, depth), Ground.FLOOR);
            drift = random.below(4) == 0 ? random.below(3) - 1 : drift;
            depth = Math.max(3, Math.min(6, depth + random.below(3) - 1));
            top = Math.max(1, Math.min(height - depth - 1, top + drift));
        }
        return draft.build();
    }

    public static Area westEnd(Board board) {
        return Area.block(new Square(0, 0), 1, board.height()).filter(square -> !board.solid(square));
    }

    static Square mirrored(Board board, Square square) {
        return new Square(board.width() - 1 - square.x(), square.y());
    }

    static Area mirrored(Board board, Area area) {
        return Area.of(
                area.squares().stream().map(square -> mirrored(board, square)).toList());
    }

    static Board mirrored(Board board) {
        BoardBuilder draft = new BoardBuilder(board.width(), board.height())
                .ground(mirrored(board, board.all().filter(it -> !board.solid(it))), Ground.FLOOR);
        board.barriers()
                .forEach((edge, barrier) ->
                        draft.barrier(new Edge(mirrored(board, edge.a()), mirrored(board, edge.b())), barrier));
        return draft.build();
    }
}
