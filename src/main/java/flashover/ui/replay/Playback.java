package flashover.ui.replay;

import static flashover.common.Numbers.clamp;

import flashover.encounter.City;
import flashover.narration.MomentWords;
import flashover.play.Moment;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/** The moments of a scene, which of them is on show, and whether it is playing. */
final class Playback {
    /** How long a moment stays, by its weight: a turn that was passed is soon over, and a death takes reading. */
    private static final List<Duration> STAYS = List.of(
            Duration.millis(350),
            Duration.millis(800),
            Duration.millis(1500),
            Duration.millis(1800),
            Duration.millis(2200));

    private final Runnable changed;
    private final PauseTransition stay = new PauseTransition();
    private List<Moment> moments = List.of();
    private int position;
    private boolean playing;

    Playback(Runnable changed) {
        this.changed = changed;
        stay.setOnFinished(event -> moveTo(position + 1));
    }

    /** Starts at the first of them, paused. */
    void load(List<Moment> all) {
        moments = all;
        playing = false;
        moveTo(0);
    }

    /** Takes a fuller list of the same scene. It stays at the same step, unless it was resting at the start. */
    void fillIn(List<Moment> fuller) {
        int step = position == 0 && !playing ? -1 : moment().step();
        moments = fuller;
        moveTo((int) fuller.stream().filter(it -> it.step() < step).count());
    }

    List<Moment> moments() {
        return moments;
    }

    int position() {
        return position;
    }

    Moment moment() {
        return moments.get(position);
    }

    MomentWords words() {
        return words(moments, position);
    }

    static MomentWords words(List<Moment> moments, int index) {
        return new MomentWords(
                index == 0 ? null : moments.get(index - 1).encounter(),
                moments.get(index).encounter());
    }

    boolean playing() {
        return playing;
    }

    /** From the end, it plays from the start again. */
    void playOrPause() {
        playing = !playing;
        moveTo(playing && position == moments.size() - 1 ? 0 : position);
    }

    /** Pauses there. */
    void goTo(int index) {
        playing = false;
        moveTo(index);
    }

    /** To the start of the next round or hour, or of the one before. */
    void goToMark(boolean later) {
        int index = position;
        do {
            index += later ? 1 : -1;
        } while (index > 0 && index < moments.size() && !marked(moments, index));
        goTo(index);
    }

    /** Whether a round starts at this moment or, in a city fire, an hour. */
    static boolean marked(List<Moment> moments, int index) {
        return index > 0 && mark(moments.get(index)) > mark(moments.get(index - 1));
    }

    /** Its round, or its hour. */
    static int mark(Moment moment) {
        City city = moment.encounter().city();
        return city != null ? city.hour() : moment.encounter().round();
    }

    private void moveTo(int index) {
        position = clamp(index, 0, Math.max(0, moments.size() - 1));
        playing &= position < moments.size() - 1;
        stay.stop();
        if (playing) {
            stay.setDuration(STAYS.get(words().weight()));
            stay.playFromStart();
        }
        changed.run();
    }
}
