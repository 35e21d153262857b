package flashover.ui.map;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What the GM holds and where they point, whether with the mouse or the keyboard's cursor. */
final class ToolController {
    private final Tool play;
    private final Runnable changed;
    private final ObjectProperty<Tool> tool;
    private final BooleanProperty carrying = new SimpleBooleanProperty();
    private Tool.@Nullable Drag drag;
    private @Nullable MapPoint pointer;
    private boolean byKeys;

    ToolController(Tool play, Runnable changed) {
        this.play = play;
        this.changed = () -> {
            carrying.set(drag != null);
            changed.run();
        };
        tool = new SimpleObjectProperty<>(play);
    }

    ReadOnlyObjectProperty<Tool> tool() {
        return tool;
    }

    ObservableValue<Boolean> carrying() {
        return carrying;
    }

    Tool.@Nullable Drag drag() {
        return drag;
    }

    @Nullable
    MapPoint pointer() {
        return pointer;
    }

    boolean byKeys() {
        return byKeys;
    }

    void take(Tool other) {
        drag = null;
        tool.set(other);
        changed.run();
    }

    void point(@Nullable MapPoint spot, boolean keys, boolean free) {
        pointer = spot;
        byKeys = keys;
        if (drag != null && spot != null) {
            drag.moveTo(spot, free);
        }
        changed.run();
    }

    /** Puts down whatever is being carried, or else uses the tool. With {@code keep}, the tool stays in hand. */
    void click(MapPoint spot, boolean keep) {
        Tool.Drag carried = drag;
        drag = null;
        if (carried == null && keep) {
            tool.get().shiftClick(spot);
        } else if ((carried != null ? carried.drop() : tool.get().click(spot)) && !keep) {
            tool.set(play);
        }
        changed.run();
    }

    void carry(Tool.@Nullable Drag other) {
        drag = other;
        changed.run();
    }

    /** Returns whether there was anything to set a waypoint for. */
    boolean waypoint() {
        if (drag != null) {
            drag.waypoint();
            changed.run();
        }
        return drag != null;
    }

    /** Lets go of one thing: the drag, else the tool, else the cursor. Returns whether there was any. */
    boolean release() {
        if (drag != null) {
            carry(null);
        } else if (!tool.get().equals(play)) {
            take(play);
        } else if (byKeys) {
            point(null, false, false);
        } else {
            return false;
        }
        return true;
    }
}
