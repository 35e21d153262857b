package flashover.outrun;

import static java.util.Comparator.comparingInt;

import flashover.encounter.Flood;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One turn of a direct flow. A river is ranks of squares across its heading. On each step every front goes on ahead or,
 * if it is blocked, backs up to the nearest opening; it widens to the walls, splits or merges, and trades width for
 * height. Each step is decided from what was wet when it began, so a mirrored map gives a mirrored river.
 */
final class River {
    private final Traits traits;
    private final Flood before;
    private final Channel channel;
    private final Bed bed;
    private final Nooks nooks;
    private final Seepage seepage;
    private final Ranks ranks = new Ranks();
    private final Area.Builder thinned = new Area.Builder();
    private final int volume;
    private int steps;

    River(Board board, Traits traits, Flood flood) {
        this.traits = traits;
        before = flood;
        channel = Channel.of(board);
        bed = new Bed(channel);
        nooks = new Nooks(bed);
        seepage = new Seepage(board, flood);
        steps = flood.steps();
        int widest = 0;
        for (Flood.Rank rank : flood.ranks()) {
            int[] cells = channel.cells(rank.line());
            ranks.add(rank, cells);
            for (int cell : cells) {
                bed.height[cell] = rank.height();
            }
            widest = Math.max(widest, rank.step() == 0 ? rank.width() : 0);
        }
        volume = traits.height().feet() + widest;
    }

    /** The origin, cut into ranks across the heading. */
    static Flood spring(Traits traits, Area origin, Direction heading) {
        Direction across = Bed.across(heading);
        List<Flood.Rank> ranks = new ArrayList<>();
        List<Square> starts = origin.filter(square -> !origin.contains(square.step(across.opposite())))
                .squares();
        starts.sort(comparingInt(heading::along));
        for (Square start : starts) {
            Area line = Area.of(Stream.iterate(start, origin::contains, square -> square.step(across))
                    .toList());
            Area behind = line.shifted(-heading.dx(), -heading.dy());
            List<Integer> parents = IntStream.range(0, ranks.size())
                    .filter(i -> ranks.get(i).line().overlaps(behind))
                    .boxed()
                    .toList();
            boolean front = !origin.overlaps(line.shifted(heading.dx(), heading.dy()));
            ranks.add(new Flood.Rank(
                    line,
                    heading,
                    line.size(),
                    traits.height().feet(),
                    0,
                    front ? Flood.State.FRONT : Flood.State.PASSED,
                    parents));
        }
        return new Flood(origin, origin, 0, ranks, Area.NONE, Area.NONE, Area.NONE);
    }

    Flood run(int count) {
        // Doors may have opened since its last turn, so the first step looks along the whole river.
        int newest = 0;
        for (int step = 0; step < count && newest < ranks.size(); step++) {
            int known = ranks.size();
            List<Way> ways = new Branching(bed, nooks, ranks, traits.floodsSides()).ways(newest, step == 0);
            flood(Way.merged(ways, bed, volume), nooks.filling(step == 0 ? bed.shores() : ranks.cellsFrom(newest)));
            newest = known;
            steps += ranks.size() > known ? 1 : 0;
        }
        Area now = seepage.covered();
        return new Flood(
                now,
                now.minus(before.covered()),
                steps,
                ranks.all(),
                thinned.build().minus(now),
                Area.NONE,
                Area.NONE);
    }

    private void flood(List<Way> ways, Map<Integer, Integer> filling) {
        List<Flood.Rank> added = new ArrayList<>();
        for (Way way : ways) {
            int width = bed.measure(way.line(), way.width());
            int height = traits.height().infinite() ? way.height() : way.height() + way.width() - width;
            int[] cells = bed.cells(way.line());
            Area line = channel.area(cells);
            for (int i = 0; i < cells.length && !filling.isEmpty(); i++) {
                filling.remove(cells[i]);
            }
            if (height > 0) {
                added.add(new Flood.Rank(
                        line, way.line().heading(), width, height, steps + 1, Flood.State.FRONT, way.parents()));
            } else {
                thinned.add(line);
                way.parents().forEach(parent -> ranks.settle(parent, Flood.State.SPENT));
            }
        }
        added.addAll(pools(filling));
        // Where two branches cross on one step, a square belongs to the first rank that lists it: the higher.
        added.sort(comparingInt(rank -> -rank.height()));
        for (Flood.Rank rank : added) {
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
    private List<Flood.Rank> pools(Map<Integer, Integer> filling) {
        Map<Integer, Area.Builder> byHeight = new TreeMap<>();
        filling.forEach((cell, height) ->
                byHeight.computeIfAbsent(height, it -> new Area.Builder()).add(channel.square(cell)));
        List<Flood.Rank> pools = new ArrayList<>();
        byHeight.forEach((height, pool) -> pools.add(
                new Flood.Rank(pool.build(), Direction.NORTH, 0, height, steps + 1, Flood.State.STILL, List.of())));
        return pools;
    }
}
