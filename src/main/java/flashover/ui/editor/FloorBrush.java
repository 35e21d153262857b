package flashover.ui.editor;

import static java.util.Objects.requireNonNullElse;

import flashover.narration.Words;
import flashover.play.MapCommand;
import flashover.ui.kit.Form;
import flashover.ui.kit.Ui;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Palette;
import flashover.ui.map.Pen;
import flashover.ui.session.Session;
import javafx.scene.Node;
import javafx.scene.control.TextField;

/** Paints the floor to the height, and with the DC, that are typed beside it. */
final class FloorBrush implements Brush {
    private static final int USUAL_FEET = 10;

    private final TextField feet = Form.number("Height in feet", USUAL_FEET, "0");
    private final TextField dc = Form.number("Athletics DC to climb it", null, "none");

    Node fields() {
        return Ui.row(
                "tool-options",
                Ui.whole(Ui.label("Height, ft")),
                feet,
                Ui.whole(Ui.label("DC to climb it")),
                dc,
                Ui.label("0 is level ground, and a negative height sinks it", "muted"));
    }

    @Override
    public String name() {
        return "High ground";
    }

    @Override
    public String hint() {
        return "Click a square, or drag a rectangle, to set its height";
    }

    @Override
    public void preview(Pen pen, MapPoint from, MapPoint to) {
        pen.highlight(Filling.area(pen.board(), from, to), Palette.ACCENT);
        pen.callout((feet.getText().isBlank() ? "0" : feet.getText().strip()) + " ft", to.square(), 1, Palette.ACCENT);
    }

    @Override
    public void stroke(Session session, MapPoint from, MapPoint to) {
        try {
            session.play(new MapCommand.PaintFloor(
                    Filling.area(session.encounter().board(), from, to),
                    requireNonNullElse(Form.optional(feet), 0),
                    Form.optional(dc)));
        } catch (IllegalArgumentException wrong) {
            session.notices().warn(Words.sentence(wrong));
        }
    }
}
