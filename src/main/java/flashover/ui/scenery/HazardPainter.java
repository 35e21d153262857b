package flashover.ui.scenery;

import flashover.audience.SceneryAreas;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Board;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One outrun hazard, as a surface that runs towards its front. */
final class HazardPainter {
    private static final int GRID = Argb.of(0, 0.2);

    private final Board board;
    private final View view;
    private final SceneryAreas.Flow flow;
    private final TimeOfDay time;
    private final Area unseen;
    private final HazardLook look;
    private final SquarePatterns area;
    private final StepCounts toFront;
    private final @Nullable Current current;
    private @Nullable Advance advance;

    /** {@code earlier} are the hazards as they were last shown, from which this one carries on. It may go on into the {@code unseen} squares. */
    HazardPainter(
            Board board, View view, SceneryAreas.Flow flow, TimeOfDay time, Area unseen, List<HazardPainter> earlier) {
        this.time = time;
        this.unseen = unseen;
        this.board = board;
        this.view = view;
        this.flow = flow;
        look = flow.puddles() ? HazardLook.PUDDLES : HazardLook.of(flow.look(), time);
        area = new SquarePatterns(board, view, flow.area(), unseen);
        Area path = flow.area().plus(flow.fresh());
        HazardPainter same = earlier.stream()
                .filter(it -> it.flow.equals(flow) && it.board.equals(board))
                .findFirst()
                .orElse(null);
        toFront = same != null ? same.toFront : new StepCounts(board, flow.front(), path);
        current = flow.front().isEmpty() || look.speed() == 0
                ? null
                : new Current(board, view, path, toFront, look.speed());
        advance = same != null ? same.advance : firstOrNextMove(earlier);
    }

    private @Nullable Advance firstOrNextMove(List<HazardPainter> earlier) {
        Area path = flow.area().plus(flow.fresh());
        List<SceneryAreas.Flow> touching = earlier.stream()
                .map(it -> it.flow)
                .filter(was -> was.look() == flow.look() && was.area().grown().overlaps(path))
                .toList();
        if (touching.isEmpty()) {
            Area source = flow.area().minus(flow.fresh());
            return Advance.from(
                    board, source.isEmpty() ? path.filter(it -> toFront.at(it) == toFront.most()) : source, flow);
        }
        return touching.stream()
                .map(was -> Advance.from(board, was.area(), flow))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    boolean shows(Board other, View seen, SceneryAreas.Flow hazard, TimeOfDay now, Area outOfSight) {
        return flow.equals(hazard)
                && time == now
                && unseen.equals(outOfSight)
                && view.equals(seen)
                && board.equals(other);
    }

    boolean advancing() {
        return advance != null;
    }

    void finishAdvance() {
        advance = null;
    }

    /** Apart from an advance, which may be anywhere. */
    Box moving() {
        return flow.puddles() ? Box.NONE : area.box();
    }

    void paint(Raster raster, double seconds) {
        Area soFar = advance == null ? null : advance.at(seconds);
        advance = soFar == null ? null : advance;
        SquarePatterns reached = soFar == null ? area : new SquarePatterns(board, view, soFar, unseen);
        SurfacePainter.paint(raster, look.surface(), reached, flow.puddles() ? 0 : seconds, current);
        // The line is round all that it covers from the first frame, so the GM never waits to see that.
        SquareLines.paint(raster, area, advancing() ? 0 : GRID, Argb.of(look.outline(), 0.7));
        HazardDetails details = new HazardDetails(raster, seconds, current);
        if (flow.puddles()) {
            return;
        }
        switch (flow.look()) {
            case ACID -> reached.forEachInside((x, y, pattern) -> details.bubble(x, y));
            case STAMPEDE -> reached.forEachInside((x, y, pattern) -> details.beast(x, y));
            case ROCKFALL ->
                reached.forEachInside(
                        (x, y, pattern) -> details.stones(x, y, flow.fresh().contains(x, y)));
            case BOULDER ->
                BoulderPainter.paint(
                        raster, board, soFar == null ? flow.area() : soFar, current, seconds * (advancing() ? 4 : 0.4));
            default -> {}
        }
    }
}
