package flashover.ui.hazard;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Hazard;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.play.HazardCommand;
import flashover.rules.Ability;
import flashover.rules.HazardTraits;
import flashover.storage.OwnHazards;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** The forms for a hazard, and the list of kinds that they can add to. */
public final class HazardForms {
    private final Session session;
    private final ObservableList<HazardTraits> kinds = FXCollections.observableArrayList();

    private List<HazardTraits.Preset> loaded = List.of();

    public HazardForms(Session session) {
        this.session = session;
    }

    /** Those of the rules in force, and any kept since they were loaded. */
    ObservableList<HazardTraits> kinds() {
        if (!session.rules().hazards().equals(loaded)) {
            loaded = session.rules().hazards();
            kinds.setAll(loaded.stream().map(HazardTraits.Preset::traits).toList());
        }
        return kinds;
    }

    /** Changes a kind before it is placed. */
    void draft(HazardTraits traits, Consumer<HazardTraits> use) {
        TraitFields fields = new TraitFields(session.rules(), traits);
        Form form = fields.form(true);
        session.offer(
                "The hazard's traits",
                form.submit(
                        "Use these",
                        () -> {
                            use.accept(fields.traits());
                            session.panels().close();
                        },
                        keeping(form, fields)));
    }

    public void edit(Hazard hazard) {
        TraitFields fields = new TraitFields(session.rules(), hazard.traits());
        Hazard.Trigger was = hazard.trigger();
        ComboBox<Hazard.Trigger.Kind> kind =
                Form.choice("Trigger", List.of(Hazard.Trigger.Kind.values()), was.kind(), Names::title);
        TextField detail = Ui.field(
                "",
                Stream.of(was.amount(), was.lever(), was.victim())
                        .filter(Objects::nonNull)
                        .map(String::valueOf)
                        .findFirst()
                        .orElse(""),
                7);
        ComboBox<Ability> ability = Form.choice(
                "Ability", List.of(Ability.values()), requireNonNullElse(was.ability(), Ability.STR), Names::title);
        ComboBox<Direction> heading = Form.choice("Heading", Direction.STRAIGHT, hazard.heading(), Names::title);
        TextField delay = Form.number("Head start", hazard.course().delay(), "0");
        TextField initiative = Form.number("Initiative", hazard.course().initiative(), "roll");
        kind.valueProperty().subscribe(chosen -> {
            detail.setAccessibleText(
                    switch (chosen) {
                        case BUTTON -> "";
                        case DAMAGE -> "Damage needed";
                        case CHECK -> "Check DC";
                        case LEVER -> "Lever's square";
                        case DEATH -> "Whose death";
                    });
            detail.setDisable(chosen == Hazard.Trigger.Kind.BUTTON);
            ability.setDisable(chosen != Hazard.Trigger.Kind.CHECK);
        });
        boolean armed = hazard.stage() == Hazard.Stage.ARMED;
        Form form = fields.form(false)
                .fields(
                        armed
                                ? List.of(kind, detail, ability, heading, delay, initiative)
                                : hazard.running() ? List.of(initiative) : List.of(delay, initiative));
        if (armed && hazard.traits().cue() != null) {
            form.note("As published: " + hazard.traits().cue() + " A head start is in rounds.");
        }
        Button end =
                Ui.button(endLabel(hazard), () -> session.playAndClose(new HazardCommand.EndHazard(hazard.name())));
        Ui.show(end, hazard.inOrder());
        session.offer(
                hazard.name(),
                form.submit(
                        "Save",
                        () -> session.playAndClose(new HazardCommand.EditHazard(
                                hazard.name(),
                                fields.traits(),
                                heading.getValue(),
                                Form.touched(initiative) ? Form.optional(initiative) : null,
                                armed
                                                && (Form.touched(detail)
                                                        || kind.getValue() != was.kind()
                                                        || kind.getValue() == Hazard.Trigger.Kind.CHECK)
                                        ? trigger(kind.getValue(), detail, ability.getValue())
                                        : null,
                                Form.touched(delay) ? requireNonNullElse(Form.optional(delay), 0) : null)),
                        Ui.button(
                                "Remove",
                                () -> session.playAndClose(new HazardCommand.RemoveHazard(hazard.name())),
                                "danger",
                                "button-outlined"),
                        end,
                        keeping(form, fields)));
    }

    static String endLabel(Hazard hazard) {
        return hazard.rises() ? "Drain it" : "End it now";
    }

    void strike(Hazard hazard) {
        TextField amount = Form.number("Damage dealt", null, "");
        session.offer(
                "What holds back " + Names.isolated(hazard.name()),
                new Form()
                        .fields(List.of(amount))
                        .note("It can take " + hazard.trigger().amount() + " more.")
                        .submit(
                                "Deal it",
                                () -> session.playAndClose(
                                        new HazardCommand.Strike(hazard.name(), Form.required(amount)))));
    }

    private Hazard.Trigger trigger(Hazard.Trigger.Kind kind, TextField detail, Ability ability) {
        return switch (kind) {
            case BUTTON -> Hazard.Trigger.BUTTON;
            case DAMAGE -> new Hazard.Trigger(kind, Form.required(detail), null, null, null);
            case CHECK -> new Hazard.Trigger(kind, Form.required(detail), ability, null, null);
            case LEVER -> new Hazard.Trigger(kind, null, null, Square.parse(detail.getText()), null);
            case DEATH ->
                new Hazard.Trigger(
                        kind,
                        null,
                        null,
                        null,
                        Names.pick(
                                        detail.getText(),
                                        "creature",
                                        session.encounter().creatures(),
                                        Creature::name)
                                .name());
        };
    }

    private Button keeping(Form form, TraitFields fields) {
        return Ui.button(
                "Keep in my list",
                () -> form.attempt(() -> {
                    HazardTraits typed = fields.traits();
                    boolean builtIn = session.rules().hazards().stream()
                            .anyMatch(it -> !it.id().startsWith(OwnHazards.PREFIX)
                                    && it.traits().name().equalsIgnoreCase(typed.name()));
                    HazardTraits traits = builtIn ? typed.withName("My " + typed.name()) : typed;
                    session.notices().attempt(() -> {
                        session.rulesInForce()
                                .changeFolder(() -> session.home().ownHazards().keep(traits));
                        kinds.removeIf(kind -> kind.name().equalsIgnoreCase(traits.name()));
                        kinds.add(traits);
                        session.notices().say(Names.isolated(traits.name()) + " is now in the Hazard tool's list.");
                    });
                }));
    }
}
