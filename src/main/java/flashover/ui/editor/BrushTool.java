package flashover.ui.editor;

import flashover.narration.Words;
import flashover.ui.kit.Action;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Pen;
import flashover.ui.map.Tool;
import flashover.ui.session.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tool that works through one brush after another. Unlike the other tools, it stays in hand until it is put down. */
abstract class BrushTool implements Tool {
    final Session session;
    Brush brush;

    BrushTool(Session session, Brush first) {
        this.session = session;
        brush = first;
    }

    Action choosing(Brush choice) {
        return Action.of(choice.name(), () -> brush = choice).tickedIf(() -> brush.equals(choice));
    }

    @Override
    public boolean editsWalls() {
        return true;
    }

    @Override
    public String hint(MapPoint spot) {
        return Words.joinWithDots(List.of(spot.square().toString(), brush.hint(), "Esc goes back to Play"));
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        brush.preview(pen, spot, spot);
    }

    @Override
    public boolean click(MapPoint spot) {
        brush.stroke(session, spot, spot);
        return false;
    }

    /** A brush that takes whole rooms leaves dragging to pan the map. */
    @Override
    public @Nullable Drag drag(MapPoint from) {
        return brush instanceof RoomBrush
                ? null
                : Drag.of(
                        from,
                        (pen, to) -> brush.preview(pen, from, to),
                        to -> from.square() + " to " + to.square() + Words.DOT + "Esc cancels",
                        to -> {
                            brush.stroke(session, from, to);
                            return false;
                        });
    }
}
