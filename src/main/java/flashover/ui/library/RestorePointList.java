package flashover.ui.library;

import flashover.narration.Words;
import flashover.storage.LeftGame;
import flashover.storage.RestorePoint;
import flashover.storage.SavedGame;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;

/** The open encounter's restore points, and below them the games that were left. */
public final class RestorePointList {
    private RestorePointList() {}

    public static void reset(Session session) {
        session.notices()
                .attempt(
                        () -> session.saving().game().restorePoints().stream()
                                .filter(point -> point.round() == 0)
                                .findFirst()
                                .ifPresentOrElse(
                                        point -> go(session, point),
                                        () -> session.notices()
                                                .warn(
                                                        session.encounter().round() == 0
                                                                ? "This encounter has not been started. Undo takes back changes to the scene."
                                                                : "This encounter came here already in play, so it has no prepared state.")));
    }

    public static void choose(Session session) {
        session.notices()
                .attempt(() -> session.panels()
                        .show("Go back to", form(session, session.saving().game())));
    }

    private static Form form(Session session, SavedGame game) {
        List<RestorePoint> points = game.restorePoints();
        Form form = new Form()
                .note(
                        points.isEmpty()
                                ? "This play-through has no restore points yet. Each round makes one."
                                : "Going back starts a new play-through, with new dice. The game as it stands is kept, and Undo returns to it.");
        points.forEach(point -> form.row(line(session, moment(point), point), time(point)));
        List<LeftGame> left = game.leftGames();
        if (!left.isEmpty()) {
            form.row(Ui.label("GAMES THAT YOU LEFT", "title"));
        }
        for (LeftGame other : left) {
            String title = other.end().round() == 0
                    ? "Left before the start"
                    : "Left in round " + other.end().round();
            Action delete = Action.of(
                    "Delete this game",
                    () -> session.notices().attempt(() -> {
                        game.delete(other, session.home().trash());
                        session.notices().say("Deleted. It can be brought back from the bottom of the library.");
                        choose(session);
                    }));
            form.row(
                    line(session, title, other.end()),
                    time(other.end()),
                    Ui.button(Icon.CLOSE, delete, "flat", "tiny"));
            form.row(Ui.grown(Ui.styled(
                    new FlowPane(other.points().stream()
                            .map(point -> Ui.button(moment(point), () -> go(session, point), "chip"))
                            .toArray(Node[]::new)),
                    "chips")));
        }
        return form;
    }

    private static Node line(Session session, String text, RestorePoint point) {
        return Ui.grown(Ui.button(text, () -> go(session, point), "flat", "list-item"));
    }

    private static Node time(RestorePoint point) {
        return Ui.whole(Ui.label(point.made() == null ? "" : LibraryActions.when(point.made()), "muted"));
    }

    private static String moment(RestorePoint point) {
        return point.round() == 0 ? "As prepared" : Words.round(point.round(), point.hourly());
    }

    private static void go(Session session, RestorePoint point) {
        session.history().goBackTo(point, SceneForms.freshSeed());
    }
}
