package flashover.ui.hazard;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.flow.Flow;
import flashover.grid.Height;
import flashover.rules.Condition;
import flashover.rules.ConditionRule;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import flashover.ui.kit.DamageFields;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A field for each of a hazard's traits. */
final class TraitFields {
    private final HazardTraits start;
    private final TextField name;
    private final ComboBox<HazardTraits.Look> look;
    private final ComboBox<Flow.Kind> flow;
    private final TextField width;
    private final TextField length;
    private final TextField radius;
    private final TextField height;
    private final TextField bonus;
    private final TextField speed;
    private final TextField surge;
    private final DamageFields harm = new DamageFields("Save");
    private final ComboBox<Outcome> failure;
    private final TextField rounds;
    private final TextField after;
    private final ComboBox<HazardTraits.Unit> unit;
    private final TextField remains;
    private final TextField depth;
    private final TextField swim;
    private final CheckBox carried;
    private final CheckBox sides;
    private final CheckBox keepsWidth;
    private final CheckBox rigid;
    private final TextField tail;
    private final TextField rise;
    private final ComboBox<Optional<HazardTraits.Leaves>> leaves;
    private final ComboBox<Optional<HazardTraits.DamageOnSave>> passing;
    private final CheckBox arrival;
    private final CheckBox stops;
    private final CheckBox destroys;

    /** One choice for what a failed save brings, whether a kind of its own or a plain condition. */
    private record Outcome(
            HazardTraits.@Nullable Failure failure,
            @Nullable Condition condition) {}

    TraitFields(Rules rules, HazardTraits traits) {
        start = traits;
        HazardTraits.Contact effect = traits.effect();
        HazardTraits.Remains left = traits.ending().remains();
        name = Ui.field("Name", traits.name(), 12);
        look = Form.choice("Look", List.of(HazardTraits.Look.values()), traits.look(), Names::title);
        flow = Form.choice("Flow", List.of(Flow.Kind.values()), traits.flow(), Names::title);
        height = Ui.withTooltip(Ui.field("Height, ft", traits.height().toString(), 4), "In feet, or type infinite");
        speed = Form.number("Speed, ft", traits.speed(), "");
        surge = Form.number("Surges on", traits.surge(), "");
        bonus = Form.number("Init. bonus", traits.initiativeBonus(), "");
        width = Form.number("Origin width, ft", traits.source().width(), "");
        length = Form.number("Origin length, ft", traits.source().length(), "");
        radius = Form.number("Or radius, ft", traits.source().radius(), "");
        harm.fill(effect.damage(), effect.type(), effect.save());
        List<Outcome> outcomes = Stream.concat(
                        Stream.of(
                                        HazardTraits.Failure.SWEPT,
                                        HazardTraits.Failure.HELD,
                                        HazardTraits.Failure.MADNESS,
                                        null)
                                .map(kind -> new Outcome(kind, null)),
                        rules.conditions().stream()
                                .map(ConditionRule::condition)
                                .filter(it -> !Condition.KEPT_BY_THE_RULES.contains(it))
                                .map(it -> new Outcome(HazardTraits.Failure.CONDITION, it)))
                .toList();
        failure = Form.choice(
                "Failing it",
                outcomes,
                new Outcome(effect.save() == null ? HazardTraits.Failure.SWEPT : effect.failure(), effect.condition()),
                it -> it.condition() == null
                        ? it.failure() == null ? "Only the damage" : Names.title(it.failure())
                        : rules.condition(it.condition()).name());
        rounds = Form.number("Lasts, rounds", effect.rounds(), "");
        after = Ui.field("Ends after", Objects.toString(traits.ending().after(), ""), 4);
        after.setPromptText("never");
        unit = Form.choice(
                "Unit", List.of(HazardTraits.Unit.values()), traits.ending().unit(), Names::title);
        remains = Ui.field("Remains deal", left == null ? "" : left.damage().toString(), 4);
        remains.setPromptText("none");
        depth = Form.number("Remains, ft deep", left == null ? null : left.height(), "0");
        swim = Form.number("Swim DC", effect.swimDc(), "");
        carried = Form.tick("Hurts only those it carries", effect.onlyWhenCarried());
        sides = Form.tick("Floods side passages", traits.floodsSides());
        keepsWidth = Ui.withTooltip(
                Form.tick("Keeps its width", traits.keepsWidth()),
                "It stays as wide as its origin, instead of filling the passage");
        rigid = Ui.withTooltip(
                Form.tick("One piece", traits.rigid()),
                "It never narrows or splits, and turns only where there is one way on");
        tail = Ui.withTooltip(
                Form.number("Length, ft", traits.length(), "endless"), "Its tail clears this far behind its front");
        rise = Form.number("Rises, ft", traits.rise(), "1");
        leaves = Form.optionalChoice(
                "Leaves", List.of(HazardTraits.Leaves.values()), "Nothing", it -> StringUtils.capitalize(it.words()));
        leaves.setValue(Optional.ofNullable(traits.leaves()));
        passing = Form.optionalChoice(
                "Passing it",
                List.of(HazardTraits.DamageOnSave.values()),
                "Full damage",
                it -> it == HazardTraits.DamageOnSave.HALF ? "Half damage" : "No damage");
        passing.setValue(Optional.ofNullable(effect.damageOnSave()));
        arrival = Form.tick("Hurts only as it arrives", effect.onlyOnArrival());
        stops = Form.tick("Ends where it stops", traits.ending().whenStopped());
        destroys = Form.tick("Destroys furniture", traits.ending().destroys() != null);
        flow.valueProperty().subscribe(this::enableForFlow);
        keepsWidth.selectedProperty().subscribe(this::enableForFlow);
        enableForFlow();
    }

