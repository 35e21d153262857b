package flashover.ui;

import flashover.common.OperatingSystem;
import flashover.ui.creature.BestiaryForm;
import flashover.ui.creature.StatBlockView;
import flashover.ui.fight.FightActions;
import flashover.ui.kit.Action;
import flashover.ui.kit.RollField;
import flashover.ui.map.MapView;
import flashover.ui.session.Panels;
import flashover.ui.session.Session;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Every key goes through here first, or a focused button would swallow Space and a text field Ctrl+Z. */
final class Keys {
    private static final KeyCombination PASTE = KeyCombination.valueOf("Shortcut+V");
    private static final KeyCombination BESTIARY = KeyCombination.valueOf("Shift+A");

    /** At the table this key rolls an event. */
    private static final KeyCombination BESTIARY_IN_LIBRARY = KeyCombination.valueOf("Shortcut+B");

    /** A key that has answered the last roll means nothing else until it has been left alone this long. */
    private static final long SLIP_NANOS = TimeUnit.MILLISECONDS.toNanos(600);

    private final Session session;
    private final FightActions fight;
    private final MapView map;
    private final Menus menus;
    private final List<Action> actions;
    private final Action next;
    private final Runnable rest;
    private boolean swallowTyped;
    private @Nullable KeyCode answering;
    private long answeredAt;

    Keys(Session session, FightActions fight, MapView map, Menus menus, Action next, Runnable rest) {
        this.session = session;
        this.fight = fight;
        this.map = map;
        this.menus = menus;
        this.next = next;
        this.rest = rest;
        actions = menus.actions();
        Set<KeyCombination> used = new HashSet<>();
        actions.stream()
                .filter(action -> action.key() != null && !used.add(action.key()))
                .findAny()
                .ifPresent(action -> {
                    throw new IllegalStateException(action.keyName() + " is given to two actions");
                });
    }

