package flashover.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.storage.Home;
import flashover.storage.Maps;
import flashover.ui.map.MapPoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class ImportJourneyTest extends Journey {
    private void bring(byte[] file) throws IOException {
        Files.write(home.resolve("shared.json"), file);
        gm.chord(KeyCode.SHORTCUT, KeyCode.I);
    }

    private Board board() {
        return gm.encounter().board();
    }

    @Test
    void aMapIsReviewedSetAlightAndKeepsItsArtOnceTheFileIsGone() throws IOException {
        bring(Maps.house(Maps.picture("png", 800, 500)).getBytes(UTF_8));
        gm.until(() -> gm.sees().contains("8 × 5 squares · 2 rooms · 1 door"));
        gm.click("F3");
        gm.clickOn(gm.at(new MapPoint(3.95, 2.5)), org.testfx.robot.Motion.DIRECT);
        assertThat(board().ground(Square.parse("F3"))).isEqualTo(Ground.OUTDOORS);
        assertThat(board().barrier(Edge.parse("D3|E3"))).isEqualTo(Barrier.WINDOW);
        gm.choose("Solid").click("F3");
        assertThat(board().all().filter(board()::solid)).isEqualTo(Area.parse("E2:G4"));
        gm.choose("Set it alight").keys(KeyCode.SPACE, KeyCode.SPACE);
        assertThat(gm.encounter().fire().burning().minus(Area.parse("B2:D4"))).isEmpty();
        assertThat(gm.encounter().fire().alight()).isTrue();
        assertThat(gm.encounter().building().structures().get(0).engulfAt()).isNotNull();
        Files.delete(home.resolve("shared.json"));
        gm.restart();
        gm.until(() -> gm.colourAt("H5").getBlue() > 0.9 && gm.colourAt("A5").getRed() > 0.9);
    }

    @Test
    void aFoundrySceneAsksForItsPictureAndCanBeMadeStone() throws IOException {
        bring(Files.readAllBytes(Path.of("src/test/resources/maps/old-scene.json")));
        gm.until(() -> gm.sees().contains("hut.jpg"));
        Files.write(home.resolve("shared.json"), Maps.picture("png", 400, 300));
        gm.choose("Choose the picture…");
        gm.until(() -> board().extras().art() != null);
        assertThat(gm.sees()).doesNotContain("hut.jpg");
        assertThat(board().extras().art().width()).isBetween(7.999, 8.001);
        assertThat(board().extras().tracing().lines()).isNotEmpty();
        gm.choose("Make it stone");
        assertThat(board().flammable()).isEmpty();
        gm.choose("Make it timber");
        assertThat(board().flammable()).isEqualTo(Area.parse("B2:E4"));
    }

    @Test
    void aPictureHasItsGridSetByNumberOrByABox() throws IOException {
        bring(Maps.picture("jpeg", 1400, 700));
        gm.until(() -> gm.sees().contains("Squares across"));
        assertThat(board().width()).isEqualTo(10);
        gm.choose("Squares across").chord(KeyCode.SHORTCUT, KeyCode.A).enter("20");
        assertThat(List.of(board().width(), board().height())).containsExactly(20, 10);
        gm.drag(gm.at(new MapPoint(5, 5))).dropTo(gm.at(new MapPoint(7.5, 7.5)));
        assertThat(List.of(board().width(), board().height())).containsExactly(8, 4);
        gm.choose("Trace walls").dragOver("B2", "D3").letGo();
        assertThat(board().flammable()).isEqualTo(Area.parse("B2:D3"));
    }

    @Test
    void terrainShowsAsSoonAsItIsPainted() {
        gm.choose("The Gilded Kettle");
        Color planks = gm.colourAt("S9");
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.M)
                .choose("Water")
                .click("S9")
                .keys(KeyCode.ESCAPE);
        assertThat(planks.getRed()).isGreaterThan(planks.getBlue());
        assertThat(gm.colourAt("S9").getBlue()).isGreaterThan(gm.colourAt("S9").getRed());
    }

    @Test
    void aBadFileGetsOneMessageAndChangesNothing() throws IOException {
        gm.choose("The Gilded Kettle");
        Encounter before = gm.encounter();
        bring("{\"name\": \"left-pad\"}".getBytes(UTF_8));
        gm.until(() -> gm.sees().contains("not a map or an encounter"));
        assertThat(gm.encounter()).isEqualTo(before);
        assertThat(new Home(home).library().folders()).hasSize(1);
    }
}
