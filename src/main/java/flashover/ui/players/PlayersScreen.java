package flashover.ui.players;

import static java.util.Objects.requireNonNull;

import flashover.audience.EventHold;
import flashover.audience.PlayersFeed;
import flashover.audience.PlayersView;
import flashover.encounter.Encounter;
import flashover.encounter.Turn;
import flashover.grid.Square;
import flashover.play.FogCommand;
import flashover.play.Moment;
import flashover.storage.BadFile;
import flashover.ui.kit.Action;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapView;
import flashover.ui.map.Palette;
import flashover.ui.now.EventCard;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.collections.ObservableList;
import javafx.event.Event;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The GM's end of the players' screen. It passes the game through the filter, and decides when the screen is blank. */
public final class PlayersScreen {
    private final Session session;
    private final MapView map;
    private final Stage gm;
    private final ObservableList<Rectangle2D> displays;
    private final FogOverlay fogOverlay;
    private final Button button;
    private final EventHold hold = new EventHold(this::readEarlier);
    private final PlayersFeed feed = new PlayersFeed(hold);
    private final List<Runnable> listeners = new ArrayList<>();
    private @Nullable EventCard eventCard;
    private @Nullable Parts parts;
    private boolean blank;
    private @Nullable Encounter justOpened;
    private @Nullable Encounter last;
    private @Nullable Moment replayed;

    /** Made when the screen is first opened. */
    private record Parts(
            PlayersPane playersPane,
            PlayersTown town,
            PlayersWindow playersWindow,
            FramingChooser framingChooser,
            ArtMasker art,
            UpdateTimer timer) {
        MomentScreen moments() {
            return new MomentScreen(playersPane, town, art);
        }
    }

    public PlayersScreen(Session session, MapView map, Stage gm, ObservableList<Rectangle2D> displays) {
        this.session = session;
        this.map = map;
        this.gm = gm;
        this.displays = displays;
        fogOverlay = new FogOverlay(session, map, this::showing, this::ping);
        button = Ui.button(opening(), "flat", "small");
        button.setOnAction(event ->
                (!showing() ? opening() : hidden() ? blanking() : hold.waiting() ? showingEvent() : opening()).run());
        button.setGraphic(Icon.SCREEN.node());
        session.navigation().onOpen(this::sceneOpened);
        session.adaptCommands(
                command -> showing() && !hidden() ? FogCommand.Explore.watched(session.encounter(), command) : command);
        session.watch(() -> {
            last = session.game().encounter();
            changed();
        });
        session.navigation().page().subscribe(this::changedAtOnce);
        session.preferences().subscribe(this::changedAtOnce);
        // A command that is refused changes nothing but the notice.
        session.notices().current().subscribe((was, now) -> requestUpdate());
    }

    /** For the hint line. */
    public Node toggle() {
        return button;
    }

    /** For the menu, in groups. */
    public List<List<Action>> actions() {
        return List.of(
                List.of(
                        opening(),
                        Action.of(
                                        "Move it to the next display",
                                        () -> parts().playersWindow().moveOn())
                                .when(() -> showing() && parts().playersWindow().canMove()),
                        blanking(),
                        showingEvent()),
                fogOverlay.actions().stream()
                        .map(action -> action.when(session::atTable))
                        .toList(),
                FramingChooser.actions(session, map, () -> showing() ? parts().framingChooser() : null));
    }

    /** Shows this moment in place of the game, through the same filter. Null brings the game back. */
    public void replay(@Nullable Moment moment) {
        replayed = moment;
        changedAtOnce();
    }

    /** The number of the latest step that the players may know of. An event that the GM has yet to show them is past it. */
    public int latestKnownStep() {
        Encounter allowed = hold.waiting() ? hold.forPlayers() : session.game().encounter();
        return allowed == null ? session.game().encounter().steps() - 1 : allowed.steps();
    }

    /** Runs the listener whenever the screen has been opened or closed. */
    public void watch(Runnable listener) {
        listeners.add(listener);
    }

    private Action blanking() {
        return Action.toggle("Blank it", this::hidden, on -> {
                    blank = on;
                    justOpened = null;
                    changedAtOnce();
                })
                .on("Shortcut+Shift+P")
                .when(this::showing);
    }

    private Action showingEvent() {
        return Action.of("Show them the event", () -> {
                    hold.show();
                    changedAtOnce();
                })
                .on("Shift+Y")
                .when(() -> showing() && hold.state() == EventHold.State.AWAITING_GM);
    }

    private Action opening() {
        return Action.toggle("Players' screen", this::showing, on -> {
                    if (on) {
                        justOpened = null;
                        parts().playersWindow().open();
                        if (unexplored()) {
                            session.notices()
                                    .say(
                                            "The players' screen stays blank until you walk one of the party, open a door or start the encounter.");
                        }
                    } else {
                        parts().playersWindow().close();
                    }
                })
                .on("Shortcut+P");
    }

