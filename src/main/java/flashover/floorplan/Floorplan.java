package flashover.floorplan;

import flashover.dice.Luck;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.rules.Blueprint;
import flashover.rules.Rules;

/** A generated building on its street, with any upper storey beside it to the east. */
public record Floorplan(String name, Board board, Square doorstep) {
    public static Floorplan draw(Rules rules, Blueprint blueprint, long seed) {
        return new Builder(rules, blueprint, new Luck(seed)).build();
    }
}
