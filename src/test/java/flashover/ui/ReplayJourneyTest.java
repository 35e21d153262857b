package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.art.Gifs;
import flashover.encounter.Encounter;
import flashover.encounter.Question;
import flashover.encounter.Settings;
import flashover.play.Command;
import flashover.play.TableCommand;
import flashover.play.TurnCommand;
import flashover.town.Towns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ReplayJourneyTest extends Journey {
    private String playersSee() {
        return gm.sees(gm.playersWindow().orElseThrow());
    }

    private String gmSees() {
        return gm.settle().sees(gm.ownWindow());
    }

    private void play(Command command) {
        gm.interact(() -> assertThat(gm.session().play(command)).isTrue());
    }

    private void startTheTavern() {
        gm.choose("The Gilded Kettle");
        play(new TurnCommand.Configure(gm.encounter().settings().withDice(Settings.DiceMode.APP), "Inn: cellar?"));
        play(new TurnCommand.Start());
    }

    private void openTheReplay() {
        // The map has a tool of the same name as the menu.
        gm.clickOn(gm.lookup(".menu-bar .menu-button").nth(2).<Node>query());
        gm.choose("Replay");
        gm.until(() -> !gmSees().contains("Reading the earlier"));
    }

    private Map<Path, String> savedFiles() throws IOException {
        gm.session().saving().flush();
        Map<Path, String> files = new HashMap<>();
        try (Stream<Path> all = Files.walk(home.resolve("encounters"))) {
            for (Path file : all.filter(it -> it.toString().endsWith(".json")).toList()) {
                files.put(file, Files.readString(file));
            }
        }
        return files;
    }

    @Test
    void anEndedSceneIsScrubbedOnBothScreensAnotherDayAndNothingChanges() throws IOException {
        startTheTavern();
        play(new TurnCommand.NextRound());
        play(new TurnCommand.End());
        play(new TurnCommand.Configure(gm.encounter().settings(), "Undone"));
        gm.interact(() -> gm.session().history().undo());
        gm.restart();
        gm.interact(() -> gm.displays.add(new Rectangle2D(1400, 0, 480, 270)));
        gm.choose("Players' screen");
        Encounter ended = gm.encounter();
        Map<Path, String> files = savedFiles();

        gm.choose("Replay").until(() -> gmSees().contains("Space plays"));
        assertThat(gmSees()).contains("As prepared").doesNotContain("Recap…");
        assertThat(gm.keys(KeyCode.RIGHT).settle().sees()).contains("The encounter starts");
        assertThat(gmSees()).contains("Magmin 1", "Cook");
        assertThat(playersSee()).contains("The end");
        gm.choose("Show the players");
        assertThat(playersSee()).contains("ROUND 1", "Ayla").doesNotContain("Magmin", "Cook");
        gm.keys(KeyCode.DOWN);
        assertThat(playersSee()).contains("ROUND 2");
        gm.drag("#replay .thumb").dropBy(-1000, 0);
        assertThat(gmSees()).contains("As prepared");
        assertThat(playersSee()).doesNotContain("Ayla");
        gm.keys(KeyCode.SPACE).until(() -> gmSees().contains("Round 1"));

        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z).sees()).contains("Close the replay first.");
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F).keys(KeyCode.DIGIT7, KeyCode.ENTER, KeyCode.DELETE);
        gm.interact(() -> assertThat(gm.session().play(new TurnCommand.Next())).isFalse());
        gm.keys(KeyCode.HOME, KeyCode.ESCAPE);
        assertThat(gmSees()).contains("Recap…");
        assertThat(playersSee()).contains("The end");
        assertThat(gm.encounter()).isSameAs(ended);
        assertThat(savedFiles()).isEqualTo(files);
        assertThat(gm.session().history().canRedo()).isTrue();
    }

    @Test
    void anAwaitedRollIsStillAwaitedAfterwardsAndAnUnshownEventStaysUnshown() {
        gm.interact(() -> gm.displays.add(new Rectangle2D(1400, 0, 480, 270)));
        gm.choose("The Gilded Kettle").choose("Players' screen");
        gm.keys(KeyCode.SPACE).enter("25").enter("12").enter("8").enter("5");
        play(new TableCommand.CallEvent(null, "visibility", null));
        openTheReplay();
        gm.choose("Show the players").keys(KeyCode.END);
        assertThat(gmSees()).contains("Visibility");
        assertThat(playersSee()).contains("Ayla").doesNotContain("Visibility");

        gm.choose("Close").choose("Veto");
        play(new TurnCommand.Configure(gm.encounter().settings().withDice(Settings.DiceMode.TYPED), null));
        play(new TurnCommand.NextRound());
        Question asked = gm.session().game().question();
        assertThat(asked).isNotNull();
        openTheReplay();
        gm.keys(KeyCode.R, KeyCode.P, KeyCode.ESCAPE);
        assertThat(gm.session().game().question()).isSameAs(asked);
    }

    @Test
    void theAnimationHoldsNoSecretUnlessTheWholeMapIsChosen() throws IOException {
        startTheTavern();
        Encounter started = gm.encounter();
        gm.interact(() -> gm.session().navigation().openNew(() -> started));
        byte[] seen = animation(false);
        assertThat(gm.suggestedName).isEqualTo("Inn cellar.gif");
        assertThat(Gifs.frames(seen)).hasSizeGreaterThan(5);
        assertThat(animation(true)).isNotEqualTo(seen);

        // The cook is in a room that they have not seen.
        gm.interact(() -> gm.session().navigation().openNew(() -> started.without(started.find("Cook"))));
        assertThat(animation(false)).isEqualTo(seen);
    }

    @Test
    void aCityFireIsReplayedThroughItsBuildingsAndACancelledAnimationWritesNothing() throws IOException {
        Files.writeString(home.resolve("shared.json"), Towns.exported(Towns.grid(9, 9)));
        gm.chord(KeyCode.SHORTCUT, KeyCode.I).until(() -> gm.sees().contains("Where does it start?"));
        gm.choose("The town's map").choose("Players roll their d20s").choose("Every die is typed");
        gm.keys(KeyCode.SPACE).enter("9").keys(KeyCode.SPACE).enter("9").choose("Go in");
        gm.choose("Back to the town");
        openTheReplay();
        gm.keys(KeyCode.DOWN);
        assertThat(gmSees()).contains("Hour 1", "Fire breaks out");
        gm.keys(KeyCode.END, KeyCode.LEFT);
        assertThat(gmSees()).contains("Hour 2 · Inside");

        gm.choose("Save as animation…");
        gm.interact(() -> {
            gm.lookup("Save…").queryButton().fire();
            gm.session().panels().close();
        });
        assertThat(gmSees()).contains("The animation was cancelled.");
        assertThat(home.resolve("shared.gif")).doesNotExist();
        gm.choose("Save as animation…").keys(KeyCode.DOWN).choose("Save…").until(() -> gmSees().contains("Saved to "));
        assertThat(Gifs.frames(Files.readAllBytes(home.resolve("shared.gif")))).hasSizeGreaterThan(5);
    }

    private byte[] animation(boolean whole) throws IOException {
        openTheReplay();
        gm.choose("Save as animation…");
        if (whole) {
            gm.keys(KeyCode.DOWN);
        }
        gm.choose("Save…").until(() -> gmSees().contains("Saved to "));
        gm.choose("Close");
        Path file = home.resolve("shared.gif");
        byte[] gif = Files.readAllBytes(file);
        Files.delete(file);
        return gif;
    }
}
