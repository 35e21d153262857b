package flashover.grid;

import flashover.dice.Luck;
import java.util.List;

/** Random boards with every kind of ground and barrier, from nearly empty to choked. */
public final class Jumble {
    private Jumble() {}

    public static Board board(Luck luck, int width, int height) {
        Area all = Area.block(new Square(0, 0), width, height);
        Draft draft = new Draft(width, height)
                .ground(all, Ground.FLOOR)
                .ground(scatter(luck, all), Ground.OUTDOORS)
                .ground(scatter(luck, all), Ground.SOLID);
        for (Direction side : List.of(Direction.EAST, Direction.SOUTH)) {
            for (Square square : scatter(luck, all).filter(it -> all.contains(it.step(side)))) {
                Barrier any = Barrier.values()[luck.below(Barrier.values().length)];
                draft.barrier(Edge.of(square, side), luck.below(2) == 0 ? Barrier.WALL : any);
            }
        }
        Board board = draft.build();
        for (int flights = luck.below(4); flights > 0; flights--) {
            Square a = square(luck, board);
            Square b = square(luck, board);
            if (!a.equals(b) && !board.solid(a) && !board.solid(b)) {
                draft.stairs(new Stairs(a, b));
            }
        }
        return draft.build();
    }

    public static Area scatter(Luck luck, Area area) {
        int oneIn = 3 << luck.below(8);
        return area.filter(square -> luck.below(oneIn) == 0);
    }

    public static Square square(Luck luck, Board board) {
        return new Square(luck.below(board.width()), luck.below(board.height()));
    }

    /** With about half its doors, windows and portcullises swung, one at a time. */
    public static Board swung(Luck luck, Board board) {
        Board swung = board;
        for (Edge edge : board.barriers().keySet()) {
            swung = board.barrier(edge).hinged() ? swung.opened(edge, luck.below(2) == 0) : swung;
        }
        return swung;
    }
}
