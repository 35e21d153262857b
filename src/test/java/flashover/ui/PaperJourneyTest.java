package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Settings;
import flashover.play.TurnCommand;
import flashover.ui.session.Session;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PaperJourneyTest extends Journey {
    @BeforeEach
    void openTheTavern() {
        gm.choose("The Gilded Kettle");
    }

    @Test
    void theEndingBringsARecapThatIsSavedAsMarkdown() throws IOException {
        gm.keys(KeyCode.SPACE).enter("25").enter("12").enter("8").enter("5");
        Session session = gm.session();
        Settings settings = gm.encounter().settings();
        gm.interact(() -> {
            session.play(new TurnCommand.Configure(settings, "<b>*Inn*"));
        });
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.E).sees()).contains("WHO FELL", "WHAT BURNED", "still burning");
        gm.choose("Done");
        assertThat(gm.sees()).doesNotContain("WHAT BURNED");
        gm.choose("Recap…").choose("Save as Markdown…");
        assertThat(Files.readString(home.resolve("shared.md")))
                .startsWith("# \\<b\\>\\*Inn\\*\n")
                .contains("## What burned", "### Round 1", "- The encounter ends");
    }

    @Test
    void theMapIsSavedAtTrueSizeAndReplacesNothing() throws IOException {
        Path other = Files.writeString(home.resolve("shared"), "mine");
        gm.choose("File").choose("Print the map…").choose("Save as pictures…");
        gm.until(() -> gm.sees().contains(" pages to "));
        byte[] png = Files.readAllBytes(home.resolve("shared 2/Row 2, column 2.png"));
        int density = new String(png, StandardCharsets.ISO_8859_1).indexOf("pHYs") + 4;
        assertThat(ByteBuffer.wrap(png).getInt(density)).isEqualTo(5906);
        assertThat(other).hasContent("mine");
        gm.choose("File").choose("Print the scene's sheet…").choose("Save as pictures…");
        gm.until(() -> gm.sees().contains("Saved 1 page to "));
        BufferedImage sheet = ImageIO.read(home.resolve("shared.png").toFile());
        assertThat(sheet.getRGB(0, 0, 400, 125, null, 0, 400)).as("its title").contains(0xff000000, 0xffffffff);
        gm.choose("File").choose("Print the map…");
        gm.keys(KeyCode.DOWN).choose("Save as pictures…");
        gm.until(() -> gm.sees().contains(" pages to "));
        assertThat(gm.suggestedName).isEqualTo("The Gilded Kettle GM map.png");
        assertThat(Files.readAllBytes(home.resolve("shared 3/Row 2, column 2.png")))
                .isNotEqualTo(png);
    }
}
