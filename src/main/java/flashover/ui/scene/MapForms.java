package flashover.ui.scene;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.BuildingState;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.play.MapCommand;
import flashover.rules.BuildingRules;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;

/** The forms that change the map. */
public final class MapForms {
    private MapForms() {}

    public static void room(Session session, Square at) {
        Room room = session.encounter().board().rooms().at(at);
        if (room == null) {
            session.notices().warn(at + " is not in a room.");
            return;
        }
        TextField name = Ui.field("Name", requireNonNullElse(room.label().name(), ""), 14);
        TextField ceiling = Form.number("Ceiling in feet", room.label().ceiling(), "none");
        TextField height =
                Form.number("Feet up (a cellar: -10)", room.label().height(), Integer.toString(room.height()));
        CheckBox burns = Form.tick("It burns", room.burns());
        CheckBox stone = Form.tick("Flagstone floor", room.label().stone());
        CheckBox dark = Form.tick("Dark, even by day", room.label().dark());
        session.offer(
                room.name(),
                new Form()
                        .row(Form.captioned(name))
                        .row(Form.captioned(ceiling), Form.captioned(height))
                        .row(burns, stone)
                        .row(dark)
                        .submit(
                                "Save",
                                () -> session.playAndClose(new MapCommand.LabelRoom(
                                        at,
                                        name.getText().isBlank() ? null : name.getText(),
                                        Form.optional(ceiling),
                                        burns.isSelected(),
                                        stone.isSelected(),
                                        Form.optional(height),
                                        dark.isSelected()))));
    }

    public static void resize(Session session) {
        Board board = session.encounter().board();
        List<TextField> sides = Stream.of("West", "North", "East", "South")
                .map(side -> Form.number(side, null, "0"))
                .toList();
        session.offer(
                "Resize the map",
                new Form()
                        .row(sides.stream().map(Form::captioned).toArray(Node[]::new))
                        .note(
                                "It is %d × %d squares. Type how many to add on each side; a negative number cuts them off."
                                        .formatted(board.width(), board.height()))
                        .submit(
                                "Resize",
                                () -> session.playAndClose(new MapCommand.Resize(
                                        Form.optional(sides.get(0)),
                                        Form.optional(sides.get(1)),
                                        Form.optional(sides.get(2)),
                                        Form.optional(sides.get(3))))));
    }

    public static void jam(Session session, Edge door, BuildingState.Jam.How how) {
        BuildingRules.Drama rule = session.rules().drama();
        TextField dc = Form.number(
                "Athletics DC to force it", how == BuildingState.Jam.How.STUCK ? rule.stuckDc() : rule.barredDc(), "");
        session.offer(
                "A " + Names.id(how) + " door",
                new Form()
                        .row(Form.captioned(dc))
                        .submit(
                                "Set",
                                () -> session.playAndClose(new MapCommand.JamDoor(door, how, Form.optional(dc)))));
    }

    public static void note(Session session, Square at) {
        TextArea text = new TextArea(session.encounter().board().extras().noteAt(at));
        text.setAccessibleText("Only you see it");
        text.setWrapText(true);
        text.setPrefRowCount(4);
        session.offer(
                "Note at " + at,
                new Form()
                        .fields(List.of(text))
                        .submit(
                                "Save",
                                () -> session.playAndClose(new MapCommand.WriteNote(at, text.getText())),
                                Ui.button(
                                        "Remove",
                                        () -> session.playAndClose(new MapCommand.WriteNote(at, null)),
                                        "danger",
                                        "button-outlined")));
    }
}
