package flashover.building;

import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import flashover.encounter.RollPurpose;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.encounter.SmokeState;
import flashover.encounter.Step;
import flashover.encounter.Wind;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.grid.Ground;
import flashover.grid.Room;
import flashover.grid.Shapes;
import flashover.grid.Square;
import flashover.grid.Stairs;
import flashover.grid.Storeys;
import flashover.rules.BuildingRules;
import flashover.rules.StreetRules;
import java.util.List;

/** How smoke fills rooms, drifts and thins out. */
public final class SmokeSpread {
    private SmokeSpread() {}

    /** A room is smoky from the moment it holds fire. In skipped time, the drift of the last rounds does for all of them. */
    public static void fillBurningRooms(Step step) {
        if (step.quiet()) {
            return;
        }
        if (step.on(Settings.Part.SMOKE)) {
            Area burning = step.fire().burning();
            // Smoke fills whole rooms, so if it is over every flame there is no room to look for.
            if (!step.smoke().fills(burning, lingersUntil(step))) {
                fill(step, step.board().rooms().holding(burning));
            }
            step.set(step.smoke().withTrail(trail(step, burning)));
            step.set(step.smoke().all().isEmpty() ? step.smoke().withVisibility(null) : step.smoke());
        } else {
            step.set(SmokeState.NONE);
        }
    }

    /** The start of a round: old smoke and wind run out, smoke drifts next door, and visibility is rolled. */
    public static void drift(Step step) {
        if (!step.on(Settings.Part.SMOKE)) {
            return;
        }
        Area before = step.smoke().rooms();
        step.set(step.smoke().inRound(step.encounter().round()).withVisibility(null));
        fill(
                step,
                step.board()
                        .rooms()
                        .holding(withNeighbours(
                                step.board(),
                                step.encounter().surroundings().boardForGas(),
                                step.fire().burning())));
        Area after = step.smoke().rooms();
        report(step, LogKind.SMOKE_FILLED, after.minus(before));
        report(step, LogKind.SMOKE_CLEARED, before.minus(after));
        if (!step.smoke().all().isEmpty()) {
            BuildingRules.SmokeRule rule = step.rules().smoke();
            Roll roll = step.roll(RollRequest.of(RollPurpose.VISIBILITY, rule.visibility()));
            int feet = roll.amount() * rule.visibilityFeet();
            step.set(step.smoke().withVisibility(roll.skipped() ? null : feet));
            step.log(LogEntry.of(LogKind.VISIBILITY).withAmount(feet).plus(roll));
        }
    }

    /** Clears whole rooms, plumes included, on one roll. */
    public static Roll blow(Step step, List<Room> rooms) {
        Roll roll =
                step.roll(RollRequest.of(RollPurpose.WIND, step.rules().smoke().wind()));
        int back = step.encounter().round() + roll.amount() + 1;
        step.set(step.smoke().blownFrom(new SmokeState.Patch(Area.union(rooms, Room::area), back)));
        step.log(
                LogEntry.of(LogKind.WIND).listing(names(rooms)).withAmount(back).plus(roll));
        return roll;
    }

    static Area raisePlume(Step step, Area doused) {
        if (!step.on(Settings.Part.SMOKE)) {
            return Area.NONE;
        }
        BuildingRules.SmokeRule rule = step.rules().smoke();
        int radius = rule.plumeRadius() / Square.FEET;
        Area plume = Area.union(
                doused,
                at -> Shapes.cube(step.board(), at.plus(-radius, -radius), 2 * radius + 1, at)
                        .filter(square -> inStraightLine(step.board(), at, square)));
        step.set(
                step.smoke().rising(new SmokeState.Patch(plume, step.encounter().round() + rule.plumeRounds() + 1)));
        return plume;
    }

    /** A plume goes through an opening, but not round the wall beside it. */
    private static boolean inStraightLine(Board board, Square from, Square to) {
        Direction way = Direction.between(
                from, from.plus(Integer.signum(to.x() - from.x()), Integer.signum(to.y() - from.y())));
        return way == null || (board.passes(from, way) && inStraightLine(board, from.step(way), to));
    }

    /** The open ground downwind of outdoor fire and of engulfed structures. */
    private static Area trail(Step step, Area burning) {
        Wind wind = step.encounter().wind();
        if (!wind.blows()) {
            return Area.NONE;
        }
        Board board = step.board();
        Area outdoors = board.all(Ground.OUTDOORS);
        Area sources = burning.within(outdoors.plus(step.building().engulfed()))
                .border()
                .filter(square -> Storeys.height(board, square) == 0);
        StreetRules.WindRule rule = step.rules().wind();
        int length = (wind.strong() ? rule.strongSmokeFeet() : rule.moderateSmokeFeet()) / Square.FEET;
        Area.Builder trail = new Area.Builder();
        for (Square source : sources) {
            for (int far = 1; far <= length; far++) {
                trail.add(
                        source.x() + far * wind.towards().dx(),
                        source.y() + far * wind.towards().dy());
            }
        }
        return trail.build().within(outdoors).minus(burning);
    }

    /** The burning squares, and a square of each room that an opening, stairs or a hole join to a room that holds some. */
    private static Area withNeighbours(Board board, Board forGas, Area burning) {
        Area sources = Area.union(board.rooms().holding(burning), Room::area);
        Area.Builder reached = new Area.Builder();
        reached.add(burning);
        for (Square square : sources.border()) {
            for (Direction side : Direction.STRAIGHT) {
                if (!sources.contains(square.x() + side.dx(), square.y() + side.dy()) && forGas.passes(square, side)) {
                    reached.add(square.step(side));
                }
            }
        }
        for (Stairs flight : board.shafts()) {
            if (sources.contains(flight.a()) || sources.contains(flight.b())) {
                reached.add(Area.of(flight.a(), flight.b()));
            }
        }
        return reached.build();
    }

    private static void fill(Step step, List<Room> rooms) {
        step.set(step.smoke().filling(rooms, lingersUntil(step)));
    }

    private static int lingersUntil(Step step) {
        return step.encounter().round() + step.rules().smoke().lingerRounds();
    }

    private static void report(Step step, LogKind what, Area area) {
        if (!area.isEmpty()) {
            step.log(LogEntry.of(what).listing(names(step.board().rooms().holding(area))));
        }
    }

    private static List<String> names(List<Room> rooms) {
        return rooms.stream().map(Room::name).toList();
    }
}
