package flashover.forecast;

import flashover.building.Rescue;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.flow.Flow;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.rules.Rules;

/**
 * Where a runner makes for. On a map with exits that is those alone, as in play. On one without, {@code safe} is the open ground that nothing
 * reaches or that lies at the map's edge, and {@code any} adds the rest of the outdoors, for want of better.
 */
record Exits(Area safe, Area any, Area shelter) {
    static Exits of(Board board, HeatMap heat) {
        Area marked = board.extras().exits();
        if (!marked.isEmpty()) {
            return new Exits(marked, marked, Area.NONE);
        }
        Area outdoors = Area.union(
                board.rooms().all(), room -> room.height() == 0 ? Rescue.openGround(board, room) : Area.NONE);
        Area clear = outdoors.minus(heat.by(HeatMap.ROUNDS).above(0));
        return new Exits(clear.plus(outdoors.within(board.all().border())), outdoors, clear);
    }

    /** The ledges that a hazard reaches the foot of and, in every future, has a round or more to cover and does not. */
    static Exits onHighGround(Rules rules, Encounter encounter, HeatMap heat) {
        Board board = encounter.board();
        Area ledges = Area.NONE;
        // Rising water would reach them later than the forecast looks.
        boolean rising = encounter.hazards().stream()
                .anyMatch(it -> it.traits().flow() == Flow.Kind.RISING && it.stage() != Hazard.Stage.ENDED);
        if (!board.relief().flat() && !rising) {
            Area passed = heat.by(HeatMap.ROUNDS - 1).above(0);
            ledges = passed.grown()
                    .within(board.open())
                    .minus(heat.by(HeatMap.ROUNDS).above(0))
                    .minus(encounter.fire().alight() ? board.flammable() : Area.NONE)
                    .filter(top -> Direction.STRAIGHT.stream()
                            .anyMatch(side -> passed.contains(top.step(side))
                                    && board.passes(top, side)
                                    && board.floor(top) - board.floor(top.step(side))
                                            > rules.climbing().stepFeet()));
        }
        return new Exits(ledges, ledges, Area.NONE);
    }

    /** Whether it is on open ground that nothing reaches, and so has no need to run. */
    boolean shelters(Board board, Creature creature) {
        return !shelter.isEmpty() && creature.squares(board).minus(shelter).isEmpty();
    }
}