    void listenTo(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (meantForRoll(event, scene.getFocusOwner())) {
                rest.run();
            }
            swallowTyped = pressed(event, scene.getFocusOwner());
            if (swallowTyped) {
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (swallowTyped || (!typing(scene.getFocusOwner()) && typed(event))) {
                event.consume();
            }
        });
        // A letter typed into a field must not go on to the menus, which would take it for a shortcut.
        scene.getRoot().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (match(event) != null) {
                event.consume();
            }
        });
        // JavaFX on macOS presses a button only with Space, which at the table is the next turn.
        scene.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (OperatingSystem.MACOS.isCurrent()
                    && event.getCode() == KeyCode.ENTER
                    && plain(event)
                    && event.getTarget() instanceof ButtonBase button) {
                button.fire();
            }
        });
        // A button that was clicked gives the keys back, so that the arrows and Enter stay the map's.
        scene.addEventHandler(ActionEvent.ACTION, event -> {
            if (event.getTarget() instanceof Button button
                    && button.isHover()
                    && button.isFocused()
                    && !inPanel(button)) {
                rest.run();
            }
        });
    }

    /** While a roll is wanted its letters answer it, whatever was clicked last. */
    private boolean meantForRoll(KeyEvent event, @Nullable Node focus) {
        return session.game().question() != null
                && event.getCode().isLetterKey()
                && !event.isShortcutDown()
                && !typing(focus)
                && !inPanel(focus)
                && !map.carrying().getValue();
    }

    private boolean pressed(KeyEvent event, @Nullable Node focus) {
        if (event.getCode() == KeyCode.ESCAPE) {
            return escape(focus);
        }
        if (slip(event, focus)) {
            return true;
        }
        if (closesStatBlock(event) || answersRuling(event, focus)) {
            return true;
        }
        if (typing(focus) && PASTE.match(event)) {
            return false;
        }
        if (!session.atTable()
                && (BESTIARY_IN_LIBRARY.match(event) || (BESTIARY.match(event) && !typing(focus) && !inPanel(focus)))) {
            BestiaryForm.open(session, null);
            return true;
        }
        boolean inForm = inPanel(focus) || !session.atTable();
        boolean chord = event.isShortcutDown() || event.getCode().isFunctionKey();
        boolean spaceInNumber =
                (focus instanceof RollField || focus instanceof Spinner) && event.getCode() == KeyCode.SPACE;
        if (inForm ? !chord || editsText(event) : typing(focus) && !chord && !spaceInNumber) {
            return false;
        }
        if (event.getCode() == KeyCode.SPACE && !chord) {
            space(focus);
            return true;
        }
        Action action = match(event);
        if (action != null) {
            run(action);
        }
        return action != null;
    }

    private boolean closesStatBlock(KeyEvent event) {
        Panels.Panel panel = session.panels().current().get();
        boolean closes = event.getCode() == KeyCode.S
                && plain(event)
                && panel != null
                && panel.content() instanceof StatBlockView
                && session.game().question() == null
                && !typing(map.getScene().getFocusOwner());
        if (closes) {
            session.panels().close();
        }
        return closes;
    }

    /** While the Now card asks "hit or miss?" or offers a reaction, Y and N answer it. */
    private boolean answersRuling(KeyEvent event, @Nullable Node focus) {
        KeyCode key = event.getCode();
        return (key == KeyCode.Y || key == KeyCode.N)
                && plain(event)
                && session.atTable()
                && !typing(focus)
                && !inPanel(focus)
                && fight.rulings().answer(key == KeyCode.Y);
    }

    private static boolean plain(KeyEvent event) {
        return !event.isShortcutDown() && !event.isShiftDown() && !event.isAltDown();
    }

    /** A menu greys out what can't be done, but a key has to say so. */
    private void run(Action action) {
        if (action.enabled()) {
            action.run();
        } else if (session.replaying()) {
            session.waitForReplay();
        } else if (session.game().question() != null) {
            session.waitForRoll();
        } else {
            session.notices()
                    .say("“" + action.label().replace("…", "") + "” "
                            + (session.atTable() ? "is not possible just now." : "needs a scene to be open."));
        }
    }

    /** P, F and A answer rolls, and one press too many must not ping the map or open a form. */
    private boolean slip(KeyEvent event, @Nullable Node focus) {
        boolean again = event.getCode() == answering && System.nanoTime() - answeredAt < SLIP_NANOS && !typing(focus);
        answering = again || (focus instanceof RollField && event.getCode().isLetterKey() && !event.isShortcutDown())
                ? event.getCode()
                : null;
        answeredAt = System.nanoTime();
        return again;
    }

    private void space(@Nullable Node focus) {
        if (focus instanceof Spinner<?> number) {
            number.commitValue();
        }
        if (!map.waypoint()) {
            run(next);
            rest.run();
        }
    }

    /** Closes one thing: a panel, a question, a field, whatever the map holds, a notice, the selection. */
    private boolean escape(@Nullable Node focus) {
        if (focus instanceof ComboBox<?> box && box.isShowing()) {
            return false;
        }
        boolean asked = session.game().question() != null;
        if (session.panels().current().get() != null) {
            session.panels().close();
        } else if (!session.atTable()) {
            session.navigation().resume();
        } else if (asked && !map.carrying().getValue()) {
            session.cancel();
        } else if ((typing(focus) && !asked) || map.release()) {
            if (focus instanceof Spinner<?> number) {
                number.cancelEdit();
            }
            rest.run();
        } else if (session.notices().current().get() != null) {
            session.notices().clear();
        } else {
            session.selection().set(null);
        }
        return true;
    }

    /** A number starts the roll that is wanted, or picks the acting monster's action, or else starts the damage to the creature in focus. */
    private boolean typed(KeyEvent event) {
        String key = event.getCharacter();
        if (key.equals("?")) {
            menus.showKeys();
            return true;
        }
        if (KeyAliases.isCommand(event) || session.panels().current().get() != null || !session.atTable()) {
            return false;
        }
        if (!key.matches("[\\d+-]")) {
            Action action = match(event);
            if (action != null) {
                run(action);
            }
            return action != null;
        }
        if (session.game().question() == null && session.selection().numbersAreActions() && key.matches("\\d")) {
            fight.useNumbered(Integer.parseInt(key));
        } else if (session.game().question() == null) {
            session.requests().quickEntry(key);
        } else {
            rest.run();
            if (map.getScene().getFocusOwner() instanceof RollField field && !key.equals("+")) {
                field.setText(key);
                field.end();
            }
        }
        return true;
    }

    private @Nullable Action match(KeyEvent event) {
        KeyCombination alias = KeyAliases.meant(event);
        for (Action action : actions) {
            KeyCombination key = action.key();
            if (key != null && (key.equals(alias) || key.match(event))) {
                return action;
            }
        }
        return null;
    }

    private static boolean editsText(KeyEvent event) {
        return event.getTarget() instanceof TextInputControl
                && (event.getCode() == KeyCode.Z
                        || event.getCode() == KeyCode.Y
                        || event.getCode().isArrowKey()
                        || event.getCode() == KeyCode.BACK_SPACE);
    }

    private static boolean typing(@Nullable Node focus) {
        return focus instanceof TextInputControl
                || focus instanceof Spinner
                || (focus instanceof ComboBox<?> box && box.isShowing());
    }

    private static boolean inPanel(@Nullable Node node) {
        return node != null && (node.getStyleClass().contains("panel") || inPanel(node.getParent()));
    }
}
