package flashover.ui.tables;

import flashover.rules.CityFireRules;
import flashover.rules.Rules;
import flashover.ui.kit.Meter;
import flashover.ui.kit.Ui;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javafx.scene.layout.VBox;

/** The chance of each result of a city fire, as bars. */
public final class OddsChart extends VBox {
    public OddsChart() {
        Ui.styled(this, "odds");
    }

    public void show(Rules rules, List<Double> chances) {
        double most = Collections.max(chances);
        getChildren().clear();
        for (int i = 0; i < chances.size(); i++) {
            CityFireRules.Result result = rules.cityResults().get(i);
            Meter bar = Ui.grown(new Meter());
            bar.set(chances.get(i) / most);
            getChildren()
                    .add(Ui.row(
                            "odds-row",
                            Ui.label(Integer.toString(i + 1), "muted", "face"),
                            Ui.withTooltip(Ui.label(result.name(), "result"), result.text()),
                            bar,
                            Ui.label(String.format(Locale.ROOT, "%.1f%%", 100 * chances.get(i)), "muted", "chance")));
        }
    }
}
