package flashover.ui;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.storage.BadFile;
import flashover.storage.KeptParty;
import flashover.ui.chase.ChaseActions;
import flashover.ui.city.CityTable;
import flashover.ui.creature.CreatureForm;
import flashover.ui.creature.RestActions;
import flashover.ui.editor.EditorTool;
import flashover.ui.editor.ReviewTool;
import flashover.ui.fight.FightActions;
import flashover.ui.forecast.ForecastPane;
import flashover.ui.hazard.HazardActions;
import flashover.ui.hazard.HazardForms;
import flashover.ui.hazard.HazardTool;
import flashover.ui.initiative.InitiativePane;
import flashover.ui.kit.Action;
import flashover.ui.kit.Ui;
import flashover.ui.library.FileDialogs;
import flashover.ui.library.Importing;
import flashover.ui.library.LibraryActions;
import flashover.ui.library.NextEncounter;
import flashover.ui.log.LogPane;
import flashover.ui.map.ArtStatus;
import flashover.ui.map.MapPane;
import flashover.ui.map.MapView;
import flashover.ui.now.NowPane;
import flashover.ui.now.TurnProposal;
import flashover.ui.paper.PaperActions;
import flashover.ui.players.PlayersScreen;
import flashover.ui.replay.Replay;
import flashover.ui.session.Session;
import flashover.ui.spell.AreaTool;
import flashover.ui.spell.SpellActions;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.collections.ObservableList;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The GM's window, put together. */
public final class MainWindow {
    private static final long SAME_REQUEST_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    private final Stage stage;
    private final Session session;
    private final MapView map;
    private final CityTable city;
    private final PlayersScreen players;
    private final WindowBounds placement;
    private @Nullable NowPane now;
    private long refusedAt = System.nanoTime() - SAME_REQUEST_NANOS;

