package flashover.play;

import flashover.encounter.Creature;
import flashover.grid.Area;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one monster would do with its turn: where it goes, and its {@code action} if it has one, on a {@code target} or an area. */
public record TurnPlan(
        Creature who,
        boolean stands,
        boolean dashes,
        List<Square> path,
        @Nullable PlannedAction action,
        @Nullable Creature target) {
    /** {@code value} is its worth, as about the damage that it is likely to deal. {@code caught} is empty for what has no area. */
    public record PlannedAction(String name, Command command, double value, Area area, List<Creature> caught) {}

    public Square destination() {
        return path.isEmpty() ? who.at() : path.get(path.size() - 1);
    }

    List<Command> moves() {
        List<Command> moves = new ArrayList<>();
        if (stands) {
            moves.add(new ActionCommand.Stand(who.name()));
        }
        if (dashes) {
            moves.add(new ActionCommand.Dash(who.name()));
        }
        if (!path.isEmpty()) {
            moves.add(new ActionCommand.Move(who.name(), path));
        }
        return moves;
    }
}
