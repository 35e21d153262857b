package flashover.ui.tables;

import static java.util.Objects.requireNonNullElse;

import flashover.cityfire.CityFire;
import flashover.encounter.Answer;
import flashover.encounter.Log;
import flashover.encounter.LogEntry;
import flashover.encounter.RollKey;
import flashover.encounter.RollPurpose;
import flashover.encounter.Settings;
import flashover.narration.Words;
import flashover.play.TableCommand;
import flashover.rules.CityFireRules;
import flashover.rules.Rules;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.apache.commons.lang3.StringUtils;

/** Builds a city fire's modifier, shows the exact odds, and rolls it into the log. */
final class CityForm {
    private final Session session;
    private final Rules rules;
    private final Consumer<LogEntry> rolled;
    private final Form form = Ui.styled(new Form(), "wider");
    private final List<ComboBox<CityFireRules.Choice>> factors;
    private final TextField other = Form.number("Your own modifier", null, "0");
    private final TextField dice;
    private final CheckBox escalates = Form.tick("It only escalates", false);
    private final Label total = Ui.label("", "headline");
    private final OddsChart chart = new OddsChart();

    CityForm(Session session, Consumer<LogEntry> rolled) {
        this.session = session;
        this.rolled = rolled;
        rules = session.rules();
        factors = CityFireView.factors(rules);
        dice = Ui.field("Your d" + rules.cityResults().size() + "s, in order", "", 16);
        dice.setPromptText("8, 9, 4, or leave it empty");
        Ui.withTooltip(other, "For anything else that helps, such as a canal close by: −1 or −2.");
        Ui.withTooltip(
                escalates,
                "Keep rolling while each die beats the last, and let the highest stand. Otherwise the last of up to three dice stands.");
        Runnable redraw = () -> form.attempt(this::drawOdds);
        factors.forEach(box -> box.valueProperty().subscribe(redraw));
        other.textProperty().subscribe(redraw);
        escalates.selectedProperty().subscribe(redraw);
        drawOdds();
        form.fields(factors)
                .row(Form.captioned(other), Form.captioned(dice), escalates)
                .row(total)
                .row(Ui.grown(chart))
                .submit("Let it burn", this::roll);
    }

    Rules rules() {
        return rules;
    }

    Form node() {
        return form;
    }

    private CityFire fire() {
        int typed = other.getText().strip().equals("-") ? 0 : requireNonNullElse(Form.optional(other), 0);
        int sum = typed
                + factors.stream().mapToInt(box -> box.getValue().modifier()).sum();
        return CityFire.capped(rules, sum, escalates.isSelected());
    }

    private void drawOdds() {
        CityFire fire = fire();
        total.setText("Modifier " + (fire.modifier() == 0 ? "0" : Words.signed(fire.modifier()))
                + ": the odds of each result");
        chart.show(rules, fire.odds().chances());
    }

    /** Typed dice are used in order, and any more that are needed are rolled, or asked for if every die is typed. */
    private void roll() {
        CityFire fire = fire();
        List<Integer> faces = new ArrayList<>();
        for (String typed : StringUtils.split(dice.getText(), " \t,;")) {
            if (!typed.matches("\\d{1,4}")) {
                throw new IllegalArgumentException('"' + typed + "\" is not a die's face");
            }
            faces.add(Integer.valueOf(typed));
        }
        fire.mustAllow(faces);
        Map<RollKey, Answer> answers = new HashMap<>();
        for (int i = 0; i < faces.size(); i++) {
            answers.put(key(i), Answer.faces(faces.get(i)));
        }
        if (session.encounter().settings().dice() != Settings.DiceMode.TYPED) {
            IntStream.rangeClosed(faces.size(), fire.die().highest()).forEach(i -> answers.put(key(i), Answer.ROLL));
        }
        int logged = session.encounter().log().size();
        TableCommand burn = new TableCommand.BurnCity(fire.modifier(), fire.onlyEscalates());
        if (session.play(burn, answers, () -> burned(logged)) && session.game().question() != null) {
            session.panels().close();
        }
    }

    /** A die that is skipped calls the fire off, and leaves nothing in the log. */
    private void burned(int loggedBefore) {
        Log log = session.encounter().log();
        if (log.size() > loggedBefore) {
            dice.clear();
            rolled.accept(log.get(log.size() - 1));
        }
    }

    private static RollKey key(int die) {
        return RollKey.inOrder(RollPurpose.CITY_FIRE, "", die);
    }
}
