package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.encounter.Structure;
import flashover.storage.Table;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class StreetJourneyTest extends Journey {
    @Test
    void aBucketLineSavesTheHouseDownwind() {
        Encounter lane = Table.on("", ",,,,,,,,,,", ",..,,,,..,", ",..,,,,..,", ",,,,,,,,,,")
                .add("Neighbours", "F4", 25, "'hp': 4, 'crowd': 50, 'side': 'ally'")
                .encounter()
                .with(Settings.FOR_THE_TABLE.withDice(Settings.DiceMode.APP).switched(Settings.Part.EVENTS, false));
        gm.interact(() -> gm.session().navigation().openNew(() -> lane));
        gm.until(() -> gm.encounter().find("Neighbours") != null)
                .choose("Ignite")
                .click("B2");
        assertThat(gm.sees()).contains("The building at B2: Engulfed in");

        gm.choose("The wind…").choose("To the east").choose("Strong").keys(KeyCode.ESCAPE);
        gm.chord(KeyCode.SHORTCUT, KeyCode.G).keys(KeyCode.SPACE).choose("Form a bucket line");
        assertThat(gm.sees()).contains("Neighbours soak the building at H2");

        gm.keys(KeyCode.SPACE, KeyCode.SPACE, KeyCode.SPACE).chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.G);
        assertThat(gm.encounter().structures())
                .extracting(Structure::stage)
                .containsExactly(Structure.Stage.COLLAPSED, Structure.Stage.STANDING);
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.E).sees())
                .contains("The building at B2 collapsed.", "1 building never caught.");
    }
}
