package flashover.ui.map;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ZoomEvent;
import org.jspecify.annotations.Nullable;

/** Turns the mouse and the touchpad into clicks, drags, pans and zooms. */
final class MapMouse {
    /** A press that strays further than this many pixels is a drag, and never a click. */
    private static final double STRAY = 5;

    private static final long REFOCUS_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Node surface;
    private final ToolController hand;
    private final Camera camera;
    private final Runnable moved;
    private @Nullable Point2D pressed;
    private Point2D last = Point2D.ZERO;
    private boolean strayed;
    private boolean panning;
    private boolean away;
    private long backAt = System.nanoTime() - REFOCUS_NANOS;

    MapMouse(Node surface, ToolController hand, Camera camera, BooleanSupplier wheelZooms, Runnable moved) {
        this.surface = surface;
        this.hand = hand;
        this.camera = camera;
        this.moved = moved;
        surface.setOnMouseMoved(this::point);
        surface.setOnMouseExited(event -> {
            if (pressed == null && !hand.byKeys()) {
                hand.point(null, false, false);
            }
        });
        surface.setOnMousePressed(this::press);
        surface.setOnMouseDragged(this::drag);
        surface.setOnMouseReleased(this::release);
        surface.setOnZoom(this::pinch);
        surface.setOnScroll(event -> {
            // A finger on a touch screen scrolls as well as dragging, and goes on scrolling once it is lifted.
            if (event.isDirect()) {
                return;
            }
            if (event.isShortcutDown() || event.isControlDown() || wheelZooms.getAsBoolean()) {
                zoom(Math.exp(event.getDeltaY() / 300), event);
            } else {
                camera.pan(event.getDeltaX(), event.getDeltaY());
                moved.run();
            }
        });
    }

    /** The click that brings the window back to the front must not also douse a square. */
    void windowFocused(boolean focused) {
        backAt = focused && away ? System.nanoTime() : backAt;
        away = !focused;
    }

    /** On a touch screen the first finger is also a press, which must now neither click nor move a token. */
    private void pinch(ZoomEvent event) {
        if (event.isDirect() && pressed != null) {
            hand.carry(null);
            strayed = true;
            panning = true;
        }
        zoom(event.getZoomFactor(), event);
    }

    private void zoom(double factor, GestureEvent event) {
        camera.zoom(factor, camera.spot(event.getX(), event.getY()));
        moved.run();
    }

    private void point(MouseEvent event) {
        hand.point(camera.pointedAt(event.getX(), event.getY()), false, event.isShiftDown());
    }

    private void press(MouseEvent event) {
        if (event.getButton() == MouseButton.SECONDARY || event.isPopupTrigger()) {
            hand.waypoint();
            return;
        }
        pressed = new Point2D(event.getX(), event.getY());
        last = pressed;
        panning = event.getButton() == MouseButton.MIDDLE;
        strayed = panning;
        surface.requestFocus();
        away |= System.nanoTime() - backAt < REFOCUS_NANOS;
        point(event);
    }

    private void drag(MouseEvent event) {
        Point2D now = new Point2D(event.getX(), event.getY());
        if (pressed == null || (!strayed && now.distance(pressed) <= STRAY)) {
            return;
        }
        if (!strayed && hand.drag() == null) {
            MapPoint from = camera.pointedAt(pressed.getX(), pressed.getY());
            Tool tool = hand.tool().get();
            hand.carry(event.isShiftDown() ? tool.shiftDrag(from) : tool.drag(from));
            panning = hand.drag() == null;
        }
        strayed = true;
        if (panning) {
            camera.pan(now.getX() - last.getX(), now.getY() - last.getY());
            moved.run();
        } else {
            point(event);
        }
        last = now;
    }

    private void release(MouseEvent event) {
        if (pressed == null || event.getButton() == MouseButton.SECONDARY) {
            return;
        }
        MapPoint spot = camera.pointedAt(pressed.getX(), pressed.getY());
        boolean refocusing = away;
        pressed = null;
        away = false;
        point(event);
        if (strayed ? !panning && hand.drag() != null : !refocusing) {
            hand.click(spot, event.isShiftDown());
        }
    }
}
