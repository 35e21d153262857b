package flashover.ui.scene;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.play.FireCommand;
import flashover.play.TurnCommand;
import flashover.rules.Names;
import flashover.storage.Scenes;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;

/** The small forms that are about a whole encounter. */
public final class SceneForms {
    private SceneForms() {}

    public static long freshSeed() {
        // Seeds are kept to what a JSON reader with only doubles can hold.
        return ThreadLocalRandom.current().nextLong(1L << 53);
    }

    public static void quickRoom(Session session) {
        TextField width = Form.number("Width in feet", 40, "");
        TextField depth = Form.number("Depth in feet", 30, "");
        TextField level = Form.number("Party level", session.encounter().partyLevel(), "");
        Form form = new Form()
                .row(Form.captioned(width), Form.captioned(depth), Form.captioned(level))
                .note(
                        "A bare room with no tokens, for minis on a mat. Click a square to light it; then Space plays a round.")
                .submit("Make the room", () -> {
                    Encounter room = Scenes.quickRoom(
                            Form.required(width), Form.required(depth), Form.required(level), freshSeed());
                    session.openNew(() -> room);
                });
        session.show("Quick room", form);
    }

    public static void setAlight(Session session) {
        Encounter encounter = session.encounter();
        FlowPane list = Ui.styled(new FlowPane(), "ticks");
        Map<Room, CheckBox> rooms = new LinkedHashMap<>();
        for (Room room : encounter.board().rooms().all()) {
            if (room.burns()) {
                rooms.put(room, Form.tick(room.name(), true));
            }
        }
        list.getChildren().setAll(rooms.values());
        TextField count = Form.number("Origins in each room", null, "one for each character");
        CheckBox afresh =
                Form.tick("Replace the fire that is there", !encounter.turn().playing());
        Form form = Ui.styled(new Form(), "wide");
        BooleanSupplier light = () -> {
            List<Square> chosen = rooms.keySet().stream()
                    .filter(room -> requireNonNull(rooms.get(room)).isSelected())
                    .map(room -> room.area().first())
                    .toList();
            if (chosen.isEmpty()) {
                throw new IllegalArgumentException("tick at least one room");
            }
            return session.play(new FireCommand.SetAlight(chosen, Form.optional(count), afresh.isSelected()));
        };
        Button none = Ui.button("Untick all", () -> rooms.values().forEach(box -> box.setSelected(false)), "flat");
        form.row(Ui.grown(list))
                .row(Form.captioned(count), afresh)
                .submit(
                        "Set alight",
                        () -> {
                            if (light.getAsBoolean()) {
                                session.closePanel();
                                session.say("To re-roll where the fires start, set it alight again.");
                            }
                        },
                        none);
        session.show("Set alight", form);
    }

    public static void settings(Session session) {
        Encounter encounter = session.game().encounter();
        Settings settings = encounter.settings();
        TextField name = Ui.field("Name", encounter.name(), 16);
        TextField level = Form.number("Party level", settings.partyLevel(), "the party's mean");
        Map<String, String> dangers = new LinkedHashMap<>(Map.of("", "By party level"));
        session.rules()
                .dangers()
                .forEach(it -> dangers.put(it.id(), it.name() + ": " + it.dice() + ", engulfed " + it.engulfed()));
        ComboBox<String> danger = Form.choice(
                "Danger",
                List.copyOf(dangers.keySet()),
                requireNonNullElse(settings.danger(), ""),
                id -> dangers.getOrDefault(id, id));
        Map<Settings.Part, CheckBox> parts = new EnumMap<>(Settings.Part.class);
        for (Settings.Part part : List.of(Settings.Part.SPREAD, Settings.Part.SMOKE, Settings.Part.FUMES)) {
            parts.put(part, Form.tick(Names.title(part), !settings.off().contains(part)));
        }
        CheckBox diagonals = Form.tick("Diagonals cost 5, 10, 5", settings.alternateDiagonals());
        CheckBox shared = Form.tick("Enemies on one count share a turn", settings.sharedRows());
        Form form = Ui.styled(new Form(), "wide")
                .row(Form.captioned(name))
                .row(Form.captioned(level), Form.captioned(danger))
                .note("The parts of the rules in force. With no smoke there are no fumes.")
                .row(parts.values().toArray(Node[]::new))
                .row(diagonals, shared)
                .submit("Save", () -> {
                    Settings chosen = session.game()
                            .encounter()
                            .settings()
                            .atLevel(Form.optional(level))
                            .withDanger(danger.getValue().isEmpty() ? null : danger.getValue())
                            .withAlternateDiagonals(diagonals.isSelected())
                            .withSharedRows(shared.isSelected());
                    for (Map.Entry<Settings.Part, CheckBox> part : parts.entrySet()) {
                        chosen = chosen.switched(part.getKey(), part.getValue().isSelected());
                    }
                    session.playAndClose(new TurnCommand.Configure(chosen, name.getText()));
                });
        session.show("Encounter settings", form);
    }
}
