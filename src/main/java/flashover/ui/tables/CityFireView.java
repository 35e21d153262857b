package flashover.ui.tables;

import static java.util.Objects.requireNonNullElse;

import flashover.cityfire.CityFire;
import flashover.encounter.Answer;
import flashover.encounter.Entry;
import flashover.encounter.Log;
import flashover.encounter.Purpose;
import flashover.encounter.RollKey;
import flashover.narration.Words;
import flashover.play.TableCommand;
import flashover.rules.Bounds;
import flashover.rules.City;
import flashover.rules.Rules;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Builds a city fire's modifier, shows the exact odds, rolls it into the log, and steps through its hours. */
public final class CityFireView {
    private static final double TALLEST_BAR = 4.5;

    private final Session session;
    private final Rules rules;
    private final Form form = Ui.styled(new Form(), "wider");
    private final List<ComboBox<City.Choice>> factors;
    private final TextField other = Form.number("Anything else", null, "0");
    private final TextField dice = Ui.field("Your dice, if you roll them", "", 8);
    private final CheckBox escalates = Form.tick("It only escalates", false);
    private final Label total = Ui.label("", "headline");
    private final HBox chart = Ui.styled(new HBox(), "odds");

    private CityFireView(Session session) {
        this.session = session;
        rules = session.rules();
        factors = rules.cityFactors().stream()
                .map(factor -> Form.choice(
                        factor.name(),
                        factor.choices(),
                        factor.choices().get(0),
                        it -> it.name() + (it.modifier() == 0 ? "" : " " + Words.signed(it.modifier()))))
                .toList();
    }

    public static void open(Session session) {
        session.panels().show("City fire", new CityFireView(session).build());
    }

    private Form build() {
        dice.setPromptText("such as 8, 9, 4");
        Ui.tipped(
                escalates,
                "Keep rolling while each die beats the last, and let the highest stand. Otherwise the last of up to three dice stands.");
        Runnable redraw = () -> form.attempt(this::drawOdds);
        factors.forEach(box -> box.valueProperty().subscribe(redraw));
        other.textProperty().subscribe(redraw);
        escalates.selectedProperty().subscribe(redraw);
        drawOdds();
        return form.fields(factors)
                .row(Form.captioned(other), Form.captioned(dice), escalates)
                .row(total)
                .row(Ui.grown(chart))
                .submit("Let it burn", this::roll);
    }

    private CityFire fire() {
        int typed = other.getText().strip().equals("-") ? 0 : requireNonNullElse(Form.optional(other), 0);
        int sum = typed
                + factors.stream().mapToInt(box -> box.getValue().modifier()).sum();
        return new CityFire(
                rules, Math.max(rules.cityFire().leastModifier(), Math.min(0, sum)), escalates.isSelected());
    }

    private void drawOdds() {
        CityFire fire = fire();
        List<Double> chances = fire.odds().chances();
        double most = Collections.max(chances);
        total.setText("Modifier " + (fire.modifier() == 0 ? "0" : Words.signed(fire.modifier()))
                + ": the odds of each result");
        chart.getChildren().clear();
        for (int i = 0; i < chances.size(); i++) {
            Region bar = Ui.styled(new Region(), "odds-bar");
            bar.setPrefHeight(1
                    + chances.get(i)
                            / most
                            * TALLEST_BAR
                            * 2
                            * session.preferences().get().textSize());
            Label result = Ui.tipped(
                    Ui.label(Integer.toString(i + 1), "name"),
                    rules.cityResults().get(i).name());
            chart.getChildren()
                    .add(Ui.grown(Ui.column(
                            "odds-column",
                            Ui.label(String.format(Locale.ROOT, "%.1f%%", 100 * chances.get(i)), "muted", "small"),
                            bar,
                            result)));
        }
    }

    /** Typed dice are used in order, and any more that are needed are rolled. */
    private void roll() {
        CityFire fire = fire();
        List<Integer> faces = new ArrayList<>();
        Map<RollKey, Answer> answers = new HashMap<>();
        for (String typed : Pattern.compile("[\\s,;]+")
                .splitAsStream(dice.getText())
                .filter(word -> !word.isEmpty())
                .toList()) {
            if (!typed.matches("\\d{1,4}") || !fire.goesOn(faces)) {
                throw new IllegalArgumentException(
                        typed.matches("\\d+")
                                ? "the fire is settled before the " + typed
                                : '"' + typed + "\" is not a die's face");
            }
            Bounds.check("a die", Integer.valueOf(typed), 1, fire.die().highest());
            faces.add(Integer.valueOf(typed));
        }
        for (int i = 0; i <= fire.die().highest(); i++) {
            answers.put(
                    RollKey.inOrder(Purpose.CITY_FIRE, "", i),
                    i < faces.size() ? Answer.faces(faces.get(i)) : Answer.ROLL);
        }
        if (session.play(new TableCommand.BurnCity(fire.modifier(), fire.onlyEscalates()), answers)) {
            Log log = session.encounter().log();
            session.panels().show("City fire", hours(log.get(log.size() - 1)));
        }
    }

    /** The fire climbs one result an hour, and is out after as many hours as its result. */
    private Form hours(Entry entry) {
        int result = entry.amount();
        Town town = new Town(51.5 * session.preferences().get().textSize());
        Label heading = Ui.label("", "headline");
        Label text = Ui.paragraph("", "brief", "city-text");
        Label aside = Ui.paragraph("", "muted");
        IntegerProperty hour = new SimpleIntegerProperty(1);
        IntUnaryOperator buildings = level -> level < 1
                ? 0
                : rules.cityResults().get(Math.min(result, level) - 1).buildings();
        hour.subscribe(value -> {
            int now = value.intValue();
            City.Result stage = rules.cityResults().get(Math.min(result, now) - 1);
            boolean over = now > result;
            town.show(
                    over
                            ? buildings.applyAsInt(result)
                            : Math.min(buildings.applyAsInt(now) - 1, buildings.applyAsInt(now - 2)),
                    buildings.applyAsInt(now));
            heading.setText(
                    over ? "It is out. Result " + result + ": " + stage.name() : "Hour " + now + " of " + result);
            text.setText(over || now == result ? stage.text() : requireNonNullElse(stage.during(), stage.text()));
            aside.setText(
                    over
                            ? requireNonNullElse(stage.arson(), "No sign is left of how it began.")
                            : now <= entry.rolls().size()
                                    ? "Its ferocity this hour: "
                                            + Math.max(
                                                    1,
                                                    entry.rolls().get(now - 1).total())
                                    : "");
        });
        Form hours = Ui.styled(new Form(), "wider")
                .row(heading)
                .row(town)
                .row(text)
                .row(aside)
                .submit(
                        "Next hour",
                        () -> {
                            if (hour.get() > result) {
                                session.panels().close();
                            }
                            hour.set(Math.min(result + 1, hour.get() + 1));
                        },
                        Ui.button("Back", () -> hour.set(Math.max(1, hour.get() - 1))),
                        Ui.button("To the end", () -> hour.set(result + 1)));
        hour.subscribe(now -> hours.submitAs(now.intValue() > result ? "Close" : "Next hour"));
        return hours;
    }
}
