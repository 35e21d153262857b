package flashover.ui.scene;

import static java.util.Objects.requireNonNull;

import flashover.building.FireOrigins;
import flashover.common.Names;
import flashover.dice.SeededRandom;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.play.BuildingCommand;
import flashover.play.FireCommand;
import flashover.play.TableCommand;
import flashover.rules.BuildingRules;
import flashover.rules.Edition;
import flashover.rules.Event;
import flashover.rules.Monster;
import flashover.rules.Pace;
import flashover.storage.Scenes;
import flashover.ui.kit.Form;
import flashover.ui.kit.Randomness;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;

/** The small forms that are about a whole encounter. */
public final class SceneForms {
    private SceneForms() {}

    public static long freshSeed() {
        return Randomness.nextSeed();
    }

    /** A new encounter, with the party, the edition and the dice mode that the GM has chosen for all of them. */
    public static Encounter asTheGmPlays(Session session, Encounter fresh) {
        Settings chosen = session.preferences().get().newSettings();
        return session.home()
                .keptPortraits()
                .giveToAll(fresh)
                .with(fresh.settings()
                        .withEdition(chosen.edition())
                        .withDice(chosen.dice())
                        .withParty(session.home().parties().idInUse()));
    }

    public static void rememberEdition(Session session, Edition edition) {
        session.partyChoice().playBy(edition);
    }

    public static ComboBox<Edition> editionChoice(Edition chosen) {
        return Form.choice("Edition", List.of(Edition.values()), chosen, it -> it + " rules");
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
                    session.navigation().openNew(() -> asTheGmPlays(session, room));
                });
        session.panels().show("Quick room", form);
    }

    public static void setAlight(Session session) {
        Encounter encounter = session.encounter();
        FlowPane list = Ui.styled(new FlowPane(), "ticks");
        Map<Room, CheckBox> rooms = new LinkedHashMap<>();
        Pace pace = encounter.settings().pace();
        List<Room> usual = FireOrigins.rooms(encounter.board(), pace, new SeededRandom(freshSeed()));
        for (Room room : encounter.board().rooms().all()) {
            if (room.burns()) {
                rooms.put(room, Form.tick(room.name(), usual.contains(room)));
            }
        }
        list.getChildren().setAll(rooms.values());
        TextField count =
                Form.number("Origins in each room", null, Objects.toString(pace.origins(), "one for each character"));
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
                                session.panels().close();
                                session.notices().say("To re-roll where the fires start, set it alight again.");
                            }
                        },
                        none);
        session.offer("Set alight", form);
    }

    public static void summon(Session session) {
        List<BuildingRules.Summons> table = session.rules().summons();
        ComboBox<Optional<BuildingRules.Summons>> monster =
                Form.optionalChoice("What comes", table, "Roll on the table", entry -> {
                    Monster it = session.rules().bestiary().find(entry.id());
                    return Names.isolated(it.sheet().name()) + ", CR " + Monster.rating(it.challenge());
                });
        session.offer(
                "Summon a danger",
                new Form()
                        .fields(List.of(monster))
                        .note(
                                "They come out of the flames as enemies on one initiative, in numbers that suit the party's level.")
                        .submit(
                                "Summon",
                                () -> session.playAndClose(new BuildingCommand.Summon(monster.getValue()
                                        .map(BuildingRules.Summons::id)
                                        .orElse(null)))));
    }

    public static void event(Session session) {
        FlowPane events = Ui.styled(new FlowPane(), "chips");
        for (Event event : session.rules().events()) {
            Runnable request = () -> session.playAndClose(new TableCommand.CallEvent(null, event.id(), null));
            events.getChildren()
                    .add(Ui.withTooltip(
                            Ui.button(
                                    (event.face() == null ? "" : event.face() + " ") + Names.isolated(event.name()),
                                    request,
                                    "chip"),
                            event.summary()));
        }
        session.offer("Pick an event", Ui.styled(new Form(), "wide").row(Ui.grown(events)));
    }
}
