package flashover.ui.map;

import static java.util.Comparator.comparingInt;

import flashover.audience.TokenPosition;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Sight;
import flashover.grid.Square;
import flashover.ui.scenery.StepCounts;
import java.util.ArrayList;
import java.util.List;

/** The way that a token slides to a new place: straight if it can, and otherwise round the walls. It need not be the way that was walked. */
record SlidePath(List<TokenPosition> corners) {
    /** In squares. Anything further has taken the stairs, or been set down. */
    private static final int FURTHEST = 16;

    /** With no short way through the {@code known} squares, the token is at the end from the start. */
    static SlidePath between(Board board, Area known, TokenPosition start, TokenPosition end) {
        Square from = squareOf(start);
        Square to = squareOf(end);
        if (from.stepsTo(to) > FURTHEST || !board.contains(from)) {
            return new SlidePath(List.of(end));
        }
        if (Sight.openLine(board, from, to)) {
            return new SlidePath(List.of(start, end));
        }
        Area near = Area.block(to.plus(-FURTHEST, -FURTHEST), 2 * FURTHEST + 1, 2 * FURTHEST + 1);
        StepCounts steps = new StepCounts(board, Area.of(to), known.within(near));
        if (steps.at(from) == StepCounts.UNREACHED || steps.at(from) > 2 * FURTHEST) {
            return new SlidePath(List.of(end));
        }
        List<TokenPosition> corners = new ArrayList<>(List.of(start));
        Square corner = from;
        for (Square at = from; !at.equals(to); ) {
            Square next = nearer(board, steps, at);
            if (!Sight.openLine(board, corner, next)) {
                corner = at;
                corners.add(new TokenPosition(at.x() + 0.5, at.y() + 0.5, end.radius()));
            }
            at = next;
        }
        corners.add(end);
        return new SlidePath(corners);
    }

    /** Where it is when it has gone this part of the way, from 0 to 1. */
    TokenPosition at(double part) {
        double whole = 0;
        for (int i = 1; i < corners.size(); i++) {
            whole += lengthTo(i);
        }
        double left = part * whole;
        for (int i = 1; part < 1 && i < corners.size(); left -= lengthTo(i++)) {
            if (left < lengthTo(i)) {
                TokenPosition a = corners.get(i - 1);
                TokenPosition b = corners.get(i);
                double along = left / lengthTo(i);
                return new TokenPosition(
                        a.x() + along * (b.x() - a.x()),
                        a.y() + along * (b.y() - a.y()),
                        a.radius() + along * (b.radius() - a.radius()));
            }
        }
        return corners.get(corners.size() - 1);
    }

    private double lengthTo(int corner) {
        return corners.get(corner - 1)
                .distanceTo(corners.get(corner).x(), corners.get(corner).y());
    }

    private static Square nearer(Board board, StepCounts steps, Square at) {
        return Direction.STRAIGHT.stream()
                .filter(side -> board.passes(at, side))
                .map(at::step)
                .filter(it -> steps.at(it) != StepCounts.UNREACHED)
                .min(comparingInt(steps::at))
                .orElseThrow();
    }

    private static Square squareOf(TokenPosition position) {
        return new MapPoint(position.x(), position.y()).square();
    }
}
