package flashover.play;

import flashover.encounter.Blaze;
import flashover.encounter.Creature;
import flashover.encounter.Interruption;
import flashover.encounter.Step;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.grid.Terrain;
import java.util.function.Consumer;

/** Changes the map under whatever is on it. */
final class Remodel {
    private Remodel() {}

    static void apply(Step step, Consumer<Board.Draft> change) {
        Board.Draft draft = step.board().edit();
        try {
            change.accept(draft);
        } catch (IllegalArgumentException offTheMap) {
            throw new Interruption.Refusal("That can't be drawn: " + offTheMap.getMessage() + ".");
        }
        adopt(step, draft.build());
    }

    /** Fire goes out in water and in solid ground, smoke follows the new rooms, and walled-in tokens step aside. */
    static void adopt(Step step, Board board) {
        step.set(step.encounter().with(board));
        Blaze blaze = step.blaze();
        Area lost = blaze.burning()
                .plus(blaze.scorched())
                .filter(square -> board.solid(square) || board.terrain(square) == Terrain.WATER);
        Blaze left = blaze.without(lost);
        step.set(new Blaze(
                left.stage(), left.fires(), left.fresh(), left.scorched().minus(lost)));
        step.set(step.smoke().fittedTo(board));
        for (Creature creature : step.encounter().creatures()) {
            if (!creature.footprint().squeezed().fits(board, creature.at())) {
                Square place = Placement.near(step, creature.span(), creature.at(), 1, Area.NONE)
                        .get(0);
                step.change(creature.id(), it -> it.movedTo(place));
            }
        }
    }
}
