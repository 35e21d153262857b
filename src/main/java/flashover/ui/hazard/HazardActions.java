package flashover.ui.hazard;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.outrun.Grabbing;
import flashover.play.HazardCommand;
import flashover.play.TurnCommand;
import flashover.ui.kit.Action;
import flashover.ui.map.MapView;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What can be done about the hazards on the map. Each action takes the first hazard that it suits. */
public record HazardActions(Session session, HazardForms forms, MapView map) {
    /** The Now card has so many buttons for grabs. Any more come up as those are settled. */
    private static final int MOST_GRABS = 4;

    /** For the Now card. */
    public List<Action> offers() {
        return Lists.concat(IntStream.range(0, MOST_GRABS).mapToObj(this::grab).toList(), sceneOffers());
    }

    private List<Action> sceneOffers() {
        return List.of(
                about(
                                "Trigger a hazard",
                                "Trigger ",
                                this::armed,
                                it -> session.play(new HazardCommand.SetOff(it.name())))
                        .on("Shortcut+Shift+T"),
                about(
                        "Damage a trigger",
                        "Damage what holds ",
                        it -> waits(it, Hazard.Trigger.Kind.DAMAGE),
                        forms::strike),
                about(
                        "Try a trigger's check",
                        "Try to set off ",
                        it -> waits(it, Hazard.Trigger.Kind.CHECK)
                                && session.selection().focus() != null,
                        this::attempt),
                about("Drain the water", "Drain ", it -> it.running() && it.rises(), this::end)
                        .offeredIf(() -> onRisingWatersTurn()));
    }

    public List<Action> all() {
        return Lists.concat(
                sceneOffers(),
                List.of(
                        grab(0),
                        about("Skip time until a hazard ends", "Skip to the end of ", this::canWaitOut, this::waitOut),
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
                        .when(() -> waits(hazard, Hazard.Trigger.Kind.CHECK)
                                && session.selection().focus() != null),
                Action.of("Move its origin", () -> {
                            map.take(new MoveTool(session, hazard));
                            map.requestFocus();
                        })
                        .when(() -> !hazard.appeared()),
                Action.of("Edit…", () -> forms.edit(hazard)),
                Action.of("Skip time until it ends", () -> waitOut(hazard)).when(() -> canWaitOut(hazard)),
                Action.of(HazardForms.endLabel(hazard), () -> end(hazard)).when(hazard::inOrder),
                Action.of("Remove", () -> session.play(new HazardCommand.RemoveHazard(hazard.name()))));
    }

    /** One of the chances that the hazard's move has just given, by its place among them. */
    private Action grab(int place) {
        Supplier<List<Grabbing.Chance>> chances = () -> Grabbing.chances(session.rules(), session.encounter());
        return Action.of("Grab a swept friend", () -> {
                    Grabbing.Chance chance = chances.get().get(place);
                    session.play(new HazardCommand.Grab(
                            chance.ally().name(), chance.swept().name()));
                })
                .when(() -> chances.get().size() > place)
                .worded(() -> Names.isolated(chances.get().get(place).ally().name()) + " grabs "
                        + Names.isolated(chances.get().get(place).swept().name()));
    }

    private boolean onRisingWatersTurn() {
        InitiativeRow row = session.encounter().turn().row();
        return row != null && first(it -> row.isOf(it) && it.rises()).isPresent();
    }

    private boolean canWaitOut(Hazard hazard) {
        return session.encounter().turn().playing() && hazard.inOrder() && hazard.ends();
    }

    private void waitOut(Hazard hazard) {
        session.play(new TurnCommand.WaitOut(hazard.name()));
    }

    private void end(Hazard hazard) {
        session.play(new HazardCommand.EndHazard(hazard.name()));
    }

    private void attempt(Hazard hazard) {
        session.play(new HazardCommand.Attempt(
                hazard.name(), requireNonNull(session.selection().focus()).name()));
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
