package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.play.ActionCommand;
import flashover.play.HealthCommand;
import flashover.play.RosterCommand;
import flashover.play.TableCommand;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.ui.map.MapPoint;
import flashover.ui.map.MapView;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;

class PlayersJourneyTest extends Journey {
    private static final Rectangle2D TV = new Rectangle2D(1400, 0, 480, 270);

    private String shown() {
        return gm.sees(gm.playersWindow().orElseThrow());
    }

    private void start() {
        gm.keys(KeyCode.SPACE).enter("25").enter("12").enter("8").enter("5");
    }

    @Test
    void bothMapsFollowTheScaleOfTheirDisplay() {
        gm.interact(() -> gm.displays.add(TV));
        gm.choose("The Gilded Kettle").choose("Players' screen");
        start();
        Node players = gm.playersWindow().orElseThrow().getScene().lookup("#players-map .image-view");
        for (Node node : List.<Node>of(players, gm.lookup("#map .image-view").query())) {
            ImageView scenery = (ImageView) node;
            gm.until(() -> scenery.getImage() != null).settle();
            double pixels = scenery.getImage().getWidth();
            double points = scenery.getFitWidth();
            gm.interact(() -> node.getScene().getWindow().setRenderScaleX(2));
            gm.until(() -> scenery.getImage().getWidth() == 2 * pixels).settle();
            assertThat(scenery.getFitWidth()).isEqualTo(points);
        }
    }

    @Test
    void aBlankScreenKeepsNoPictureThatCouldShowARoomHiddenMeanwhile() {
        gm.interact(() -> gm.displays.add(TV));
        gm.choose("The Gilded Kettle").choose("Players' screen");
        start();
        ImageView scenery =
                (ImageView) gm.playersWindow().orElseThrow().getScene().lookup("#players-map .image-view");
        gm.until(() -> scenery.getImage() != null);

        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        assertThat(shown()).doesNotContain("Ayla");
        assertThat(scenery.getImage()).isNull();

        gm.choose("Players: blank").until(() -> scenery.getImage() != null);
    }

    @Test
    void aFrameThatIsStretchedWhileTheNextIsPaintedStaysInsideTheMap() {
        MapView map = gm.choose("The Gilded Kettle").map();
        gm.interact(() -> {
            // A new size is painted in the background, and that can't be handed back before this block ends.
            map.resize(map.getWidth() - 10, map.getHeight());
            map.layout();
            IntStream.range(0, 3)
                    .forEach(notch -> map.actions().zooming().get(0).run());
            map.layout();
            Bounds scenery = map.lookup(".image-view").getBoundsInParent();
            assertThat(map.sceneryUpToDate()).isFalse();
            assertThat(scenery.getMinY()).isGreaterThan(-3);
            assertThat(scenery.getMaxX()).isLessThan(map.getWidth() + 3);
        });
    }

    @Test
    void aPingKeepsToItsSquareWhenTheMapIsZoomed() {
        gm.choose("The Gilded Kettle").moveTo(gm.at("C3"));
        gm.interact(() -> {
            gm.map().ripple(Square.parse("S12"));
            gm.map().actions().zooming().get(0).run();
            gm.map().layout();
            Point2D rings = gm.map().lookup(".ripple").localToScreen(0, 0);
            assertThat(rings).isEqualTo(gm.map().onScreen(MapPoint.centreOf(Square.parse("S12"))));
        });
    }

    @Test
    void theScreenIsBlankInPrepShowsOnlyWhatThePartySeesAndSurvivesBeingUnplugged() {
        gm.interact(() -> gm.displays.add(TV));
        gm.choose("The Gilded Kettle").choose("Players' screen");
        assertThat(gm.playersWindow().orElseThrow().getStyle()).isEqualTo(StageStyle.UNDECORATED);
        assertThat(gm.playersWindow().orElseThrow().getX()).isEqualTo(TV.getMinX());
        assertThat(shown()).doesNotContain("Ayla");
        start();
        assertThat(shown()).contains("ROUND 1", "Ayla's turn", "Fire").doesNotContain("Magmin", "Cook", "ngulfed in");

        gm.moveTo(gm.at("P2"));
        gm.chord(KeyCode.SHIFT, KeyCode.R).keys(KeyCode.P);
        assertThat(shown()).contains("Magmin 1", "Healthy").doesNotContain("9/9", "Cook");
        assertThat(gm.playersWindow().orElseThrow().getScene().lookup(".ripple"))
                .isNotNull();

        gm.interact(() -> gm.displays.remove(TV));
        assertThat(gm.playersWindow()).isEmpty();
        assertThat(gm.sees()).contains("The players' display is gone");
        gm.interact(() -> gm.displays.add(TV));
        assertThat(shown()).contains("Ayla's turn");

        gm.chord(KeyCode.SHORTCUT, KeyCode.O);
        assertThat(shown()).doesNotContain("Ayla");
        gm.keys(KeyCode.ESCAPE);
        assertThat(shown()).contains("Ayla's turn");
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        assertThat(shown()).doesNotContain("Ayla");
        gm.choose("Players: blank");
        assertThat(shown()).contains("Ayla");
    }

