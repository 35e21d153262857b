package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.OperatingSystem;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Other systems, keyboards and screens. The events are those that JavaFX sends on each. */
class SystemsJourneyTest extends Journey {
    private List<MenuItem> itemsWithKeys() {
        List<MenuItem> items = new ArrayList<>();
        gm.interact(() -> {
            for (Menu menu : gm.lookup(".menu-bar").queryAs(MenuBar.class).getMenus()) {
                menu.getOnShowing().handle(new Event(Menu.ON_SHOWING));
                items.addAll(menu.getItems().filtered(item -> item.getAccelerator() != null));
            }
        });
        return items;
    }

    @Test
    void noShortcutIsOneThatASystemKeepsForItself() {
        gm.choose("The Gilded Kettle");
        assertThat(itemsWithKeys()).hasSizeGreaterThan(80).allSatisfy(item -> {
            KeyCombination key = item.getAccelerator();
            if (SystemKeys.STANDARD.containsKey(key)) {
                assertThat(item.getText()).containsIgnoringCase(SystemKeys.STANDARD.get(key));
            } else {
                SystemKeys.KEPT.forEach(
                        (system, kept) -> assertThat(kept).as(system).doesNotContain(key));
            }
            assertThat(List.of(key.getControl(), key.getMeta()))
                    .as("a Mac's Ctrl and the Windows key are the system's")
                    .containsOnly(ModifierValue.UP);
            assertThat(List.of(key.getShortcut(), key.getAlt()))
                    .as("Ctrl with Alt is AltGr on Windows, and the desktop's on Linux")
                    .contains(ModifierValue.UP);
        });
    }

    @Test
    void whatIsOnAFunctionKeyHasAnotherKey() {
        gm.choose("The Gilded Kettle");
        assertThat(itemsWithKeys())
                .filteredOn(item ->
                        ((KeyCodeCombination) item.getAccelerator()).getCode().isFunctionKey())
                .map(MenuItem::getText)
                .containsExactly("Keys and gestures");
        gm.write("?", 0);
        assertThat(gm.sees()).contains("AT THE TABLE");
    }

    @Test
    void digitsAndSignsAreKnownByWhatTheyTypeOnAzerty() {
        gm.choose("The Gilded Kettle").keys(KeyCode.F);
        Slider rounds = gm.lookup(".slider").queryAs(Slider.class);
        double round = rounds.getValue();
        press(KeyCode.SEMICOLON, ";", true, false);
        assertThat(rounds.getValue()).isEqualTo(round);
        send(new KeyEvent(KeyEvent.KEY_TYPED, ".", "", KeyCode.UNDEFINED, true, false, false, false));
        assertThat(rounds.getValue()).isEqualTo(round + 1);

        press(KeyCode.DIGIT0, "à", false, true);
        Point2D fitted = gm.at("B2");
        press(KeyCode.EQUALS, "=", true, true);
        Point2D near = gm.at("B2");
        assertThat(near).isNotEqualTo(fitted);
        press(KeyCode.DIGIT6, "-", false, true);
        assertThat(gm.at("B2")).isNotEqualTo(near);
        press(KeyCode.PLUS, "+", false, true);
        press(KeyCode.UNDEFINED, "à", false, true);
        assertThat(gm.at("B2")).isEqualTo(fitted);

        double size = gm.session().preferences().get().textSize();
        press(KeyCode.SEMICOLON, ";", true, true);
        assertThat((double) gm.session().preferences().get().textSize()).isEqualTo(size + 1);
    }

    @Test
    void aFingerThatDragsATokenLeavesTheMapStillAndAPinchLeavesTheToken() {
        gm.choose("The Gilded Kettle");
        Square from = gm.creature("Ayla").at();
        Square to = from.plus(-1, 0);
        Point2D corner = gm.at("B2");
        gm.dragOver(from.toString(), to.toString());
        scroll(true, false);
        gm.letGo();
        scroll(true, true);
        assertThat(gm.at("B2")).isEqualTo(corner);
        assertThat(gm.creature("Ayla").at()).isEqualTo(to);

        gm.dragOver(to.toString(), from.toString());
        send(new ZoomEvent(
                ZoomEvent.ZOOM, 600, 400, 600, 400, false, false, false, false, true, false, 1.1, 1.1, null));
        assertThat(gm.letGo().creature("Ayla").at()).isEqualTo(to);

        Point2D zoomed = gm.at("B2");
        scroll(false, false);
        assertThat(gm.at("B2")).isNotEqualTo(zoomed);
    }

    @Test
    void enterPressesTheButtonInFocusOnce() {
        gm.choose("The Gilded Kettle");
        Button zoom = gm.lookup((Node node) -> "Zoom in".equals(node.getAccessibleText())
                        && node.getParent().isVisible())
                .queryButton();
        List<ActionEvent> presses = new ArrayList<>();
        gm.interact(() -> {
            zoom.addEventHandler(ActionEvent.ACTION, presses::add);
            zoom.requestFocus();
        });
        gm.keys(KeyCode.ENTER);
        assertThat(presses).hasSize(1);
    }

    @Test
    @EnabledOnOs(OS.MAC)
    void controlClickOnARowKeepsTheSelectionForItsMenu() {
        gm.choose("The Gilded Kettle").choose("Ayla").press(KeyCode.SHIFT);
        gm.choose("Bram").release(KeyCode.SHIFT).press(KeyCode.CONTROL);
        gm.choose("Bram").release(KeyCode.CONTROL);
        assertThat(gm.session().selection().all()).hasSize(2);
    }

    private void scroll(boolean touchScreen, boolean inertia) {
        send(new ScrollEvent(
                ScrollEvent.SCROLL,
                600,
                400,
                600,
                400,
                false,
                false,
                false,
                false,
                touchScreen,
                inertia,
                -30,
                0,
                -30,
                0,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                inertia ? 0 : 1,
                null));
    }

    private void press(KeyCode code, String text, boolean shift, boolean shortcut) {
        boolean mac = OperatingSystem.MACOS.isCurrent();
        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, shift, shortcut && !mac, false, shortcut && mac));
    }

    private void send(Event event) {
        Node focus = gm.targetWindow().getScene().getFocusOwner();
        gm.interact(() -> focus.fireEvent(event));
        gm.settle();
    }
}
