package flashover.building;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.dice.Dice;
import flashover.dice.SeededRandom;
import flashover.encounter.FireState;
import flashover.encounter.Interruption;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.encounter.Step;
import flashover.encounter.Structure;
import flashover.encounter.Wind;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Stairs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fire's turn. */
public final class FireSpread {
    static final Dice COMPASS = Dice.of(1, Direction.ALL.size());

    /** Past this, the log keeps only the squares gained: a die for each fire in each round would be most of a save. */
    private static final int MOST_FIRES_LOGGED = 100;

    private static final List<Comparator<Square>> FURTHEST_FIRST =
            Lists.mapped(Direction.ALL, way -> (one, other) -> way.along(other) - way.along(one));

    private FireSpread() {}

    public static void takeTurn(Step step) {
        step.set(step.fire().unmarked());
        if (step.on(Settings.Part.SPREAD)) {
            DoorsAndWindows.burnDoors(step);
        }
        GrowingFire.beginTurn(step);
        Area relit = Area.union(engulfed(step), it -> lightWhole(step, it));
        if (!relit.isEmpty()) {
            step.log(LogEntry.of(LogKind.RELIT).withWhere(relit));
        }
        if (step.on(Settings.Part.SPREAD)) {
            Area burning = step.fire().burning();
            spread(step);
            FuelFront.takeTurn(step, burning);
            FireLeap.leap(step);
        }
        GrowingFire.endTurn(step);
    }

    private static List<Structure> engulfed(Step step) {
        return Lists.minus(Structures.burning(step.encounter()), it -> !it.engulfed());
    }

    /** Whether the fire's turns can still change anything, as the map stands. */
    public static boolean canGrow(Step step) {
        Board board = step.board();
        Area burning = step.fire().burning();
        Area unlit = board.flammable().minus(burning).minus(step.encounter().water());
        if (Area.union(engulfed(step), Structure::squares).overlaps(unlit) || GrowingFire.underWay(step)) {
            return true;
        }
        if (!step.on(Settings.Part.SPREAD)) {
            return false;
        }
        boolean doorBurns = step.encounter().settings().pace().doorRounds() != null
                && board.barriers().entrySet().stream()
                        .anyMatch(it ->
                                it.getValue().shutDoor() && it.getKey().sides().overlaps(burning));
        Area growing = Area.union(step.fire().fires(), fire -> fire.rate() > 0 ? fire.squares() : Area.NONE)
                .minus(step.building().engulfed());
        return doorBurns
                || FuelFront.active(step)
                || !FireLeap.threats(step.rules(), step.encounter()).isEmpty()
                || board.shafts().stream()
                        .map(it -> Area.of(it.a(), it.b()))
                        .anyMatch(ends -> ends.overlaps(burning) && ends.overlaps(unlit))
                || growing.within(unlit.grown()).squares().stream()
                        .anyMatch(square -> Direction.ALL.stream()
                                .anyMatch(way -> unlit.contains(square.step(way)) && board.passes(square, way)));
    }

    /** A gust: each fire spreads once, the same way. */
    public static void fan(Step step, Direction way) {
        Area before = step.fire().burning();
        for (int i = 0; i < step.fire().fires().size(); i++) {
            Area unlit = step.encounter().flammable().minus(step.fire().burning());
            List<FireState.Fire> fires = new ArrayList<>(step.fire().fires());
            fires.set(
                    i,
                    fires.get(i)
                            .plus(growth(
                                    step,
                                    fires.get(i).squares(),
                                    fires.get(i).rate(),
                                    way,
                                    unlit,
                                    new Area.Builder())));
            step.set(step.fire().grownTo(fires));
        }
        if (step.fire().alight()) {
            step.log(LogEntry.of(LogKind.SPREAD).withWhere(step.fire().burning().minus(before)));
        }
    }

    public static void engulf(Step step, List<Structure> structures) {
        List<Structure> catching = Lists.minus(
                structures, it -> !it.squares().overlaps(step.board().flammable()));
        if (catching.isEmpty()) {
            throw new Interruption.Refusal("Nothing on this map can burn.");
        }
        for (Structure structure : catching) {
            lightWhole(step, structure);
            step.set(step.fire().unmarkedIn(structure.squares()));
            step.set(step.building()
                    .with(structure.collapsed() ? structure : structure.withStage(Structure.Stage.ENGULFED)));
            step.log(Structures.entry(step, LogKind.ENGULFED, structure));
        }
    }

    /** Gives a newly lit square up for another, as part of the same fire. */
    public static void swap(Step step, Square from, Square to) {
        FireState state = step.fire();
        if (!state.fresh().contains(from)) {
            throw new Interruption.Refusal(from + " is not newly lit.");
        }
        if (!step.encounter().flammable().minus(state.burning()).contains(to)) {
            throw new Interruption.Refusal(
                    to + (state.burning().contains(to) ? " is already burning." : " can't burn."));
        }
        List<FireState.Fire> fires =
                Lists.changed(state.fires(), fire -> fire.squares().contains(from), fire -> fire.plus(Area.of(to)));
        step.set(state.grownTo(fires).without(Area.of(from)));
        step.log(LogEntry.of(LogKind.SWAPPED).withSubject(from.toString()).withWhere(Area.of(to)));
    }

