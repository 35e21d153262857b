package flashover.building;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.FireState;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.encounter.Wind;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Rules;
import flashover.rules.StreetRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Fire in grass, brush, timber and oil, which spreads along its whole edge and burns out behind. */
public final class FuelFront {
    /** The share of a round that the front takes to get to a square. */
    private record Arrival(Square at, double rounds) {}

    /** A square is reached if the front gets to its middle, which keeps a front round on a square grid. */
    private static final double HALF_A_SQUARE = 0.5;

    private FuelFront() {}

    /** On the fire's turn. {@code burning} is what was alight as that turn began. */
    static void takeTurn(Step step, Area burning) {
        Area fuel = step.board().fuel();
        if (fuel.isEmpty()) {
            return;
        }
        Area unlit = fuel.within(step.encounter().flammable()).minus(step.fire().burning());
        Area edge = edge(step.board(), burning, unlit);
        if (!edge.isEmpty()) {
            LogEntry entry = LogEntry.of(LogKind.FRONT);
            Wind wind = step.encounter().wind();
            if (wind.blows() && edge.overlaps(step.board().all(Ground.OUTDOORS))) {
                RollRequest request =
                        RollRequest.of(RollPurpose.SPREAD, FireSpread.COMPASS).withAbout("the front");
                entry = entry.withRolls(step.roll(List.of(request, request)));
                wind = new Wind(
                        requireNonNullElse(FireSpread.heading(wind, entry.rolls()), wind.towards()), wind.strength());
            }
            Area gained = reached(step, edge, unlit, wind);
            light(step, gained);
            step.log(entry.withWhere(gained));
        }
        burnOut(step, burning.within(fuel));
    }

    /** Whether any fuel is burning, or is about to catch. */
    static boolean active(Step step) {
        Area fuel = step.board().fuel();
        Area burning = step.fire().burning();
        return burning.overlaps(fuel)
                || !edge(step.board(), burning, fuel.within(step.encounter().flammable()))
                        .isEmpty();
    }

    /** The burning squares from which fire can step into unlit fuel. */
    private static Area edge(Board board, Area burning, Area unlit) {
        Area fuel = board.fuel();
        return burning.within(unlit.grown())
                .filter(square -> Direction.ALL.stream().anyMatch(way -> crosses(board, fuel, unlit, square, way)));
    }

    /** Fuel with no rate, such as oil, goes up whole as soon as any of it catches. What has been doused waits for the front. */
    public static void flash(Step step) {
        if (step.fire().fresh().isEmpty()) {
            return;
        }
        for (StreetRules.Fuel kind : Lists.minus(step.rules().fuels(), it -> it.rate() != null)) {
            Area pools = step.board().where(kind.id()::equals);
            if (pools.overlaps(step.fire().fresh()) && step.on(Settings.Part.SPREAD)) {
                Area caught = pools.within(step.fire().fresh());
                Area unlit = pools.within(step.encounter().flammable())
                        .minus(step.fire().burning())
                        .minus(step.fire().scorched());
                Area gained = reached(step, caught.within(unlit.grown()), unlit, Wind.CALM);
                if (!gained.isEmpty()) {
                    light(step, gained);
                    step.log(LogEntry.of(LogKind.FRONT)
                            .withSubject(Names.id(kind.id()))
                            .withWhere(gained));
                }
            }
        }
    }

    /** The squares of fuel that no room's own fire takes over: those outside the indoor rooms that burn. */
    static Area inTheOpen(Board board) {
        return board.fuel().minus(board.rooms().burningIndoors());
    }

    /** Every square beside the edge catches, and beyond those as many as the round allows. */
    private static Area reached(Step step, Area edge, Area unlit, Wind wind) {
        Board board = step.board();
        Area fuel = board.fuel();
        Area.Builder reached = new Area.Builder();
        Map<Square, Double> soonest = new HashMap<>();
        PriorityQueue<Arrival> pending = new PriorityQueue<>(Comparator.comparingDouble(Arrival::rounds));
        edge.forEach(square -> pending.add(new Arrival(square, 0)));
        while (!pending.isEmpty()) {
            Arrival from = pending.remove();
            for (Direction way : Direction.ALL) {
                if (crosses(board, fuel, unlit, from.at(), way)) {
                    Square next = from.at().step(way);
                    double each = roundsASquare(step, next, way, wind);
                    double rounds = from.rounds() + each * Math.hypot(way.dx(), way.dy());
                    boolean inTime = rounds - each * HALF_A_SQUARE < 1 || each == 0 || edge.contains(from.at());
                    if (inTime && rounds < soonest.getOrDefault(next, Double.MAX_VALUE)) {
                        soonest.put(next, rounds);
                        reached.add(next);
                        pending.add(new Arrival(next, rounds));
                    }
                }
            }
        }
        return reached.build();
    }

