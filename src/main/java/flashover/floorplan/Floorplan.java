package flashover.floorplan;

import flashover.dice.SeededRandom;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.rules.BuildingTemplate;
import flashover.rules.Rules;

/** A generated building on its street, with any upper storey beside it to the east. */
public record Floorplan(String name, Board board, Square doorstep) {
    public static Floorplan draw(Rules rules, BuildingTemplate blueprint, long seed) {
        return new BuildingGenerator(rules, blueprint, new SeededRandom(seed)).build();
    }
}
