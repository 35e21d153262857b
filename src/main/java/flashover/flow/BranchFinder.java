package flashover.flow;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.grid.Direction;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Where a river's fronts go on one step: on ahead, into side passages or, when blocked, back to the nearest opening. */
final class BranchFinder {
    private static final int OPPOSITE_WITHIN = 2;

    private final RiverGeometry geometry;
    private final Alcoves alcoves;
    private final RiverRanks ranks;
    private final boolean floodsSides;
    private final List<RiverBranch> branches = new ArrayList<>();

    BranchFinder(RiverGeometry geometry, Alcoves alcoves, RiverRanks ranks, boolean floodsSides) {
        this.geometry = geometry;
        this.alcoves = alcoves;
        this.ranks = ranks;
        this.floodsSides = floodsSides;
    }

    /** The branches that lead on from the ranks at {@code newest} and after: from the fronts only, unless {@code everyRank}. */
    List<RiverBranch> branches(int newest, boolean everyRank) {
        List<Integer> blocked = new ArrayList<>();
        for (int index = newest; index < ranks.size(); index++) {
            River.Rank rank = ranks.get(index);
            boolean front = rank.state() == River.State.FRONT;
            if (rank.state() == River.State.STILL || rank.line().isEmpty() || (!front && !everyRank)) {
                continue;
            }
            geometry.setLevel(ranks.level(index));
            List<RiverGeometry.Line> lines = geometry.beyond(ranks.cells(index), rank.heading());
            lines = lines.size() == 1 && front ? lines : withoutAlcoves(lines);
            if (lines.isEmpty() && rank.state() == River.State.BACKED_UP) {
                lines = openings(index);
            }
            divide(index, lines);
            if (front) {
                ranks.setState(index, River.State.PASSED);
                if (lines.isEmpty()) {
                    blocked.add(index);
                } else if (floodsSides) {
                    branchIntoSidePassages(index);
                }
            }
        }
        if (!blocked.isEmpty()) {
            backUp(blocked);
        }
        return branches;
    }

    /** The distinct branches from one rank divide its width between them, and keep its height. */
    private void divide(int index, List<RiverGeometry.Line> lines) {
        if (lines.isEmpty()) {
            return;
        }
        River.Rank rank = ranks.get(index);
        List<RiverGeometry.Line> widened = new ArrayList<>(lines.size());
        for (RiverGeometry.Line line : lines) {
            RiverGeometry.Line wide = geometry.widen(line, rank.width());
            if (!widened.contains(wide)) {
                widened.add(wide);
            }
        }
        widened.forEach(line -> branches.add(
                new RiverBranch(line, Math.max(1, rank.width() / widened.size()), ranks.level(index), List.of(index))));
    }

    /** A branch starts into a side passage as the front passes its far end, and costs the river nothing. */
    private void branchIntoSidePassages(int index) {
        River.Rank rank = ranks.get(index);
        for (RiverGeometry.Line mouth : atEnds(index)) {
            if (!geometry.dryBeyond(mouth.first(), rank.heading())
                    || !geometry.grid.open(
                            mouth.first() + geometry.grid.offset(rank.heading()),
                            mouth.heading().opposite())) {
                RiverGeometry.Line line = geometry.widen(mouth, rank.width());
                branches.add(new RiverBranch(line, line.length(), ranks.level(index), List.of(index)));
            }
        }
    }

    /** Walks back from the blocked fronts, newest ranks first, but never past a fork whose other branch is running or has thinned out. */
    private void backUp(List<Integer> blocked) {
        BitSet feeding = new BitSet();
        branches.forEach(branch -> ranks.markWithAncestors(branch.parents().get(0), feeding));
        IntStream.range(0, ranks.size())
                .filter(i -> ranks.get(i).state() == River.State.SPENT)
                .forEach(i -> ranks.markWithAncestors(i, feeding));
        NavigableSet<Integer> pending = new TreeSet<>(blocked);
        while (!pending.isEmpty()) {
            int index = requireNonNull(pending.pollLast());
            geometry.setLevel(ranks.level(index));
            List<RiverGeometry.Line> lines = feeding.get(index) ? List.of() : openings(index);
            if (!lines.isEmpty()) {
                divide(index, withOpposite(index, lines));
                ranks.markWithAncestors(index, feeding);
            } else if (!feeding.get(index)) {
                ranks.setState(index, River.State.BACKED_UP);
                pending.addAll(ranks.get(index).parents());
            }
        }
    }

    /** A crossing whose two arms are not quite opposite still splits the river. */
    private List<RiverGeometry.Line> withOpposite(int index, List<RiverGeometry.Line> lines) {
        List<Integer> earlier = List.of(index);
        Direction other = lines.get(0).heading().opposite();
        boolean turnsOneWay = lines.size() == 1 && other != ranks.get(index).heading();
        for (int back = 0; turnsOneWay && back < OPPOSITE_WITHIN; back++) {
            earlier = earlier.stream()
                    .flatMap(it -> ranks.get(it).parents().stream())
                    .distinct()
                    .toList();
            List<RiverGeometry.Line> found = earlier.stream()
                    .flatMap(it -> atEnds(it).stream())
                    .filter(line -> line.heading() == other)
                    .toList();
            if (!found.isEmpty()) {
                return Lists.concat(lines, found);
            }
        }
        return lines;
    }

    /** At a rank's two ends or, failing that, behind it, as at a hairpin. */
    private List<RiverGeometry.Line> openings(int index) {
        List<RiverGeometry.Line> ends = atEnds(index);
        return ends.isEmpty()
                ? withoutAlcoves(geometry.beyond(
                        ranks.cells(index), ranks.get(index).heading().opposite()))
                : ends;
    }

    private List<RiverGeometry.Line> atEnds(int index) {
        int[] cells = ranks.cells(index);
        Direction across = RiverGeometry.across(ranks.get(index).heading());
        List<RiverGeometry.Line> ends = new ArrayList<>();
        if (cells.length > 0) {
            ends.addAll(geometry.beyond(new int[] {cells[0]}, across.opposite()));
            ends.addAll(geometry.beyond(new int[] {cells[cells.length - 1]}, across));
        }
        return withoutAlcoves(ends);
    }

    private List<RiverGeometry.Line> withoutAlcoves(List<RiverGeometry.Line> lines) {
        return lines.isEmpty() ? lines : Lists.minus(lines, line -> alcoves.holds(line.first()));
    }
}
