package flashover.outrun;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.effect.EffectInterpreter;
import flashover.encounter.Cause;
import flashover.encounter.Creature;
import flashover.encounter.Hazard;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Source;
import flashover.encounter.Step;
import flashover.flow.River;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** How a river carries those that it has swept away. */
final class RiverCarrying {
    /** Of equally short paths, this finds the straightest. */
    private static final List<Direction> STRAIGHT_FIRST =
            Lists.concat(Direction.STRAIGHT, Lists.minus(Direction.ALL, way -> !way.diagonal()));

    private final Board board;
    private final Area covered;
    private final int[] floodedOn;

    private RiverCarrying(Board board, River river) {
        this.board = board;
        covered = river.covered().plus(river.fresh());
        floodedOn = new int[board.width() * board.height()];
        for (int i = river.ranks().size() - 1; i >= 0; i--) {
            River.Rank rank = river.ranks().get(i);
            for (int cell : board.cells(rank.line())) {
                floodedOn[cell] = rank.step();
            }
        }
    }

    /** Each goes as far as the river moved after catching it, those furthest downstream first. It had taken {@code stepsBefore} as its turn began. */
    static void carryAll(Step step, Hazard hazard, River river, int stepsBefore) {
        List<Creature> swept = Lists.minus(
                step.encounter().creatures(), it -> !HazardContact.holds(hazard, it) || it.tether() != null);
        if (swept.isEmpty()) {
            return;
        }
        RiverCarrying current = new RiverCarrying(step.board(), river);
        Map<Integer, List<Square>> paths = new LinkedHashMap<>();
        for (Creature creature : swept.stream()
                .sorted(comparingInt(it -> -current.place(it, it.at())))
                .toList()) {
            int caughtOn = Math.max(
                    stepsBefore, current.steps(creature, creature.at()).min().orElse(0));
            Area taken = Area.union(
                    step.encounter().creatures(),
                    it -> it.id() == creature.id() || it.dead() || it.tether() != null
                            ? Area.NONE
                            : it.squares(step.board()));
            List<Square> path = current.path(creature, river.steps() - caughtOn, taken);
            if (path.size() > 1) {
                Square to = path.get(path.size() - 1);
                step.change(creature.id(), it -> it.withAt(to));
                step.log(LogEntry.of(LogKind.CARRIED, creature).withWhere(Area.of(to)));
                paths.put(creature.id(), path);
            }
        }
        new EffectInterpreter(step, Cause.of(Source.HAZARD, hazard))
                .on(paths.keySet().stream().map(step::creature).toList())
                .run(hazard.traits().effect().onCarrying());
        paths.forEach((id, path) -> Grabbing.offer(step, hazard, step.creature(id), path));
    }

    /** The steps on which the squares under a creature at this position were flooded. */
    private IntStream steps(Creature creature, Square position) {
        return Arrays.stream(flooded(creature, position)).map(cell -> floodedOn[cell]);
    }

    private int[] flooded(Creature creature, Square position) {
        return board.cells(creature.squaresAt(board, position).within(covered));
    }

    /** The later, the further downstream. Negative on dry ground. */
    private int place(Creature creature, Square position) {
        int latest = -1;
        for (int cell : flooded(creature, position)) {
            latest = Math.max(latest, floodedOn[cell]);
        }
        return latest;
    }

    /** From where it is to the free position furthest downstream within so many moves, never going upstream on the way. */
    private List<Square> path(Creature creature, int moves, Area taken) {
        Square start = creature.at();
        Map<Square, Integer> reached = new LinkedHashMap<>(Map.of(start, 0));
        Map<Square, Square> cameFrom = new HashMap<>();
        Map<Square, Integer> places = new HashMap<>();
        ToIntFunction<Square> downstream = square -> places.computeIfAbsent(square, it -> place(creature, it));
        Deque<Square> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            Square from = pending.remove();
            int used = requireNonNull(reached.get(from));
            for (Direction direction : used < moves ? STRAIGHT_FIRST : List.<Direction>of()) {
                Square to = from.step(direction);
                if (!reached.containsKey(to)
                        && creature.footprint().squeezed().steps(board, from, direction)
                        && downstream.applyAsInt(to) >= downstream.applyAsInt(from)) {
                    reached.put(to, used + 1);
                    cameFrom.put(to, from);
                    pending.add(to);
                }
            }
        }
        Square end = reached.keySet().stream()
                .filter(square -> square.equals(start)
                        || !creature.squaresAt(board, square).overlaps(taken))
                .min(comparingInt((Square square) -> -downstream.applyAsInt(square))
                        .thenComparingInt(square -> requireNonNull(reached.get(square)))
                        .thenComparingDouble(start::distanceTo)
                        .thenComparing(Comparator.naturalOrder()))
                .orElse(start);
        List<Square> path = new ArrayList<>();
        for (Square square = end; square != null; square = cameFrom.get(square)) {
            path.add(square);
        }
        Collections.reverse(path);
        return path;
    }
}