    public MainWindow(Stage stage, Startup startup, FileDialogs dialogs, ObservableList<Rectangle2D> displays) {
        this.stage = stage;
        session = new Session(startup.home(), startup.houseRules(), startup.preferences(), startup.opened());
        HazardForms hazardForms = new HazardForms(session);
        map = new MapView(
                session, List.of(new AreaTool(session), new HazardTool(session, hazardForms), new EditorTool(session)));
        HazardActions hazards = new HazardActions(session, hazardForms, map);
        ReviewTool review = new ReviewTool(session, map);
        LibraryActions libraryActions = new LibraryActions(session, dialogs, review::begin);
        city = new CityTable(session, dialogs);
        SceneActions actions = new SceneActions(session);
        InitiativePane initiative = new InitiativePane(session, hazards, this::rest);
        TurnProposal proposal = new TurnProposal(session, map, this::rest);
        FightActions fight = new FightActions(session, map);
        SpellActions spells = new SpellActions(session, map);
        List<Action> between =
                Lists.concat(new NextEncounter(libraryActions).actions(), new RestActions(session).all());
        PaperActions paper = new PaperActions(session, dialogs);
        ChaseActions chase = new ChaseActions(session);
        map.add(chase);
        Replay replay = new Replay(session, dialogs, this::rest);
        NowPane nowPane = new NowPane(
                session,
                fight,
                city.card(),
                Lists.concat(
                        Lists.concat(chase.offers(), Lists.concat(hazards.offers(), spells.all())),
                        Lists.concat(
                                List.of(
                                        city.comingOut(),
                                        paper.recap(),
                                        replay.opening(),
                                        proposal.proposing(),
                                        map.actions().digging(),
                                        CreatureForm.bringingTheParty(session)),
                                Lists.concat(between, actions.offers()))),
                between,
                this::rest);
        now = nowPane;
        LogPane log = new LogPane(session, this::rest);
        ForecastPane forecast = new ForecastPane(session, map);
        players = new PlayersScreen(session, map, stage, displays);
        replay.offerTo(players);
        Menus menus = new Menus(
                session,
                fight,
                spells,
                actions,
                hazards,
                libraryActions,
                map,
                initiative,
                nowPane,
                proposal,
                log,
                forecast,
                players,
                between,
                paper,
                replay,
                city,
                this::askToClose);
        BorderPane table = new BorderPane(
                new MapPane(
                        map, forecast, Ui.row("switches", forecast.toggle(), players.toggle(), new ArtStatus(session))),
                new TopBar(session, actions),
                Ui.styled(Ui.column("side", Ui.scrollingIfNeedBe(nowPane), proposal, log), "right"),
                null,
                initiative);
        city.install(table, players.toggle(), () -> {
            animate();
            rest();
        });
        placement = new WindowBounds(stage, startup.preferences().window());
        Node overlays = new Overlays(session, table, this::rest);
        BorderPane root = new BorderPane();
        Scene scene = placement.scene(root, this::keepPreferences);
        new Importing(libraryActions).install(scene);
        if (startup.opened() == null) {
            libraryActions.showLibrary();
        }
        session.navigation().page().subscribe(this::animate);

        new Keys(session, fight, map, menus, actions.next(), this::rest).listenTo(scene);
        session.preferences().subscribe(liked -> Appearance.apply(scene, liked));
        session.preferences().subscribe(this::preferencesChanged);
        Runnable title = () ->
                stage.setTitle((session.saving().holdsAGame()
                                ? Names.isolated(session.encounter().name()) + " – "
                                : "") + "Flashover");
        session.watch(title);
        session.navigation().page().subscribe(title);
        startup.notices().forEach(session.notices()::alertAlso);
        session.rulesInForce().pointOutDifferences();
        session.withParty(KeptParty::otherVersions);

        map.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> nowPane.focusQuestion());
        stage.focusedProperty().subscribe((was, focused) -> map.windowFocused(focused));
        stage.iconifiedProperty().subscribe(this::animate);
        stage.showingProperty().subscribe(this::animate);
        stage.setOnCloseRequest(this::closing);
        stage.setOnHidden(event -> {
            keepPreferences();
            session.saving().close();
        });
        // Only now that the scene has its look, or every node would be styled twice.
        root.setTop(menus.bar());
        root.setCenter(overlays);
        // Showing lays the window out before its true size is known, and the map is too dear to paint twice.
        map.setManaged(false);
        stage.show();
        map.setManaged(true);
        rest();
    }

    public Session session() {
        return session;
    }

    public MapView map() {
        return map;
    }

    public PlayersScreen players() {
        return players;
    }

    /** Puts the keys where they belong when nothing is being typed: in the roll that is wanted, or else on the map. */
    private void rest() {
        if (session.atTable() && (now == null || !now.focusQuestion()) && !city.focus()) {
            map.requestFocus();
        }
    }

    private void animate() {
        boolean moving = session.atTable()
                && stage.isShowing()
                && !stage.isIconified()
                && !session.preferences().get().still();
        map.animate(moving && !session.encounter().townOnTable());
        city.animate(moving);
    }

    private void preferencesChanged() {
        animate();
        keepPreferences();
    }

    private void askToClose() {
        stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST));
    }

    /** On macOS one press of Cmd+Q asks twice, as a key and through the system's menu, and a held key asks again and again. */
    private void closing(WindowEvent event) {
        boolean repeated = System.nanoTime() - refusedAt < SAME_REQUEST_NANOS;
        if (repeated || !session.saving().mayLeave()) {
            event.consume();
            refusedAt = System.nanoTime();
            session.notices()
                    .alert("The latest changes are not saved. Export them, or close again to leave without them.");
        }
    }

    private void keepPreferences() {
        try {
            session.home().keep(session.preferences().get().withWindow(placement.frame()));
        } catch (BadFile failure) {
            session.notices().warn("Your preferences could not be saved. " + failure.getMessage());
        }
    }
}
