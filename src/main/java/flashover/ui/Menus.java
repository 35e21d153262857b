package flashover.ui;

import flashover.encounter.Encounter;
import flashover.encounter.Lists;
import flashover.narration.Words;
import flashover.storage.BadFile;
import flashover.storage.Library;
import flashover.storage.Preferences;
import flashover.storage.Scenes;
import flashover.storage.Slot;
import flashover.ui.creature.CreatureActions;
import flashover.ui.initiative.InitiativePane;
import flashover.ui.kit.Action;
import flashover.ui.log.LogPane;
import flashover.ui.map.MapView;
import flashover.ui.now.NowPane;
import flashover.ui.scene.SceneForms;
import flashover.ui.session.Session;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu bar. It holds every command, and so is also where the keys and the list of shortcuts come from. */
final class Menus {
    private static final int RECENT = 12;

    /** A menu's actions, in groups that lines set apart. */
    record Section(String name, List<List<Action>> groups) {
        Stream<Action> actions() {
            return groups.stream().flatMap(List::stream);
        }
    }

    private final Session session;
    private final List<Section> sections;

    Menus(
            Session session,
            SceneActions scene,
            MapView map,
            InitiativePane initiative,
            NowPane now,
            LogPane log,
            Runnable quit) {
        this.session = session;
        CreatureActions creature = new CreatureActions(session);
        sections = List.of(
                new Section(
                        "File",
                        List.of(starting(), List.of(Action.of("Quit", quit).on("Shortcut+Q")))),
                new Section(
                        "Edit",
                        List.of(List.of(scene.undo(), scene.redo(), log.changing()), List.of(scene.settings()))),
                new Section("Play", List.of(scene.turns(), now.diceModes())),
                new Section(
                        "Fire",
                        List.of(
                                scene.fire(),
                                map.tools().stream().map(map::taking).toList())),
                new Section(
                        "Creature",
                        List.of(
                                List.of(initiative.adding(), map.moving()),
                                creature.own(),
                                creature.health(),
                                creature.roster(),
                                initiative.ordering())),
                new Section("View", List.of(map.zooming(), viewing())),
                new Section(
                        "Help",
                        List.of(List.of(
                                Action.of("Keys and gestures", this::showKeys).on("F1"),
                                Action.of("About Flashover", () -> Help.about(session))))));
    }

    List<Action> actions() {
        return sections.stream().flatMap(Section::actions).toList();
    }

    void showKeys() {
        Help.keys(session, sections);
    }

    /** Menus are filled as they open, so they cost nothing from turn to turn. */
    MenuBar bar() {
        MenuBar bar = new MenuBar();
        for (Section section : sections) {
            Menu menu = new Menu(section.name(), null, new MenuItem());
            menu.setOnShowing(event -> menu.getItems().setAll(items(section)));
            bar.getMenus().add(menu);
        }
        return bar;
    }

    private List<MenuItem> items(Section section) {
        List<MenuItem> items = new ArrayList<>();
        for (List<Action> group : section.groups()) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(action -> items.add(action.item()));
        }
        if (section.equals(sections.get(0))) {
            items.add(2, recent());
        }
        return items;
    }

    private List<Action> starting() {
        return List.of(
                Action.of(
                                "New tavern fire",
                                () -> session.openNew(
                                        () -> Scenes.readyMade(Scenes.TAVERN, session.rules(), SceneForms.freshSeed())))
                        .on("Shortcut+T"),
                Action.of("Quick room…", () -> SceneForms.quickRoom(session)).on("Shortcut+N"));
    }

    private Menu recent() {
        Menu menu = new Menu("Open", null, new MenuItem());
        Library library = session.home().library();
        List<Slot> slots = Lists.minus(library.slots(), session.saving()::writesTo);
        menu.setDisable(slots.isEmpty());
        menu.setOnShowing(event -> menu.getItems()
                .setAll(slots.stream()
                        .limit(RECENT)
                        .map(slot -> Action.of(describe(slot), () -> session.open(() -> library.open(slot)))
                                .item())
                        .toList()));
        return menu;
    }

    private static String describe(Slot slot) {
        String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.SHORT)
                .format(slot.lastPlayed().atZone(ZoneId.systemDefault()));
        try {
            Encounter encounter = slot.read();
            return Words.dotted(List.of(encounter.name(), Words.round(encounter.round()), when));
        } catch (BadFile unreadable) {
            return "An encounter that can't be read" + Words.DOT + when;
        }
    }

    private List<Action> viewing() {
        ObjectProperty<Preferences> liked = session.preferences();
        return List.of(
                Action.toggle(
                        "Light theme",
                        () -> liked.get().light(),
                        on -> liked.set(liked.get().withLight(on))),
                Action.toggle(
                        "Animation",
                        () -> !liked.get().still(),
                        on -> liked.set(liked.get().withStill(!on))),
                Action.toggle(
                        "The wheel zooms",
                        () -> liked.get().wheelZooms(),
                        on -> liked.set(liked.get().withWheelZooms(on))),
                Action.of(
                                "Larger text",
                                () -> liked.set(
                                        liked.get().withTextSize(liked.get().textSize() + 1)))
                        .on("Shortcut+Shift+Period"),
                Action.of(
                                "Smaller text",
                                () -> liked.set(
                                        liked.get().withTextSize(liked.get().textSize() - 1)))
                        .on("Shortcut+Shift+Comma"));
    }
}
