package flashover.ui.forecast;

import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.forecast.EscapeOdds;
import flashover.forecast.Forecast;
import flashover.forecast.HeatMap;
import flashover.narration.Percent;
import flashover.narration.Words;
import flashover.ui.kit.Ui;
import java.util.Locale;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Background;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;

/** The heat map's slider and legend, and how far the forecast has got. */
final class HeatBar extends FlowPane {
    private static final int MOST_BUILDINGS = 3;

    private final Label progress = Ui.label("", "caption");

    private final Label catching = Ui.label("", "caption");
    private final IntegerProperty round;

    HeatBar(IntegerProperty round) {
        this.round = round;
        Ui.styled(this, "heat-bar");
        Slider slider = new Slider(1, HeatMap.ROUNDS, round.get());
        slider.setAccessibleText("Rounds ahead");
        slider.setBlockIncrement(1);
        slider.setMajorTickUnit(1);
        slider.setMinorTickCount(0);
        slider.setSnapToTicks(true);
        slider.valueProperty().subscribe(value -> round.set((int) Math.round(value.doubleValue())));
        Label within = Ui.whole(Ui.label("", "lead", "within"));
        round.subscribe(rounds -> {
            within.setText("Reached within " + Words.count(rounds.intValue(), "round"));
            if (!slider.isValueChanging()) {
                slider.setValue(rounds.intValue());
            }
        });
        HBox legend = Ui.row("legend");
        for (HeatBand band : HeatBand.values()) {
            Label swatch = Ui.whole(Ui.label(band.range(), "swatch"));
            swatch.setBackground(Background.fill(band.solid()));
            swatch.textFillProperty().bind(new SimpleObjectProperty<>(band.text()));
            legend.getChildren().add(swatch);
        }
        getChildren()
                .addAll(
                        within,
                        Ui.withTooltip(
                                slider,
                                "The chance that fire or a hazard has reached each square by then. The , and . keys move it."),
                        legend,
                        progress,
                        catching);
    }

    /** The buildings that have no fire yet and are likeliest to catch. */
    void showCatching(ForecastUpdater feed, Encounter encounter) {
        HeatMap heat = feed.heat();
        Ui.fill(
                catching,
                heat == null || !encounter.fire().alight()
                        ? ""
                        : Words.joinWithDots(heat.catching(encounter, round.get()).stream()
                                .limit(MOST_BUILDINGS)
                                .map(it ->
                                        Names.isolated(it.structure().title()) + " catches: " + Percent.of(it.chance()))
                                .toList()));
    }

    void show(ForecastUpdater feed) {
        Forecast forecast = feed.forecast();
        EscapeOdds odds = feed.odds();
        int futures = odds == null ? 0 : odds.futures();
        progress.setText(
                forecast != null && forecast.finished()
                        ? String.format(Locale.ROOT, "%,d futures", futures)
                        : futures == 0 || futures == Forecast.FUTURES
                                ? "Working…"
                                : String.format(Locale.ROOT, "%,d so far…", futures));
    }
}
