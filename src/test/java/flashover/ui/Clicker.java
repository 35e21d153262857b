package flashover.ui;

import flashover.common.OperatingSystem;
import flashover.encounter.Encounter;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.ui.map.MapPoint;
import flashover.ui.map.MapView;
import flashover.ui.map.TownMap;
import flashover.ui.session.Panels;
import flashover.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.apache.commons.lang3.StringUtils;

/** Does whatever can be done in the window, at random: clicks, drags, menus, keys and typing. */
final class Clicker {
    private static final KeyCode SHORTCUT = OperatingSystem.MACOS.isCurrent() ? KeyCode.COMMAND : KeyCode.CONTROL;
    private static final List<String> TEXTS = List.of(
            "1",
            "2",
            "5",
            "12",
            "20",
            "30",
            "45",
            "0",
            "-3",
            "+5",
            "999999999999",
            "2.5",
            "",
            " ",
            "2d6+1",
            "d",
            "1d1",
            "7 fire",
            "prone 2",
            "-prone",
            "p",
            "f",
            "C4",
            "ZZ99",
            "Ayla",
            "goblin",
            "Ünï \"<b>\" %s",
            "long ".repeat(30));
    private static final List<KeyCode> KEYS = Stream.of(KeyCode.values())
            .filter(key -> key.isLetterKey() || (key.isDigitKey() && !key.isKeypadKey()))
            .toList();
    private static final List<KeyCode> MOVES = List.of(
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.TAB,
            KeyCode.ENTER,
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.DELETE,
            KeyCode.BACK_SPACE,
            KeyCode.PAGE_UP,
            KeyCode.PAGE_DOWN,
            KeyCode.HOME,
            KeyCode.EQUALS,
            KeyCode.MINUS,
            KeyCode.F1,
            KeyCode.F2);

    private final Random random;
    private final Novelty novelty;
    private final Robot robot = new Robot();
    private final Stage stage;
    private final Session session;
    private final MapView map;

    /** The item that a menu was just opened for. */
    private String wanted;

    /** On the UI thread, as is {@link #act}. */
    Clicker(Random random, Novelty novelty, Stage stage, Session session, MapView map) {
        this.novelty = novelty;
        this.map = map;
        this.random = random;
        this.stage = stage;
        this.session = session;
        // These two leave the app, for the desktop's file manager and its printers.
        stage.addEventFilter(ActionEvent.ACTION, event -> {
            if (event.getTarget() instanceof Button button
                    && Stream.of("Open the folder", "Print…").anyMatch(it -> it.equals(button.getText()))) {
                event.consume();
            }
        });
    }

    /** Does one thing, and says what. */
    String act() {
        List<Window> popups = Window.getWindows().filtered(it -> it instanceof PopupWindow && !(it instanceof Tooltip));
        Node item = popups.stream()
                .flatMap(it -> all(it.getScene().getRoot()))
                .filter(it -> usable(it) && label(it).equals(wanted))
                .findFirst()
                .orElse(null);
        wanted = null;
        if (item != null) {
            novelty.used(label(item));
            return label(item) + ": " + click(inside(item), MouseButton.PRIMARY);
        }
        if (!popups.isEmpty() && chance(90)) {
            return use(popups.get(popups.size() - 1).getScene().getRoot());
        }
        if (popups.isEmpty() && chance(80)) {
            stage.requestFocus();
        }
        Panels.Panel panel = session.panels().current().get();
        if (panel != null && chance(80)) {
            Node submit = panel.content().lookup(".form-buttons > .accent");
            return chance(12) ? key(KeyCode.ESCAPE) : use(submit != null && chance(25) ? submit : panel.content());
        }
        if (session.atTable() && session.encounter().begun() && chance(1)) {
            return fromMenu("Replay");
        }
        if (!session.atTable() && chance(93)) {
            List<Node> cards = all(session.navigation().page().get())
                    .filter(it -> it.getStyleClass().contains("library-card"))
                    .toList();
            return use(
                    !cards.isEmpty() && chance(30)
                            ? any(cards)
                            : session.navigation().page().get());
        }
        if (session.game().question() != null && chance(60)) {
            return chance(50) ? key(KeyCode.R) : type(any(TEXTS.subList(0, 8))) + ", " + key(KeyCode.ENTER);
        }
        if (chance(35)) {
            return chance(60)
                    ? use(menuWithSomethingNew())
                    : use(stage.getScene().getRoot());
        }
        int kind = random.nextInt(100);
        if (kind < 5) {
            return chance(20)
                    ? key(KeyCode.F)
                    : key(SHORTCUT, any(List.of(KeyCode.P, KeyCode.P, KeyCode.O, KeyCode.I, KeyCode.Z, KeyCode.Z)));
        } else if (kind < 23) {
            return use(stage.getScene().getRoot());
        } else if (kind < 32) {
            return use(stage.getScene().lookup(".menu-bar"));
        } else if (kind < 48) {
            return "map: " + click(spot(), MouseButton.PRIMARY);
        } else if (kind < 55) {
            return "map: " + rightClick(shownMap(), spot());
        } else if (kind < 67) {
            return "map: " + drag(spot(), spot());
        } else if (kind < 69) {
            robot.mouseMove(spot());
            robot.mouseWheel(random.nextInt(7) - 3);
            return "wheel";
        } else if (kind < 71) {
            return use(any(Window.getWindows()).getScene().getRoot());
        } else if (kind < 78) {
            return key(KeyCode.SPACE);
        } else if (kind < 81) {
            return type(any(TEXTS)) + ", " + key(KeyCode.ENTER);
        }
        return key(Stream.of(
                        chance(20) ? SHORTCUT : null,
                        chance(20) ? KeyCode.SHIFT : null,
                        chance(55) ? any(KEYS) : any(MOVES))
                .filter(Objects::nonNull)
                .toArray(KeyCode[]::new));
    }

