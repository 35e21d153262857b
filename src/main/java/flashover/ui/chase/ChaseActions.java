package flashover.ui.chase;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.OutCount;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.play.ActionCommand;
import flashover.play.HealthCommand;
import flashover.play.MapCommand;
import flashover.play.MovementCost;
import flashover.play.TurnCommand;
import flashover.rules.Condition;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapOverlay;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;

/** Leaving by an exit and coming back, jumping from a ledge, and the switch for dashes and complications. */
public record ChaseActions(Session session) implements MapOverlay {
    public Action rules() {
        return Action.of("Dashes and complications…", () -> ChaseForm.open(session));
    }

    /** For the menus. */
    public List<Action> leaving() {
        return List.of(
                gettingOut(),
                Action.of("Bring back…", this::askWhomToBringBack)
                        .when(() -> !session.encounter().escaped().isEmpty()));
    }

    /** For the Now card. */
    public List<Action> offers() {
        return List.of(
                Action.of("End the chase", () -> session.play(new TurnCommand.End()))
                        .when(() -> OutCount.endsThePlay(session.game().encounter())),
                gettingOut().offeredIf(this::standsOnAnExit));
    }

    @Override
    public List<Action> actions(Square square) {
        Board board = session.encounter().board();
        if (board.solid(square)) {
            return List.of();
        }
        boolean exit = board.extras().exits().contains(square);
        List<Action> actions = new ArrayList<>(jumping(square));
        if (session.encounter().livingIn(Area.of(square)).stream().anyMatch(session.selection()::has)) {
            actions.add(gettingOut());
        }
        actions.add(Action.toggle(
                "An exit", () -> exit, on -> session.play(new MapCommand.MarkExits(Area.of(square), !on))));
        return actions;
    }

    private Action gettingOut() {
        return Action.of(
                        "Gets out",
                        () -> session.playTogether(session.selection().inFocus().stream()
                                .map(it -> HealthCommand.SetCondition.adding(it.name(), Condition.ESCAPED))
                                .toList()))
                .when(() ->
                        session.selection().focus() != null && session.game().question() == null);
    }

    private boolean standsOnAnExit() {
        Board board = session.encounter().board();
        Creature focus = session.selection().focus();
        return focus != null
                && session.encounter().turn().belongsTo(focus)
                && focus.squares(board).overlaps(board.extras().exits());
    }

    /** A dragged token climbs down, so the quick way is asked for by name. */
    private List<Action> jumping(Square square) {
        Creature jumper = session.selection().acting();
        Encounter encounter = session.encounter();
        if (jumper == null
                || session.game().question() != null
                || jumper.floorAt(encounter.board(), square) >= jumper.altitude(encounter.board())) {
            return List.of();
        }
        MovementCost movement = MovementCost.of(session.rules(), encounter, jumper, true, false);
        List<Square> path = movement.routesFrom(jumper.at(), false).to(square);
        int fall = path == null ? 0 : movement.firstFall(path);
        return path == null || fall == 0
                ? List.of()
                : List.of(Action.of(
                        Names.isolated(jumper.name()) + ": jump down, a fall of " + fall + " ft",
                        () -> session.play(new ActionCommand.Move(jumper.name(), path, true, false))));
    }

    private void askWhomToBringBack() {
        Form form = new Form();
        for (Creature out : session.encounter().escaped()) {
            form.row(Ui.grown(Ui.button(
                    Names.isolated(out.name()),
                    () -> session.playAndClose(
                            HealthCommand.SetCondition.removing(out.name(), Condition.ESCAPED, null)),
                    "list-item")));
        }
        session.offer("Bring whom back?", form);
    }
}
