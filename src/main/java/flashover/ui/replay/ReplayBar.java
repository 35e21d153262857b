package flashover.ui.replay;

import flashover.narration.MomentWords;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** The controls of a replay, and the words for the moment on show. */
final class ReplayBar extends VBox {
    private final Playback playback;
    private final Slider slider = new Slider();
    private final RoundMarks marks = new RoundMarks(slider);
    private final Label heading = Ui.label("", "headline");
    private final Label happened = Ui.grown(Ui.paragraph("", "happened"));
    private final Button play;
    private boolean showing;

    /** {@code choices} go beside the words, and {@code buttons} beside the slider. */
    ReplayBar(Playback playback, List<Node> choices, List<Node> buttons) {
        this.playback = playback;
        play = Ui.button(
                Icon.PLAY, Action.of("Play or pause", playback::playOrPause).on("Space"), "accent");
        slider.setAccessibleText("Moment of the scene");
        slider.valueProperty().subscribe((was, now) -> {
            int index = (int) Math.round(now.doubleValue());
            if (!showing && index != playback.position()) {
                playback.goTo(index);
            }
        });
        slider.valueChangingProperty().subscribe((was, now) -> playback.goTo(playback.position()));
        // Playing on would pull the thumb from under the pointer.
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> playback.goTo(playback.position()));
        happened.setMinHeight(0);
        happened.setPrefWidth(0);
        HBox words = Ui.row("replay-words", heading, happened);
        words.getChildren().addAll(choices);
        HBox controls = Ui.row(
                "replay-controls",
                Ui.button(
                        Icon.STEP_BACK, Action.of("A step back", () -> step(-1)).on("Left"), "flat"),
                play,
                Ui.button(Icon.STEP_ON, Action.of("A step on", () -> step(1)).on("Right"), "flat"),
                Ui.grown(Ui.column("replay-track", slider, marks)));
        controls.getChildren().addAll(buttons);
        Ui.styled(this, "replay-bar");
        getChildren().addAll(words, controls);
    }

    /** Returns whether the key is one of the replay's. */
    boolean press(KeyCode key) {
        switch (key) {
            case SPACE -> playback.playOrPause();
            case LEFT -> step(-1);
            case RIGHT -> step(1);
            case UP, PAGE_UP -> playback.goToMark(false);
            case DOWN, PAGE_DOWN -> playback.goToMark(true);
            case HOME -> playback.goTo(0);
            case END -> playback.goTo(playback.moments().size());
            default -> {
                return false;
            }
        }
        return true;
    }

    /** After the list of moments has changed. */
    void showMarks() {
        marks.show(playback.moments());
    }

    /** {@code note} is shown at the first moment, where nothing has happened yet. */
    void show(String note) {
        showing = true;
        slider.setMax(Math.max(1, playback.moments().size() - 1));
        if (!slider.isValueChanging()) {
            slider.setValue(playback.position());
        }
        showing = false;
        ((Text) play.getGraphic()).setText((playback.playing() ? Icon.PAUSE : Icon.PLAY).glyph());
        MomentWords words = playback.words();
        heading.setText(words.heading());
        happened.setText(playback.position() == 0 ? note : words.happened());
    }

    private void step(int by) {
        playback.goTo(playback.position() + by);
    }
}
