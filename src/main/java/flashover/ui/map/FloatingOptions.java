package flashover.ui.map;

import flashover.ui.kit.Ui;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The options of a tool that is aimed. They lie over the top or the bottom of the map, so that it does not move to make room. */
final class FloatingOptions extends HBox {
    private final MapView map;
    private final Region toolBar;
    private final Button move = Ui.button("", this::changeEdge, "chip");
    private boolean atBottom;

    FloatingOptions(MapView map, Region toolBar) {
        this.map = map;
        this.toolBar = toolBar;
        Ui.styled(this, "floating-options");
        Ui.withTooltip(move, "Move these options out of the way");
        move.setAccessibleText("Move the options");
        move.setFocusTraversable(false);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMinWidth(0);
        setPickOnBounds(false);
        toolBar.heightProperty().subscribe(() -> place(atBottom));
    }

    /** They start at whichever edge has fewer tokens. */
    void show(@Nullable Node options) {
        Ui.setChildren(this, options == null ? List.of() : List.of(options, move));
        if (options != null) {
            applyCss();
            double height = prefHeight(-1);
            place(map.tokensBetween(toolBar.getHeight(), toolBar.getHeight() + height)
                    > map.tokensBetween(map.getHeight() - height, map.getHeight()));
        }
    }

    private void changeEdge() {
        place(!atBottom);
        map.requestFocus();
    }

    private void place(boolean bottom) {
        atBottom = bottom;
        move.setText(bottom ? "↑" : "↓");
        StackPane.setAlignment(this, bottom ? Pos.BOTTOM_CENTER : Pos.TOP_CENTER);
        setTranslateY(bottom ? 0 : toolBar.getHeight());
    }
}
