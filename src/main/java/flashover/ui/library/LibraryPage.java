package flashover.ui.library;

import flashover.building.Rescue;
import flashover.encounter.Encounter;
import flashover.encounter.Lists;
import flashover.encounter.Settings;
import flashover.narration.Words;
import flashover.prep.Recipe;
import flashover.rules.Bounds;
import flashover.rules.Sheet;
import flashover.storage.Library;
import flashover.storage.Scenes;
import flashover.storage.Slot;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The opening screen: ready-made scenes, and the GM's own encounters. Saves are read in the background, newest first. */
final class LibraryPage extends VBox {
    private static final int PAGE = 15;

    private final Shelf shelf;
    private final Session session;
    private final Library library;
    private final VBox body = Ui.column("page-body");
    private final HBox header = Ui.row("page-header");
    private int shown = PAGE;
    private @Nullable Slot justDeleted;

    LibraryPage(Shelf shelf) {
        this.shelf = shelf;
        session = shelf.session();
        library = session.home().library();
        Ui.styled(this, "page");
        getChildren().addAll(header, Ui.grown(Ui.scrolling(body)));
        fill();
    }

    private void fill() {
        List<Slot> slots = new ArrayList<>();
        List<Slot> deleted = new ArrayList<>();
        session.notices().attempt(() -> slots.addAll(library.slots()));
        session.notices().attempt(() -> deleted.addAll(session.home().trash().slots()));
        header.getChildren()
                .setAll(
                        Ui.styled(Icon.FIRE.node(), "logo"),
                        Ui.label("Flashover", "page-title"),
                        Ui.spacer(),
                        button(Icon.IMPORT, "Import…", shelf::importOne),
                        button(Icon.ROOM, "Quick room…", () -> SceneForms.quickRoom(session)),
                        Ui.styled(button(Icon.ADD, "New encounter", shelf::showNewEncounter), "accent"));
        if (session.lobby().canResume()) {
            header.getChildren()
                    .add(3, Ui.tipped(button(Icon.BACK, "Back to the game", session.lobby()::resume), "Esc"));
        }
        Platform.runLater(header.getChildren().get(header.getChildren().size() - 1)::requestFocus);
        body.getChildren().clear();
        Slot regretted = justDeleted;
        justDeleted = null;
        if (regretted != null) {
            body.getChildren()
                    .add(button(
                            Icon.UNDO, "Undo the deletion", change("Bring back", () -> library.take(regretted))::run));
        }
        if (!slots.isEmpty()) {
            section(
                    "YOUR ENCOUNTERS",
                    slots.stream().limit(shown).map(this::own).toList());
        }
        if (slots.size() > shown) {
            body.getChildren().add(Ui.button("Show older", () -> {
                shown += PAGE;
                fill();
            }));
        }
        section(
                "START A SCENE",
                Lists.plus(Scenes.READY_MADE.stream().map(this::readyMade).toList(), fresh()));
        if (slots.isEmpty()) {
            body.getChildren()
                    .add(Ui.paragraph(
                            "Click a scene to play it. Space takes the next turn, a click puts out a burning square, and anything can be undone. Your encounters save themselves, and will be here. To use a map of your own, drop it on this window.",
                            "muted"));
        }
        if (!deleted.isEmpty()) {
            Button reveal = Ui.button(Words.count(deleted.size(), "deleted encounter"), () -> {}, "flat");
            reveal.setOnAction(event -> {
                body.getChildren().remove(reveal);
                section(
                        "DELETED: CLICK ONE TO BRING IT BACK",
                        deleted.stream().map(this::deleted).toList());
            });
            body.getChildren().add(reveal);
        }
    }

    private static Button button(Icon icon, String label, Runnable effect) {
        Button button = Ui.button(label, effect);
        button.setGraphic(icon.node());
        return button;
    }

    private void section(String title, List<Card> cards) {
        body.getChildren()
                .addAll(Ui.label(title, "title"), Ui.styled(new FlowPane(cards.toArray(Node[]::new)), "cards"));
    }

    private Card readyMade(String id) {
        Card card = new Card(session, () -> session.lobby().openNew(() -> shelf.readyMade(id)));
        session.notices().attempt(() -> {
            Encounter scene = shelf.readyMade(id);
            card.show(
                    scene.name(),
                    Words.dotted(List.of(
                            "Level " + scene.partyLevel(),
                            scene.hazards().isEmpty()
                                    ? Rescue.tally(scene).all() + " to rescue"
                                    : "Outrun: " + scene.hazards().get(0).name().toLowerCase(Locale.ROOT))),
                    scene);
        });
        return card;
    }

    private Card fresh() {
        Card card = new Card(session, shelf::showNewEncounter);
        String structure = session.rules().structures().get(1).id();
        Encounter sample = new Recipe(structure, 3, 3, List.of(), Settings.FOR_THE_TABLE, null, null, 0, null)
                .make(session.rules());
        card.show("Any other building…", "Whatever the party has just set fire to", sample);
        return card;
    }

    private Card own(Slot slot) {
        Card card = new Card(session, () -> shelf.open(slot));
        Action delete = change("Delete", () -> {
            justDeleted = session.home().trash().take(slot);
            session.notices().say("Deleted. It can be brought back from the bottom of this page, at any time.");
        });
        load(
                slot,
                card,
                encounter -> card.offer(
                        encounter == null
                                ? List.of(delete)
                                : List.of(
                                        Action.of("Open", () -> shelf.open(slot)),
                                        Action.of("Rename…", () -> rename(slot, encounter)),
                                        change("Duplicate", () -> library.duplicate(slot)),
                                        Action.of("Reset to as prepared", () -> shelf.reset(slot)),
                                        Action.of("Go back to a restore point…", () -> shelf.showRestorePoints(slot)),
                                        Action.of("Export…", () -> shelf.export(encounter)),
                                        delete)));
        return card;
    }

    private Card deleted(Slot slot) {
        Card card = new Card(session, change("Bring back", () -> library.take(slot))::run);
        load(slot, card, encounter -> {});
        return card;
    }

    private void load(Slot slot, Card card, Consumer<@Nullable Encounter> then) {
        String when = Shelf.when(slot.lastPlayed());
        card.show("…", when, null);
        Background.run(
                slot::read,
                encounter -> {
                    card.show(encounter.name(), Words.progress(encounter.turn()) + Words.DOT + when, encounter);
                    then.accept(encounter);
                },
                unreadable -> {
                    card.show("This save can't be read", when, null);
                    then.accept(null);
                });
    }

    private void rename(Slot slot, Encounter encounter) {
        TextField name = Ui.field("Name", encounter.name(), 20);
        session.panels().show("Rename", new Form().fields(List.of(name)).submit("Rename", () -> {
                    String typed = Bounds.line("a name", name.getText(), Sheet.LONGEST_NAME);
                    session.panels().close();
                    change("Rename", () -> slot.change(saved -> saved.named(typed)))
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
