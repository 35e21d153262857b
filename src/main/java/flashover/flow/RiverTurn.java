package flashover.flow;

import static java.util.Comparator.comparingInt;

import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One turn of a direct flow. A river is ranks of squares across its heading. On each step every front goes on ahead or,
 * if it is blocked, backs up to the nearest opening; it widens to the walls, splits or merges, and trades width for
 * height. Each step is decided from what was wet when it began, so a mirrored map gives a mirrored river.
 */
final class RiverTurn {
    private final Board board;
    private final FlowTraits traits;
    private final River before;
    private final RiverGrid grid;
    private final RiverGeometry geometry;
    private final Alcoves alcoves;
    private final ReachedSquares reached;
    private final RiverRanks ranks = new RiverRanks();
    private final Area.Builder thinned = new Area.Builder();
    /** Its height in feet plus its width in squares at the origin, which branches that join never exceed. */
    private final int volume;

    private int steps;

    RiverTurn(Board board, FlowTraits traits, River before) {
        this.board = board;
        this.traits = traits;
        this.before = before;
        grid = RiverGrid.of(board);
        geometry = new RiverGeometry(grid);
        alcoves = new Alcoves(geometry);
        reached = new ReachedSquares(board, before);
        steps = before.steps();
        int widest = 0;
        for (River.Rank rank : before.ranks()) {
            add(rank);
            widest = Math.max(widest, rank.step() == 0 ? rank.width() : 0);
        }
        volume = traits.height().feet() + widest;
    }

    River run(int count) {
        // Doors may have opened since its last turn, so the first step looks along the whole river.
        int newest = 0;
        for (int step = 0; step < count && newest < ranks.size(); step++) {
            int known = ranks.size();
            List<RiverBranch> branches =
                    new BranchFinder(geometry, alcoves, ranks, traits.floodsSides()).branches(newest, step == 0);
            flood(
                    RiverBranch.merged(branches, geometry, volume),
                    alcoves.filling(step == 0 ? geometry.edgeCells() : ranks.cellsFrom(newest)));
            newest = known;
            steps += ranks.size() > known ? 1 : 0;
        }
        Area now = reached.covered();
        return new River(
                now,
                now.minus(before.covered()),
                steps,
                ranks.all(),
                thinned.build().minus(now),
                Area.NONE);
    }

    private void flood(List<RiverBranch> branches, Map<Integer, RiverGeometry.Level> filling) {
        List<River.Rank> added = new ArrayList<>();
        for (RiverBranch branch : branches) {
            RiverGeometry.Level level = branch.level();
            geometry.setLevel(level);
            int width = geometry.measure(branch.line(), branch.width());
            int height = traits.height().infinite() ? level.height() : level.height() + branch.width() - width;
            int[] cells = geometry.cells(branch.line());
            Area line = grid.area(cells);
            for (int i = 0; i < cells.length && !filling.isEmpty(); i++) {
                filling.remove(cells[i]);
            }
            if (height > 0) {
                Direction heading = branch.line().heading();
                added.add(new River.Rank(
                                line, heading, width, height, steps + 1, River.State.FRONT, branch.parents(), null)
                        .loweredOnto(board, level.floor()));
            } else {
                thinned.add(line);
                branch.parents().forEach(parent -> ranks.setState(parent, River.State.SPENT));
            }
        }
        added.addAll(alcoveRanks(filling));
        // Where two branches cross on one step, a square belongs to the first rank that lists it: the higher.
        added.sort(comparingInt(rank -> -rank.height()));
        added.forEach(this::add);
        alcoves.forget();
        reached.add(added);
    }

    private void add(River.Rank rank) {
        int[] cells = grid.cells(rank.line());
        RiverGeometry.Level level = new RiverGeometry.Level(rank.height(), rank.floorOn(board));
        ranks.add(rank, cells, level);
        geometry.flood(cells, level);
    }

    /** A rank for each level that alcoves fill to. */
    private List<River.Rank> alcoveRanks(Map<Integer, RiverGeometry.Level> filling) {
        Map<RiverGeometry.Level, Area.Builder> byLevel = new LinkedHashMap<>();
        filling.forEach((cell, level) ->
                byLevel.computeIfAbsent(level, it -> new Area.Builder()).add(grid.square(cell)));
        List<River.Rank> filled = new ArrayList<>();
        byLevel.forEach((level, squares) -> filled.add(new River.Rank(
                        squares.build(),
                        Direction.NORTH,
                        0,
                        level.height(),
                        steps + 1,
                        River.State.STILL,
                        List.of(),
                        null)
                .loweredOnto(board, level.floor())));
        return filled;
    }
}