    private Node menuWithSomethingNew() {
        MenuBar bar = (MenuBar) stage.getScene().lookup(".menu-bar");
        List<MenuItem> items = new ArrayList<>();
        for (Menu menu : bar.getMenus()) {
            menu.getOnShowing().handle(null);
            items.addAll(menu.getItems().filtered(it -> !it.isDisable() && it.getText() != null));
        }
        MenuItem item = any(novelty.leastUsed(items, MenuItem::getText));
        wanted = item.getText();
        String menu = item.getParentMenu().getText();
        return all(bar).filter(it -> it instanceof MenuButton button && menu.equals(button.getText()))
                .findFirst()
                .orElse(bar);
    }

    /** Its first words, or else its name for a screen reader. */
    private static String label(Node control) {
        return all(control)
                .map(it -> it instanceof Labeled labeled ? labeled.getText() : null)
                .filter(StringUtils::isNotBlank)
                .findFirst()
                .orElse(Objects.requireNonNullElse(control.getAccessibleText(), control.getTypeSelector()));
    }

    /** For a page with so many controls that one visit would not try them all. */
    private String fromMenu(String label) {
        for (Menu menu : ((MenuBar) stage.getScene().lookup(".menu-bar")).getMenus()) {
            menu.getOnShowing().handle(null);
            menu.getItems().filtered(it -> label.equals(it.getText())).forEach(MenuItem::fire);
        }
        return "menu: " + label;
    }

    private String use(Node within) {
        List<Node> controls = all(within).filter(Clicker::usable).toList();
        if (controls.isEmpty()) {
            return key(KeyCode.ESCAPE);
        }
        Node control = any(chance(85) ? novelty.leastUsed(controls, Clicker::label) : controls);
        novelty.used(label(control));
        String name = control.getStyleClass() + " " + label(control) + ": ";
        Point2D point = inside(control);
        if (chance(5)) {
            return name + (chance(50) ? rightClick(control, point) : drag(point, inside(any(controls))));
        }
        if (control instanceof TextInputControl field) {
            field.requestFocus();
            field.selectAll();
            return name
                    + type(any(chance(60) ? TEXTS.subList(0, 7) : TEXTS))
                    + (chance(30) ? ", " + key(KeyCode.ENTER) : "");
        }
        if (control instanceof ButtonBase button && scrolledAway(button, point)) {
            button.fire();
            return name + "scroll to it and click";
        }
        return name + click(point, MouseButton.PRIMARY) + (chance(8) ? ", " + click(point, MouseButton.PRIMARY) : "");
    }

    private static boolean usable(Node node) {
        return !node.isDisabled()
                && node.localToScreen(node.getLayoutBounds()) != null
                && (node instanceof ButtonBase
                        || node instanceof TextInputControl
                        || node instanceof ComboBoxBase
                        || node instanceof Slider
                        || node instanceof ScrollBar
                        || (node instanceof Cell<?> cell && !cell.isEmpty())
                        || node.getStyleClass().contains("menu-item")
                        || node.getOnMouseClicked() != null
                        || node.getOnMousePressed() != null);
    }

