package flashover.ui.forecast;

import flashover.forecast.Forecast;
import flashover.narration.Percent;
import flashover.ui.kit.NodePool;
import flashover.ui.kit.Ui;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The chance that everyone gets out at speeds near the hazard's own. A click takes that speed. */
final class SpeedChips extends HBox {
    private final NodePool<Button> chips = new NodePool<>(this, () -> Ui.button("", () -> {}, "flat", "speed"));
    private final IntConsumer taking;

    SpeedChips(IntConsumer taking) {
        this.taking = taking;
        Ui.styled(this, "row", "speeds");
        getChildren().add(Ui.whole(Ui.label("Party's odds\nby speed", "caption")));
    }

    void show(@Nullable Forecast forecast, int own) {
        List<Integer> speeds = Forecast.speedsNear(own);
        List<Button> shown = chips.show(speeds.size());
        for (int i = 0; i < speeds.size(); i++) {
            int feet = speeds.get(i);
            Double everyone =
                    forecast == null ? null : forecast.everyoneAtSpeed().get(feet);
            String chance =
                    everyone != null ? Percent.of(everyone) : forecast != null && forecast.finished() ? "–" : "…";
            Button chip = shown.get(i);
            chip.setText(feet + " ft\n" + chance);
            chip.setAccessibleText("Speed " + feet);
            chip.setOnAction(event -> {
                if (feet != own) {
                    taking.accept(feet);
                }
            });
            Ui.withTooltip(chip, "The chance that everyone gets out at speed " + feet + ": " + chance);
            Ui.mark(chip, "chosen", feet == own);
        }
    }
}
