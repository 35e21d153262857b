package flashover.ui.scene;

import static java.util.Objects.requireNonNull;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Settings;
import flashover.encounter.TimeOfDay;
import flashover.grid.Lamp;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.play.LightCommand;
import flashover.play.MapCommand;
import flashover.play.TurnCommand;
import flashover.rules.Condition;
import flashover.rules.LightRules;
import flashover.ui.kit.Action;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;

/** The GM's say over light: the time of day, dark rooms, lamps and torches. */
public record LightActions(Session session) {

    public List<Action> times() {
        return Stream.of(TimeOfDay.values())
                .map(time -> Action.of(Names.title(time), () -> setTime(time))
                        .tickedIf(() -> session.encounter().settings().timeOfDay() == time))
                .toList();
    }

    /** For the selected creature, or else the one whose turn it is. */
    public List<Action> carried() {
        List<Action> actions = new ArrayList<>();
        for (Condition kind : LightCommand.CarryLight.kinds(session.rules())) {
            actions.add(Action.toggle(
                            "Carries a "
                                    + session.rules().condition(kind).name().toLowerCase(Locale.ROOT),
                            () -> session.selection().focus() != null
                                    && requireNonNull(session.selection().focus())
                                            .has(kind),
                            lit -> session.play(new LightCommand.CarryLight(
                                    requireNonNull(session.selection().focus()).name(), lit ? kind : null)))
                    .when(() -> session.selection().focus() != null));
        }
        return actions;
    }

    /** What can be done about the light at one square of a room, and for any creature that stands there. */
    public Menu menu(Room room, Square square, @Nullable Creature bearer) {
        Menu menu = new Menu("Light");
        if (bearer != null) {
            carried().forEach(action -> menu.getItems().add(action.item()));
            menu.getItems().add(new SeparatorMenuItem());
        }
        Lamp lamp = session.encounter().board().extras().lampAt(square);
        for (LightRules.LampKind kind : session.rules().lamps()) {
            menu.getItems()
                    .add(Action.toggle(
                                    kind.name() + " here: " + Words.light(kind.light()),
                                    () -> lamp != null && lamp.light().equals(kind.light()),
                                    lit -> session.play(
                                            lit
                                                    ? new LightCommand.PlaceLamp(square, kind.id(), null)
                                                    : new LightCommand.RemoveLamp(square)))
                            .item());
        }
        if (lamp != null) {
            menu.getItems()
                    .add(Action.of("Remove this light", () -> session.play(new LightCommand.RemoveLamp(square)))
                            .item());
        }
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Action.toggle(
                                        Names.isolated(room.name()) + " is dark, even by day",
                                        room.label()::dark,
                                        dark -> session.play(MapCommand.LabelRoom.of(
                                                room.label().withDark(dark))))
                                .item());
        return menu;
    }

    private void setTime(TimeOfDay time) {
        Settings settings = session.encounter().settings();
        if (time != settings.timeOfDay()) {
            session.play(new TurnCommand.Configure(settings.withTime(time), null));
        }
    }
}
