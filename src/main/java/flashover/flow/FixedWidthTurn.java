package flashover.flow;

import static java.util.Comparator.comparingInt;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One turn of a direct flow that keeps its width, and so its height. It squeezes through gaps, spreads out again beyond them,
 * and at a wall takes every way on. A rigid one needs its whole width, and turns only where there is one way on. Neither
 * enters a square twice, so both come to an end.
 */
final class FixedWidthTurn {
    /** How many ranks beyond its own width a blocked flow looks back for an opening. */
    private static final int LOOKS_BACK = 3;

    /** A line of squares that a rank could go on to. */
    private record Opening(int from, List<Square> line, Direction heading) {}

    private final Board board;
    private final boolean rigid;
    private final River before;
    private final List<River.Rank> ranks;
    private final Area.Builder entered = new Area.Builder();
    private int steps;

    FixedWidthTurn(Board board, FlowTraits traits, River before) {
        this.board = board;
        this.before = before;
        rigid = traits.rigid();
        ranks = new ArrayList<>(before.ranks());
        entered.add(before.covered());
        steps = before.steps();
    }

    River run(int count) {
        // A front that was blocked tries again, since a door may have opened.
        List<Integer> fronts = indexes(0, List.of(River.State.FRONT, River.State.BACKED_UP));
        for (int step = 0; step < count && !fronts.isEmpty(); step++) {
            int known = ranks.size();
            fronts.forEach(this::advance);
            fronts = indexes(known, List.of(River.State.FRONT));
            steps += fronts.isEmpty() ? 0 : 1;
        }
        Area covered = entered.build();
        return before.withCovered(covered)
                .withFresh(covered.minus(before.covered()))
                .withSteps(steps)
                .withRanks(ranks);
    }

    private List<Integer> indexes(int from, List<River.State> states) {
        return IntStream.range(from, ranks.size())
                .filter(i -> states.contains(ranks.get(i).state()))
                .boxed()
                .toList();
    }

    private void advance(int index) {
        River.Rank front = ranks.get(index);
        List<Square> ahead = beyond(front, front.line().squares(), front.heading());
        List<Opening> openings = fits(front, ahead, front.heading())
                ? List.of(new Opening(index, ahead, front.heading()))
                : front.state() == River.State.FRONT && facesAWall(front) ? turns(index) : List.of();
        ranks.set(index, front.withState(openings.isEmpty() ? River.State.BACKED_UP : River.State.PASSED));
        for (Opening opening : openings) {
            boolean pivots = rigid && opening.heading() != front.heading();
            River.Rank from = ranks.get(opening.from());
            Area line = widened(from, opening);
            add(from, line, opening.heading(), steps + 1, River.State.FRONT, pivots ? pivot(opening) : opening.from());
        }
    }

    private void add(River.Rank from, Area line, Direction heading, int step, River.State state, int parent) {
        ranks.add(new River.Rank(line, heading, from.width(), from.height(), step, state, List.of(parent), null)
                .loweredOnto(board, from.floorOn(board)));
        entered.add(line);
    }

    /** It doesn't turn at the map's edge, or where it meets its own path. */
    private boolean facesAWall(River.Rank front) {
        for (Square square : front.line()) {
            Square next = square.step(front.heading());
            if (!board.contains(next)
                    || (board.passes(square, front.heading()) && entered.contains(next.x(), next.y()))) {
                return false;
            }
        }
        return true;
    }

    /** The openings to the left and right of the newest rank that has any. */
    private List<Opening> turns(int blocked) {
        int index = blocked;
        for (int left = rigid ? 1 : ranks.get(blocked).width() + LOOKS_BACK; left > 0; left--) {
            River.Rank rank = ranks.get(index);
            Direction across = RiverGeometry.across(rank.heading());
            List<Opening> openings = new ArrayList<>();
            for (Direction side : List.of(across.opposite(), across)) {
                List<Square> line = opening(rank, side);
                if (fits(rank, line, side)) {
                    openings.add(new Opening(index, line, side));
                }
            }
            if (!openings.isEmpty() || rank.parents().isEmpty()) {
                return rigid && openings.size() > 1 ? List.of() : openings;
            }
            index = rank.parents().get(0);
        }
        return List.of();
    }

    /** The squares beside one end of a rank and the ranks behind it, as far back as they are open and the flow is wide. */
    private List<Square> opening(River.Rank rank, Direction side) {
        List<Square> line = new ArrayList<>();
        if (!rank.line().isEmpty()) {
            Square edge = Collections.max(rank.line().squares(), comparingInt(side::along));
            while (line.size() < rank.width() && entered.contains(edge.x(), edge.y()) && enters(rank, edge, side)) {
                line.add(edge.step(side));
                edge = edge.step(rank.heading().opposite());
            }
        }
        return line;
    }

    private boolean fits(River.Rank rank, List<Square> line, Direction heading) {
        Direction across = RiverGeometry.across(heading);
        return rigid
                ? line.size() == rank.width()
                        && line.stream().allMatch(it -> !line.contains(it.step(across)) || board.passes(it, across))
                : !line.isEmpty();
    }

    private List<Square> beyond(River.Rank rank, List<Square> squares, Direction way) {
        return squares.stream()
                .filter(square -> enters(rank, square, way))
                .map(square -> square.step(way))
                .toList();
    }

    private boolean enters(River.Rank rank, Square from, Direction way) {
        Square to = from.step(way);
        return board.passes(from, way) && !entered.contains(to.x(), to.y()) && board.floor(to) < rank.surface(board);
    }

    /** Spreads evenly to both sides, and into the gaps behind pillars, until it is as wide as it was at its origin. */
    private Area widened(River.Rank from, Opening opening) {
        Direction across = RiverGeometry.across(opening.heading());
        List<Square> line = new ArrayList<>(opening.line());
        int first = line.stream().mapToInt(across::along).min().orElseThrow();
        int last = line.stream().mapToInt(across::along).max().orElseThrow();
        for (int i = 0; i < line.size() && line.size() < from.width(); i++) {
            for (Direction side : List.of(across.opposite(), across)) {
                Square next = line.get(i).step(side);
                int place = across.along(next);
                if (Math.max(last, place) - Math.min(first, place) < from.width()
                        && enters(from, line.get(i), side)
                        && !line.contains(next)) {
                    line.add(next);
                    first = Math.min(first, place);
                    last = Math.max(last, place);
                }
            }
        }
        return Area.of(line);
    }

    /** Cuts the corner into ranks across the new heading, so that a rigid flow keeps its shape. Returns the last of them. */
    private int pivot(Opening opening) {
        River.Rank from = ranks.get(opening.from());
        Direction way = opening.heading();
        int parent = opening.from();
        for (int back = from.width(); back > 0; back--) {
            Area line = Area.of(opening.line())
                    .shifted(-back * way.dx(), -back * way.dy())
                    .within(entered.build());
            ranks.replaceAll(rank ->
                    rank.line().overlaps(line) ? rank.withLine(rank.line().minus(line)) : rank);
            add(from, line, way, Math.max(0, steps + 1 - back), River.State.PASSED, parent);
            parent = ranks.size() - 1;
        }
        return parent;
    }
}
