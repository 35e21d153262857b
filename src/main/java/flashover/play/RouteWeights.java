package flashover.play;

import static flashover.grid.Routes.BLOCKED;

import flashover.encounter.Creature;
import flashover.grid.Board;
import flashover.grid.Routes;
import flashover.grid.Square;
import flashover.play.MovementObstacles.Here;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * How a creature chooses its route, in hundredths of a foot. If it is {@code careful} it goes far round to stay out of danger.
 * Of equal routes it takes the one with the fewest diagonals, which is the one that looks straightest.
 */
record RouteWeights(
        MovementCost cost,
        Board board,
        Creature creature,
        MovementObstacles obstacles,
        int cheapestStepFeet,
        boolean alternateDiagonals,
        boolean careful)
        implements Routes.Graph {
    private static final int PER_FOOT = 100;
    private static final int DANGER = 200 * PER_FOOT;
    private static final int FUMES = 20 * PER_FOOT;
    private static final int DOOR = 5 * PER_FOOT;
    private static final int DIAGONAL = 1;
    private static final int CHECK = 20 * PER_FOOT;
    private static final int EXIT = 10_000 * PER_FOOT;

    @Override
    public int weight(Square from, Square to) {
        Here entered = obstacles.at(to);
        int feet = cost.feet(from, to, entered);
        if (feet == BLOCKED) {
            return BLOCKED;
        }
        boolean diagonal = MovementCost.diagonal(from, to);
        // Even a step that house rules make free weighs something, or a route could wander.
        int weight = Math.max(1, feet * PER_FOOT) + (diagonal ? diagonalWeight() : 0);
        if (!cost.doorsBetween(from, to).isEmpty()) {
            // A door is taken squarely, so that none is opened only to cut its corner.
            if (diagonal) {
                return BLOCKED;
            }
            weight += DOOR;
        }
        // Stepping on an exit ends the move, so no route goes by way of one if it can help it.
        weight += cost.onExit(from) && !cost.onExit(to) && !from.equals(creature.at()) ? EXIT : 0;
        if (careful) {
            weight += cost.ledges().between(from, to).dc() > 0 ? CHECK : 0;
            weight += entered.foe() ? DANGER : 0;
            weight += entered.danger() ? DANGER : 0;
            weight += entered.fumes() && !obstacles.at(from).fumes() ? FUMES : 0;
        }
        return weight;
    }

    @Override
    public List<Square> stairsFrom(Square square) {
        return cost.climbs(square);
    }

    @Override
    public ToLongFunction<Square> estimateTo(Square goal) {
        return new RouteEstimate(
                        cheapestStepFeet * PER_FOOT,
                        diagonalWeight(),
                        board.landings().squares(),
                        creature.footprint().span())
                .to(goal);
    }

    private int diagonalWeight() {
        return alternateDiagonals ? Square.FEET * PER_FOOT / 2 : DIAGONAL;
    }
}
