package flashover.outrun;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import flashover.dice.Dice;
import flashover.encounter.Creature;
import flashover.encounter.Hazard;
import flashover.flow.Flow;
import flashover.flow.River;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Where a hazard starts and where it goes. No dice are involved, so the same functions serve the previews. */
public final class HazardPaths {
    private static final int MOST_TURNS_SHOWN = 40;

    /** The squares reached on each turn at plain speed, the origin first, and where a river splits and thins out. */
    public record Run(List<Area> turns, Area splits, Area thinned) {}

    /** A hazard as it is, and after its next turn at plain speed and surging. */
    public record Reach(Hazard now, Hazard next, Hazard surged) {
        public Area plain() {
            return next.path().minus(now.path());
        }

        /** Whether its next move would catch a creature that stood so. */
        public boolean catches(Board board, Creature creature, boolean surging) {
            Hazard after = surging ? surged : next;
            return !after.equals(now) && after.passedOver(board, creature);
        }

        public Area surging() {
            return surged.path().minus(now.path());
        }
    }

    private HazardPaths() {}

    public static Reach reach(Rules rules, Board board, Hazard hazard) {
        boolean moves = hazard.running()
                ? !Integer.valueOf(0).equals(hazard.course().turnsLeft())
                : hazard.inOrder() && hazard.course().delay() == 0;
        if (!moves) {
            return new Reach(hazard, hazard, hazard);
        }
        HazardTraits traits = hazard.traits();
        Flow from = hazard.running() ? hazard.flow() : Flow.start(traits, hazard.origin(), hazard.heading());
        return new Reach(
                hazard,
                hazard.withFlow(from.advance(board, traits, traits.speed())),
                hazard.withFlow(from.advance(
                        board, traits, traits.speed() * rules.outrun().surgeTimes())));
    }

    /** With the doors as they are, until it stops or ends. */
    public static Run project(Board board, HazardTraits traits, Area origin, Direction heading) {
        Dice after = traits.ending().after();
        int most = after == null
                ? MOST_TURNS_SHOWN
                : Math.min(MOST_TURNS_SHOWN, traits.ending().unit().rounds(after.highestTotal()));
        Flow flow = Flow.start(traits, origin, heading);
        List<Area> turns = new ArrayList<>();
        for (int turn = 0; turn <= most && !flow.fresh().isEmpty(); turn++) {
            turns.add(flow.fresh());
            flow = turn == most ? flow : flow.advance(board, traits, traits.speed());
        }
        List<River.Rank> ranks = River.ranksOf(flow);
        Map<List<Integer>, Long> children = ranks.stream()
                .flatMap(rank -> rank.parents().stream().map(parent -> List.of(parent, rank.step())))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        Area splits = Area.union(
                children.entrySet(),
                fork -> fork.getValue() > 1
                        ? middle(ranks.get(fork.getKey().get(0)).line())
                        : Area.NONE);
        return new Run(turns, splits, flow instanceof River river ? river.thinned() : Area.NONE);
    }

    /** The one square of an area that is nearest to its centre, or none if it is empty. */
    public static Area middle(Area area) {
        List<Square> squares = area.squares();
        double sumX = 0;
        double sumY = 0;
        for (Square square : squares) {
            sumX += square.x();
            sumY += square.y();
        }
        double x = sumX / squares.size();
        double y = sumY / squares.size();
        return squares.isEmpty()
                ? Area.NONE
                : Area.of(Collections.min(
                        squares, comparingDouble(it -> (it.x() - x) * (it.x() - x) + (it.y() - y) * (it.y() - y))));
    }

    /** The published origin at a square, clipped to the passage that it is in, whose walls may be higher ground. */
    public static Area origin(Board board, HazardTraits.Source source, Square at, Direction heading) {
        Integer radius = source.radius();
        if (radius != null) {
            return Shapes.circle(board, at, radius);
        }
        int width = requireNonNullElse(source.width(), Square.FEET) / Square.FEET;
        Direction across = River.across(heading);
        int before = run(board, at, across.opposite(), width - 1);
        int after = run(board, at, across, width - 1);
        int taken = Math.min(before, Math.max((width - 1) / 2, width - 1 - after));
        Square first = at.plus(-taken * across.dx(), -taken * across.dy());
        int length = Math.min(width, taken + 1 + after) - 1;
        int depth = requireNonNullElse(source.length(), Square.FEET) / Square.FEET - 1;
        Square last =
                first.plus(length * across.dx() + depth * heading.dx(), length * across.dy() + depth * heading.dy());
        return Shapes.connected(board, at, Area.between(first, last));
    }

    /** The way that has the longest clear run, and for an origin that is a line, across that line. */
    public static Direction heading(Board board, Area origin) {
        return Collections.max(
                Direction.STRAIGHT,
                comparingInt(way -> origin.squares().stream()
                        .filter(square -> !origin.contains(square.step(way)))
                        .mapToInt(square -> run(board, square, way, Board.LARGEST))
                        .sum()));
    }

    private static int run(Board board, Square from, Direction way, int limit) {
        int length = 0;
        while (length < limit
                && board.passes(from.x() + length * way.dx(), from.y() + length * way.dy(), way)
                && board.floor(from.plus((length + 1) * way.dx(), (length + 1) * way.dy()))
                        <= board.floor(from) + Square.FEET) {
            length++;
        }
        return length;
    }
}
