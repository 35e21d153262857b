package flashover.ui.map;

import flashover.ui.kit.Action;
import flashover.ui.kit.ButtonRow;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The map, with the tools floating over it and the hint line under it. */
public final class MapPane extends VBox {
    /** With more letters than this, a hint needs smaller type to stay on two lines in a small window. */
    private static final int LONG_HINT = 155;

    private static final String IDLE =
            "Drag a token · click a door, or fire to douse it · right-click for more · ? lists the keys";
    private static final String TOOL_IDLE = "Point at the map to see what this tool does there · Esc goes back to Play";

    /** {@code below} lies between the map and the hint line, and {@code switches} stand at the start of that line. */
    public MapPane(MapView map, Node below, Node switches) {
        Ui.styled(this, "map-pane");
        ButtonRow tools = new ButtonRow(map.tools().stream().map(map::taking).toList());
        tools.decorate(map.tools().stream().map(Tool::icon).toList());
        VBox top = Ui.column("tools", tools);
        map.tool().subscribe(tool -> {
            tools.refresh();
            Node options = tool.options();
            Ui.setChildren(
                    top, options == null ? List.of(tools, map.storeyBar()) : List.of(tools, options, map.storeyBar()));
        });
        top.heightProperty().subscribe(height -> map.keepClear(height.doubleValue()));
        Label hint = Ui.paragraph("", "hint");
        hint.setMouseTransparent(true);
        map.carrying().subscribe(carrying -> Ui.mark(hint, "waiting", carrying));
        // A long hint rises over the map, which so keeps its size.
        StackPane line = Ui.styled(new StackPane(hint), "hint-line");
        hint.setMaxWidth(Double.MAX_VALUE);
        hint.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> !map.hint().get().isEmpty()
                                ? map.hint().get()
                                : map.tool().get() instanceof PlayTool ? IDLE : TOOL_IDLE,
                        map.hint(),
                        map.tool()));
        hint.textProperty().subscribe(text -> Ui.mark(hint, "long", text.length() > LONG_HINT));

        List<Action> zooming = map.zooming();
        HBox zoom = Ui.row(
                "zoom",
                Ui.button(Icon.MINUS, zooming.get(1), "flat"),
                Ui.button(Icon.FIT, zooming.get(2), "flat"),
                Ui.button(Icon.ADD, zooming.get(0), "flat"));
        top.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        top.setMinWidth(0);
        top.setPickOnBounds(false);
        StackPane.setAlignment(top, Pos.TOP_CENTER);
        StackPane stack = Ui.grown(new StackPane(map, top));
        stack.setMinSize(0, 0);
        setMinSize(0, 0);
        widthProperty()
                .subscribe(width -> Ui.mark(
                        tools,
                        "narrow",
                        width.doubleValue()
                                < map.tools().size() * 6.5 * hint.getFont().getSize()));
        getChildren().addAll(stack, below, Ui.row("status-line", switches, Ui.grown(line), zoom));
    }
}
