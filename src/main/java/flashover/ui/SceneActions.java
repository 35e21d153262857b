package flashover.ui;

import flashover.building.Structures;
import flashover.encounter.Settings;
import flashover.encounter.Structure;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.play.BuildingCommand;
import flashover.play.CityCommand;
import flashover.play.Command;
import flashover.play.FireCommand;
import flashover.play.TableCommand;
import flashover.play.TurnCommand;
import flashover.rules.Pace;
import flashover.ui.kit.Action;
import flashover.ui.scene.ClockForms;
import flashover.ui.scene.SceneForms;
import flashover.ui.scene.SettingsForm;
import flashover.ui.scene.StreetActions;
import flashover.ui.session.Session;
import flashover.ui.tables.CityFireView;
import flashover.ui.tables.RulesView;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What can be done to the encounter as a whole. */
record SceneActions(Session session, CityFireView city) {
    SceneActions(Session session) {
        this(session, new CityFireView(session));
    }
    /** Space: starts the encounter, or begins the next turn or, with no creatures, the next round. It never rolls anyone's die. */
    Action next() {
        return play(
                        "Next turn",
                        () -> session.encounter().townOnTable()
                                ? new CityCommand.NextHour()
                                : !playing()
                                        ? new TurnCommand.Start()
                                        : session.encounter().creatures().isEmpty()
                                                ? new TurnCommand.NextRound()
                                                : new TurnCommand.Next())
                .on("Space")
                .when(() -> session.game().question() == null);
    }

    Action undo() {
        return Action.of("Undo", session.history()::undo)
                .on("Shortcut+Z")
                .when(() -> session.history().canUndo() || session.encounter().round() > 0);
    }

    Action redo() {
        return Action.of("Redo", session.history()::redo).on("Shortcut+Shift+Z").when(session.history()::canRedo);
    }

    Action settings() {
        return Action.of("Encounter settings…", () -> SettingsForm.open(session))
                .on("Shortcut+Comma");
    }

    Action clocks() {
        return Action.of("The building's clocks…", () -> ClockForms.clocks(session))
                .on("Shortcut+K");
    }

    List<Action> turns() {
        return List.of(
                next(),
                play("Next round", TurnCommand.NextRound::new).on("Shortcut+R").when(this::playing),
                Action.of("Skip time…", () -> ClockForms.passTime(session))
                        .on("Shortcut+T")
                        .when(this::playing),
                play("End the encounter", TurnCommand.End::new).on("Shortcut+E").when(this::playing));
    }

    List<Action> fire() {
        return List.of(
                setAlight(),
                Action.of("Already burning…", () -> ClockForms.passTime(session))
                        .when(() -> alight() && !playing()),
                clocks(),
                new StreetActions(session).wind(),
                play("Engulf now", () -> new FireCommand.Engulf(null))
                        .on("Shortcut+G")
                        .when(() -> anyShortOf(Structure.Stage.ENGULFED)),
                play("Collapse now", () -> new BuildingCommand.Collapse(null))
                        .on("Shortcut+Shift+G")
                        .when(() -> anyShortOf(Structure.Stage.COLLAPSED)),
                Action.of("Summon a danger…", () -> SceneForms.summon(session))
                        .on("Shortcut+U")
                        .when(this::alight),
                play("Put out all fire and smoke", () -> new FireCommand.ClearFire(Area.NONE))
                        .when(() ->
                                alight() || !session.encounter().smoke().all().isEmpty()));
    }

    List<Action> events() {
        return List.of(
                play("Roll an event now", () -> new TableCommand.CallEvent(null, null, null))
                        .on("Shortcut+B"),
                Action.of("Pick an event…", () -> SceneForms.event(session)).on("Shortcut+Shift+B"),
                Action.toggle(
                        "An event every round",
                        () -> Objects.equals(
                                session.encounter().settings().pace().eventOn(), 1),
                        on -> session.configure(it -> on
                                ? it.withPace(it.pace().withEventOn(1)).switched(Settings.Part.EVENTS, true)
                                : it.withPace(usualEvents(it.pace())))));
    }

    List<Action> tables() {
        return List.of(
                Action.of("Roll dice…", () -> RulesView.diceBox(session)).on("Shortcut+D"),
                Action.of("The rules in force…", () -> RulesView.open(session)).on("Shortcut+Shift+R"));
    }

    /** Whether any of the structures that hold fire has yet to reach this stage. With none burning, any at all. */
    private boolean anyShortOf(Structure.Stage stage) {
        List<Structure> burning = Structures.burning(session.encounter());
        return (burning.isEmpty() ? session.encounter().structures() : burning)
                .stream().anyMatch(it -> it.stage().compareTo(stage) < 0);
    }

    /** As often as the preset has them, if this pace is one in all else. */
    private Pace usualEvents(Pace pace) {
        return session.rules().paces().stream()
                .map(Pace.Preset::pace)
                .filter(it -> it.withEventOn(pace.eventOn()).equals(pace))
                .findFirst()
                .orElse(pace.withEventOn(null));
    }

    Action cityFire() {
        return Action.of("City fire…", city::open).on("Shortcut+Shift+F").when(() -> !session.replaying());
    }

    /** Those that the Now card offers when they are the obvious next thing, and the card is not about a creature. */
    List<Action> offers() {
        return Stream.of(
                        cityFire()
                                .when(() -> alight()
                                        && session.encounter().city() == null
                                        && (session.encounter().building().stage() == Structure.Stage.COLLAPSED
                                                || session.encounter().turn().phase() == Turn.Phase.ENDED)),
                        setAlight()
                                .when(() -> !alight()
                                        && session.encounter().round() == 0
                                        && session.encounter().hazards().isEmpty()),
                        settings().when(() -> !playing()))
                .map(action -> action.offeredIf(() -> session.selection().focus() == null))
                .toList();
    }

    private Action setAlight() {
        return Action.of("Set alight…", () -> SceneForms.setAlight(session)).on("Shortcut+L");
    }

    private boolean playing() {
        return session.game().encounter().turn().playing()
                && !session.encounter().townOnTable();
    }

    private boolean alight() {
        return session.encounter().fire().alight();
    }

    private Action play(String label, Supplier<Command> command) {
        return Action.of(label, () -> session.play(command.get()));
    }
}