    /** It doesn't cut between two bare squares, so that a slanting road stops it too. */
    private static boolean crosses(Board board, Area fuel, Area unlit, Square from, Direction way) {
        return unlit.contains(from.x() + way.dx(), from.y() + way.dy())
                && board.passes(from, way)
                && (!way.diagonal()
                        || fuel.contains(from.x() + way.dx(), from.y())
                        || fuel.contains(from.x(), from.y() + way.dy()));
    }

    /** {@code wind} is as this round's dice have turned it. The front is slowed only against the true wind. */
    private static double roundsASquare(Step step, Square square, Direction way, Wind wind) {
        StreetRules.Fuel kind = kind(step.rules(), step.board().terrain(square));
        if (kind.rate() == null) {
            return 0;
        }
        StreetRules.WindRule rule = step.rules().wind();
        double rate = kind.rate();
        if (step.board().ground(square) == Ground.OUTDOORS) {
            if (step.encounter().wind().carries(-way.dx(), -way.dy())) {
                rate *= rule.upwindPercent() / 100.0;
            } else if (wind.strong() && wind.carries(way.dx(), way.dy())) {
                rate *= rule.strongTimes();
            }
        }
        return 1 / rate;
    }

    /** A fuel that a house rule has removed creeps, and is soon spent. */
    public static StreetRules.Fuel kind(Rules rules, Terrain terrain) {
        for (StreetRules.Fuel kind : rules.fuels()) {
            if (kind.id() == terrain) {
                return kind;
            }
        }
        return new StreetRules.Fuel(terrain, 1, 1);
    }

    /** The squares join a fire that lies wholly in fuel, so that a front doesn't add an origin every round. */
    private static void light(Step step, Area squares) {
        Area fuel = step.board().fuel();
        List<FireState.Fire> fires = new ArrayList<>(step.fire().fires());
        IntStream.range(0, fires.size())
                .filter(i -> fires.get(i).squares().minus(fuel).isEmpty())
                .findFirst()
                .ifPresentOrElse(
                        i -> fires.set(i, fires.get(i).plus(squares)),
                        () -> fires.add(
                                new FireState.Fire(step.rules().origins().get(0).rate(), squares)));
        step.set(step.fire().grownTo(fires, squares));
    }

    /** Spent fuel leaves ash. On a floor that burns it leaves the floor burning. */
    private static void burnOut(Step step, Area burning) {
        Board board = step.board();
        List<FireState.BurningFuel> known = step.fire().fuel();
        List<FireState.BurningFuel> aged = new ArrayList<>();
        Area spent = Area.NONE;
        for (FireState.BurningFuel patch : Lists.plus(
                known,
                new FireState.BurningFuel(burning.minus(Area.union(known, FireState.BurningFuel::squares)), 0))) {
            int turns = patch.turns() + 1;
            Area used = board.where(it -> it.fuel() && kind(step.rules(), it).rounds() <= turns);
            aged.add(new FireState.BurningFuel(patch.squares().within(burning).minus(used), turns));
            spent = spent.plus(patch.squares().within(burning).within(used));
        }
        step.set(step.fire().withFuel(aged));
        if (!spent.isEmpty()) {
            Area ash = spent.within(inTheOpen(board));
            step.set(step.encounter()
                    .with(board.edit()
                            .terrain(spent, Terrain.CLEAR)
                            .terrain(ash, Terrain.ASH)
                            .build()));
            step.set(
                    step.fire().without(ash).withScorched(step.fire().scorched().minus(ash)));
            if (!ash.isEmpty()) {
                step.log(
                        step.fire().alight()
                                ? LogEntry.of(LogKind.BURNED_OUT).withWhere(ash)
                                : LogEntry.of(LogKind.FIRE_OUT));
            }
        }
    }
}
