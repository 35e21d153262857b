package flashover.grid;

import flashover.dice.SeededRandom;
import java.util.List;

/** Random boards with every kind of ground and barrier, from nearly empty to choked. */
public final class Jumble {
    private Jumble() {}

    public static Board board(SeededRandom random, int width, int height) {
        Area all = Area.block(new Square(0, 0), width, height);
        BoardBuilder draft = new BoardBuilder(width, height)
                .ground(all, Ground.FLOOR)
                .ground(scatter(random, all), Ground.OUTDOORS)
                .ground(scatter(random, all), Ground.SOLID);
        for (Direction side : List.of(Direction.EAST, Direction.SOUTH)) {
            for (Square square : scatter(random, all).filter(it -> all.contains(it.step(side)))) {
                Barrier any = Barrier.values()[random.below(Barrier.values().length)];
                draft.barrier(Edge.of(square, side), random.below(2) == 0 ? Barrier.WALL : any);
            }
        }
        Board board = draft.build();
        for (int flights = random.below(4); flights > 0; flights--) {
            Square a = square(random, board);
            Square b = square(random, board);
            if (!a.equals(b) && !board.solid(a) && !board.solid(b)) {
                draft.stairs(new Stairs(a, b));
            }
        }
        return draft.build();
    }

    public static Area scatter(SeededRandom random, Area area) {
        int oneIn = 3 << random.below(8);
        return area.filter(square -> random.below(oneIn) == 0);
    }

    public static Square square(SeededRandom random, Board board) {
        return new Square(random.below(board.width()), random.below(board.height()));
    }

    /** With about half its doors, windows and portcullises swung, one at a time. */
    public static Board swung(SeededRandom random, Board board) {
        Board swung = board;
        for (Edge edge : board.barriers().keySet()) {
            swung = board.barrier(edge).hinged() ? swung.opened(edge, random.below(2) == 0) : swung;
        }
        return swung;
    }
}
