package flashover.ui.players;

import flashover.audience.Story;
import flashover.ui.kit.Fonts;
import flashover.ui.map.Palette;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** A caption's number and words on a dark plate, centred on the origin. It uses no style sheet, which would cost a millisecond a node. */
final class CaptionPlate extends Group {
    private static final Color HARM = Color.web("#ff6a5c");

    private final double width;
    private final double height;
    private final Color colour;

    /** {@code em} is the size of its words when there is a number beside them. */
    CaptionPlate(Story.Caption caption, double em) {
        List<Story.Line> lines = caption.shortened();
        int change = caption.hitPoints();
        colour = colour(
                change != 0
                        ? change < 0 ? Story.Tone.HARM : Story.Tone.GOOD
                        : lines.get(lines.size() - 1).tone());
        String number = change == 0 ? "" : (change < 0 ? "−" : "+") + Math.abs(change);
        double large = 2 * em;
        double small =
                lines.size() == 1 ? (number.isEmpty() ? 1.35 : 1.1) * em : lines.size() == 2 ? 0.9 * em : 0.8 * em;
        double padding = 0.45 * em;
        double numberWidth = Fonts.width(number, Fonts.bold(large));
        double gap = number.isEmpty() || lines.isEmpty() ? 0 : 0.35 * em;
        double wordsWidth = lines.stream()
                .mapToDouble(line -> Fonts.width(line.text(), Fonts.bold(small)))
                .max()
                .orElse(0);
        double pitch = 1.15 * small;
        width = numberWidth + gap + wordsWidth + 2 * padding;
        height = Math.max(number.isEmpty() ? 0 : large, lines.size() * pitch) + padding;

        Rectangle plate = new Rectangle(-width / 2, -height / 2, width, height);
        plate.setArcWidth(em);
        plate.setArcHeight(em);
        plate.setFill(Palette.faded(Palette.INK, 0.92));
        plate.setStroke(colour);
        plate.setStrokeWidth(Math.max(2, em / 10));
        getChildren().addAll(plate, text(number, padding - width / 2, 0, large, colour));
        for (int i = 0; i < lines.size(); i++) {
            getChildren()
                    .add(text(
                            lines.get(i).text(),
                            padding - width / 2 + numberWidth + gap,
                            (i + 0.5 - lines.size() / 2.0) * pitch,
                            small,
                            lines.get(i).tone() == Story.Tone.HARM && !number.isEmpty()
                                    ? Palette.TEXT
                                    : colour(lines.get(i).tone())));
        }
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    Color colour() {
        return colour;
    }

    static Color colour(Story.Tone tone) {
        return switch (tone) {
            case HARM -> HARM;
            case GOOD -> Palette.FAVOURED;
            case WARNING -> Palette.WARNING;
            case PLAIN -> Palette.TEXT;
        };
    }

    private static Text text(String words, double x, double y, double size, Color colour) {
        Text text = new Text(x, y, words);
        text.setTextOrigin(VPos.CENTER);
        text.setFont(Fonts.bold(size));
        text.setFill(colour);
        return text;
    }
}
