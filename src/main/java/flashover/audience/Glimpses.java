package flashover.audience;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A line of sight through a narrow gap reaches the centres of a few scattered squares. Drawn, they would be islands in the dark. */
final class Glimpses {
    private Glimpses() {}

    /** The pieces of the area that hold none of the party, and in which every square lies open to the unknown. */
    static Area in(Board knownBoard, Area shown, Area party) {
        Area.Builder glimpses = new Area.Builder();
        Area.Builder joined = new Area.Builder();
        joined.add(party.plus(shown.minus(shown.border())));
        for (Square start : shown.border()) {
            if (!joined.contains(start.x(), start.y()) && !glimpses.contains(start.x(), start.y())) {
                List<Square> piece = new ArrayList<>(List.of(start));
                Area.Builder kind = joins(knownBoard, shown, joined, piece) ? joined : glimpses;
                piece.forEach(kind::add);
            }
        }
        return glimpses.build();
    }

    /** Grows the piece until it is whole, or is found to be more than a glimpse. */
    private static boolean joins(Board knownBoard, Area shown, Area.Builder joined, List<Square> piece) {
        Set<Square> found = new HashSet<>(piece);
        for (int i = 0; i < piece.size(); i++) {
            Square square = piece.get(i);
            boolean ragged = false;
            for (Direction side : Direction.STRAIGHT) {
                Square next = square.step(side);
                Barrier barrier = knownBoard.barrier(square.x(), square.y(), side);
                if (knownBoard.contains(next) && barrier != Barrier.WALL) {
                    if (joined.contains(next.x(), next.y())) {
                        return true;
                    }
                    ragged |= !shown.contains(next) && barrier == Barrier.NONE;
                    if (shown.contains(next) && found.add(next)) {
                        piece.add(next);
                    }
                }
            }
            if (!ragged) {
                return true;
            }
        }
        return false;
    }
}
