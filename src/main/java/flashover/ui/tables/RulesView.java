package flashover.ui.tables;

import flashover.common.Names;
import flashover.dice.Dice;
import flashover.play.TableCommand;
import flashover.rules.RollTable;
import flashover.storage.BadFile;
import flashover.storage.RulesListing;
import flashover.ui.kit.FileManager;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Every table in force, with what is house-ruled marked, and a box for rolling any dice. */
public final class RulesView {
    private static final Pattern FIELD = Pattern.compile("\\b[a-z]+[A-Z][A-Za-z]*(?=: )");

    private RulesView() {}

    public static void diceBox(Session session) {
        TextField dice = Ui.field("Dice", "", 12);
        dice.setPromptText("such as 2d6 + 1, or 2d20kh1");
        session.offer(
                "Roll into the log",
                new Form()
                        .fields(List.of(dice))
                        .submit(
                                "Roll",
                                () -> session.playAndClose(new TableCommand.RollDice(Dice.parse(dice.getText())))));
    }

    public static void open(Session session) {
        // A notice about the rules would cover the buttons, and the view says the same.
        session.notices().clear();
        open(session, 0);
    }

    private static void open(Session session, int selected) {
        ListView<RulesListing.Table> tables = Ui.styled(
                new ListView<>(FXCollections.observableArrayList(RulesListing.of(session.rules()))),
                "dense",
                "rules-tables");
        ListView<RulesListing.Item> items = Ui.grown(Ui.styled(new ListView<>(), "rules-items"));
        tables.setAccessibleText("Tables");
        items.setAccessibleText("Entries");
        tables.setCellFactory(
                view -> cell(table -> title(table.id()) + (table.house() ? " ●" : ""), RulesListing.Table::house));
        items.setCellFactory(view -> cell(
                item -> (Names.isolated(title(item.name())) + (item.house() ? " (house rule)" : "") + "\n"
                                + spaced(item.detail()))
                        .strip(),
                RulesListing.Item::house));
        tables.getSelectionModel().select(selected);
        tables.getSelectionModel()
                .selectedItemProperty()
                .subscribe(table -> items.getItems().setAll(table == null ? List.of() : table.items()));
        Label where = Ui.paragraph(
                "● marks house rules. They are JSON files in "
                        + session.home().rulesFolder().toAbsolutePath() + ".",
                "muted");
        Button copy = Ui.button(
                "Copy as a house rule",
                () -> copy(
                        session,
                        where,
                        tables.getSelectionModel().getSelectedItem(),
                        items.getSelectionModel().getSelectedItem()));
        List<RollTable> rollable = session.rules().dieTables();
        ComboBox<RollTable> table = Form.choice(
                "Table to roll on", rollable, rollable.get(0), it -> Names.isolated(it.name()) + ", " + it.dice());
        Form form = Ui.styled(new Form(), "wider");
        session.rulesInForce().readFolder().forEach(form::note);
        List<String> differences = session.rulesInForce().differences();
        if (!differences.isEmpty()) {
            ListView<String> lines = Ui.grown(Ui.styled(
                    new ListView<>(FXCollections.observableArrayList(differences)), "dense", "rules-differences"));
            lines.setAccessibleText("Differences");
            lines.setCellFactory(view -> cell(line -> line, line -> false));
            form.note(
                            "This encounter plays by the house rules that it was saved with. Reload takes the folder's, which differ:")
                    .row(lines);
            form.getStyleClass().add("differing");
        }
        form.row(tables, items)
                .row(where)
                .row(
                        table,
                        Ui.button(
                                "Roll on it",
                                () -> session.play(
                                        new TableCommand.RollOn(table.getValue().id()))),
                        Ui.spacer(),
                        copy,
                        Ui.button("Open the folder", () -> showFolder(session)),
                        Ui.button("Reload", () -> {
                            session.rulesInForce().reload();
                            open(session, tables.getSelectionModel().getSelectedIndex());
                        }));
        session.panels().show("The rules in force", form);
    }

    private static void copy(
            Session session, Label result, RulesListing.Table table, RulesListing.@Nullable Item item) {
        result.getStyleClass().remove("muted");
        if (item == null) {
            result.setText("Click the entry that you want to change first.");
            return;
        }
        session.notices()
                .attempt(() -> result.setText("It is in " + session.home().copyAsHouseRule(table, item)
                        + ". Edit that file, then press Reload."));
    }

    private static String title(String id) {
        return StringUtils.capitalize(id.replaceAll("(?=[A-Z])|-", " ").toLowerCase(Locale.ROOT));
    }

    /** {@code lingerRounds:} becomes {@code linger rounds:}. */
    private static String spaced(String detail) {
        return FIELD.matcher(detail).replaceAll(field -> title(field.group()).toLowerCase(Locale.ROOT));
    }

    private static <T> ListCell<T> cell(Function<T, String> text, Predicate<T> house) {
        ListCell<T> cell = new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setText(item == null ? null : text.apply(item));
                Ui.mark(this, "house", item != null && house.test(item));
            }
        };
        cell.setWrapText(true);
        cell.setPrefWidth(0);
        return cell;
    }

    private static void showFolder(Session session) {
        Path folder = session.home().rulesFolder();
        try {
            Files.createDirectories(folder);
            FileManager.show(folder, session.notices()::warn);
        } catch (IOException failure) {
            session.notices().alert(BadFile.of(folder, failure).getMessage());
        }
    }
}
