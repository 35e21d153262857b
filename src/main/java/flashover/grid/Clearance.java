package flashover.grid;

/**
 * How one size of body lies on a map, by the positions of its top-left square. It stands {@code whole} at some and is
 * {@code tight} at the other open ones. At the {@code awkward} ones, its steps may differ from its first square's in more than that.
 */
public record Clearance(Footprint footprint, Area whole, Area tight, Area awkward) {
    static Clearance of(Board board, Footprint footprint) {
        Area open = board.open();
        if (footprint.span() == 1) {
            return new Clearance(footprint, open, Area.NONE, Area.NONE);
        }
        Area whole = open.filter(at -> footprint.fits(board, at));
        Area tight = open.minus(whole);
        Area awkward = footprint.squeezed().span() == 1
                ? whole.border().filter(at -> cutsCorner(whole, at))
                : whole.border().plus(tight);
        return new Clearance(footprint, whole, tight, awkward);
    }

    /** The positions at which some square of the body, as it stands there, is in an area. */
    public Area touching(Area area) {
        if (footprint.span() == 1) {
            return area;
        }
        return footprint.squeezed().over(area).plus(footprint.over(area).within(whole));
    }

    private static boolean cutsCorner(Area whole, Square at) {
        for (Direction way : Direction.ALL) {
            int x = at.x() + way.dx();
            int y = at.y() + way.dy();
            if (whole.contains(x, y) && !(whole.contains(x, at.y()) && whole.contains(at.x(), y))) {
                return true;
            }
        }
        return false;
    }
}
