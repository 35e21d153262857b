package flashover.audience;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.encounter.FogOfWar;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.rules.Rules;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The bare map that can lie on the table: no creatures or dangers, and nothing that is hidden or behind a secret door. */
public final class TableMap {
    private TableMap() {}

    public static PlayersView of(Rules rules, Encounter encounter) {
        Board board = encounter.board();
        List<Square> start = encounter.party().isEmpty()
                ? board.rooms().all().stream().map(Room::area).max(comparingInt(Area::size)).map(Area::first).stream()
                        .toList()
                : encounter.party().stream().map(it -> it.at()).toList();
        Area secret = reached(board, start, true).minus(reached(board, start, false));
        return requireNonNull(PlayersViewFilter.of(
                rules,
                Encounter.on(board, encounter.name(), encounter.seed(), encounter.settings())
                        .withTurn(Turn.idle(Turn.Phase.ENDED, 0))
                        .withFog(FogOfWar.NONE
                                .withOff(true)
                                .withHidden(secret.minus(encounter.fog().explored())
                                        .plus(encounter.fog().hidden())))));
    }

    private static Area reached(Board board, List<Square> start, boolean bySecretDoors) {
        Area.Builder reached = new Area.Builder();
        Deque<Square> next = new ArrayDeque<>(start);
        while (!next.isEmpty()) {
            Square at = next.remove();
            if (!reached.contains(at.x(), at.y())) {
                reached.add(at);
                next.addAll(board.stairsFrom(at));
                for (Direction side : Direction.STRAIGHT) {
                    Square beyond = at.step(side);
                    if (board.contains(beyond) && !board.solid(beyond)) {
                        Barrier barrier = board.barrier(Edge.of(at, side));
                        if (board.passes(at, side) || (barrier.secret() ? bySecretDoors : barrier.hinged())) {
                            next.add(beyond);
                        }
                    }
                }
            }
        }
        return reached.build();
    }
}
