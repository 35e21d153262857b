package flashover.ui.paper;

import static flashover.ui.paper.PaperSize.INCH;

import flashover.audience.PlayersView;
import flashover.audience.TableMap;
import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.narration.Words;
import flashover.rules.Rules;
import flashover.ui.kit.Fonts;
import flashover.ui.map.MapPicture;
import flashover.ui.map.PlayersMap;
import flashover.ui.scenery.ArtLoader;
import flashover.ui.scenery.MaskedArt;
import flashover.ui.scenery.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.transform.Affine;

/** The map at one inch a square, cut into pages along the lines of its grid. */
record MapPages(Rules rules, Encounter encounter, ArtLoader art, PaperSize paper) {
    private static final int ACROSS = 7;
    private static final int DOWN = 10;
    private static final int TEXT_SIZE = 24;
    private static final Color GRID = Color.gray(0.85, 0.55);

    static int count(Board board) {
        return columns(board) * rows(board);
    }

    private static int columns(Board board) {
        return (board.width() + ACROSS - 1) / ACROSS;
    }

    private static int rows(Board board) {
        return (board.height() + DOWN - 1) / DOWN;
    }

    /** Paper is printed as by day, since darkness would hide the map and drain the ink. */
    MapPages {
        Board board = encounter.board();
        BoardBuilder draft = board.edit().withoutLabels(board.all());
        board.labels().forEach(label -> draft.label(label.withDark(false)));
        encounter = encounter.with(draft.build()).with(encounter.settings().withTime(null));
    }

    /** Throws IllegalArgumentException if there are too many. */
    List<Page> pages(boolean secrets) {
        PaperSize.checkPages("This map", count(encounter.board()));
        Function<View, Node> map = secrets ? this::forGm : forPlayers();
        List<Page> pages = new ArrayList<>();
        for (int i = 0; i < count(encounter.board()); i++) {
            int row = i / columns(encounter.board());
            int column = i % columns(encounter.board());
            String label = "Row " + (row + 1) + ", column " + (column + 1);
            pages.add(new Page(label, () -> draw(map, row, column, label, secrets)));
        }
        return pages;
    }

    private Image draw(Function<View, Node> map, int row, int column, String label, boolean secrets) {
        Board board = encounter.board();
        int width = Math.min(ACROSS, board.width() - column * ACROSS) * INCH;
        int height = Math.min(DOWN, board.height() - row * DOWN) * INCH;
        View view = new View(INCH, -column * ACROSS * INCH, -row * DOWN * INCH, width, height);
        // The first drawing finds out which tiles of the art it needs.
        if (board.extras().art() != null) {
            paper.draw(map.apply(view));
        }
        Node part = map.apply(view);
        art.statuses().values().forEach(status -> {
            if (status.problem() != null) {
                throw new IllegalArgumentException("The map's picture could not be read. " + status.problem());
            }
        });
        int left = (paper.width - ACROSS * INCH) / 2;
        int top = (paper.height - DOWN * INCH) / 2;
        part.setClip(new Rectangle(width, height));
        part.setTranslateX(left);
        part.setTranslateY(top);
        Text caption = new Text(
                left,
                top - 10,
                Words.joinWithDots(List.of(
                        label,
                        Words.count(rows(board), "row") + " of " + Words.count(columns(board), "page"),
                        "a square is one inch",
                        secrets ? "GM only: " + Names.isolated(Graphemes.abbreviate(encounter.name(), 30)) : "")));
        caption.setFont(Fonts.bold(20));
        caption.setFill(Color.BLACK);
        Group grid = grid(width, height);
        grid.setTranslateX(left);
        grid.setTranslateY(top);
        return paper.draw(part, grid, caption);
    }

    /** The screen's own grid is too faint for paper. */
    private static Group grid(int width, int height) {
        Group grid = new Group();
        for (int x = 0; x <= width; x += INCH) {
            grid.getChildren().add(new Rectangle(x - 1, 0, 2, height));
        }
        for (int y = 0; y <= height; y += INCH) {
            grid.getChildren().add(new Rectangle(0, y - 1, width, 2));
        }
        grid.getChildren().forEach(line -> ((Rectangle) line).setFill(GRID));
        return grid;
    }

    private Node forGm(View view) {
        MapPicture picture = new MapPicture(rules, art, TEXT_SIZE);
        picture.show(encounter, view);
        return picture;
    }

    private Function<View, Node> forPlayers() {
        PlayersView shown = TableMap.of(rules, encounter);
        return view -> {
            PlayersMap map = new PlayersMap(art.portraits());
            map.show(shown, MaskedArt.of(art, shown.board(), shown.known(), view), view, new Affine(), TEXT_SIZE);
            return map;
        };
    }
}