    private static boolean scrolledAway(Node node, Point2D point) {
        return node != null
                && ((node instanceof ScrollPane
                                && !node.localToScreen(node.getLayoutBounds()).contains(point))
                        || scrolledAway(node.getParent(), point));
    }

    private static Stream<Node> all(Node node) {
        Stream<Node> children =
                node instanceof Parent parent ? parent.getChildrenUnmodifiable().stream() : Stream.empty();
        return Stream.concat(Stream.of(node), children.filter(Node::isVisible).flatMap(Clicker::all));
    }

    private Node shownMap() {
        return map.getScene() != null
                ? map
                : stage.getScene().getRoot().lookupAll("*").stream()
                        .filter(TownMap.class::isInstance)
                        .findFirst()
                        .orElseThrow();
    }

    /** A token, a fire, a hazard, a zone, a door, or anywhere on or off the map. */
    private Point2D spot() {
        if (map.getScene() == null) {
            return inside(shownMap());
        }
        Encounter encounter = session.encounter();
        List<Square> squares = any(List.of(
                        encounter.occupied(),
                        encounter.occupied(),
                        encounter.fire().burning(),
                        Area.union(encounter.hazards(), it -> it.origin().plus(it.covered())),
                        Area.union(encounter.zones(), Zone::squares),
                        Area.union(
                                encounter.board().barriers().entrySet(),
                                it -> it.getValue().hinged() ? it.getKey().sides() : Area.NONE)))
                .squares();
        Point2D point = squares.isEmpty() || chance(30) ? inside(map) : map.onScreen(MapPoint.centreOf(any(squares)));
        return map.localToScreen(map.getLayoutBounds()).contains(point) ? point : inside(map);
    }

    private Point2D inside(Node node) {
        Bounds bounds = node.localToScreen(node.getLayoutBounds());
        return new Point2D(
                bounds.getMinX() + bounds.getWidth() * (0.1 + 0.8 * random.nextDouble()),
                bounds.getMinY() + bounds.getHeight() * (0.1 + 0.8 * random.nextDouble()));
    }

    private String click(Point2D point, MouseButton button) {
        robot.mouseMove(point);
        robot.mouseClick(button);
        return button + " click at %.0f,%.0f".formatted(point.getX(), point.getY());
    }

    /** With no display, nothing turns a right-click into a request for a menu. */
    private String rightClick(Node node, Point2D point) {
        Point2D inScene = node.localToScene(node.screenToLocal(point));
        String done = click(point, MouseButton.SECONDARY);
        Platform.runLater(() -> {
            if (node.getScene() != null) {
                node.fireEvent(new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                        inScene.getX(),
                        inScene.getY(),
                        point.getX(),
                        point.getY(),
                        false,
                        null));
            }
        });
        return done;
    }

    /** Now and then with a key pressed on the way. */
    private String drag(Point2D from, Point2D to) {
        robot.mouseMove(from);
        robot.mousePress(MouseButton.PRIMARY);
        robot.mouseMove(from.midpoint(to));
        String meanwhile = chance(15)
                ? ", with " + key(chance(50) ? any(KEYS) : any(List.of(KeyCode.SPACE, KeyCode.ESCAPE, KeyCode.DELETE)))
                : "";
        robot.mouseMove(to);
        robot.mouseRelease(MouseButton.PRIMARY);
        return "drag from %.0f,%.0f to %.0f,%.0f".formatted(from.getX(), from.getY(), to.getX(), to.getY()) + meanwhile;
    }

    private String key(KeyCode... chord) {
        Stream.of(chord).forEach(robot::keyPress);
        for (int i = chord.length - 1; i >= 0; i--) {
            robot.keyRelease(chord[i]);
        }
        return "keys " + List.of(chord);
    }

    private String type(String text) {
        text.chars().mapToObj(Character::toString).forEach(letter -> {
            Node focus = stage.getScene().getFocusOwner();
            if (focus != null) {
                focus.fireEvent(
                        new KeyEvent(KeyEvent.KEY_TYPED, letter, "", KeyCode.UNDEFINED, false, false, false, false));
            }
        });
        return "type \"" + text + '"';
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
