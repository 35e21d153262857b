package flashover.ui.editor;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.importers.PictureGrid;
import flashover.narration.MapCounts;
import flashover.narration.Words;
import flashover.play.MapCommand;
import flashover.prep.ImportedMapFire;
import flashover.ui.kit.ButtonRow;
import flashover.ui.kit.Form;
import flashover.ui.kit.Icon;
import flashover.ui.kit.Ui;
import flashover.ui.map.AreaLabels;
import flashover.ui.map.MapView;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.scenery.View;
import flashover.ui.session.Session;
import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** Shows what each room and opening is taken to be, over the art, and corrects it with a click. Every import starts here. */
public final class ReviewTool extends BrushTool {
    private static final int MOST_LABELS = 120;

    private final MapView map;
    private final Brush grid = new GridBrush();
    private final List<Brush> brushes = List.of(
            new RoomBrush(null),
            new RoomBrush(Ground.FLOOR),
            new RoomBrush(Ground.OUTDOORS),
            new RoomBrush(Ground.SOLID),
            new Brush.Lining("Door", Barrier.DOOR),
            new Brush.Lining("Window", Barrier.WINDOW),
            new Brush.Lining("Doorway", Barrier.DOORWAY),
            new Brush.Lining("Wall", Barrier.WALL),
            EditorTool.exits(session),
            new Brush.Naming("Ceiling"));

    private Runnable refresh = () -> {};

    public ReviewTool(Session session, MapView map) {
        super(session, new RoomBrush(null));
        this.map = map;
        session.watch(() -> refresh.run());
    }

    /** A plain picture needs its grid set before anything else. */
    public void begin(boolean withGrid) {
        brush = withGrid ? grid : brushes.get(0);
        map.take(map.tools().get(0));
        map.take(this);
    }

    @Override
    public String name() {
        return "Review the rooms and doors";
    }

    @Override
    public Icon icon() {
        return Icon.PICTURE;
    }

    @Override
    public boolean docksOptions() {
        return true;
    }

    @Override
    public Node options() {
        boolean art = board().extras().art() != null;
        ButtonRow choices = new ButtonRow((art ? Lists.plus(brushes, grid) : brushes)
                .stream().map(this::choosing).toList());
        Label summary = Ui.label("");
        TextField across = Form.number("Squares across", null, "");
        Node gridding = Ui.row(
                "gridding", Ui.whole(Ui.label("Squares across")), across, Ui.label("or drag over one square", "muted"));
        across.setOnAction(event -> setAcross(across));
        across.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                setAcross(across);
            }
        });
        Button material = Ui.button("", () -> session.play(new MapCommand.RecastMap(!allStone())), "chip");
        refresh = () -> {
            material.setText(allStone() ? "Make it timber" : "Make it stone");
            Ui.show(material, !board().all(Ground.FLOOR).isEmpty() && !brush.equals(grid));
            Art laid = board().extras().art();
            boolean setting = brush.equals(grid) && laid != null;
            Ui.show(gridding, setting);
            Ui.fill(summary, setting ? "" : MapCounts.of(board()).toString());
            across.setText(laid == null ? "" : Long.toString(Math.round(laid.width())));
        };
        refresh.run();
        choices.addEventHandler(ActionEvent.ACTION, event -> refresh.run());
        HBox next = Ui.row(
                "tool-options",
                summary,
                gridding,
                material,
                Ui.button("Trace walls", () -> map.take(Icon.MAP), "chip"),
                Ui.button("Add a hazard", () -> map.take(Icon.WAVES), "chip"),
                Ui.button("Set it alight", this::setAlight, "chip", "accent"));
        VBox options = Ui.column("tools", Ui.styled(next, "review"), choices);

        options.sceneProperty().subscribe((was, scene) -> refresh = scene == null ? () -> {} : refresh);
        return options;
    }

    @Override
    public void under(Pen pen) {
        Board board = pen.board();

        if (brush.equals(grid)) {
            GridBrush.rule(pen);
            return;
        }
        Area burning = board.rooms().burningIndoors();
        pen.tint(burning, Palette.faded(RoomBrush.colour(Ground.FLOOR), 0.16));
        pen.tint(board.all(Ground.FLOOR).minus(burning), Palette.faded(Palette.TEXT, 0.2));
        pen.tint(board.all(Ground.OUTDOORS), Palette.faded(RoomBrush.colour(Ground.OUTDOORS), 0.1));
        if (board.extras().art() != null) {
            pen.tint(board.all(Ground.SOLID), Palette.faded(Palette.INK, 0.7));
        }
    }

    @Override
    public void over(Pen pen) {
        View view = pen.view();
        AreaLabels labels = new AreaLabels(pen, session.encounter());
        for (Room room : brush.equals(grid)
                ? List.<Room>of()
                : pen.board().rooms().all().stream().limit(MOST_LABELS).toList()) {
            Ground ground = room.indoors() ? Ground.FLOOR : Ground.OUTDOORS;
            Integer ceiling = room.label().ceiling();
            boolean stone = room.indoors() && room.label().stone() && !room.burns();
            String kind = stone ? "Stone" : RoomBrush.word(ground);
            Color colour = stone ? Palette.TEXT : RoomBrush.colour(ground);
            String word = ceiling == null ? kind : kind + ", " + ceiling + " ft high";
            Area inner = room.area().minus(room.area().border());
            if (room.area().size() * view.cell() * view.cell() > 2 * Math.pow(labels.width(word), 2)) {
                labels.put(word, inner.size() < 4 ? room.area() : inner, colour);
            } else if (ceiling != null
                    && room.area().size() * view.cell() * view.cell()
                            > Math.pow(labels.width(ceiling + " ft high") * 0.7, 2)) {
                labels.put(ceiling + " ft high", room.area(), colour);
            }
        }
    }

    private Board board() {
        return session.encounter().board();
    }

    private boolean allStone() {
        return board().rooms().burningIndoors().isEmpty();
    }

    private void setAcross(TextField field) {
        Art art = board().extras().art();
        try {
            int squares = Form.required(field);
            Bounds.check("the number of squares across", squares, 1, Board.LARGEST);
            if (art != null && squares != Math.round(art.width())) {
                GridBrush.lay(session, PictureGrid.across(art, squares));
            }
        } catch (IllegalArgumentException wrong) {
            session.notices().warn(Words.sentence(wrong));
            refresh.run();
        }
    }

    private void setAlight() {
        if (ImportedMapFire.of(session.encounter()).stream().allMatch(session::play)) {
            map.take(Icon.POINTER);
            session.notices().say("Space starts the encounter. To place the fires yourself, undo and use Ignite.");
        }
    }
}
