package flashover.building;

import static flashover.common.Numbers.clamp;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.encounter.FireState;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.BuildingRules;
import flashover.rules.Pace;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Where fires start. */
public final class FireOrigins {

    private FireOrigins() {}

    /** One origin placed by hand, cut by walls. The GM may start one where fire would not spread, but not in water. */
    public static void ignite(Step step, Square at, BuildingRules.Origin origin) {
        Room room = step.room(at);
        Board board = step.board();
        if (board.terrain(at) == Terrain.WATER) {
            throw new Interruption.Refusal(at + " is water, which never burns.");
        }
        if (board.terrain(at) == Terrain.ASH) {
            throw new Interruption.Refusal(at + " has burned out, and can't catch again.");
        }
        if (step.encounter().water().contains(at)) {
            throw new Interruption.Refusal(at + " is under water, where nothing burns.");
        }
        if (step.encounter().surroundings().dousedZones().contains(at)) {
            throw new Interruption.Refusal("Nothing burns at " + at + " while a spell is dousing it.");
        }
        Area squares = Shapes.cube(board, at, origin.footprint(), at)
                .filter(square -> board.terrain(square) != Terrain.WATER && board.terrain(square) != Terrain.ASH)
                .within(board.flammable().plus(room.area()))
                .minus(step.encounter().surroundings().dousedZones())
                .minus(step.encounter().water())
                .minus(step.fire().burning());
        if (squares.isEmpty()) {
            throw new Interruption.Refusal(at + " is already burning.");
        }
        step.log(add(step, room, List.of(new FireState.Fire(origin.rate(), squares))));
    }

    /** What a spell sets alight becomes one fire, as fast as the smallest origin that is as big. */
    public static void igniteArea(Step step, Area area) {
        Area squares =
                area.within(step.encounter().flammable()).minus(step.fire().burning());
        if (!squares.isEmpty()) {
            BuildingRules.Origin origin = step.rules().origins().stream()
                    .filter(it -> it.footprint() * it.footprint() >= squares.size())
                    .findFirst()
                    .orElse(step.rules().largestOrigin());
            step.log(add(step, step.room(squares.first()), List.of(new FireState.Fire(origin.rate(), squares))));
        }
    }

    /** How many origins a room gets for a party of this size. */
    public static int count(Rules rules, Room room, int characters) {
        int squares = room.area().size();
        int largest = rules.largestOrigin().roomSquares();
        long wanted = squares > largest ? (long) characters * squares / largest : characters;
        return clamp(wanted, 1, squares / rules.fire().squaresPerOrigin());
    }

    /** The rooms that are alight at the start: all that burn or, at some paces, a few of them at random. */
    public static List<Room> rooms(Board board, Pace pace, SeededRandom random) {
        List<Room> burnable = Lists.minus(board.rooms().all(), room -> !room.burns());
        Integer most = pace.rooms();
        return most == null
                ? burnable
                : random.shuffled(burnable).stream().limit(most).toList();
    }

    /** Origins at random places in each room, so many for each as {@code count} says. */
    public static void scatter(Step step, List<Room> rooms, ToIntFunction<Room> count) {
        Area open = step.encounter().flammable().minus(step.fire().burning());
        Area tokens = step.encounter().occupied();
        List<LogEntry> lit = new ArrayList<>();
        for (Room room : rooms) {
            Area unlit = room.area().within(open);
            Area free = unlit.minus(tokens).isEmpty() ? unlit : unlit.minus(tokens);
            BuildingRules.Origin origin = step.rules().originFor(room.area().size());
            List<FireState.Fire> fires = Lists.mapped(
                    OriginLayout.best(
                            step.board(), free, origin.footprint(), count.applyAsInt(room), step.random("origins")),
                    block -> new FireState.Fire(origin.rate(), block));
            if (!fires.isEmpty()) {
                lit.add(add(step, room, fires));
            }
        }
        if (lit.isEmpty()) {
            throw new Interruption.Refusal("There is nothing there left to set alight.");
        }
        LogEntry all = LogEntry.of(LogKind.LIT)
                .withAmount(lit.stream().mapToInt(LogEntry::amount).sum())
                .withWhere(Area.union(lit, LogEntry::where))
                .withParts(lit);
        step.log(lit.size() == 1 ? lit.get(0) : all);
    }

    private static LogEntry add(Step step, Room room, List<FireState.Fire> fires) {
        List<FireState.Fire> all = new ArrayList<>(step.fire().fires());
        all.addAll(fires);
        Area lit = Area.union(fires, FireState.Fire::squares);
        step.set(step.fire().grownTo(all, lit));
        return LogEntry.of(LogKind.LIT)
                .withSubject(room.name())
                .withAmount(fires.size())
                .withWhere(lit);
    }
}
