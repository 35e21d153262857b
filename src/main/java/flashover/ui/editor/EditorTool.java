package flashover.ui.editor;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Structure;
import flashover.grid.Barrier;
import flashover.grid.Ground;
import flashover.grid.Terrain;
import flashover.importers.Ceilings;
import flashover.play.BuildingCommand;
import flashover.play.MapCommand;
import flashover.ui.kit.Action;
import flashover.ui.kit.ButtonRow;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.Pen;
import flashover.ui.scene.MapForms;
import flashover.ui.session.Session;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** Draws rooms, walls, doors and terrain on the map. */
public final class EditorTool extends BrushTool {
    private static final String FILL = "Click a square, or drag a rectangle";
    private static final Brush GROUPING = new Brush.Filling(
            "Building",
            "Drag over rooms to make them one building, with clocks of its own",
            BuildingCommand.GroupRooms::new);

    private final List<Brush> building = List.of(
            brush,
            new Brush.Lining("Wall", Barrier.WALL),
            new Brush.Lining("Doorway", Barrier.DOORWAY),
            new Brush.Lining("Door", Barrier.DOOR),
            new Brush.Lining("Secret door", Barrier.SECRET_DOOR),
            new Brush.Lining("Window", Barrier.WINDOW),
            new Brush.Lining("Portcullis", Barrier.PORTCULLIS),
            new Brush.Lining("Erase", Barrier.NONE),
            new Brush.Naming("Name a room"),
            GROUPING);
    private final List<Brush> storeys =
            List.of(new Brush.Linking(), new Brush.Stacking("Upstairs", false), new Brush.Stacking("Cellar", true));
    private final FloorBrush floor = new FloorBrush();
    private final List<Brush> painting = List.of(
            ground(Ground.FLOOR),
            ground(Ground.OUTDOORS),
            ground(Ground.SOLID),
            terrain(Terrain.WATER),
            terrain(Terrain.DIFFICULT),
            terrain(Terrain.CLEAR),
            floor,
            exits(session));

    public EditorTool(Session session) {
        super(
                session,
                new Brush.Filling(
                        "Room",
                        "Drag out a room: it gets a floor, four walls and a ceiling",
                        area -> new MapCommand.DrawRoom(area, Ceilings.over(session.rules(), area))));
    }

    private static Brush ground(Ground kind) {
        return new Brush.Filling(Names.title(kind), FILL, area -> new MapCommand.PaintGround(area, kind));
    }

    private static Brush terrain(Terrain kind) {
        return new Brush.Filling(Names.title(kind), FILL, area -> new MapCommand.PaintTerrain(area, kind));
    }

    static Brush exits(Session session) {
        return new Brush.Filling(
                "Exit",
                "Click or drag to mark exits, or on exits to take them away",
                area -> new MapCommand.MarkExits(
                        area,
                        area.within(session.encounter().board().open())
                                .minus(session.encounter().board().extras().exits())
                                .isEmpty()));
    }

    @Override
    public String name() {
        return "Map";
    }

    @Override
    public Icon icon() {
        return Icon.MAP;
    }

    @Override
    public String key() {
        return "Shortcut+Shift+M";
    }

    /** Joining or splitting buildings changes no wall, so each has a colour of its own while that brush is in hand. */
    @Override
    public void under(Pen pen) {
        if (brush.equals(GROUPING)) {
            double hue = 200;
            for (Structure structure : session.encounter().structures()) {
                // Steps of the golden angle keep any number of hues well apart.
                hue += 137.5;
                pen.tint(structure.squares(), Color.hsb(hue, 0.8, 1, 0.45));
            }
        }
    }

    @Override
    public boolean docksOptions() {
        return true;
    }

    @Override
    public Node options() {
        MenuButton more = Ui.styled(new MenuButton("Furnish"), "flat", "inline-menu");
        MenuButton fuels = Ui.styled(new MenuButton("Fuel"), "flat", "inline-menu");
        List<Brush> fuelBrushes = Stream.of(Terrain.values())
                .filter(Terrain::fuel)
                .map(EditorTool::terrain)
                .toList();
        MenuButton lights = Ui.styled(new MenuButton("Light"), "flat", "inline-menu");
        MenuButton stairs = Ui.styled(new MenuButton("Storeys"), "flat", "inline-menu");
        ButtonRow first = new ButtonRow(building.stream().map(this::choosing).toList());
        ButtonRow second = new ButtonRow(Lists.plus(
                painting.stream().map(this::choosing).toList(), Action.of("Resize…", () -> MapForms.resize(session))));
        Node heights = floor.fields();
        VBox options = Ui.column("tools", first, second, heights);
        Runnable refresh = () -> {
            first.refresh();
            second.refresh();
            Ui.show(heights, brush.equals(floor));
            more.setText(
                    building.contains(brush)
                                    || storeys.contains(brush)
                                    || painting.contains(brush)
                                    || fuelBrushes.contains(brush)
                                    || brush instanceof LightBrush
                            ? "Furnish"
                            : brush.name());
            fuels.setText(fuelBrushes.contains(brush) ? brush.name() : "Fuel");
            stairs.setText(storeys.contains(brush) ? brush.name() : "Storeys");
            lights.setText(brush instanceof LightBrush ? brush.name() : "Light");
        };
        for (Terrain kind : EnumSet.complementOf(EnumSet.of(Terrain.CLEAR, Terrain.WATER, Terrain.DIFFICULT))) {
            if (kind.fuel()) {
                continue;
            }
            more.getItems()
                    .add(Action.of(Names.title(kind), () -> {
                                brush = terrain(kind);
                                refresh.run();
                            })
                            .item());
        }
        for (Brush fuel : fuelBrushes) {
            fuels.getItems()
                    .add(Action.of(fuel.name(), () -> {
                                brush = fuel;
                                refresh.run();
                            })
                            .item());
        }
        for (Brush light :
                Lists.plus(session.rules().lamps().stream().map(LightBrush::new).toList(), new LightBrush(null))) {
            lights.getItems()
                    .add(Action.of(light.name(), () -> {
                                brush = light;
                                refresh.run();
                            })
                            .item());
        }
        for (Brush each : storeys) {
            stairs.getItems()
                    .add(Action.of(each.name(), () -> {
                                brush = each;
                                refresh.run();
                            })
                            .item());
        }
        first.getChildren().add(stairs);
        second.getChildren().addAll(painting.size(), List.of(more, fuels, lights));
        options.addEventHandler(ActionEvent.ACTION, event -> refresh.run());

        refresh.run();
        return options;
    }
}