    @Test
    void anotherSceneInMidPlayStaysBlankUntilItsNextTurn() {
        gm.interact(() -> gm.displays.add(TV));
        gm.choose("The Gilded Kettle").choose("Players' screen");
        start();
        Encounter playing = gm.encounter();
        gm.chord(KeyCode.SHORTCUT, KeyCode.O)
                .interact(() -> gm.session().navigation().openNew(() -> playing.named("Another")));
        assertThat(shown()).doesNotContain("Ayla");
        gm.keys(KeyCode.SPACE);
        assertThat(shown()).contains("Ayla");
    }

    @Test
    void anEventWaitsUntilTheGmShowsItOrPlaysOnAndAVetoedOneIsNeverSeen() {
        gm.interact(() -> gm.displays.add(TV));
        gm.choose("The Gilded Kettle");
        start();
        callEvent("visibility");
        assertThat(gm.sees()).contains("Veto").doesNotContain("Show the players", "waiting");
        gm.choose("Veto").choose("Players' screen");
        String before = shown();

        callEvent("monster");
        assertThat(shown()).isEqualTo(before);
        assertThat(gm.sees()).contains("The players are waiting");
        gm.choose("Veto");
        assertThat(shown()).isEqualTo(before);
        assertThat(gm.sees()).doesNotContain("The players are waiting");

        callEvent("visibility");
        gm.choose("Fog");
        assertThat(shown()).isEqualTo(before);
        gm.choose("Show the players");
        assertThat(shown()).contains("Visibility");
        assertThat(gm.sees()).doesNotContain("Veto", "The players are waiting");

        gm.chord(KeyCode.SHORTCUT, KeyCode.Z).chord(KeyCode.SHORTCUT, KeyCode.Z);
        gm.interact(() -> gm.session().play(new TableCommand.CallEvent(null, "innocent", Square.parse("H13"))));
        gm.restart();
        gm.choose("Players' screen");
        assertThat(shown()).contains("Ayla's turn").doesNotContain("Innocent");
        gm.choose("Show the players");
        assertThat(shown()).contains("Innocent");
    }

