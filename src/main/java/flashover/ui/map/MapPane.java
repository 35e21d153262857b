package flashover.ui.map;

import flashover.ui.kit.Action;
import flashover.ui.kit.ButtonRow;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The map, with the tools floating over it and the hint line under it. */
public final class MapPane extends VBox {
    private static final String IDLE =
            "Drag a token · click a door, or fire to douse it · right-click for more · ? lists the keys";
    private static final String TOOL_IDLE = "Point at the map to see what this tool does there · Esc goes back to Play";

    /** {@code below} lies between the map and the hint line, and {@code switches} stand at the start of that line. */
    public MapPane(MapView map, Node below, Node switches) {
        Ui.styled(this, "map-pane");
        ButtonRow tools =
                new ButtonRow(map.tools().stream().map(map.actions()::taking).toList());
        tools.decorate(map.tools().stream().map(Tool::icon).toList());
        VBox top = Ui.column("tools", tools);
        FloatingOptions floating = new FloatingOptions(map, top);
        map.tool().subscribe(tool -> {
            tools.refresh();
            Node options = tool.options();
            boolean docked = options != null && tool.docksOptions();
            Ui.setChildren(top, docked ? List.of(tools, options, map.storeyBar()) : List.of(tools, map.storeyBar()));
            floating.show(docked ? null : options);
        });
        top.heightProperty().subscribe(height -> map.keepClear(height.doubleValue()));
        HintLine line = new HintLine(
                Bindings.createStringBinding(
                        () -> !map.hint().get().isEmpty()
                                ? map.hint().get()
                                : map.tool().get() instanceof PlayTool ? IDLE : TOOL_IDLE,
                        map.hint(),
                        map.tool()),
                map.carrying());

        List<Action> zooming = map.actions().zooming();
        HBox zoom = Ui.row(
                "zoom",
                Ui.button(Icon.MINUS, zooming.get(1), "flat"),
                Ui.button(Icon.FIT, zooming.get(2), "flat"),
                Ui.button(Icon.ADD, zooming.get(0), "flat"));
        top.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        top.setMinWidth(0);
        top.setPickOnBounds(false);
        StackPane.setAlignment(top, Pos.TOP_CENTER);
        StackPane stack = Ui.grown(new StackPane(map, top, floating));
        stack.setMinSize(0, 0);
        setMinSize(0, 0);
        widthProperty()
                .subscribe(width -> Ui.mark(
                        tools, "narrow", width.doubleValue() < map.tools().size() * 6.5 * line.textSize()));
        getChildren().addAll(stack, below, Ui.row("status-line", switches, Ui.grown(line), zoom));
    }
}
