package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Settings;
import flashover.grid.Square;
import flashover.play.HealthCommand;
import flashover.play.RosterCommand;
import flashover.rules.Condition;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.storage.Scenes;
import flashover.ui.session.Session;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TokenJourneyTest extends Journey {
    @BeforeEach
    void start() throws IOException {
        BufferedImage magenta = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        magenta.setRGB(0, 0, 0xff00ff);
        ImageIO.write(magenta, "png", home.resolve("portrait.png").toFile());
        newRoomWithGoblins();
    }

    private void newRoomWithGoblins() {
        gm.interact(() -> {
            Session session = gm.session();
            session.navigation().openNew(() -> Scenes.quickRoom(40, 30, 1, 7));
            Sheet goblin = session.rules().bestiary().find("goblin").sheet();
            session.play(new RosterCommand.Add(goblin, new Square(4, 3), 18, null, 3, true));
            session.play(new RosterCommand.Add(Sheet.of("Ayla"), new Square(1, 1), 3, null, null, false));
        });
        gm.keys(KeyCode.V);
    }

    private boolean magentaAt(String square) {
        Color colour = gm.colourAt(square);
        return colour.getRed() > 0.9 && colour.getBlue() > 0.9 && colour.getGreen() < 0.1;
    }

    @Test
    void aPortraitChosenOnTheFormIsDrawnAndTheNextEncountersGoblinsHaveIt() {
        assertThat(magentaAt("E4")).isFalse();
        gm.click("E4").keys(KeyCode.E).choose("Portrait…");
        gm.until(() -> gm.sees().contains("Remove portrait")).choose("Save");
        gm.until(() -> magentaAt("E4"));
        newRoomWithGoblins();
        assertThat(gm.encounter().creatures())
                .allMatch(it -> (it.sheet().portrait() != null) == (it.side() == Side.ENEMY));
    }

    @Test
    void theDeadFoldIntoOneRowAndOnlyAMonsterIsOfferedItsTurn() {
        gm.interact(() -> gm.session().configure(it -> it.withDice(Settings.DiceMode.APP)));
        gm.keys(KeyCode.SPACE).interact(() -> {
            gm.session().play(HealthCommand.SetCondition.adding("Goblin 2", Condition.DEAD));
            gm.session().play(HealthCommand.SetCondition.adding("Goblin 3", Condition.DEAD));
        });
        assertThat(gm.settle().sees()).contains("2 dead", "Play its turn");
        int folded = gm.lookup(".initiative-row").queryAll().size();
        gm.clickOn("2 dead");
        assertThat(gm.settle().lookup(".initiative-row").queryAll()).hasSize(folded + 2);
        assertThat(gm.click("B2").sees()).doesNotContain("Play its turn");
    }
}
