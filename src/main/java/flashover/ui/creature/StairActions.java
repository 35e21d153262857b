package flashover.ui.creature;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Creature;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.grid.Storeys;
import flashover.play.ActionCommand;
import flashover.play.RosterCommand;
import flashover.ui.kit.Action;
import flashover.ui.session.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Taking the stairs that a creature stands on, whose other end may be out of view. */
record StairActions(Session session) {
    List<Action> all() {
        return List.of(taking("Go up the stairs", 1), taking("Go down the stairs", -1));
    }

    private Action taking(String label, int way) {
        return new CreatureActions(session)
                .action(label, it -> it.speed(session.rules()) > 0 && end(it, way) != null, it -> {
                    Square end = requireNonNull(end(it, way));
                    session.play(
                            session.encounter().turn().belongsTo(it)
                                    ? new ActionCommand.Move(it.name(), List.of(end))
                                    : new RosterCommand.Place(it.name(), end));
                });
    }

    private @Nullable Square end(Creature creature, int way) {
        Board board = session.encounter().board();
        int here = Storeys.height(board, creature.at());
        return creature.footprint().climbs(board, creature.at()).stream()
                .filter(end -> (Storeys.height(board, end) - here) * way > 0)
                .findFirst()
                .orElse(null);
    }
}
