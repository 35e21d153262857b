package flashover.ui.players;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.storage.Preferences;
import flashover.ui.kit.Action;
import flashover.ui.kit.Form;
import flashover.ui.kit.KeyNames;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapPoint;
import flashover.ui.map.MapView;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** The GM's choice of framing for the players' screen. */
final class FramingChooser {
    private static final int SMALLEST_TV = 10;
    private static final int LARGEST_TV = 200;

    private final Session session;
    private final MapView map;
    private final PlayersPane playersPane;
    private final PlayersWindow playersWindow;
    private @Nullable Square corner;
    private long scene;

    FramingChooser(Session session, MapView map, PlayersPane playersPane, PlayersWindow playersWindow) {
        this.session = session;
        this.map = map;
        this.playersPane = playersPane;
        this.playersWindow = playersWindow;
        map.view().subscribe(() -> Platform.runLater(this::aim));
    }

    /** {@code framingChooser} gives null while the screen is closed. */
    static List<Action> actions(Session session, MapView map, Supplier<@Nullable FramingChooser> framingChooser) {
        BooleanSupplier locked =
                () -> framingChooser.get() != null && tv(session).shows() == Preferences.Tv.Shows.INCHES;
        List<Action> actions = new ArrayList<>(List.of(
                choosing(session, "Frame the action", Preferences.Tv.Shows.ACTION),
                choosing(session, "Fit what they know of the map", Preferences.Tv.Shows.FIT),
                choosing(session, "Follow my view", Preferences.Tv.Shows.FOLLOW),
                Action.of("One-inch squares, for miniatures…", () -> askSize(session))
                        .tickedIf(() -> tv(session).shows() == Preferences.Tv.Shows.INCHES),
                Action.of("Centre it on the pointer", () -> map.atPointer(requireNonNull(framingChooser.get())::centre))
                        .on("Alt+Shift+C")
                        .when(locked)));
        List<String> keys = List.of("Up", "Right", "Down", "Left");
        for (Direction way : Direction.STRAIGHT) {
            actions.add(Action.of(
                            "Pan it a square " + Names.id(way),
                            () -> requireNonNull(framingChooser.get()).pan(way))
                    .on("Alt+" + keys.get(Direction.STRAIGHT.indexOf(way)))
                    .when(locked));
        }
        return actions;
    }

    void aim() {
        Preferences.Tv tv = tv(session);
        View gms = map.view().get();
        playersPane.frame(
                switch (tv.shows()) {
                    case ACTION -> new ActionFraming();
                    case FIT -> new Framing.Fit();
                    case FOLLOW ->
                        new Framing.Follow(
                                new MapPoint(
                                        (gms.width() / 2.0 - gms.left()) / gms.cell(),
                                        (gms.height() / 2.0 - gms.top()) / gms.cell()),
                                (double) gms.width() / gms.cell(),
                                (double) gms.height() / gms.cell());
                    case INCHES -> new Framing.Inches(inch(), corner());
                });
    }

    private double inch() {
        Rectangle2D display = playersWindow.display();
        return Math.hypot(display.getWidth(), display.getHeight()) / tv(session).inches();
    }

    /** Each scene starts with the whole map in the middle or, if that won't fit, the party. From then on only the GM moves it. */
    private Square corner() {
        Encounter encounter = session.encounter();
        if (corner == null
                || scene != encounter.seed()
                || (encounter.beingPrepared() && encounter.fog().explored().isEmpty())) {
            Board board = encounter.board();
            Square middle = new Square(board.width() / 2, board.height() / 2);
            Square party =
                    encounter.party().stream().findFirst().map(Creature::at).orElse(middle);
            scene = encounter.seed();
            corner = cornerAbout(new Square(
                    board.width() * inch() <= playersPane.mapSize().getWidth() ? middle.x() : party.x(),
                    board.height() * inch() <= playersPane.mapSize().getHeight() ? middle.y() : party.y()));
        }
        return corner;
    }

    private Square cornerAbout(Square middle) {
        return middle.plus(-(int) (playersPane.mapSize().getWidth() / inch() / 2), -(int)
                (playersPane.mapSize().getHeight() / inch() / 2));
    }

    private void centre(Square middle) {
        corner = cornerAbout(middle);
        aim();
    }

    private void pan(Direction way) {
        corner = corner().step(way);
        aim();
    }

    private static Preferences.Tv tv(Session session) {
        return requireNonNullElse(session.preferences().get().tv(), Preferences.Tv.USUAL);
    }

    private static void keep(Session session, Preferences.Tv tv) {
        session.preferences().set(session.preferences().get().withTv(tv));
    }

    private static Action choosing(Session session, String label, Preferences.Tv.Shows shows) {
        return Action.of(
                        label,
                        () -> keep(
                                session, new Preferences.Tv(shows, tv(session).inches())))
                .tickedIf(() -> tv(session).shows() == shows);
    }

    private static void askSize(Session session) {
        TextField size = Ui.field(
                "The TV's diagonal, in inches",
                new DecimalFormat("0.##", DecimalFormatSymbols.getInstance(Locale.ROOT))
                        .format(tv(session).inches()),
                5);
        session.panels()
                .show(
                        "One-inch squares",
                        new Form()
                                .fields(List.of(size))
                                .note(
                                        KeyNames.inText(
                                                "Measure the picture from corner to corner. The zoom then locks, and Alt+arrow pans it by a square."))
                                .submit("Use one-inch squares", () -> {
                                    String typed = size.getText()
                                            .replace(',', '.')
                                            .replaceAll("[\"”]|in\\w*", "")
                                            .strip();
                                    double inches = typed.matches("\\d{1,3}(\\.\\d+)?") ? Double.parseDouble(typed) : 0;
                                    if (inches < SMALLEST_TV || inches > LARGEST_TV) {
                                        throw new IllegalArgumentException(
                                                "the diagonal is a number from " + SMALLEST_TV + " to " + LARGEST_TV);
                                    }
                                    keep(session, new Preferences.Tv(Preferences.Tv.Shows.INCHES, inches));
                                    session.panels().close();
                                }));
    }
}
