package flashover.ui;

import flashover.common.Lists;
import flashover.play.MapCommand;
import flashover.storage.Preferences;
import flashover.ui.chase.ChaseActions;
import flashover.ui.city.CityTable;
import flashover.ui.creature.BestiaryForm;
import flashover.ui.creature.CreatureActions;
import flashover.ui.creature.CreatureForm;
import flashover.ui.creature.PartyList;
import flashover.ui.creature.PortraitActions;
import flashover.ui.creature.RescueActions;
import flashover.ui.fight.FightActions;
import flashover.ui.forecast.ForecastPane;
import flashover.ui.hazard.HazardActions;
import flashover.ui.initiative.InitiativePane;
import flashover.ui.kit.Action;
import flashover.ui.library.LibraryActions;
import flashover.ui.library.RestorePointList;
import flashover.ui.log.LogPane;
import flashover.ui.manual.Manual;
import flashover.ui.map.MapView;
import flashover.ui.now.NowPane;
import flashover.ui.now.TurnProposal;
import flashover.ui.paper.PaperActions;
import flashover.ui.players.PlayersScreen;
import flashover.ui.replay.Replay;
import flashover.ui.scene.LightActions;
import flashover.ui.scene.MapForms;
import flashover.ui.scene.SceneForms;
import flashover.ui.scene.StreetActions;
import flashover.ui.session.Session;
import flashover.ui.spell.SpellActions;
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
            FightActions fight,
            SpellActions spells,
            SceneActions scene,
            HazardActions hazards,
            LibraryActions libraryActions,
            MapView map,
            InitiativePane initiative,
            NowPane now,
            TurnProposal proposal,
            LogPane log,
            ForecastPane forecast,
            PlayersScreen players,
            List<Action> betweenEncounters,
            PaperActions paper,
            Replay replay,
            CityTable city,
            Runnable quit) {
        this.session = session;
        CreatureActions creature = new CreatureActions(session);
        ChaseActions chase = new ChaseActions(session);
        sections = List.of(
                new Section("File", filing(libraryActions, paper, quit)),
                table("Edit", List.of(List.of(scene.undo(), scene.redo(), log.changing()), List.of(scene.settings()))),
                table(
                        "Play",
                        List.of(
                                Lists.plus(scene.turns(), proposal.proposing()),
                                betweenEncounters,
                                List.of(replay.opening()),
                                onSquares(forecast.actions()),
                                now.diceModes())),
                table("Fire", List.of(onSquares(scene.fire()))),
                table(
                        "Hazard",
                        List.of(onSquares(hazards.all()), onSquares(Lists.plus(chase.leaving(), chase.rules())))),
                new Section(
                        "Tables",
                        List.of(
                                onSquares(scene.events()),
                                Lists.concat(List.of(scene.cityFire()), atTable(city.actions())),
                                atTable(scene.tables()))),
                table(
                        "Map",
                        List.of(
                                onSquares(map.tools().stream()
                                        .map(map.actions()::taking)
                                        .toList()),
                                onSquares(List.of(
                                        map.actions().moving(),
                                        map.actions().menuAtCursor(),
                                        Action.of("Resize…", () -> MapForms.resize(session)))),
                                new LightActions(session).times(),
                                onSquares(List.of(
                                        Action.of(
                                                        "Review the rooms and doors",
                                                        () -> libraryActions
                                                                .review()
                                                                .accept(false))
                                                .on("Shift+G"),
                                        Action.of("Lay a picture under the map…", libraryActions::layPicture),
                                        Action.of(
                                                        "Take the picture away",
                                                        () -> session.play(new MapCommand.LayArt(null, false)))
                                                .when(() -> session.encounter()
                                                                .board()
                                                                .extras()
                                                                .art()
                                                        != null))))),
                table(
                        "Creature",
                        List.of(
                                Lists.concat(
                                        onSquares(List.of(initiative.adding(), initiative.fromBestiary())),
                                        List.of(CreatureForm.bringingTheParty(session), CreatureForm.keeping(session))),
                                creature.health(),
                                creature.roster(),
                                new PortraitActions(session).all(),
                                new LightActions(session).carried(),
                                initiative.ordering())),
                table(
                        "Act",
                        List.of(
                                fight.all(),
                                onSquares(spells.all()),
                                creature.own(),
                                new StreetActions(session).crowds(),
                                Lists.plus(
                                        new RescueActions(session).all(),
                                        map.actions().digging()))),
                new Section("Players", players.actions()),
                new Section(
                        "View",
                        List.of(
                                city.zooming(map.actions().zooming()),
                                map.actions().changingStorey(),
                                viewing())),
                new Section(
                        "Help",
                        List.of(List.of(
                                Action.of("Keys and gestures", this::showKeys).on("F1"),
                                Action.of("The manual", () -> Manual.open(session, Manual.FIRST_SCENE)),
                                Action.of("Rules and rulings", () -> Manual.open(session, Manual.RULES)),
                                Action.of("Error log", () -> Help.errors(session)),
                                Action.of("About and credits", () -> Help.about(session))))));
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

        return items;
    }

    private List<List<Action>> filing(LibraryActions libraryActions, PaperActions paper, Runnable quit) {

        return List.of(
                List.of(
                        Action.of("New encounter…", libraryActions::showNewEncounter)
                                .on("Shortcut+N"),
                        Action.of("Quick room…", () -> SceneForms.quickRoom(session))
                                .on("Shortcut+Shift+N"),
                        Action.of("Library…", libraryActions::showLibrary).on("Shortcut+O"),
                        Action.of("Import maps or creatures…", libraryActions::importFiles)
                                .on("Shortcut+I"),
                        Action.of("Paste a stat block", libraryActions::paste).on("Shortcut+V"),
                        Action.of("The bestiary…", () -> BestiaryForm.open(session, null)),
                        Action.of("The kept party…", () -> PartyList.open(session))),
                atTable(List.of(
                        Action.of("Export…", libraryActions::export).on("Shortcut+Shift+E"),
                        Action.of("Copy the log", libraryActions::copyLog).on("Shortcut+Shift+C"),
                        Action.of("Go back to a restore point…", () -> RestorePointList.choose(session)),
                        Action.of("Reset to as prepared", () -> RestorePointList.reset(session)))),
                onSquares(paper.all()),
                List.of(Action.of("Quit", quit).on("Shortcut+Q")));
    }

    private Section table(String name, List<List<Action>> groups) {
        return new Section(name, groups.stream().map(this::atTable).toList());
    }

    /** These wait while a page covers the table. */
    private List<Action> atTable(List<Action> actions) {
        return actions.stream().map(action -> action.when(session::atTable)).toList();
    }

    /** These also wait while the map is a town. */
    private List<Action> onSquares(List<Action> actions) {
        return atTable(actions).stream()
                .map(action -> action.when(() -> !session.encounter().townOnTable()))
                .toList();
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
