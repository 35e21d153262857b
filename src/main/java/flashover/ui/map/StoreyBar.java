package flashover.ui.map;

import flashover.encounter.Encounter;
import flashover.grid.Storeys;
import flashover.narration.StoreyNames;
import flashover.narration.Words;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** A button for each storey, which says whether it burns and how many creatures are on it. A map of one storey has no bar. */
final class StoreyBar extends HBox {
    /** With more storeys than this, each has only its number. */
    private static final int MOST_NAMED = 5;

    private record Tab(String text, String tip, boolean burns, boolean chosen) {}

    private List<Tab> shown = List.of();

    StoreyBar() {
        Ui.styled(this, "segments", "storeys");
        setMaxWidth(USE_PREF_SIZE);
        Ui.show(this, false);
    }

    void show(Encounter encounter, StoreyView view) {
        List<Storeys.Level> levels = encounter.board().storeys().levels();
        Storeys.Level chosen = view.choice().shown(encounter.board());
        List<Tab> tabs = levels.size() < 2
                ? List.of()
                : levels.stream()
                        .map(level -> tab(encounter, level, level.equals(chosen)))
                        .toList();
        if (tabs.equals(shown)) {
            return;
        }
        shown = tabs;
        Ui.show(this, !tabs.isEmpty());
        // Buttons are reused, because a new one is slow to style.
        List<Button> buttons = new ArrayList<>();
        for (int i = 0; i <= tabs.size(); i++) {
            buttons.add(i < getChildren().size() ? (Button) getChildren().get(i) : Ui.button("", () -> {}, "flat"));
        }
        for (int i = 0; i < tabs.size(); i++) {
            int index = i;
            fill(buttons.get(i), tabs.get(i), () -> view.show(index));
        }
        fill(
                buttons.get(tabs.size()),
                new Tab("All", "All storeys side by side", false, chosen == null),
                () -> view.sideBySide(true));
        Ui.setChildren(this, buttons);
    }

    private static void fill(Button button, Tab tab, Runnable effect) {
        button.setText(tab.text());
        button.setAccessibleText(tab.tip());
        button.setGraphic(tab.burns() ? Ui.styled(Icon.FIRE.node(), "burns") : null);
        button.setOnAction(event -> effect.run());
        Ui.withTooltip(button, tab.tip());
        Ui.mark(button, "chosen", tab.chosen());
    }

    private static Tab tab(Encounter encounter, Storeys.Level level, boolean chosen) {
        String name = StoreyNames.of(encounter.board(), level);
        int living = encounter.livingIn(level.squares()).size();
        boolean burns = encounter.fire().burnsIn(level.squares());
        String brief = encounter.board().storeys().levels().size() > MOST_NAMED
                ? Integer.toString(StoreyNames.number(encounter.board(), level))
                : name;
        return new Tab(
                living == 0 ? brief : brief + " (" + living + ")",
                Words.joinWithDots(List.of(
                        name,
                        burns ? "on fire" : "",
                        living == 0 ? "" : Words.count(living, "creature"),
                        "Page Up and Page Down change the storey")),
                burns,
                chosen);
    }
}