    @Test
    void thePartyExploresBeforeInitiativeAndAnUndoTakesACaptionBack() {
        gm.interact(() -> gm.displays.add(TV));
        gm.choose("The Gilded Kettle").choose("Players' screen");
        gm.interact(() -> gm.session().play(new ActionCommand.Move("Cora", List.of(Square.parse("E13")))));
        assertThat(shown()).contains("Exploring", "Ayla").doesNotContain("Cook");
        assertThat(gm.sees()).contains("Players: exploring");

        start();
        gm.enter("7");
        assertThat(shown()).contains("−7", "Next: Bram");
        gm.chord(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(shown()).doesNotContain("−7");
    }

    @Test
    void stepsThatComeTooFastToBeShownOneByOneAreToldTogetherAndNotAgainAfterABlankScreen() {
        gm.choose("The Gilded Kettle").choose("Players' screen");
        start();
        shown();
        gm.interact(() -> {
            gm.session().play(new HealthCommand.Damage("Bram", 4, null, false));
            gm.session().play(new HealthCommand.Damage("Ayla", 7, null, false));
        });
        assertThat(shown()).contains("−4", "−7");

        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        assertThat(shown()).doesNotContain("Ayla");
        gm.choose("Players: blank");
        assertThat(shown()).contains("Ayla").doesNotContain("−7");
    }

    @Test
    void theFirstCaptionOfAnotherSceneIsToldThoughItsStepsStartAgain() {
        gm.choose("The Gilded Kettle").choose("Players' screen");
        start();
        Encounter early = gm.encounter();
        gm.enter("1").enter("1").enter("1");
        assertThat(shown()).contains("Ayla");
        gm.interact(() -> gm.session().navigation().openNew(() -> early.named("Another")));
        assertThat(shown()).doesNotContain("Ayla");
        gm.interact(() -> gm.session().play(new HealthCommand.Damage("Ayla", 7, null, false)));
        gm.choose("Players: blank until you click");
        assertThat(shown()).contains("−7");
    }

    @Test
    void aCaptionTakesTheSizeOfItsWindow() {
        gm.choose("The Gilded Kettle").choose("Players' screen");
        start();
        gm.enter("7");
        Stage window = gm.playersWindow().orElseThrow();
        DoubleSupplier size = () -> gm.settle()
                .lookup((Node node) ->
                        node instanceof Text text && text.getText().equals("−7"))
                .queryAs(Text.class)
                .getFont()
                .getSize();
        double before = size.getAsDouble();
        gm.interact(() -> {
            window.setWidth(1.5 * window.getWidth());
            window.setHeight(1.5 * window.getHeight());
        });
        assertThat(size.getAsDouble()).isGreaterThan(1.3 * before);
    }

    @Test
    void theDeadGiveWayToTheLivingAndANarrowWindowKeepsItsMapAndItsPlace() {
        gm.choose("The Gilded Kettle").choose("Players' screen");
        start();
        gm.interact(() -> {
            for (int i = 1; i <= 9; i++) {
                gm.session()
                        .play(new RosterCommand.Add(
                                Sheet.token("Rat " + i, Side.ENEMY, Size.MEDIUM, 1),
                                Square.parse("C14").plus(i, 0),
                                1,
                                null,
                                null,
                                false));
            }
        });
        assertThat(shown()).contains("more").doesNotContain("Rat 9");
        gm.interact(() -> {
            for (int i = 1; i <= 8; i++) {
                gm.session().play(new HealthCommand.Damage("Rat " + i, 5, null, false));
            }
        });
        assertThat(shown()).contains("Rat 9").doesNotContain("Rat 8", "more");

        Stage window = gm.playersWindow().orElseThrow();
        gm.until(() -> window.getMinWidth() < 600).interact(() -> {
            window.setX(100);
            window.setWidth(600);
            window.setHeight(800);
        });
        assertThat(gm.playersWindow()
                        .orElseThrow()
                        .getScene()
                        .lookup("#players-map")
                        .getLayoutBounds()
                        .getWidth())
                .isGreaterThan(400);
        gm.interact(() -> window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST)));
        gm.choose("Players' screen");
        Stage again = gm.playersWindow().orElseThrow();
        assertThat(List.of(again.getX(), again.getWidth(), again.getHeight())).containsExactly(100.0, 600.0, 800.0);
    }

    private void callEvent(String id) {
        gm.interact(() -> gm.session().play(new TableCommand.CallEvent(null, id, null)));
    }

    @Test
    void forMiniaturesASquareIsAnInchAndTheMapMovesOnlyWhenTold() {
        gm.interact(() -> gm.displays.add(TV));
        gm.choose("The Gilded Kettle").choose("Players' screen");
        start();
        gm.choose("Players")
                .choose("One-inch squares, for miniatures…")
                .chord(KeyCode.SHORTCUT, KeyCode.A)
                .enter("42,5");
        double inch = Math.hypot(480, 270) / 42.5;
        Bounds before = board();
        assertThat(before.getWidth())
                .isCloseTo(gm.encounter().board().width() * inch, org.assertj.core.data.Offset.offset(0.01));
        gm.chord(KeyCode.SHORTCUT, KeyCode.EQUALS).keys(KeyCode.SPACE);
        assertThat(board()).isEqualTo(before);
        assertThat(opaqueShareOfCanvas())
                .as("a stretched map has its ground drawn on the canvas")
                .isGreaterThan(0.3);
        gm.chord(KeyCode.ALT, KeyCode.UP);
        assertThat(board().getMinY() - before.getMinY()).isCloseTo(inch, org.assertj.core.data.Offset.offset(0.01));
    }

    @Test
    void theGmPreviewsOneCreaturesSight() {
        gm.choose("The Gilded Kettle");
        double lit = gm.colourAt("S9").getBrightness();
        gm.click("F12").chord(KeyCode.SHIFT, KeyCode.V);
        assertThat(gm.colourAt("S9").getBrightness()).isLessThan(lit / 2);
    }

    private double opaqueShareOfCanvas() {
        Node canvas = gm.playersWindow().orElseThrow().getScene().lookup("#players-map Canvas");
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        Image picture = CompletableFuture.supplyAsync(() -> canvas.snapshot(clear, null), Platform::runLater)
                .join();
        int width = (int) picture.getWidth();
        return IntStream.range(0, width * (int) picture.getHeight())
                .map(i ->
                        picture.getPixelReader().getColor(i % width, i / width).isOpaque() ? 1 : 0)
                .average()
                .orElseThrow();
    }

    /** Where the map's ground lies on the players' screen. */
    private Bounds board() {
        Parent pane = (Parent) gm.playersWindow().orElseThrow().getScene().lookup("#players-map");
        gm.interact(pane::layout);
        Node ground = ((Parent) pane.getChildrenUnmodifiable().get(0))
                .getChildrenUnmodifiable()
                .get(0);
        return ground.localToScene(ground.getBoundsInLocal());
    }
}