    /** A fire that lies wholly in engulfed structures, or in fuel that its front sees to, rolls no more. Nor, for now, does one that is ahead of its clock. */
    private static void spread(Step step) {
        List<FireState.Fire> before = step.fire().fires();
        Area idle = step.building()
                .engulfed()
                .plus(FuelFront.inTheOpen(step.board()))
                .plus(FireGrowth.aheadOfTheCurve(step));
        if (!idle.isEmpty() && step.fire().burning().minus(idle).isEmpty()) {
            return;
        }
        Area unlit = step.encounter().flammable().minus(step.fire().burning());
        Area edge = unlit.grown().minus(idle);
        // In skipped time nobody sees the dice, so none is rolled for a fire with nothing left beside it.
        boolean allRoll = !step.quiet() || step.answered(RollPurpose.SPREAD, "");
        Wind wind = step.encounter().wind();
        Area windy = wind.blows() ? step.board().all(Ground.OUTDOORS) : Area.NONE;
        List<Integer> rolling = new ArrayList<>();
        List<RollRequest> requests = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            FireState.Fire fire = before.get(i);
            if (!fire.squares().minus(idle).isEmpty()
                    && (allRoll || fire.squares().overlaps(edge))) {
                rolling.add(i);
                RollRequest request =
                        RollRequest.of(RollPurpose.SPREAD, COMPASS).withAbout(fire.name());
                requests.add(request);
                if (fire.squares().overlaps(windy)) {
                    requests.add(request);
                }
            }
        }
        Iterator<Roll> rolls = step.roll(requests).iterator();
        Area.Builder caught = new Area.Builder();
        List<FireState.Fire> fires = new ArrayList<>(before);
        List<LogEntry> parts = new ArrayList<>();
        for (int i : rolling) {
            FireState.Fire fire = fires.get(i);
            boolean blown = fire.squares().overlaps(windy);
            List<Roll> dice = blown ? List.of(rolls.next(), rolls.next()) : List.of(rolls.next());
            Direction way = heading(wind, dice);
            int rate =
                    fire.rate() * (blown && wind.strong() ? step.rules().wind().strongTimes() : 1);
            Area gained = way == null ? Area.NONE : growth(step, fire.squares().within(edge), rate, way, unlit, caught);
            fires.set(i, fire.plus(gained));
            // The log tells the heading from the first die.
            boolean secondTaken = blown && way != heading(wind, dice.subList(0, 1));
            parts.add(LogEntry.of(LogKind.GREW)
                    .withSubject(dice.get(0).request().about())
                    .withWhere(gained)
                    .withRolls(secondTaken ? List.of(dice.get(1), dice.get(0)) : dice));
        }
        for (Stairs flight : step.board().shafts()) {
            for (int i = 0; i < fires.size(); i++) {
                Area was = before.get(i).squares();
                Square foot = was.contains(flight.a()) ? flight.a() : flight.b();
                Square head = requireNonNull(flight.from(foot));
                if (was.contains(foot) && unlit.contains(head) && !caught.contains(head.x(), head.y())) {
                    caught.add(head);
                    fires.set(i, fires.get(i).plus(Area.of(head)));
                    parts.add(LogEntry.of(LogKind.CLIMBED)
                            .withSubject(foot.toString())
                            .withWhere(Area.of(head)));
                }
            }
        }
        Area gained = caught.build();
        step.set(step.fire().grownTo(fires, gained));
        step.log(LogEntry.of(LogKind.SPREAD)
                .withWhere(gained)
                .withParts(fires.size() > MOST_FIRES_LOGGED ? List.of() : parts));
    }

    /** Of these d8s, the one nearest the wind. Null if all were skipped. */
    static @Nullable Direction heading(Wind wind, List<Roll> dice) {
        Direction way = null;
        for (Roll die : dice) {
            if (!die.skipped()) {
                Direction rolled = Direction.ofFace(die.total());
                way = way == null ? rolled : wind.nearer(way, rolled);
            }
        }
        return way;
    }

    /** The furthest squares that way come first, and it goes on from those when there are too few. It takes none of the {@code caught}, and adds its own to them. */
    private static Area growth(
            Step step, Area burning, int rate, Direction direction, Area unlit, Area.Builder caught) {
        SeededRandom ties = step.random("spread");
        List<Square> gained = new ArrayList<>();
        Iterable<Square> from = burning;
        while (gained.size() < rate) {
            List<Square> candidates = new ArrayList<>();
            for (Square square : from) {
                int x = square.x() + direction.dx();
                int y = square.y() + direction.dy();
                if (unlit.contains(x, y)
                        && !caught.contains(x, y)
                        && step.board().passes(square, direction)) {
                    candidates.add(new Square(x, y));
                }
            }
            if (candidates.isEmpty()) {
                break;
            }
            List<Square> front = ties.shuffled(candidates);
            front.sort(FURTHEST_FIRST.get(direction.ordinal()));
            from = front.subList(0, Math.min(front.size(), rate - gained.size()));
            for (Square square : from) {
                gained.add(square);
                caught.add(square);
            }
        }
        return Area.of(gained);
    }

    /** What was not burning in a structure joins its oldest fire. */
    static Area lightWhole(Step step, Structure structure) {
        return lightWhole(step, structure.squares());
    }

    static Area lightWhole(Step step, Area squares) {
        Area unlit =
                squares.within(step.encounter().flammable()).minus(step.fire().burning());
        if (unlit.isEmpty()) {
            return unlit;
        }
        List<FireState.Fire> fires = new ArrayList<>(step.fire().fires());
        IntStream.range(0, fires.size())
                .filter(i -> fires.get(i).squares().overlaps(squares))
                .findFirst()
                .ifPresentOrElse(
                        i -> fires.set(i, fires.get(i).plus(unlit)),
                        () -> fires.add(
                                new FireState.Fire(step.rules().largestOrigin().rate(), unlit)));
        step.set(step.fire().grownTo(fires));
        return unlit;
    }
}
