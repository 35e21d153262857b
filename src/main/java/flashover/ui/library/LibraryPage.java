package flashover.ui.library;

import flashover.building.Rescue;
import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.course.Course;
import flashover.course.Place;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.narration.Words;
import flashover.prep.EncounterPlan;
import flashover.rules.Sheet;
import flashover.storage.EncounterFolder;
import flashover.storage.Library;
import flashover.storage.SaveSummary;
import flashover.storage.Scenes;
import flashover.ui.creature.BestiaryForm;
import flashover.ui.creature.PartyList;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.manual.Manual;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The opening screen: ready-made scenes, and the GM's own encounters. Only the cards in view are made and drawn. */
final class LibraryPage extends VBox {
    private static final int PAGE = 15;

    private final LibraryActions libraryActions;
    private final Session session;
    private final Library library;
    private final VBox body = Ui.column("page-body");
    private final HBox header = Ui.row("page-header");
    private final ScrollPane scrolling = Ui.scrolling(body);
    private final TextField search = Ui.field("Search your encounters", "", 18);
    private final CardGrid<Library.Item> found;
    private final Label none = Ui.label("No encounter matches.", "muted");
    private final Button older = Ui.button("Show older", this::showOlder);
    private List<Library.Item> items = List.of();
    private boolean all;
    private boolean severalParties;
    private @Nullable EncounterFolder justDeleted;

    LibraryPage(LibraryActions libraryActions) {
        this.libraryActions = libraryActions;
        session = libraryActions.session();
        library = session.home().library();
        Ui.styled(this, "page");
        getChildren().addAll(header, Ui.grown(scrolling));
        found = grid(this::own);
        search.setPromptText("Search by name");
        search.textProperty().subscribe(this::filter);
        fill();
    }

    private void fill() {
        List<Library.Item> deleted = new ArrayList<>();
        session.notices().attempt(() -> items = library.list());
        session.notices()
                .attempt(() -> severalParties = session.home().parties().ids().size() > 1);
        session.notices().attempt(() -> deleted.addAll(session.home().trash().list()));
        header.getChildren()
                .setAll(
                        Ui.styled(Icon.FIRE.node(), "logo"),
                        Ui.label("Flashover", "page-title"),
                        Ui.spacer(),
                        button(Icon.IMPORT, "Import…", libraryActions::importFiles),
                        button(Icon.MONSTER, "Bestiary", () -> BestiaryForm.open(session, null)),
                        button(Icon.PERSON, "Party…", () -> PartyList.open(session, this::fill)),
                        button(Icon.ROOM, "Quick room…", () -> SceneForms.quickRoom(session)),
                        Ui.styled(button(Icon.ADD, "New encounter", libraryActions::showNewEncounter), "accent"));
        if (session.navigation().canResume()) {
            header.getChildren()
                    .add(3, Ui.withTooltip(button(Icon.BACK, "Back to the game", session.navigation()::resume), "Esc"));
        }
        if (session.panels().current().get() == null) {
            Platform.runLater(header.getChildren().get(header.getChildren().size() - 1)::requestFocus);
        }
        body.getChildren().clear();
        EncounterFolder regretted = justDeleted;
        justDeleted = null;
        if (regretted != null) {
            body.getChildren()
                    .add(button(
                            Icon.UNDO,
                            "Undo the deletion",
                            change("Bring back", () -> library.moveHere(regretted))::run));
        }
        if (!items.isEmpty()) {
            body.getChildren()
                    .addAll(
                            Ui.row("library-heading", Ui.label("YOUR ENCOUNTERS", "title"), search),
                            found,
                            none,
                            older);
            filter();
        } else {
            body.getChildren()
                    .add(Ui.row(
                            "welcome",
                            Ui.whole(Ui.button(
                                    "Your first scene, in five minutes",
                                    () -> Manual.open(session, Manual.FIRST_SCENE))),
                            Ui.paragraph(
                                    "Click a scene to play it, or drop a map of your own on this window. Encounters save themselves, and will be here.",
                                    "muted")));
        }
        section(
                severalParties
                        ? "START A SCENE WITH "
                                + session.home()
                                        .parties()
                                        .name(session.home().parties().idInUse())
                                        .toUpperCase(Locale.ROOT)
                        : "START A SCENE",
                Lists.concat(
                        Scenes.READY_MADE.stream().map(this::readyMade).toList(),
                        List.of(fresh(), freshChase(), freshCity())));
        if (!deleted.isEmpty()) {
            Button reveal = Ui.button(Words.count(deleted.size(), "deleted encounter"), () -> {}, "flat");
            reveal.setOnAction(event -> {
                body.getChildren().remove(reveal);
                CardGrid<Library.Item> cards = grid(this::deleted);
                body.getChildren().addAll(Ui.label("DELETED: CLICK ONE TO BRING IT BACK", "title"), cards);
                cards.show(deleted);
            });
            body.getChildren().add(reveal);
        }
    }

    private CardGrid<Library.Item> grid(Function<Library.Item, EncounterCard> making) {
        return new CardGrid<>(scrolling, session.preferences().get().textSize(), making);
    }

    private void showOlder() {
        all = true;
        filter();
    }

