package flashover.ui.hazard;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Hazard;
import flashover.play.HazardCommand;
import flashover.ui.kit.Action;
import flashover.ui.map.MapView;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What can be done about the hazards on the map. Each action takes the first hazard that it suits. */
public record HazardActions(Session session, HazardForms forms, MapView map) {
    /** For the Now card. */
    public List<Action> offers() {
        return List.of(
                about(
                                "Trigger a hazard",
                                "Trigger ",
                                this::armed,
                                it -> session.play(new HazardCommand.SetOff(it.name())))
                        .on("Shortcut+H"),
                about(
                        "Damage a trigger",
                        "Damage what holds ",
                        it -> waits(it, Hazard.Trigger.Kind.DAMAGE),
                        forms::strike),
                about(
                        "Try a trigger's check",
                        "Try to set off ",
                        it -> waits(it, Hazard.Trigger.Kind.CHECK) && session.focus() != null,
                        this::attempt));
    }

    public List<Action> all() {
        return Lists.concat(
                offers(),
                List.of(
                        about("Edit a hazard…", "Edit ", it -> it.stage() != Hazard.Stage.ENDED, forms::edit)
                                .on("Shortcut+Shift+H"),
                        Action.of("Strong wind everywhere", () -> session.play(new HazardCommand.Gale()))
                                .when(() -> first(Hazard::mist).isPresent())));
    }

    /** For one hazard's row. */
    public List<Action> of(Hazard hazard) {
        return List.of(
                Action.of("Trigger", () -> session.play(new HazardCommand.SetOff(hazard.name())))
                        .when(() -> armed(hazard)),
                Action.of("Damage what holds it…", () -> forms.strike(hazard))
                        .when(() -> waits(hazard, Hazard.Trigger.Kind.DAMAGE)),
                Action.of("Try its check", () -> attempt(hazard))
                        .when(() -> waits(hazard, Hazard.Trigger.Kind.CHECK) && session.focus() != null),
                Action.of("Move its origin", () -> {
                            map.take(new MoveTool(session, hazard));
                            map.requestFocus();
                        })
                        .when(() -> !hazard.appeared()),
                Action.of("Edit…", () -> forms.edit(hazard)),
                Action.of("End it now", () -> session.play(new HazardCommand.EndHazard(hazard.name())))
                        .when(hazard::inOrder),
                Action.of("Remove", () -> session.play(new HazardCommand.RemoveHazard(hazard.name()))));
    }

    private void attempt(Hazard hazard) {
        session.play(new HazardCommand.Attempt(
                hazard.name(), requireNonNull(session.focus()).name()));
    }

    private boolean armed(Hazard hazard) {
        return hazard.stage() == Hazard.Stage.ARMED;
    }

    private boolean waits(Hazard hazard, Hazard.Trigger.Kind kind) {
        return armed(hazard) && hazard.trigger().kind() == kind;
    }

    private Optional<Hazard> first(Predicate<Hazard> test) {
        return session.encounter().hazards().stream().filter(test).findFirst();
    }

    private Action about(String label, String verb, Predicate<Hazard> test, Consumer<Hazard> effect) {
        return Action.of(label, () -> first(test).ifPresent(effect))
                .when(() -> first(test).isPresent())
                .worded(() -> verb + Names.isolated(first(test).orElseThrow().name()));
    }
}
