package flashover.building;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.encounter.FireState;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.grid.Stairs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A fire that keeps up with its structure's clock, and the clock that is put back when the fire is fought. */
public final class FireGrowth {
    /** A square that is about to catch, and the place in the list of the fire that it joins. */
    private record Next(Square square, int fire) {}

    private final Board board;
    private final List<Stairs> shafts;
    private final SeededRandom random;
    private final List<FireState.Fire> fires;
    private final Area unlit;
    private final Map<Integer, Area.Builder> gains = new LinkedHashMap<>();
    private final Area.Builder reached = new Area.Builder();
    private final List<Next> edge = new ArrayList<>();
    private final List<Square> throughWalls = new ArrayList<>();

    private FireGrowth(Step step, Area unlit) {
        this.unlit = unlit;
        board = step.board();
        shafts = board.shafts();
        random = step.random("growth");
        fires = new ArrayList<>(step.fire().fires());
    }

    /** The structures whose fires are growing towards engulfment. */
    static List<Structure> growing(Step step) {
        return step.encounter().settings().pace().grows() && step.on(Settings.Part.SPREAD)
                ? Lists.minus(BuildingClocks.running(step), it -> it.engulfed() || it.engulfAt() == null)
                : List.of();
    }

    /** After the spread rolls, each fire gains what it lacks of the curve. What has been put out counts as gained, and is left alone. */
    static void grow(Step step) {
        for (Structure structure : growing(step)) {
            Area floor = structure.squares().within(step.board().flammable());
            Area taken = floor.within(step.fire().burning().plus(step.buildUp().putOut()));
            int wanted = lacking(step, structure);
            Area unlit = floor.within(step.encounter().flammable())
                    .minus(taken)
                    .minus(step.buildUp().damp());
            if (wanted > 0 && !unlit.isEmpty()) {
                FireGrowth growth = new FireGrowth(step, unlit);
                growth.gain(structure, Math.min(wanted, unlit.size()));
                Area before = step.fire().burning();
                step.set(step.fire().grownTo(growth.fires));
                Area burning = step.fire().burning();
                step.log(Structures.entry(step, LogKind.BUILT_UP, structure)
                        .withWhere(burning.minus(before))
                        .withAmount(100 * floor.within(burning).size() / floor.size()));
                if (!growth.throughWalls.isEmpty()) {
                    Area landed = Area.of(growth.throughWalls);
                    step.log(LogEntry.of(LogKind.BROKE_INTO)
                            .listing(step.board().rooms().holding(landed).stream()
                                    .map(Room::name)
                                    .toList())
                            .withWhere(landed));
                }
            }
        }
        if (!step.buildUp().damp().isEmpty()) {
            step.set(step.buildUp().withDamp(Area.NONE));
        }
    }

    /** The structures whose fire is already as large as this turn would make it, and so rolls no spread. */
    static Area aheadOfTheCurve(Step step) {
        return Area.union(growing(step), it -> lacking(step, it) <= 0 ? it.squares() : Area.NONE);
    }

    private static int lacking(Step step, Structure structure) {
        Area taken = step.fire().burning().plus(step.buildUp().putOut());
        return due(step, structure, structure.burned() + 1)
                - structure
                        .squares()
                        .within(step.board().flammable())
                        .within(taken)
                        .size();
    }

    static void notePutOut(Step step, Area squares) {
        Area counted = squares.within(Area.union(growing(step), Structure::squares));
        if (!counted.isEmpty()) {
            step.set(step.buildUp().withPutOut(step.buildUp().putOut().plus(counted)));
        }
    }

    /** As a round starts, the clocks of a fire that has been fought back return to when it was this small. Its next turn's growth goes round what was put out. */
    static void putClocksBack(Step step) {
        for (Structure structure : growing(step)) {
            Area burning = structure.squares().within(step.fire().burning());
            int lost = structure
                    .squares()
                    .within(step.buildUp().putOut())
                    .minus(burning)
                    .size();
            if (structure.burned() > 0
                    && 100 * lost >= step.rules().growth().foughtBackPercent() * (lost + burning.size())) {
                int burned = structure.burned() - 1;
                while (burned > 0 && due(step, structure, burned) > burning.size()) {
                    burned--;
                }
                step.set(step.building().with(structure.withBurned(burned)));
                Area putOut = step.buildUp().putOut();
                step.set(step.buildUp()
                        .withPutOut(putOut.minus(structure.squares()))
                        .withDamp(step.buildUp().damp().plus(putOut.within(structure.squares()))));
                step.log(Structures.entry(step, LogKind.FOUGHT_BACK, structure)
                        .withAmount(structure.burned() - burned)
                        .withCount(engulfAt(step, structure.withBurned(burned)) - burned));
            }
        }
    }

    private static int due(Step step, Structure structure, int afterRounds) {
        int squares = structure.squares().within(step.board().flammable()).size();
        return step.rules().growth().alight(squares, afterRounds, engulfAt(step, structure));
    }

    /** Summoned creatures bring it sooner. */
    private static int engulfAt(Step step, Structure structure) {
        return requireNonNull(BuildingClocks.atItsPace(step.rules(), step.encounter(), structure)
                .engulfAt());
    }

    /** It takes squares at random along its edge, and goes through a wall only when no way is open. */
    private void gain(Structure structure, int squares) {
        Area beside = unlit.grown().plus(Area.union(shafts, it -> Area.of(it.a(), it.b())));
        for (int i = 0; i < fires.size(); i++) {
            for (Square square :
                    fires.get(i).squares().within(structure.squares()).within(beside)) {
                reachFrom(square, i);
            }
        }
        for (int gained = 0; gained < squares; gained++) {
            if (edge.isEmpty()) {
                passAWall(structure);
            }
            Collections.swap(edge, random.below(edge.size()), edge.size() - 1);
            Next next = edge.remove(edge.size() - 1);
            gains.computeIfAbsent(next.fire(), any -> new Area.Builder()).add(next.square());
            reachFrom(next.square(), next.fire());
        }
        addGains();
    }

    private void addGains() {
        gains.forEach((fire, gained) -> fires.set(fire, fires.get(fire).plus(gained.build())));
        gains.clear();
    }

    private void reachFrom(Square square, int fire) {
        for (Direction way : Direction.STRAIGHT) {
            if (board.passes(square, way)) {
                reach(square.step(way), fire);
            }
        }
        for (Stairs shaft : shafts) {
            Square end = shaft.from(square);
            if (end != null) {
                reach(end, fire);
            }
        }
    }

    private void reach(Square square, int fire) {
        if (unlit.contains(square) && !reached.contains(square.x(), square.y())) {
            reached.add(square);
            edge.add(new Next(square, fire));
        }
    }

    /** To a square beside the fire or, failing that, one beyond a solid wall, or else to any that is left. */
    private void passAWall(Structure structure) {
        addGains();
        Area burning = Area.union(fires, FireState.Fire::squares).within(structure.squares());
        Area left = unlit.minus(burning);
        List<Square> nearest = Stream.of(
                        left.within(burning.grown()),
                        left.within(burning.grown().grown()),
                        left)
                .filter(it -> !it.isEmpty())
                .findFirst()
                .orElseThrow()
                .squares();
        Square landing = nearest.get(random.below(nearest.size()));
        if (!burning.overlaps(requireNonNull(board.rooms().at(landing)).area())) {
            throughWalls.add(landing);
        }
        reach(
                landing,
                IntStream.range(0, fires.size())
                        .filter(i -> fires.get(i).squares().overlaps(burning))
                        .findFirst()
                        .orElseThrow());
    }
}
