package flashover.encounter;

import flashover.grid.Board;
import flashover.grid.Square;
import java.util.List;

/** A decision that a rule took by default, which the GM can change by answering its key. A place has no options: it is a square. */
public record GmChoice(RollKey key, String label, List<String> options, int chosen) {
    public boolean place() {
        return options.isEmpty();
    }

    public static int number(Square square) {
        return square.y() * Board.LARGEST + square.x();
    }

    public Square square() {
        return new Square(chosen % Board.LARGEST, chosen / Board.LARGEST);
    }
}
