package flashover.outrun;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.encounter.Flood;
import flashover.encounter.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.Traits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One turn of a direct flow. A river is ranks of squares across its heading. On each step every front goes on ahead or,
 * if it is blocked, backs up to the nearest opening; it widens to the walls, splits or merges, and trades width for
 * height. Each step is decided from what was wet when it began, so a mirrored map gives a mirrored river.
 */
final class River {
    private static final int OPPOSITE_WITHIN = 2;

    /** A line that the river could flood next, with the width and height that it brings there. */
    private record Way(Bed.Line line, int width, int height, List<Integer> parents) {}

    private final Board board;
    private final Traits traits;
    private final Bed bed;
    private final Channel channel;
    private final List<Flood.Rank> ranks;
    private final Area.Builder covered = new Area.Builder();
    private final Area.Builder thinned = new Area.Builder();
    private final Flood before;
    private final int volume;
    private List<Square> unreached = new ArrayList<>();
    private int steps;

    River(Board board, Traits traits, Flood flood) {
        this.board = board;
        this.traits = traits;
        before = flood;
        channel = Channel.of(board);
        bed = new Bed(channel);
        ranks = new ArrayList<>(flood.ranks());
        steps = flood.steps();
        volume = traits.height().feet()
                + ranks.stream()
                        .filter(rank -> rank.step() == 0)
                        .mapToInt(Flood.Rank::width)
                        .max()
                        .orElse(0);
        covered.add(flood.covered());
        for (Flood.Rank rank : ranks) {
            rank.line().forEach(square -> bed.height[channel.cell(square)] = rank.height());
            rank.line().minus(flood.covered()).forEach(unreached::add);
        }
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
            List<Way> ways = ways(newest, step == 0);
            Map<Integer, Integer> nooks = nooks(newest);
            flood(merge(ways), nooks);
            newest = known;
            steps += ranks.size() > known ? 1 : 0;
        }
        Area now = covered.build();
        return new Flood(
                now, now.minus(before.covered()), steps, ranks, thinned.build().minus(now), Area.NONE, Area.NONE);
    }

    private List<Way> ways(int newest, boolean everyRank) {
        List<Way> ways = new ArrayList<>();
        List<Integer> blocked = new ArrayList<>();
        for (int index = newest; index < ranks.size(); index++) {
            Flood.Rank rank = ranks.get(index);
            boolean front = rank.state() == Flood.State.FRONT;
            if (rank.state() == Flood.State.STILL || rank.line().isEmpty() || (!front && !everyRank)) {
                continue;
            }
            List<Bed.Line> lines = bed.beyond(cells(rank), rank.heading());
            lines = lines.size() == 1 && front ? lines : Lists.minus(lines, this::nook);
            if (lines.isEmpty() && rank.state() == Flood.State.BACKED_UP) {
                lines = openings(rank);
            }
            share(index, lines, ways);
            if (front) {
                ranks.set(index, rank.in(Flood.State.PASSED));
                if (lines.isEmpty()) {
                    blocked.add(index);
                } else if (traits.floodsSides()) {
                    spill(index, ways);
                }
            }
        }
        if (!blocked.isEmpty()) {
            backUp(blocked, ways);
        }
        return ways;
    }

    /** The distinct ways on from one rank divide its width between them, and keep its height. */
    private void share(int index, List<Bed.Line> lines, List<Way> ways) {
        Flood.Rank rank = ranks.get(index);
        List<Bed.Line> widened = lines.stream()
                .map(line -> bed.widen(line, rank.width()))
                .distinct()
                .toList();
        widened.forEach(line ->
                ways.add(new Way(line, Math.max(1, rank.width() / widened.size()), rank.height(), List.of(index))));
    }

    /** A branch starts into a side passage as the front passes its far end, and costs the river nothing. */
    private void spill(int index, List<Way> ways) {
        Flood.Rank rank = ranks.get(index);
        for (Bed.Line mouth : atEnds(rank)) {
            if (!bed.dryBeyond(mouth.first(), rank.heading())
                    || !channel.open(
                            mouth.first() + channel.offset(rank.heading()),
                            mouth.heading().opposite())) {
                Bed.Line line = bed.widen(mouth, rank.width());
                ways.add(new Way(line, line.length(), rank.height(), List.of(index)));
            }
        }
    }

    /** Walks back from the blocked fronts, newest ranks first, but never into a fork that still feeds a branch or has a spent one. */
    private void backUp(List<Integer> blocked, List<Way> ways) {
        BitSet feeding = new BitSet();
        ways.forEach(way -> markWithAncestors(way.parents().get(0), feeding));
        IntStream.range(0, ranks.size())
                .filter(i -> ranks.get(i).state() == Flood.State.SPENT)
                .forEach(i -> markWithAncestors(i, feeding));
        NavigableSet<Integer> pending = new TreeSet<>(blocked);
        while (!pending.isEmpty()) {
            int index = requireNonNull(pending.pollLast());
            Flood.Rank rank = ranks.get(index);
            List<Bed.Line> lines = feeding.get(index) ? List.of() : openings(rank);
            if (!lines.isEmpty()) {
                share(index, withOpposite(rank, lines), ways);
                markWithAncestors(index, feeding);
            } else if (!feeding.get(index)) {
                ranks.set(index, rank.in(Flood.State.BACKED_UP));
                pending.addAll(rank.parents());
            }
        }
    }

    /** A crossing whose two arms are not quite opposite still splits the river. */
    private List<Bed.Line> withOpposite(Flood.Rank rank, List<Bed.Line> lines) {
        List<Flood.Rank> earlier = List.of(rank);
        Direction other = lines.get(0).heading().opposite();
        for (int back = 0; lines.size() == 1 && other != rank.heading() && back < OPPOSITE_WITHIN; back++) {
            earlier = earlier.stream()
                    .flatMap(it -> it.parents().stream())
                    .distinct()
                    .map(ranks::get)
                    .toList();
            List<Bed.Line> found = earlier.stream()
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
    private List<Bed.Line> openings(Flood.Rank rank) {
        List<Bed.Line> ends = atEnds(rank);
        return ends.isEmpty()
                ? Lists.minus(bed.beyond(cells(rank), rank.heading().opposite()), this::nook)
                : ends;
    }

    private List<Bed.Line> atEnds(Flood.Rank rank) {
        int[] cells = cells(rank);
        Direction across = Bed.across(rank.heading());
        return cells.length == 0
                ? List.of()
                : Lists.minus(
                        Lists.concat(
                                bed.beyond(new int[] {cells[0]}, across.opposite()),
                                bed.beyond(new int[] {cells[cells.length - 1]}, across)),
                        this::nook);
    }

    private void markWithAncestors(int index, BitSet marked) {
        Deque<Integer> pending = new ArrayDeque<>(List.of(index));
        while (!pending.isEmpty()) {
            int next = pending.pop();
            if (!marked.get(next)) {
                marked.set(next);
                pending.addAll(ranks.get(next).parents());
            }
        }
    }

    /** Overlapping ways with one heading join: the greatest height and the sum of the widths, but no more water than it began with. */
    private List<Way> merge(List<Way> ways) {
        List<Way> sorted = new ArrayList<>(ways);
        sorted.sort(comparing((Way way) -> way.line().heading())
                .thenComparingInt(way ->
                        way.line().heading().along(channel.square(way.line().first())))
                .thenComparingInt(way -> way.line().first()));
        List<Way> merged = new ArrayList<>();
        for (Way way : sorted) {
            Way last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
            int gap = channel.offset(Bed.across(way.line().heading()));
            if (last != null && sameLine(last.line(), way.line()) && way.line().first() <= bed.last(last.line())) {
                int length = (Math.max(bed.last(last.line()), bed.last(way.line()))
                                        - last.line().first())
                                / gap
                        + 1;
                int height = Math.max(last.height(), way.height());
                int width = Math.max(1, Math.min(last.width() + way.width(), volume - height));
                merged.set(
                        merged.size() - 1,
                        new Way(
                                new Bed.Line(
                                        last.line().first(), length, way.line().heading()),
                                width,
                                height,
                                Lists.concat(last.parents(), way.parents())));
            } else {
                merged.add(way);
            }
        }
        return merged;
    }

    private boolean sameLine(Bed.Line one, Bed.Line other) {
        return one.heading() == other.heading()
                && one.heading().along(channel.square(one.first()))
                        == one.heading().along(channel.square(other.first()));
    }

    /** The nooks beside the newest ranks fill one square deep, each at the height of its highest wet neighbour. */
    private Map<Integer, Integer> nooks(int newest) {
        Map<Integer, Integer> filling = new TreeMap<>();
        for (int cell : newest == 0
                ? bed.wet()
                : ranks.subList(newest, ranks.size()).stream()
                        .flatMapToInt(rank -> Arrays.stream(cells(rank)))
                        .toArray()) {
            for (Direction side : Bed.SIDES) {
                int next = cell + channel.offset(side);
                if (bed.dryBeyond(cell, side) && !filling.containsKey(next) && bed.nook(next)) {
                    Arrays.stream(bed.explore(next))
                            .filter(dry -> bed.highestBeside(dry) > 0)
                            .forEach(dry -> filling.put(dry, bed.highestBeside(dry)));
                }
            }
        }
        return filling;
    }

    private void flood(List<Way> ways, Map<Integer, Integer> nooks) {
        List<Flood.Rank> added = new ArrayList<>();
        for (Way way : ways) {
            int width = bed.measure(way.line(), way.width());
            int height = traits.height().infinite() ? way.height() : way.height() + way.width() - width;
            Area line = area(bed.cells(way.line()));
            Arrays.stream(bed.cells(way.line())).forEach(nooks::remove);
            if (height > 0) {
                added.add(new Flood.Rank(
                        line, way.line().heading(), width, height, steps + 1, Flood.State.FRONT, way.parents()));
            } else {
                thinned.add(line);
                way.parents()
                        .forEach(parent -> ranks.set(parent, ranks.get(parent).in(Flood.State.SPENT)));
            }
        }
        nooks.keySet().stream()
                .collect(Collectors.groupingBy(
                        cell -> requireNonNull(nooks.get(cell)), TreeMap::new, Collectors.toList()))
                .forEach((height, cells) -> added.add(new Flood.Rank(
                        area(cells.stream().mapToInt(cell -> cell).toArray()),
                        Direction.NORTH,
                        0,
                        height,
                        steps + 1,
                        Flood.State.STILL,
                        List.of())));
        // Where two branches cross on one step, a square belongs to the first rank that lists it, which is to be the
        // higher.
        added.sort(comparingInt(rank -> -rank.height()));
        for (Flood.Rank rank : added) {
            ranks.add(rank);
            for (Square square : rank.line()) {
                bed.height[channel.cell(square)] = Math.max(bed.height[channel.cell(square)], rank.height());
                unreached.add(square);
            }
        }
        bed.flooded();
        soak();
    }

    /** Of the squares flooded as if there were no pillars, covers those that the water can really get to. */
    private void soak() {
        int left = Integer.MAX_VALUE;
        while (unreached.size() < left) {
            left = unreached.size();
            List<Square> still = new ArrayList<>();
            for (Square square : unreached) {
                if (reached(square)) {
                    covered.add(square);
                } else if (!board.solid(square)) {
                    still.add(square);
                }
            }
            Collections.reverse(still);
            unreached = still;
        }
    }

    private boolean reached(Square square) {
        for (Direction side : Direction.STRAIGHT) {
            if (covered.contains(square.x() + side.dx(), square.y() + side.dy()) && board.passes(square, side)) {
                return true;
            }
        }
        return false;
    }

    private boolean nook(Bed.Line line) {
        return bed.nook(line.first());
    }

    private int[] cells(Flood.Rank rank) {
        int[] cells = new int[rank.line().size()];
        int i = 0;
        for (Square square : rank.line()) {
            cells[i++] = channel.cell(square);
        }
        return cells;
    }

    private Area area(int[] cells) {
        Area.Builder area = new Area.Builder();
        for (int cell : cells) {
            area.add(channel.square(cell));
        }
        return area.build();
    }
}
