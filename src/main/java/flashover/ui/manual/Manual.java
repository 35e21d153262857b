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
import java.util.Optional;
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
            new Chapter("map.md", "The map"),
            new Chapter("dice.md", "Dice"),
            new Chapter("tokens.md", "Creatures and tokens"),
            new Chapter("party.md", "The party"),
            new Chapter("fire.md", "A burning building"),
            new Chapter("growing-fire.md", "A fire that builds"),
            new Chapter("storeys.md", "Storeys and sites"),
            new Chapter("street.md", "Streets, fields and wind"),
            new Chapter("fight.md", "Running a fight"),
            new Chapter("monsters.md", "Monsters"),
            new Chapter("spells.md", "Spells"),
            new Chapter("light.md", "Light"),
            new Chapter("chases.md", "Chases"),
            new Chapter("hazards.md", "Outrun hazards"),
            new Chapter("events.md", "Battlefield events"),
            new Chapter("city.md", "City fires"),
            new Chapter("players.md", "The players' screen"),
            new Chapter("forecast.md", "The forecast"),
            new Chapter("replay.md", "Replay"),
            new Chapter("paper.md", "Playing on paper"),
            new Chapter("importing.md", "Your own maps"),
            new Chapter("creatures.md", "Your own creatures"),
            new Chapter("saves.md", "Saved games"),
            new Chapter("computers.md", "Keyboards, touch, sleep"),
            RULES,
            new Chapter("hazard-rules.md", "How hazards behave"),
            new Chapter("editions.md", "The two editions"),
            new Chapter("house-rules.md", "House rules"),
            new Chapter("effects.md", "Effects"));

    private final ListView<Chapter> contents =
            Ui.whole(Ui.styled(new ListView<>(FXCollections.observableArrayList(CHAPTERS)), "dense", "rules-tables"));
    private final VBox sheet = Ui.column("manual");
    private final ScrollPane page = Ui.grown(Ui.styled(Ui.scrolling(sheet), "manual-page"));

    private Manual() {}

    public static void open(Session session, Chapter first) {
        session.panels().show("The manual", new Manual().form(first));
    }

    private Form form(Chapter first) {
        MarkdownView typesetter = new MarkdownView(this::following);
        contents.setAccessibleText("Pages of the manual");
        page.setFocusTraversable(true);
        turnTo(first);
        contents.getSelectionModel().selectedItemProperty().subscribe(chapter -> {
            sheet.getChildren().setAll(typesetter.set(text(requireNonNullElse(chapter, first))));
            page.setVvalue(0);
        });
        return Ui.styled(new Form(), "widest").row(contents, page);
    }

    /** A link is a chapter's file, a # and a heading's anchor, or both. One that leads out of the manual does nothing. */
    private Optional<Runnable> following(String link) {
        String anchor = link.substring(link.indexOf('#') + 1);
        if (link.startsWith("#")) {
            return Optional.of(() -> scrollTo(anchor));
        }
        return CHAPTERS.stream()
                .filter(chapter -> link.startsWith(chapter.file()))
                .findFirst()
                .map(chapter -> () -> {
                    turnTo(chapter);
                    scrollTo(anchor);
                });
    }

    private void turnTo(Chapter chapter) {
        contents.getSelectionModel().select(chapter);
        contents.scrollTo(chapter);
    }

    private void scrollTo(String anchor) {
        // A chapter that has only just been set has no heights yet.
        page.applyCss();
        page.layout();
        double hidden = sheet.getHeight() - page.getViewportBounds().getHeight();
        sheet.getChildren().stream()
                .filter(block -> hidden > 0 && anchor.equals(block.getUserData()))
                .findFirst()
                .ifPresent(heading -> page.setVvalue(Math.min(1, heading.getLayoutY() / hidden)));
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
