package flashover.encounter;

import flashover.grid.Area;

/**
 * What is in view. {@code hazy} are the squares in the line of sight that smoke, a plume, a mist or fog keeps the eye from
 * seeing into, and {@code inLine} is all that only walls would hide, through which flames still glow.
 */
public record Vision(Area seen, Area hazy, Area inLine) {
    public static Vision clear(Area seen) {
        return new Vision(seen, Area.NONE, seen);
    }

    public Area seenOrHazy() {
        return seen.plus(hazy);
    }

    public Vision plus(Area clear) {
        return new Vision(seen.plus(clear), hazy.minus(clear), inLine.plus(clear));
    }

    public Vision minus(Area area) {
        return new Vision(seen.minus(area), hazy.minus(area), inLine.minus(area));
    }
}
