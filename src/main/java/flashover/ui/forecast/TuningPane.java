package flashover.ui.forecast;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.dice.Dice;
import flashover.encounter.Hazard;
import flashover.forecast.Forecast;
import flashover.forecast.HazardSetting;
import flashover.grid.Square;
import flashover.play.HazardCommand;
import flashover.rules.HazardTraits;
import flashover.ui.hazard.MoveTool;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapView;
import flashover.ui.session.Session;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** What makes a scene fair, to be changed in prep: a hazard's speed, surge, head start, damage and place. Each change is a command. */
final class TuningPane extends VBox {
    private final Session session;
    private final ForecastUpdater feed;
    private final ComboBox<String> which = Form.choice("Hazard to tune", List.of(), "", Function.identity());
    private final NumberSpinner speed = new NumberSpinner("Speed", Square.FEET, HazardTraits.FASTEST, Square.FEET);
    private final NumberSpinner headStart = new NumberSpinner("Head start in rounds", 0, Hazard.LONGEST_HEAD_START, 1);
    private final ComboBox<Integer> surge = Form.choice("Surge", List.of(), 1, this::surgeWords);
    private final Button move;
    private final ComboBox<HazardSetting> setting =
            Form.choice("Odds by", List.of(), HazardSetting.SPEED, HazardSetting::label);
    private final OddsChips odds = new OddsChips(this::change);
    private final FlowPane oddsLine =
            line(Ui.row("tuned", Ui.whole(Ui.label("Party's odds by", "muted")), setting), odds);
    private final ChoiceListener choices = new ChoiceListener(this::show);

    TuningPane(Session session, MapView map, ForecastUpdater feed) {
        this.session = session;
        this.feed = feed;
        Ui.styled(this, "tuning");
        move = Ui.withTooltip(
                Ui.button(
                        "Move",
                        () -> {
                            map.take(new MoveTool(session, requireNonNull(feed.tuned())));
                            map.requestFocus();
                        },
                        "chip"),
                "Give the hazard another origin");
        getChildren()
                .addAll(
                        line(
                                Ui.row("tuned", which, Ui.whole(Ui.label("Speed", "muted")), speed),
                                Ui.row("tuned", surge),
                                Ui.row("tuned", Ui.whole(Ui.label("Head start", "muted")), headStart, move)),
                        oddsLine);
        choices.whenChosen(
                which.valueProperty(),
                name -> feed.tune(requireNonNull(feed.encounter().hazard(name))));
        choices.whenChosen(speed.valueProperty(), feet -> retune(it -> it.withSpeed(feet)));
        choices.whenChosen(surge.valueProperty(), face -> retune(it -> it.withSurge(face)));
        choices.whenChosen(
                headStart.valueProperty(), rounds -> changeTuned(it -> HazardSetting.HEAD_START.set(it, rounds)));
        choices.whenChosen(setting.valueProperty(), feed::vary);
    }

    /** In a narrow window it wraps between its groups. */
    private static FlowPane line(Node... groups) {
        return Ui.styled(new FlowPane(groups), "tuning-line");
    }

    void show() {
        Hazard hazard = feed.tuned();
        Ui.show(this, hazard != null);
        if (hazard != null) {
            choices.fill(() -> show(hazard));
        }
    }

    private void show(Hazard hazard) {
        Ui.show(oddsLine, !feed.encounter().party().isEmpty());
        ChoiceListener.offer(which, feed.tunable().stream().map(Hazard::name).toList(), hazard.name());
        speed.getValueFactory().setValue(hazard.traits().speed());
        ChoiceListener.offer(
                surge,
                IntStream.rangeClosed(1, never()).boxed().toList(),
                Math.min(never(), hazard.traits().surge()));
        move.setDisable(hazard.appeared());
        headStart.getValueFactory().setValue(hazard.course().delay());
        Forecast.Tuned tuned = requireNonNull(feed.varied());
        ChoiceListener.offer(
                setting, Lists.minus(List.of(HazardSetting.values()), it -> !it.appliesTo(hazard)), tuned.setting());
        odds.show(feed.forecast(), tuned);
    }

    private void retune(UnaryOperator<HazardTraits> change) {
        changeTuned(it -> it.withTraits(change.apply(it.traits())));
    }

    /** A field gives its number as it loses the keys, which may be because there is no longer a hazard to tune. */
    private void changeTuned(UnaryOperator<Hazard> change) {
        Hazard hazard = feed.tuned();
        if (hazard != null) {
            change(change.apply(hazard));
        }
    }

    private void change(Hazard changed) {
        session.play(new HazardCommand.EditHazard(
                changed.name(),
                changed.traits(),
                null,
                null,
                null,
                changed.course().delay()));
    }

    private int never() {
        Dice die = session.rules().outrun().surge();
        return Math.max(1, Math.min(99, die.highestTotal()) + 1);
    }

    private String surgeWords(int face) {
        return face >= never() ? "No surge" : "Surge " + face + (face == never() - 1 ? "" : "+");
    }
}
