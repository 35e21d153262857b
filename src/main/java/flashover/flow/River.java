package flashover.flow;

import static java.util.Comparator.comparingInt;

import flashover.common.Lists;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import flashover.rules.Height;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A direct flow: its {@code ranks}, oldest first, and where it has {@code thinned} out. */
public record River(Area covered, Area fresh, int steps, List<Rank> ranks, Area thinned) implements Flow {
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

    /** A line of squares across a river, flooded on one step. {@code parents} are the ranks that fed it, by their place in the list. */
    @RecordBuilder
    public record Rank(
            Area line, Direction heading, int width, int height, int step, State state, List<Integer> parents)
            implements RiverRankBuilder.With {}

    public River {
        ranks = List.copyOf(ranks);
    }

    /** The origin, cut into ranks across the heading. */
    static River start(HazardTraits traits, Area origin, Direction heading) {
        Direction across = RiverGeometry.across(heading);
        List<Rank> ranks = new ArrayList<>();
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
            ranks.add(new Rank(
                    line,
                    heading,
                    line.size(),
                    traits.height().feet(),
                    0,
                    front ? State.FRONT : State.PASSED,
                    parents));
        }
        return new River(origin, origin, 0, ranks, Area.NONE);
    }

    /** The way that a rank lies. */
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
    public River advance(Board board, HazardTraits traits, int feet) {
        return new RiverTurn(board, traits, this).run(feet / Square.FEET);
    }

    @Override
    public River mapped(UnaryOperator<Area> change) {
        List<Rank> moved = ranks.stream()
                .map(rank -> rank.withLine(change.apply(rank.line())))
                .toList();
        return new River(change.apply(covered), change.apply(fresh), steps, moved, change.apply(thinned));
    }

    /** The new squares are as high as the highest of the river beside them. */
    @Override
    public River painted(Area added, HazardTraits traits, Direction heading) {
        int height = ranks.stream()
                .filter(rank -> rank.line().overlaps(added.grown()))
                .mapToInt(Rank::height)
                .max()
                .orElse(traits.height().feet());
        Rank pool = new Rank(added, heading, 0, height, steps, State.STILL, List.of());
        return new River(covered.plus(added), fresh, steps, Lists.plus(ranks, pool), thinned.minus(added));
    }

    @Override
    public Height heightAt(HazardTraits traits, Square square) {
        Rank rank = rank(square);
        return rank == null ? traits.height() : new Height(rank.height());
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
        return new River(covered, fresh, steps, raised, thinned);
    }
}
