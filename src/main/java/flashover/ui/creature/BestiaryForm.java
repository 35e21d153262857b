package flashover.ui.creature;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.narration.Words;
import flashover.play.RosterCommand;
import flashover.rules.DamageType;
import flashover.rules.Monster;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.storage.OwnMonsters;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds a monster by its name, text, type or challenge rating, shows its stat block, and adds one or several. */
public final class BestiaryForm {
    private static final Pattern HOW_MANY = Pattern.compile("^\\s*(\\d{1,4})\\s*x?\\b");

    private final Session session;
    private final TextField search = Ui.field("Search names and text", "", 20);
    private final ComboBox<BestiaryContents.Shown> shown =
            Form.choice("Show", List.of(BestiaryContents.Shown.values()), BestiaryContents.Shown.ALL, Names::title);
    private final Label id = Ui.label("", "caption", "monster-id");
    private final Button copy = Ui.button("Copy…", this::copy, "chip");
    private final Button edit = Ui.button("Edit…", this::edit, "chip");
    private final Button remove = Ui.button("Remove", () -> removeOrBringBack(List.of(selectedOwn())), "chip");
    private final Button removeAll = Ui.button("", this::removeOrBringBackAll, "chip");
    private final ComboBox<Optional<String>> type;
    private final ComboBox<Double> least;
    private final ComboBox<Double> most;
    private final ListView<Monster> list = Ui.styled(new ListView<>(), "dense", "bestiary");

    private BestiaryContents contents;
    private BestiarySearch index;

    private BestiaryForm(Session session) {
        this.session = session;
        contents = new BestiaryContents(session);
        List<Monster> all = contents.monsters(BestiaryContents.Shown.ALL);
        List<Double> ratings = Stream.concat(Stream.of(0.0, 30.0), all.stream().map(Monster::challenge))
                .distinct()
                .sorted()
                .toList();
        index = new BestiarySearch(all);
        type = Form.optionalChoice("Type", index.types(), "Any", StringUtils::capitalize);
        least = Form.choice("Challenge from", ratings, ratings.get(0), Monster::rating);
        most = Form.choice("Challenge to", ratings, ratings.get(ratings.size() - 1), Monster::rating);
    }

    /** With no square, the GM is asked for one. */
    public static void open(Session session, @Nullable Square at) {
        session.offer("Bestiary", new BestiaryForm(session).build(at));
    }

    /** On the GM's own monsters, with this in the search. */
    static void openMine(Session session, String name) {
        BestiaryForm bestiary = new BestiaryForm(session);
        session.panels().show("Bestiary", bestiary.build(null));
        bestiary.shown.setValue(BestiaryContents.Shown.MY_MONSTERS);
        bestiary.search.setText(name);
        bestiary.search.selectAll();
    }

