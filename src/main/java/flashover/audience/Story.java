package flashover.audience;

import flashover.common.Lists;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * What is going on, as far as the players can tell. {@code captions} and {@code attacks} are of the latest step, and
 * {@code counts} are of those who are out or saved.
 */
public record Story(
        List<Caption> captions,
        List<Attack> attacks,
        List<Notice> notices,
        List<WantedRoll> rolls,
        List<String> counts) {

    public enum Tone {
        HARM,
        GOOD,
        WARNING,
        PLAIN
    }

    /** What has just happened to the creature that stands here. {@code hitPoints} is what it gained or, if negative, lost. */
    public record Caption(TokenPosition at, int hitPoints, List<Line> lines) {
        private static final int MOST_LINES = 3;

        /** What there is room to show: the vital lines and then the latest, in their order, with any that come again counted. */
        public List<Line> shortened() {
            List<Line> counted = lines.stream()
                    .distinct()
                    .map(line -> {
                        int times = Collections.frequency(lines, line);
                        return times == 1 ? line : new Line(line.text() + " × " + times, line.tone(), line.vital());
                    })
                    .toList();
            List<Line> ranked =
                    counted.stream().sorted(Comparator.comparing(Line::vital)).toList();
            return Lists.minus(counted, it -> ranked.indexOf(it) < counted.size() - MOST_LINES);
        }

        Caption plus(Caption later) {
            return new Caption(at, hitPoints + later.hitPoints, Lists.concat(lines, later.lines));
        }
    }

    /** A {@code vital} line says that the creature has dropped, died or got up again. */
    public record Line(String text, Tone tone, boolean vital) {
        public Line(String text, Tone tone) {
            this(text, tone, false);
        }
    }

    /** One that was made in plain view. */
    public record Attack(TokenPosition from, TokenPosition to, boolean hit) {}

    /** News of the scene. One that {@code lasts} stays true all round, and any other has only just happened. */
    public record Notice(String title, String detail, boolean lasts) {}

    /** A roll that these players have to make. */
    public record WantedRoll(String roll, List<String> rollers) {}
}
