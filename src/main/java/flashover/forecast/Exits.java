package flashover.forecast;

import flashover.encounter.Creature;
import flashover.grid.Area;
import flashover.grid.Board;

/**
 * Where a creature counts as out. {@code safe} are the GM's marks, the open ground that nothing reaches, and the open ground at the
 * map's edge, from which it can run on. {@code any} adds the rest of the outdoors, for want of better.
 */
record Exits(Area safe, Area any, Area threatened) {
    static Exits of(Board board, HeatMap heat) {
        Area outdoors =
                Area.union(board.rooms().all(), room -> room.indoors() || room.height() > 0 ? Area.NONE : room.area());
        Area threatened = heat.by(HeatMap.ROUNDS).above(0);
        Area marked = board.extras().exits();
        return new Exits(
                marked.plus(outdoors.minus(threatened))
                        .plus(outdoors.within(board.all().border())),
                marked.plus(outdoors),
                threatened);
    }

    /** Whether it is at an exit that nothing reaches, and so has no need to run. */
    boolean shelter(Board board, Creature creature) {
        return creature.squares(board).overlaps(safe)
                && !creature.squares(board).overlaps(threatened);
    }
}
