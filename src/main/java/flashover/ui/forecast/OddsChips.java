package flashover.ui.forecast;

import flashover.common.Names;
import flashover.encounter.Hazard;
import flashover.forecast.Forecast;
import flashover.forecast.HazardSetting;
import flashover.narration.Percent;
import flashover.narration.Words;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The chance that everyone gets out with a hazard's speed, head start or damage a little different. A click takes that value. */
final class OddsChips extends HBox {
    private final NodePool<Button> chips = new NodePool<>(this, () -> Ui.button("", () -> {}, "flat", "odds"));
    private final Consumer<Hazard> taking;

    OddsChips(Consumer<Hazard> taking) {
        this.taking = taking;
        Ui.styled(this, "row", "tuned", "odds-row");
    }

    void show(@Nullable Forecast forecast, Forecast.Tuned tuned) {
        HazardSetting setting = tuned.setting();
        List<Integer> values = setting.near(tuned.hazard());
        List<Button> shown = chips.show(values.size());
        for (int i = 0; i < values.size(); i++) {
            int value = values.get(i);
            Hazard changed = setting.set(tuned.hazard(), value);
            boolean own = value == setting.of(tuned.hazard());
            Double everyone = forecast == null ? null : forecast.everyoneAt().get(value);
            String chance =
                    everyone != null ? Percent.of(everyone) : forecast != null && forecast.finished() ? "–" : "…";
            String words = switch (setting) {
                case SPEED -> value + " ft";
                case HEAD_START -> Words.count(value, "round");
                case DAMAGE -> String.valueOf(changed.traits().effect().damage());
            };
            Button chip = shown.get(i);
            chip.setText(words + "\n" + chance);
            chip.setAccessibleText(Names.title(setting) + " " + value);
            chip.setOnAction(event -> {
                if (!own) {
                    taking.accept(changed);
                }
            });
            Ui.withTooltip(
                    chip,
                    "The chance that everyone gets out with a " + setting.label() + " of " + words + ": " + chance);
            Ui.mark(chip, "chosen", own);
        }
    }
}
