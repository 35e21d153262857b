package flashover.flow;

import static java.util.Comparator.comparingInt;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.rules.HazardTraits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One turn of a direct flow. A river is ranks of squares across its heading. On each step every front goes on ahead or,
 * if it is blocked, backs up to the nearest opening; it widens to the walls, splits or merges, and trades width for
 * height. Each step is decided from what was wet when it began, so a mirrored map gives a mirrored river.
 */
final class RiverTurn {
    private final HazardTraits traits;
    private final River before;
    private final RiverGrid channel;
    private final RiverGeometry bed;
    private final Alcoves nooks;
    private final ReachedSquares seepage;
    private final RiverRanks ranks = new RiverRanks();
    private final Area.Builder thinned = new Area.Builder();
    private final int volume;
    private int steps;

    RiverTurn(Board board, HazardTraits traits, River flood) {
        this.traits = traits;
        before = flood;
        channel = RiverGrid.of(board);
        bed = new RiverGeometry(channel);
        nooks = new Alcoves(bed);
        seepage = new ReachedSquares(board, flood);
        steps = flood.steps();
        int widest = 0;
        for (River.Rank rank : flood.ranks()) {
            int[] cells = channel.cells(rank.line());
            ranks.add(rank, cells);
            for (int cell : cells) {
                bed.height[cell] = rank.height();
            }
            widest = Math.max(widest, rank.step() == 0 ? rank.width() : 0);
        }
        volume = traits.height().feet() + widest;
    }

    River run(int count) {
        // Doors may have opened since its last turn, so the first step looks along the whole river.
        int newest = 0;
        for (int step = 0; step < count && newest < ranks.size(); step++) {
            int known = ranks.size();
            List<RiverBranch> ways = new BranchFinder(bed, nooks, ranks, traits.floodsSides()).ways(newest, step == 0);
            flood(
                    RiverBranch.merged(ways, bed, volume),
                    nooks.filling(step == 0 ? bed.shores() : ranks.cellsFrom(newest)));
            newest = known;
            steps += ranks.size() > known ? 1 : 0;
        }
        Area now = seepage.covered();
        return new River(
                now,
                now.minus(before.covered()),
                steps,
                ranks.all(),
                thinned.build().minus(now));
    }

    private void flood(List<RiverBranch> ways, Map<Integer, Integer> filling) {
        List<River.Rank> added = new ArrayList<>();
        for (RiverBranch way : ways) {
            int width = bed.measure(way.line(), way.width());
            int height = traits.height().infinite() ? way.height() : way.height() + way.width() - width;
            int[] cells = bed.cells(way.line());
            Area line = channel.area(cells);
            for (int i = 0; i < cells.length && !filling.isEmpty(); i++) {
                filling.remove(cells[i]);
            }
            if (height > 0) {
                added.add(new River.Rank(
                        line, way.line().heading(), width, height, steps + 1, River.State.FRONT, way.parents()));
            } else {
                thinned.add(line);
                way.parents().forEach(parent -> ranks.settle(parent, River.State.SPENT));
            }
        }
        added.addAll(pools(filling));
        // Where two branches cross on one step, a square belongs to the first rank that lists it: the higher.
        added.sort(comparingInt(rank -> -rank.height()));
        for (River.Rank rank : added) {
            int[] cells = channel.cells(rank.line());
            ranks.add(rank, cells);
            for (int cell : cells) {
                bed.height[cell] = Math.max(bed.height[cell], rank.height());
            }
        }
        nooks.forget();
        seepage.soak(added);
    }

    /** A rank for each height that nooks fill to. */
    private List<River.Rank> pools(Map<Integer, Integer> filling) {
        Map<Integer, Area.Builder> byHeight = new TreeMap<>();
        filling.forEach((cell, height) ->
                byHeight.computeIfAbsent(height, it -> new Area.Builder()).add(channel.square(cell)));
        List<River.Rank> pools = new ArrayList<>();
        byHeight.forEach((height, pool) -> pools.add(
                new River.Rank(pool.build(), Direction.NORTH, 0, height, steps + 1, River.State.STILL, List.of())));
        return pools;
    }
}
