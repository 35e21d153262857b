package flashover.flow;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Height;
import flashover.grid.Square;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A direct flow, of water or of anything else: its {@code ranks}, oldest first, and where it has {@code thinned} out. */
@RecordBuilder
public record River(Area covered, Area fresh, int steps, List<Rank> ranks, Area thinned, Area trail)
        implements Flow, RiverBuilder.With {
    public enum State {
        /** The newest of its branch, and still running. */
        FRONT,
        PASSED,
        /** The river has backed up past it from a dead end. */
        BACKED_UP,
        /** The way on from it was too wide, and the river thinned out. */
        SPENT,
        /** Filled from the side, or painted: it leads nowhere. */
        STILL
    }

    /**
     * A line of squares across a river, flooded on one step.
     *
     * @param parents the ranks that it came from, by their place in the list
     * @param floor the floor that its height is measured from, or null for the lowest one in its line
     */
    @RecordBuilder
    public record Rank(
            Area line,
            Direction heading,
            int width,
            int height,
            int step,
            State state,
            List<Integer> parents,
            @Nullable Integer floor)
            implements RiverRankBuilder.With {
        int floorOn(Board board) {
            if (floor != null || board.relief().flat()) {
                return requireNonNullElse(floor, 0);
            }
            return line.squares().stream().mapToInt(board::floor).min().orElse(0);
        }

        /** A floor that is this high, or higher, is a wall to it. */
        int surface(Board board) {
            return floorOn(board) + height;
        }

        /** It comes down as far as the highest floor that it covers, and never goes up, so a step up makes it shallower. */
        Rank loweredOnto(Board board, int from) {
            if (board.relief().flat()) {
                return this;
            }
            int highest = Integer.MIN_VALUE;
            for (Square square : line) {
                if (!board.solid(square) && board.floor(square) < from + height) {
                    highest = Math.max(highest, board.floor(square));
                }
            }
            return withFloor(highest == Integer.MIN_VALUE ? from : Math.min(from, highest));
        }
    }

    public River {
        ranks = List.copyOf(ranks);
    }

    /** The origin, cut into ranks across the heading. If it has a length they are numbered from the back, which clears first. */
    static River start(FlowTraits traits, Area origin, Direction heading) {
        Direction across = RiverGeometry.across(heading);
        List<Rank> ranks = new ArrayList<>();
        List<Square> starts = origin.filter(square -> !origin.contains(square.step(across.opposite())))
                .squares();
        starts.sort(comparingInt(heading::along));
        int steps = 0;
        for (Square start : starts) {
            steps = traits.length() == null ? 0 : heading.along(start) - heading.along(starts.get(0));
            Area line = Area.of(Stream.iterate(start, origin::contains, square -> square.step(across))
                    .toList());
            Area behind = line.shifted(-heading.dx(), -heading.dy());
            List<Integer> parents = IntStream.range(0, ranks.size())
                    .filter(i -> ranks.get(i).line().overlaps(behind))
                    .boxed()
                    .toList();
            boolean front = !origin.overlaps(line.shifted(heading.dx(), heading.dy()));
            ranks.add(new Rank(
                    line,
                    heading,
                    line.size(),
                    traits.height().feet(),
                    steps,
                    front ? State.FRONT : State.PASSED,
                    parents,
                    null));
        }
        return new River(origin, origin, steps, ranks, Area.NONE, Area.NONE);
    }

    /** The direction that a rank's line runs in: east or south. */
    public static Direction across(Direction heading) {
        return RiverGeometry.across(heading);
    }

    /** None for any other kind of flow. */
    public static List<Rank> ranksOf(Flow flow) {
        return flow instanceof River river ? river.ranks : List.of();
    }

    public @Nullable Rank rank(Square square) {
        for (Rank rank : ranks) {
            if (rank.line().contains(square)) {
                return rank;
            }
        }
        return null;
    }

    /** Whether a step between these squares is against the current. */
    public boolean upstream(Square from, Square to) {
        Rank here = rank(from);
        Rank there = rank(to);
        return here != null && there != null && there.step() < here.step();
    }

    @Override
    public Area front() {
        return Area.union(ranks, rank -> rank.state() == State.FRONT ? rank.line() : Area.NONE)
                .within(covered);
    }

    @Override
    public River advance(Board board, FlowTraits traits, int feet) {
        int count = feet / Square.FEET;
        River whole = withCovered(covered.plus(trail)).withTrail(Area.NONE);
        River moved = traits.keepsWidth()
                ? new FixedWidthTurn(board, traits, whole).run(count)
                : new RiverTurn(board, traits, whole).run(count);
        Integer length = traits.length();
        if (length == null) {
            return moved.withCovered(moved.covered.minus(trail)).withTrail(trail);
        }
        // The tail keeps coming when the front has stopped, unless it is all one piece.
        int taken = traits.rigid() ? moved.steps : steps + count;
        Area body =
                Area.union(moved.ranks, rank -> rank.step() > taken - length / Square.FEET ? rank.line() : Area.NONE);
        return moved.withSteps(taken).withCovered(moved.covered.within(body)).withTrail(moved.covered.minus(body));
    }

    @Override
    public boolean atRest(FlowTraits traits) {
        return Flow.super.atRest(traits) && (traits.length() == null || traits.rigid());
    }

    @Override
    public River mapped(UnaryOperator<Area> change) {
        List<Rank> moved = ranks.stream()
                .map(rank -> rank.withLine(change.apply(rank.line())))
                .toList();
        return new River(
                change.apply(covered), change.apply(fresh), steps, moved, change.apply(thinned), change.apply(trail));
    }

    /** The new squares are as high as the highest of the river beside them. */
    @Override
    public River painted(Area added, FlowTraits traits, Direction heading) {
        int height = ranks.stream()
                .filter(rank -> rank.line().overlaps(added.grown()))
                .mapToInt(Rank::height)
                .max()
                .orElse(traits.height().feet());
        Rank pool = new Rank(added, heading, 0, height, steps, State.STILL, List.of(), null);
        return new River(
                covered.plus(added), fresh, steps, Lists.plus(ranks, pool), thinned.minus(added), trail.minus(added));
    }

    @Override
    public Height heightAt(Board board, FlowTraits traits, Square square) {
        Rank rank = rank(square);
        return rank == null
                ? traits.height()
                : new Height(rank.height()).less(Math.max(0, board.floor(square) - rank.floorOn(board)));
    }

    @Override
    public Area higherThan(Board board, FlowTraits traits, int feet) {
        Area.Builder higher = new Area.Builder();
        for (Rank rank : Lists.minus(ranks, it -> it.height() <= feet)) {
            int surface = rank.surface(board);
            for (Square square : rank.line()) {
                if (surface - board.floor(square) > feet) {
                    higher.add(square);
                }
            }
        }
        return higher.build().within(covered);
    }

    /** Each rank keeps what it has gained or lost since the origin. */
    @Override
    public River raised(Height from, Height to) {
        List<Rank> raised = ranks.stream()
                .map(rank -> rank.withHeight(Math.max(
                        1,
                        to.plus(from.infinite() ? 0 : rank.height() - from.feet())
                                .feet())))
                .toList();
        return withRanks(raised);
    }
}