    /** Only the traits that mean something for this kind of flow can be changed. */
    private void enableForFlow() {
        boolean direct = flow.getValue().hasHeading();
        keepsWidth.setDisable(!direct);
        tail.setDisable(!direct);
        rigid.setDisable(!direct || !keepsWidth.isSelected());
        sides.setDisable(!direct || keepsWidth.isSelected());
        rise.setDisable(flow.getValue() != Flow.Kind.RISING);
    }

    /** A hazard on the map has its origin already, so only one that is yet to be placed is {@code sized}. */
    Form form(boolean sized) {
        return Ui.styled(new Form(), "wider")
                .fields(List.of(name, look, flow, tail, rise))
                .fields(Lists.concat(
                        List.of(height, speed, surge, bonus), sized ? List.of(width, length, radius) : List.of()))
                .row(keepsWidth, rigid, sides)
                .fields(Lists.concat(harm.controls(), List.of(swim)))
                .fields(List.of(passing, failure, rounds))
                .row(carried, arrival)
                .fields(List.of(after, unit, leaves, remains, depth))
                .row(stops, destroys);
    }

    /** Throws IllegalArgumentException while a field is wrong. */
    HazardTraits traits() {
        HazardTraits.Contact effect = new HazardTraits.Contact(
                harm.damage(),
                harm.type(),
                carried.isSelected(),
                arrival.isSelected(),
                harm.save(),
                harm.save() == null ? null : passing.getValue().orElse(null),
                failure.getValue().failure(),
                failure.getValue().condition(),
                Form.optional(rounds),
                start.effect().spares(),
                Form.optional(swim),
                start.effect().effects());
        Dice lingering = Form.dice(remains);
        HazardTraits.Remains was = start.ending().remains();
        HazardTraits.Remains left = lingering == null
                ? null
                : new HazardTraits.Remains(
                        was == null ? "What " + name.getText().strip() + " left" : was.name(),
                        requireNonNullElse(Form.optional(depth), 0),
                        lingering);
        return new HazardTraits(
                name.getText(),
                look.getValue(),
                flow.getValue(),
                new HazardTraits.Source(Form.optional(width), Form.optional(length), Form.optional(radius)),
                Height.parse(height.getText()),
                Form.required(bonus),
                Form.required(speed),
                Form.required(surge),
                effect,
                new HazardTraits.Ending(
                        Form.dice(after),
                        unit.getValue(),
                        stops.isSelected(),
                        destroys.isSelected()
                                ? requireNonNullElse(start.ending().destroys(), "Unattended objects")
                                : null,
                        left),
                start.cue(),
                sides.isSelected(),
                !keepsWidth.isDisable() && keepsWidth.isSelected(),
                rigid.isSelected(),
                tail.isDisable() ? null : Form.optional(tail),
                rise.isDisable() ? null : Form.optional(rise),
                leaves.getValue().orElse(null));
    }
}