    public boolean showing() {
        return parts != null && parts.playersWindow().showing().get();
    }

    /** Whether it has been given the game as it stands, which can take a moment. */
    public boolean upToDate() {
        return parts == null || parts.timer().upToDate();
    }

    /** Another scene may be in the middle of play, so it stays blank until its next turn. */
    private void sceneOpened() {
        if (!session.encounter().equals(last)) {
            justOpened = session.encounter();
            if (parts != null) {
                parts.playersPane().forgetSteps();
            }
        }
    }

    private boolean hidden() {
        return blank || justOpened != null;
    }

    private boolean unexplored() {
        return session.encounter().beingPrepared()
                && !session.encounter().townOnTable()
                && session.encounter().fog().explored().isEmpty();
    }

    /** A step that can't be read is reported when the GM undoes it. Until then the screen makes do without. */
    private boolean readEarlier() {
        try {
            return session.saving().holdsAGame() && session.saving().game().readEarlier();
        } catch (BadFile unreadable) {
            return false;
        }
    }

    private Parts parts() {
        if (parts == null) {
            PlayersPane playersPane = new PlayersPane(session.artLoader().portraits());
            PlayersTown town = new PlayersTown();
            playersPane.getChildren().add(town);
            Scene scene = new Scene(playersPane, Palette.INK);
            scene.getStylesheets()
                    .add(requireNonNull(getClass().getResource("/flashover/ui/players.css"))
                            .toExternalForm());
            // Layout adds nodes. Unless they are styled in the same pulse, JavaFX draws the whole window again in the
            // next.
            scene.addPreLayoutPulseListener(playersPane::layout);
            // Space is the next turn, and a number answers a roll, whichever window was clicked last.
            scene.addEventFilter(KeyEvent.ANY, key -> {
                Node target = Objects.requireNonNullElse(gm.getScene().getFocusOwner(), map);
                Event.fireEvent(target, key.copyFor(target, target));
            });
            PlayersWindow playersWindow = new PlayersWindow(gm, displays, scene, session.notices()::warn);
            parts = new Parts(
                    playersPane,
                    town,
                    playersWindow,
                    new FramingChooser(session, map, playersPane, playersWindow),
                    new ArtMasker(session.artLoader(), playersPane),
                    new UpdateTimer(playersPane.animations(), this::project));
            playersWindow.showing().subscribe(() -> {
                changedAtOnce();
                map.redraw();
                listeners.forEach(Runnable::run);
            });
        }
        return parts;
    }

    private void ping(Square square) {
        map.ripple(square);
        if (showing()) {
            parts().playersPane().ping(square);
        }
    }

    private void changed() {
        hold.follow(session.game());
        Turn turn = session.game().encounter().turn();
        if (justOpened != null
                && (turn.round() != justOpened.round()
                        || !Objects.equals(turn.row(), justOpened.turn().row()))) {
            justOpened = null;
        }
        Ui.mark(button, "chosen", showing());
        String state = hidden()
                ? blank ? "blank" : "blank until you click"
                : session.encounter().turn().phase() == Turn.Phase.PREP
                                && !session.encounter().townOnTable()
                        ? unexplored() ? "blank until they move" : "exploring"
                        : hold.waiting() ? "waiting" : "";
        button.setText(showing() && !state.isEmpty() ? "Players: " + state : "Players' screen");
        if (parts != null && eventCard == null) {
            eventCard = (EventCard) gm.getScene().lookup(".event-card");
        }
        if (eventCard != null) {
            eventCard.hold(showing() ? hold.state() : EventHold.State.NONE, showingEvent());
        }
        requestUpdate();
    }

    /** For anything but a step of the game, such as blanking the screen, which must not wait. */
    private void changedAtOnce() {
        if (parts != null) {
            parts.timer().hurry();
        }
        changed();
    }

    private void requestUpdate() {
        if (parts != null) {
            parts.timer().request();
            // The first picture after a blank screen is made from nothing, which would slow a command close behind it.
            if (parts.playersPane().isBlank()) {
                parts.timer().waitForLull();
            }
        }
    }

    private void project() {
        boolean on = showing() && session.saving().holdsAGame() && !hidden();
        parts().playersPane().animate(!session.preferences().get().still());
        parts().framingChooser().aim();
        if (replayed != null && showing() && !blank) {
            parts().moments()
                    .show(
                            MomentView.ofPlayers(replayed),
                            !session.preferences().get().still());
            return;
        }
        boolean inTown = session.encounter().townOnTable();
        parts().town()
                .show(
                        on && inTown ? TownStory.of(session.rules(), session.encounter(), hold.asks()) : null,
                        !session.preferences().get().still());
        Encounter allowed = on && !inTown ? hold.forPlayers() : null;
        PlayersView playersView = feed.next(session.rules(), allowed);
        parts().art().follow(playersView);
        parts().playersPane().show(playersView, allowed == null ? 0 : allowed.steps());
    }
}
