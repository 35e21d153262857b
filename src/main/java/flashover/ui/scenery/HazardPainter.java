package flashover.ui.scenery;

import flashover.audience.SceneryAreas;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.rules.HazardTraits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One outrun hazard, as a surface that runs towards its front. Its latest move is played out when it is first painted. */
final class HazardPainter {
    private static final double ADVANCE_SECONDS = 0.5;
    private static final int BUBBLE_FRAMES = 12;
    private static final int GRID = Argb.of(0, 0.2);

    private final Board board;
    private final View view;
    private final SceneryAreas.Flow flow;
    private final HazardLook look;
    private final SquarePatterns area;
    private final @Nullable Current current;

    /** How far each fresh square is from where the hazard was, until it has got to them all. */
    private @Nullable StepCounts advance;

    private double started = Double.NaN;

    /** {@code earlier} are the hazards as they were last shown. */
    HazardPainter(Board board, View view, SceneryAreas.Flow flow, List<HazardPainter> earlier) {
        this.board = board;
        this.view = view;
        this.flow = flow;
        look = flow.puddles() ? HazardLook.PUDDLES : HazardLook.of(flow.look());
        area = new SquarePatterns(board, view, flow.area());
        current = flow.front().isEmpty() || area.isEmpty()
                ? null
                : new Current(board, view, flow.area(), new StepCounts(board, flow.front(), flow.area()), look.speed());
        earlier.forEach(this::follow);
    }

    boolean shows(Board other, View seen, SceneryAreas.Flow hazard) {
        return flow.equals(hazard) && view.equals(seen) && board.equals(other);
    }

    /** If the other shows this hazard as it is now or was a move ago, this carries on from there. */
    private void follow(HazardPainter other) {
        if (flow.equals(other.flow) && board.equals(other.board)) {
            advance = other.advance;
            started = other.started;
        } else if (flow.look() == other.flow.look()
                && !flow.fresh().isEmpty()
                && other.flow.area().equals(flow.area().minus(flow.fresh()))) {
            advance = new StepCounts(board, other.flow.area(), flow.fresh());
        }
    }

    boolean advancing() {
        return advance != null;
    }

    void finishAdvance() {
        advance = null;
    }

    Box moving() {
        return area.box();
    }

    void paint(Raster raster, double seconds) {
        SquarePatterns reached = reached(seconds);
        SurfacePainter.paint(raster, look.surface(), reached, flow.puddles() ? 0 : seconds, current);
        if (flow.look() == HazardTraits.Look.ACID && !flow.puddles()) {
            reached.forEachInside((x, y, pattern) -> bubble(raster, x, y, seconds));
        }
        // The line is round all that it covers from the first frame, so the GM never waits to see that.
        SquareLines.paint(raster, area, advancing() ? 0 : GRID, Argb.of(look.outline(), 0.7));
    }

    private SquarePatterns reached(double seconds) {
        StepCounts steps = advance;
        started = Double.isNaN(started) ? seconds : started;
        double part = (seconds - started) / ADVANCE_SECONDS;
        if (steps == null || part >= 1) {
            advance = null;
            return area;
        }
        Area ahead = flow.fresh()
                .filter(square ->
                        steps.at(square) == StepCounts.UNREACHED || steps.at(square) > 1 + part * steps.most());
        return new SquarePatterns(board, view, flow.area().minus(ahead));
    }

    /** A bubble swells and bursts, and the next comes up somewhere else in the square. */
    private void bubble(Raster raster, int x, int y, double seconds) {
        double lives = seconds * 0.8 + Noise.at(x, y);
        int phase = (int) (lives % 1 * BUBBLE_FRAMES);
        double radius = 0.04 + 0.12 * phase / BUBBLE_FRAMES;
        int[] ring = raster.stamp(
                HazardPainter.class,
                phase,
                stamp -> stamp.shade(
                        0.3,
                        0.3,
                        0.7,
                        0.7,
                        (u, v) -> Argb.of(0xF1FFB0, 1 - Math.abs(Math.hypot(u - 0.5, v - 0.5) - radius) * 32)));
        int seed = 977 * (int) lives + x;
        raster.blend(ring, x, y, (int) ((Noise.at(seed, y) - 0.5) * 0.6 * view.cell()), (int)
                ((Noise.at(y, seed) - 0.5) * 0.6 * view.cell()));
    }
}
