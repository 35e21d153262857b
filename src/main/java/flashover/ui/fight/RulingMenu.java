package flashover.ui.fight;

import flashover.encounter.GmChoice;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.narration.LogLine;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;

/** Every choice on a log entry as one menu, which is made only when it is opened. */
public final class RulingMenu {
    private RulingMenu() {}

    public static boolean hasChoices(Session session, LogEntry entry) {
        return !entry.choices().isEmpty()
                && entry.what() != LogKind.EVENT
                && session.game().canRevise(entry);
    }

    public static Button button(Session session, Supplier<LogEntry> entry) {
        Button button =
                Ui.button(Icon.RULING, Action.of("Change a ruling", () -> {}).on("Shortcut+J"), "flat", "tiny");
        button.setOnAction(
                event -> new ContextMenu(items(session, entry.get())).show(button, javafx.geometry.Side.LEFT, 0, 0));
        return button;
    }

    /** For the keyboard: the choices of the whole step, under a line for each entry if there are several. */
    static void showAll(Session session, Region over) {
        List<LogEntry> entries = new Rulings(session).changeable();
        ContextMenu menu = new ContextMenu(
                entries.size() == 1
                        ? items(session, entries.get(0))
                        : entries.stream()
                                .map(entry -> {
                                    Menu choices = new Menu(LogLine.of(entry).text(), null, items(session, entry));
                                    choices.setMnemonicParsing(false);
                                    return choices;
                                })
                                .toArray(MenuItem[]::new));
        Point2D at = over.localToScreen(over.getWidth() / 3, over.getHeight() / 8);
        menu.show(over.getScene().getWindow(), at.getX(), at.getY());
    }

    private static MenuItem[] items(Session session, LogEntry entry) {
        List<MenuItem> items = new ArrayList<>();
        for (GmChoice choice : entry.choices()) {
            MenuItem heading = Action.of(choice.label().toUpperCase(Locale.ROOT), () -> {})
                    .when(() -> false)
                    .item();
            heading.getStyleClass().add("menu-heading");
            items.add(heading);
            IntStream.range(0, choice.options().size())
                    .forEach(option -> items.add(
                            Action.of(choice.options().get(option), () -> Rulings.choose(session, choice, option))
                                    .when(() -> session.game().canRevise(entry))
                                    .tickedIf(() -> option == choice.chosen())
                                    .item()));
        }
        return items.toArray(MenuItem[]::new);
    }
}
