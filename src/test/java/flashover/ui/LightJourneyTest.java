package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Square;
import flashover.storage.Table;
import java.util.Collections;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Nightfall, a lamp and a torch. */
class LightJourneyTest extends Journey {
    @Test
    void nightFallsAndALampAndATorchLightIt() {
        Table table = Table.on(
                        "'seed': 1", Collections.nCopies(6, ".".repeat(16)).toArray(String[]::new))
                .add("Ayla", "P3", 10, "'hp': 9");
        gm.interact(() -> gm.session().navigation().openNew(table::encounter));
        double byDay = gm.colourAt("B3").getBrightness();

        gm.choose("Time of day: day").choose("Night");
        double byNight = gm.colourAt("B3").getBrightness();
        assertThat(byNight).isLessThan(byDay);
        assertThat(gm.session().explanations().square(Square.parse("B3"), null)).contains("darkness");

        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.M)
                .choose("Light")
                .choose("Candle")
                .click("A3")
                .keys(KeyCode.ESCAPE);
        assertThat(gm.colourAt("B3").getBrightness()).isGreaterThan(byNight);

        gm.click("P3").choose("Creature").choose("Carries a torch");
        gm.restart();
        assertThat(gm.session().explanations().square(Square.parse("B3"), null)).contains("bright light");
        assertThat(gm.session().explanations().square(Square.parse("J3"), null)).contains("dim light");
    }
}
