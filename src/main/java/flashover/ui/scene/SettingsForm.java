package flashover.ui.scene;

import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.play.TurnCommand;
import flashover.rules.BuildingRules;
import flashover.rules.Edition;
import flashover.rules.Pace;
import flashover.ui.kit.Action;
import flashover.ui.kit.ButtonRow;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Everything about how one encounter is run. */
public final class SettingsForm {
    private final Session session;
    private final TextField rooms = Form.number("Rooms alight at first", null, "all");
    private final TextField origins = Form.number("Origins in each", null, "by party size");
    private final TextField doors = Form.number("Doors burn through in", null, "never");
    private final TextField engulf = Ui.field("Rounds to engulf", "", 5);
    private final TextField collapse = Ui.field("Then, rounds to collapse", "", 5);
    private final CheckBox enemies = Form.tick("Enemies ignore fumes", false);

    private final CheckBox once = Form.tick("A hazard affects a creature only once a round", false);

    private final TextField eventOn = Form.number("An event on a roll of at least", null, "");

    private final CheckBox grows = Ui.withTooltip(
            Form.tick("The fire grows", false),
            "It keeps up with the clock to engulfment. Fighting it back puts the clocks back.");
    private final CheckBox flashover = Ui.withTooltip(
            Form.tick("Flashover", false),
            "A room that is well alight is warned of for a round, and then burns whole.");
    private final CheckBox backdraft = Ui.withTooltip(
            Form.tick("Backdraft", false), "A room that has burned shut has hot doors, and blasts whoever opens one.");
    private final CheckBox fireEvents = Ui.withTooltip(
            Form.tick("Fire events", false), "Beams, floors, stairs, windows and casks, each marked a round ahead.");

    private SettingsForm(Session session) {
        eventOn.setPromptText(Integer.toString(session.rules().battlefield().eventOn()));
        this.session = session;
        engulf.setPromptText("by structure");
        collapse.setPromptText("by structure");
    }

    public static void open(Session session) {
        session.offer("Encounter settings", new SettingsForm(session).build());
    }

    private Form build() {
        Encounter encounter = session.game().encounter();
        Settings settings = encounter.settings();
        TextField name = Ui.field("Name", encounter.name(), 14);
        TextField level = Form.number("Party level", settings.partyLevel(), "mean");
        ComboBox<Optional<BuildingRules.Danger>> danger = Form.optionalChoice(
                "Danger",
                session.rules().dangers(),
                "By party level",
                it -> Names.isolated(it.name()) + ": " + it.dice() + ", engulfed " + it.engulfed());
        danger.setValue(session.rules().dangers().stream()
                .filter(it -> it.id().equals(settings.danger()))
                .findFirst());
        Map<Settings.Part, CheckBox> parts = new EnumMap<>(Settings.Part.class);
        for (Settings.Part part : Settings.Part.values()) {
            parts.put(part, Form.tick(Names.title(part), !settings.off().contains(part)));
        }
        CheckBox diagonals = Form.tick("Diagonals cost 5, 10, 5", settings.alternateDiagonals());
        CheckBox shared = Form.tick("Enemies on one count share a turn", settings.sharedRows());
        CheckBox sunlight = Form.tick("The outdoors is in sunlight", settings.sunlight());
        ComboBox<Edition> edition = SceneForms.editionChoice(settings.playsBy());
        Ui.withTooltip(
                edition, "Later encounters take it too. Creatures that are already here keep their stat blocks.");
        fill(settings.pace());
        ButtonRow presets = new ButtonRow(session.rules().paces().stream()
                .map(it -> Action.of(it.name(), () -> fill(it.pace())))
                .toList());
        return Ui.styled(new Form(), "wide")
                .row(Form.captioned(name), Form.captioned(level), Form.captioned(danger))
                .row(Ui.label("RULES IN FORCE", "title"), Ui.spacer(), edition)
                .row(parts.values().toArray(Node[]::new))
                .row(diagonals, shared)
                .row(sunlight)
                .row(Ui.label("PACE", "title"), Ui.spacer(), presets)
                .row(Form.captioned(rooms), Form.captioned(origins), Form.captioned(doors))
                .row(Form.captioned(engulf), Form.captioned(collapse), enemies)
                .row(Form.captioned(eventOn), once)
                .row(grows, flashover, backdraft, fireEvents)
                .note(
                        "New rooms, origins and rounds count from the next time that you set rooms alight or roll the clocks.")
                .submit("Save", () -> {
                    Settings chosen = session.game()
                            .encounter()
                            .settings()
                            .withPartyLevel(Form.optional(level))
                            .withDanger(danger.getValue()
                                    .map(BuildingRules.Danger::id)
                                    .orElse(null))
                            .withAlternateDiagonals(diagonals.isSelected())
                            .withSharedRows(shared.isSelected())
                            .withSunlight(sunlight.isSelected())
                            .withPace(new Pace(
                                    Form.optional(rooms),
                                    Form.optional(origins),
                                    Form.dice(engulf),
                                    Form.dice(collapse),
                                    Form.optional(doors),
                                    enemies.isSelected(),
                                    once.isSelected(),
                                    Form.optional(eventOn),
                                    grows.isSelected(),
                                    flashover.isSelected(),
                                    backdraft.isSelected(),
                                    fireEvents.isSelected()));
                    for (Map.Entry<Settings.Part, CheckBox> part : parts.entrySet()) {
                        chosen = chosen.switched(part.getKey(), part.getValue().isSelected());
                    }
                    if (edition.getValue() != chosen.playsBy()) {
                        chosen = chosen.withEdition(edition.getValue());
                        SceneForms.rememberEdition(session, edition.getValue());
                    }
                    session.playAndClose(new TurnCommand.Configure(chosen, name.getText()));
                });
    }

    private void fill(Pace pace) {
        rooms.setText(Objects.toString(pace.rooms(), ""));
        origins.setText(Objects.toString(pace.origins(), ""));
        doors.setText(Objects.toString(pace.doorRounds(), ""));
        engulf.setText(Objects.toString(pace.engulfRounds(), ""));
        collapse.setText(Objects.toString(pace.collapseRounds(), ""));
        eventOn.setText(Objects.toString(pace.eventOn(), ""));
        grows.setSelected(pace.grows());
        flashover.setSelected(pace.flashover());
        backdraft.setSelected(pace.backdraft());
        fireEvents.setSelected(pace.fireEvents());
        once.setSelected(pace.hazardsOnceARound());
        enemies.setSelected(pace.enemiesIgnoreFumes());
    }
}
