package flashover.ui.paper;

import flashover.common.Graphemes;
import flashover.narration.SceneSheet;
import flashover.ui.kit.Fonts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.layout.Border;
import javafx.scene.layout.BorderStroke;
import javafx.scene.layout.BorderStrokeStyle;
import javafx.scene.layout.BorderWidths;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** The scene's sheet, set in two columns of black on white. */
final class SheetPages {
    private static final int MARGIN = PaperSize.INCH / 2;
    private static final int TOP = MARGIN + 56;
    private static final int GUTTER = 40;
    private static final int TEXT_SIZE = 18;
    private static final int ROOM_UNDER_HEADING = 100;

    /** A longer paragraph is broken up, so that each piece fits in a column. */
    private static final Pattern PIECE = Pattern.compile(".{1,1200}(?: |$)|.{1,1200}");

    private SheetPages() {}

    /** Throws IllegalArgumentException if there are too many. */
    static List<Page> of(SceneSheet sheet, PaperSize paper) {
        double width = (paper.width - 2 * MARGIN - GUTTER) / 2.0;
        List<Group> pages = new ArrayList<>(List.of(new Group()));
        int column = 0;
        double y = TOP;
        for (SceneSheet.Line line : sheet.lines()) {
            for (TextFlow flow : paragraphs(line)) {
                flow.setPrefWidth(width);
                double height = flow.prefHeight(width);
                y += line.heading() && y > TOP ? 16 : 0;
                if (y + height + (line.heading() ? ROOM_UNDER_HEADING : 0) > paper.height - MARGIN) {
                    y = TOP;
                    column = 1 - column;
                    if (column == 0) {
                        pages.add(new Group());
                        if (pages.size() > PaperSize.MOST_PAGES) {
                            throw new IllegalArgumentException(
                                    "This sheet would take more than the limit of " + PaperSize.MOST_PAGES + " pages");
                        }
                    }
                }
                flow.relocate(MARGIN + column * (width + GUTTER), y);
                pages.get(pages.size() - 1).getChildren().add(flow);
                y += height + 5;
            }
        }
        return IntStream.range(0, pages.size())
                .mapToObj(i -> {
                    String label = "Page " + (i + 1) + " of " + pages.size();
                    Text title = text(Graphemes.abbreviate(sheet.encounter().name(), 50), Fonts.bold(32));
                    title.relocate(MARGIN, MARGIN);
                    Text number = text(pages.size() > 1 ? label : "", Fonts.regular(TEXT_SIZE));
                    number.relocate(paper.width - MARGIN - number.prefWidth(-1), MARGIN);
                    return new Page(label, () -> paper.draw(title, number, pages.get(i)));
                })
                .toList();
    }

    private static List<TextFlow> paragraphs(SceneSheet.Line line) {
        if (line.heading()) {
            TextFlow heading = new TextFlow(text(line.lead(), Fonts.bold(23)));
            heading.setBorder(new Border(
                    new BorderStroke(Color.BLACK, BorderStrokeStyle.SOLID, null, new BorderWidths(0, 0, 2, 0))));
            return List.of(heading);
        }
        List<TextFlow> flows = PIECE.matcher(line.text().replaceAll("(?:\\s|\\R)+", " "))
                .results()
                .map(piece -> new TextFlow(text(piece.group(), Fonts.regular(TEXT_SIZE))))
                .toList();
        if (!line.lead().isEmpty()) {
            flows.get(0).getChildren().add(0, text(line.lead() + " ", Fonts.bold(TEXT_SIZE)));
        }
        return flows;
    }

    /** Its colour is set here, or the theme would set it. */
    private static Text text(String words, Font font) {
        Text text = new Text(words);
        text.setFont(font);
        text.setFill(Color.BLACK);
        return text;
    }
}