    private Form build(@Nullable Square at) {

        TextField count = Form.number("How many", null, "1");
        ComboBox<Side> side = Form.choice("Side", List.of(Side.values()), Side.ENEMY, Names::title);
        CheckBox together = Form.tick("One initiative for all", true);
        CheckBox hidden = Form.tick("Hidden", false);
        search.setPromptText("such as 4 goblins, or fire breath");
        list.setAccessibleText("Monsters");
        list.setPlaceholder(Ui.label("No monster fits.", "muted"));
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Monster monster, boolean empty) {
                super.updateItem(monster, empty);
                setText(monster == null ? null : summary(monster));
            }
        });

        Stream.<Observable>of(search.textProperty(), type.valueProperty(), least.valueProperty(), most.valueProperty())
                .forEach(value -> value.addListener(changed -> filter()));
        search.textProperty().subscribe(typed -> {
            Matcher number = HOW_MANY.matcher(typed);
            if (number.lookingAt()) {
                count.setText(number.group(1));
            }
        });
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        shown.valueProperty().subscribe(this::reindex);
        list.getSelectionModel().selectedItemProperty().subscribe(this::offerChanges);
        filter();
        Form form = Ui.styled(new Form(), "widest")
                .fields(List.of(search, shown, type, least, most))
                .row(list, page())
                .row(
                        Ui.withTooltip(
                                Ui.button(
                                        "Paste a stat block",
                                        () -> session.requests().imports().paste(),
                                        "chip"),
                                "Copy one from a PDF or a web page first"),
                        Ui.button(
                                "Import files…",
                                () -> session.requests().imports().importFiles(),
                                "chip"),
                        Ui.button("New…", () -> CreatureReview.typeNew(session), "chip"),
                        Ui.spacer(),
                        id,
                        copy,
                        edit,
                        remove,
                        removeAll);
        return !session.atTable()
                ? form
                : form.row(Form.captioned(count), Form.captioned(side), together, hidden)
                        .submit("Add", () -> {
                            Monster monster = list.getSelectionModel().getSelectedItem();
                            if (monster == null) {
                                throw new IllegalArgumentException("pick a monster first");
                            }
                            Sheet sheet =
                                    monster.sheet().asCreature(monster.sheet().name(), side.getValue(), false);
                            Integer number = Form.optional(count);
                            Bounds.check("the number", number, 1, Encounter.MOST_CREATURES);
                            CreatureForm.place(
                                    session,
                                    sheet,
                                    number,
                                    at,
                                    square -> session.playAndClose(new RosterCommand.Add(
                                            sheet,
                                            square,
                                            null,
                                            null,
                                            number,
                                            together.isSelected(),
                                            hidden.isSelected(),
                                            false)));
                        });
    }

    /** The stat block follows the list once the typing pauses, since setting it takes longer than a search. */
    private Node page() {
        StatBlockView block = new StatBlockView();
        ScrollPane page = Ui.grown(Ui.styled(Ui.scrolling(block), "bestiary-page"));
        PauseTransition pause = new PauseTransition(Duration.millis(90));
        pause.setOnFinished(event -> {
            Monster monster = list.getSelectionModel().getSelectedItem();
            block.setVisible(monster != null);
            if (monster != null) {
                block.show(monster.sheet(), false);
                page.setVvalue(0);
            }
        });
        block.setVisible(false);
        list.getSelectionModel().selectedItemProperty().subscribe(monster -> pause.playFromStart());
        return page;
    }

    private void offerChanges(@Nullable Monster monster) {
        boolean own = contents.own(monster) != null;
        boolean removed = shown.getValue() == BestiaryContents.Shown.REMOVED;
        Ui.fill(id, monster != null && own && !removed ? "In house rules: " + Names.isolated(monster.id()) : "");
        Ui.show(copy, monster != null);
        Ui.show(edit, own && !removed);
        Ui.show(remove, own);
        remove.setText(removed ? "Bring back" : "Remove");
        Ui.show(
                removeAll,
                shown.getValue() != BestiaryContents.Shown.ALL
                        && list.getItems().size() > 1);
        removeAll.setText(remove.getText() + " all " + list.getItems().size());
    }

    private void copy() {
        CreatureReview.copy(session, list.getSelectionModel().getSelectedItem());
    }

    private void edit() {
        CreatureReview.edit(session, selectedOwn());
    }

    private OwnMonsters.Kept selectedOwn() {
        return requireNonNull(contents.own(list.getSelectionModel().getSelectedItem()));
    }

    private void removeOrBringBackAll() {
        removeOrBringBack(list.getItems().stream()
                .map(it -> requireNonNull(contents.own(it)))
                .toList());
    }

    private void removeOrBringBack(List<OwnMonsters.Kept> kept) {
        String which = kept.size() == 1
                ? Names.isolated(kept.get(0).name()) + " is"
                : Words.count(kept.size(), "monster") + " are";
        int place = list.getSelectionModel().getSelectedIndex();
        session.notices().attempt(() -> {
            if (shown.getValue() == BestiaryContents.Shown.REMOVED) {
                session.ownMonsters().bringBack(kept);
                session.notices().say(which + " back in My monsters.");
            } else {
                session.ownMonsters().remove(kept);
                session.notices().say(which + " removed. Show > Removed can bring any back.");
            }
        });
        contents = new BestiaryContents(session);
        reindex();
        list.getSelectionModel().select(Math.min(place, list.getItems().size() - 1));
        list.scrollTo(Math.max(0, place - 3));
    }

    private void reindex() {
        index = new BestiarySearch(contents.monsters(shown.getValue()));
        filter();
    }

    private void filter() {
        list.getItems()
                .setAll(index.find(
                        HOW_MANY.matcher(search.getText()).replaceFirst(""),
                        type.getValue().orElse(null),
                        least.getValue(),
                        most.getValue()));
        list.getSelectionModel().selectFirst();
        list.scrollTo(0);
        offerChanges(list.getSelectionModel().getSelectedItem());
    }

    /** The arrows move through the list while the keys stay in the search field. */
    private void steer(KeyEvent event) {
        if (event.getCode() == KeyCode.V
                && event.isShortcutDown()
                && requireNonNullElse(Clipboard.getSystemClipboard().getString(), "")
                                .length()
                        > 2 * Sheet.LONGEST_NAME) {
            // Nobody searches for so much, so it is a stat block.
            event.consume();
            session.requests().imports().paste();
        } else if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
            int next = Math.max(
                    0, list.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.DOWN ? 1 : -1));
            list.getSelectionModel().select(next);
            list.scrollTo(Math.max(0, next - 3));
            event.consume();
        }
    }

    private String summary(Monster monster) {
        Sheet sheet = monster.entry().sheet();
        return Words.joinWithDots(List.of(
                Names.isolated(sheet.name()),
                contents.own(monster) == null ? "" : "mine",
                "CR " + Monster.rating(monster.challenge()),
                sheet.immuneTo(DamageType.FIRE) ? "immune to fire" : "",
                sheet.needsNoAir() ? "needs no air" : ""));
    }
}
