package flashover.ui.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The pages of {@code docs/} that a GM would want at the table, in a panel. */
public final class Manual {
    /** A file of the manual, and its name in the list. */
    public record Chapter(String file, String title) {
        @Override
        public String toString() {
            return title;
        }
    }

    public static final Chapter FIRST_SCENE = new Chapter("first-scene.md", "Your first scene");
    public static final Chapter RULES = new Chapter("rules.md", "Rules and rulings");

    static final List<Chapter> CHAPTERS = List.of(
            FIRST_SCENE,
            new Chapter("running-a-game.md", "Running a game"),
            new Chapter("party.md", "The party"),
            new Chapter("fight.md", "Running a fight"),
            new Chapter("monsters.md", "Monsters"),
            new Chapter("spells.md", "Spells"),
            RULES,
            new Chapter("editions.md", "The two editions"),
            new Chapter("growing-fire.md", "A fire that builds"),
            new Chapter("storeys.md", "Storeys and sites"),
            new Chapter("light.md", "Light"),
            new Chapter("hazards.md", "Outrun hazards"),
            new Chapter("chases.md", "Chases"),
            new Chapter("events.md", "Battlefield events"),
            new Chapter("city.md", "City fires"),
            new Chapter("importing.md", "Your own maps"),
            new Chapter("creatures.md", "Your own creatures"),
            new Chapter("players.md", "The players' screen"),
            new Chapter("replay.md", "Replay"),
            new Chapter("forecast.md", "The forecast"),
            new Chapter("house-rules.md", "House rules"),
            new Chapter("effects.md", "Effects"),
            new Chapter("computers.md", "Keyboards, touch, sleep"),
            new Chapter("saves.md", "Saved games"));

    private Manual() {}

    public static void open(Session session, Chapter first) {
        ListView<Chapter> contents = Ui.whole(
                Ui.styled(new ListView<>(FXCollections.observableArrayList(CHAPTERS)), "dense", "rules-tables"));
        VBox sheet = Ui.column("manual");
        ScrollPane page = Ui.grown(Ui.styled(Ui.scrolling(sheet), "manual-page"));
        MarkdownView typesetter = new MarkdownView(link -> CHAPTERS.stream()
                .filter(chapter -> link.startsWith(chapter.file()))
                .findFirst()
                .map(chapter -> () -> contents.getSelectionModel().select(chapter)));
        contents.setAccessibleText("Pages of the manual");
        page.setFocusTraversable(true);
        contents.getSelectionModel().select(first);
        contents.getSelectionModel().selectedItemProperty().subscribe(chapter -> {
            sheet.getChildren().setAll(typesetter.set(text(requireNonNullElse(chapter, first))));
            page.setVvalue(0);
        });
        session.panels().show("The manual", Ui.styled(new Form(), "widest").row(contents, page));
    }

    static String text(Chapter chapter) {
        try (InputStream in =
                requireNonNull(Manual.class.getResourceAsStream("/manual/" + chapter.file()), chapter.file())) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