    private void filter() {
        String typed = search.getText();
        List<Library.Item> matching = typed.isBlank()
                ? items
                : Lists.minus(items, it -> it.summary() == null || !it.summary().matches(typed));
        boolean more = !all && typed.isBlank() && matching.size() > PAGE;
        found.show(more ? matching.subList(0, PAGE) : matching);
        Ui.show(older, more);
        Ui.show(none, matching.isEmpty());
    }

    private static Button button(Icon icon, String label, Runnable effect) {
        Button button = Ui.button(label, effect);
        button.setGraphic(icon.node());
        return button;
    }

    private void section(String title, List<EncounterCard> cards) {
        body.getChildren()
                .addAll(Ui.label(title, "title"), Ui.styled(new FlowPane(cards.toArray(Node[]::new)), "cards"));
    }

    private EncounterCard readyMade(String id) {
        EncounterCard card =
                new EncounterCard(session, () -> session.navigation().openNew(() -> libraryActions.readyMade(id)));
        session.notices().attempt(() -> {
            Encounter scene = libraryActions.preview(id);
            card.show(
                    scene.name(),
                    Words.joinWithDots(List.of(
                            "Level " + scene.partyLevel(),
                            scene.hazards().isEmpty()
                                    ? Rescue.tally(scene).all() + " to rescue"
                                    : "Outrun: "
                                            + Names.isolated(scene.hazards()
                                                    .get(0)
                                                    .name()
                                                    .toLowerCase(Locale.ROOT)))));
            card.picture(scene);
        });
        return card;
    }

    private EncounterCard freshCity() {
        EncounterCard card = new EncounterCard(session, libraryActions::showNewCity);
        card.show("A city fire…", "A whole town, hour by hour");
        // Its picture is in the style sheet, since generating a town would slow the launch.
        return Ui.styled(card, "new-city");
    }

    private EncounterCard freshChase() {
        EncounterCard card = new EncounterCard(session, libraryActions::showNewChase);
        card.show("Any other chase…", "A new course, as hard as you like");
        card.picture(Encounter.on(Course.draw(Place.CANYON, 3).board(), "Chase", 3, Settings.FOR_THE_TABLE));
        return card;
    }

    private EncounterCard fresh() {
        EncounterCard card = new EncounterCard(session, libraryActions::showNewEncounter);
        String structure = session.folderRules().structures().get(1).id();
        Encounter sample = new EncounterPlan(structure, 3, 3, List.of(), Settings.FOR_THE_TABLE, null, null, 0, null)
                .make(session.folderRules());
        card.show("Any other building…", "Whatever the party has just set fire to");
        card.picture(sample);
        return card;
    }

    private EncounterCard own(Library.Item item) {
        EncounterFolder folder = item.folder();
        SaveSummary summary = item.summary();
        EncounterCard card = card(item, () -> libraryActions.open(folder));
        Action delete = change("Delete", () -> {
            justDeleted = session.home().trash().moveHere(folder);
            session.notices().say("Deleted. It can be brought back from the bottom of this page, at any time.");
        });
        Action open = Action.of("Open", () -> libraryActions.open(folder));
        card.offer(
                summary == null
                        ? List.of(open, delete)
                        : List.of(
                                open,
                                Action.of("Rename…", () -> rename(folder, summary.name())),
                                change("Duplicate", () -> library.duplicate(folder)),
                                Action.of("Reset to as prepared", () -> openThen(folder, RestorePointList::reset)),
                                Action.of(
                                        "Go back to a restore point…",
                                        () -> openThen(folder, RestorePointList::choose)),
                                Action.of("Export…", () -> libraryActions.export(folder, summary.name())),
                                delete));
        return card;
    }

    private EncounterCard deleted(Library.Item item) {
        return card(item, change("Bring back", () -> library.moveHere(item.folder()))::run);
    }

    private EncounterCard card(Library.Item item, Runnable clicked) {
        EncounterCard card = new EncounterCard(session, clicked);
        SaveSummary summary = item.summary();
        card.show(
                summary == null ? "This save can't be read" : summary.name(),
                Words.joinWithDots(List.of(
                        item.folder().isConflictCopy() ? "Conflict copy" : "",
                        summary == null || !severalParties
                                ? ""
                                : Names.isolated(session.home().parties().name(summary.party())),
                        summary == null ? "" : Words.progress(summary.turn(), summary.hourly()),
                        LibraryActions.when(item.played()))));
        card.pictureLater(item.folder()::scene);
        return card;
    }

    private void openThen(EncounterFolder folder, Consumer<Session> next) {
        libraryActions.open(folder);
        if (session.atTable()) {
            next.accept(session);
        }
    }

    private void rename(EncounterFolder folder, String old) {
        TextField name = Ui.field("Name", old, 20);
        session.panels().show("Rename", new Form().fields(List.of(name)).submit("Rename", () -> {
                    String typed = Bounds.line("a name", name.getText(), Sheet.LONGEST_NAME);
                    session.panels().close();
                    change("Rename", () -> library.inOwnFolder(folder).rename(typed))
                            .run();
                }));
    }

    private Action change(String label, Runnable work) {
        return Action.of(label, () -> {
            session.notices().attempt(work);
            fill();
        });
    }
}
