package flashover.play;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.rules.ChaseRules;
import flashover.rules.Condition;
import flashover.rules.MovementMode;
import flashover.rules.Rules;

/** What the steps between floors of different heights mean to one creature, as it now stands. */
final class Ledges {
    /**
     * One step's climb or fall. {@code rise} is negative for a way down, and {@code feet} is what it adds to the step's cost. With no
     * {@code dc}, which is then 0, there is no check.
     */
    record Crossing(int rise, int feet, int dc, boolean falls) {
        static final Crossing LEVEL = new Crossing(0, 0, 0, false);

        boolean climbs() {
            return rise != 0 && !falls;
        }
    }

    private final ChaseRules.Climbing rule;
    private final Rules rules;
    private final Encounter encounter;
    private final Board board;
    private final Creature creature;
    private final int altitude;
    private final boolean onAFace;
    private final boolean aloft;
    private final boolean effortless;
    private final boolean climbsDown;

    /** Unless it {@code climbsDown}, a creature with no climb or fly speed steps off a ledge and falls. */
    Ledges(Rules rules, Encounter encounter, Creature creature, boolean climbsDown) {
        this.rules = rules;
        this.encounter = encounter;
        board = encounter.board();
        this.creature = creature;
        rule = rules.climbing();
        altitude = creature.altitude(board);
        onAFace = creature.onAFace(board);
        aloft = creature.elevation() > 0 && !onAFace;
        effortless = creature.can(MovementMode.CLIMB, rules)
                || (aloft && !creature.climbed())
                || (creature.can(MovementMode.FLY, rules) && !creature.has(Condition.PRONE));
        this.climbsDown = climbsDown || effortless;
    }

    Crossing between(Square from, Square to) {
        if (board.relief().flat() || from.stepsTo(to) > 1) {
            return Crossing.LEVEL;
        }
        boolean hanging = onAFace && from.equals(creature.at());
        int here = hanging ? altitude : level(from);
        int there = level(to);
        if (here == there) {
            return Crossing.LEVEL;
        }
        // Water floats a swimmer part of the way up a face.
        int rise = there > here
                ? Math.max(0, there - Math.max(here, encounter.surroundings().footing(rules, creature, from)))
                : Math.min(0, Math.max(there, encounter.surroundings().footing(rules, creature, to)) - here);
        if (rise > (hanging || aloft ? 0 : rule.stepFeet())) {
            return climb(rise, to);
        }
        if (aloft || -rise < rule.fallFeet()) {
            return Crossing.LEVEL;
        }
        return climbsDown ? climb(rise, from) : new Crossing(rise, 0, 0, true);
    }

    /** One that is in the air keeps its height as the ground rises and drops beneath it. */
    Creature arriving(Creature mover, Square to) {
        if (board.relief().flat() || mover.at().stepsTo(to) > 1) {
            return mover.withAt(to);
        }
        int elevation = aloft ? Math.max(0, altitude - creature.floorAt(board, to)) : 0;
        return mover.withAt(to).withElevation(elevation).withClimbed(creature.climbed() && elevation > 0);
    }

    /** How far so many feet of movement take it along a face, in whole squares, if that is short of the whole climb. */
    int partOf(Crossing crossing, int feet) {
        int gained = (feet - (crossing.rise() < 0 ? Square.FEET : 0)) / costTimes() / Square.FEET * Square.FEET;
        return Math.max(0, Math.min(gained, Math.abs(crossing.rise())));
    }

    int costTimes() {
        return effortless ? 1 : rule.costTimes();
    }

    private Crossing climb(int rise, Square top) {
        int dc = effortless
                ? 0
                : creature.squaresAt(board, top).squares().stream()
                        .mapToInt(board.relief().climbDcs()::at)
                        .max()
                        .orElse(0);
        return new Crossing(rise, Math.abs(rise) * costTimes(), dc, false);
    }

    private int level(Square position) {
        int floor = creature.floorAt(board, position);
        return aloft ? Math.max(floor, altitude) : floor;
    }
}
