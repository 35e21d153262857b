package flashover.ui.hazard;

import flashover.common.Names;
import flashover.encounter.Hazard;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.outrun.HazardPaths;
import flashover.play.HazardCommand;
import flashover.ui.kit.Action;
import flashover.ui.kit.ButtonRow;
import flashover.ui.kit.Icon;
import flashover.ui.map.HazardMarks;
import flashover.ui.map.HazardPathCache;
import flashover.ui.map.MapPoint;
import flashover.ui.map.Pen;
import flashover.ui.map.Tool;
import flashover.ui.session.Session;
import java.util.function.Function;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Gives a hazard that has yet to appear another origin, showing its whole run as the pointer moves. */
public final class MoveTool implements Tool {
    private final Session session;
    private final Hazard hazard;
    private final HazardPathCache pathCache;
    private Direction heading;

    public MoveTool(Session session, Hazard hazard) {
        this.session = session;
        this.hazard = hazard;
        pathCache = new HazardPathCache(session);
        heading = hazard.heading();
    }

    @Override
    public String name() {
        return "Move " + Names.isolated(hazard.name());
    }

    @Override
    public Icon icon() {
        return Icon.WAVES;
    }

    @Override
    public @Nullable Node options() {
        return !hazard.river()
                ? null
                : new ButtonRow(Direction.STRAIGHT.stream()
                        .map(way ->
                                Action.of(Names.title(way), () -> heading = way).tickedIf(() -> heading == way))
                        .toList());
    }

    @Override
    public String hint(MapPoint spot) {
        return "Click where " + Names.isolated(hazard.name()) + " starts, or drag a new origin · Esc leaves it";
    }

    @Override
    public void preview(Pen pen, MapPoint spot) {
        draw(pen, at(spot.square()));
    }

    @Override
    public boolean click(MapPoint spot) {
        return move(at(spot.square()));
    }

    @Override
    public Drag drag(MapPoint from) {
        Function<MapPoint, Area> dragged =
                to -> Area.between(from.square(), to.square()).within(board().open());
        return Drag.of(from, (pen, to) -> draw(pen, dragged.apply(to)), this::hint, to -> move(dragged.apply(to)));
    }

    /** A river is fitted to the passage. Anything else keeps its shape, as far as the walls allow. */
    private Area at(Square square) {
        if (board().solid(square) || hazard.origin().isEmpty()) {
            return board().solid(square) ? Area.NONE : Area.of(square);
        }
        Square middle = HazardPaths.middle(hazard.origin()).first();
        return hazard.river()
                ? HazardPaths.origin(board(), hazard.traits().source(), square, heading)
                : Shapes.connected(
                        board(), square, hazard.origin().shifted(square.x() - middle.x(), square.y() - middle.y()));
    }

    private void draw(Pen pen, Area origin) {
        HazardMarks.preview(pen, session.encounter(), pathCache, hazard.traits(), origin, heading);
    }

    private boolean move(Area origin) {
        return session.play(new HazardCommand.MoveHazard(hazard.name(), origin, heading));
    }

    private Board board() {
        return session.encounter().board();
    }
}
