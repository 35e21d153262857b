package flashover.grid;

/** How one size of body lies on a map, by the positions of its top-left square. */
public final class Clearance {
    private final Footprint footprint;
    private final Area whole;
    private final Area tight;
    private final Area awkward;

    private Clearance(Footprint footprint, Area whole, Area tight, Area awkward) {
        this.footprint = footprint;
        this.whole = whole;
        this.tight = tight;
        this.awkward = awkward;
    }

    static Clearance of(Layout layout, Footprint footprint) {
        return new Clearance(footprint, Area.NONE, Area.NONE, Area.NONE)
                .mended(layout, layout.ground().all());
    }

    /** For a layout that differs only between the squares that are {@code near}. */
    Clearance mended(Layout layout, Area near) {
        if (footprint.span() == 1) {
            return this;
        }
        Area moved = footprint.over(near);
        Area open = moved.filter(at -> !layout.solid(at));
        Area fitting = open.filter(at -> footprint.fits(layout, at));
        Area nowWhole = whole.minus(moved).plus(fitting);
        Area nowTight = tight.minus(moved).plus(open.minus(fitting));

        Area around = moved.grown();
        Area rim = nowWhole.border().within(around);
        Area doubtful = footprint.squeezed().span() == 1
                ? rim.filter(at -> cutsCorner(nowWhole, at))
                : rim.plus(nowTight.within(around));
        return new Clearance(
                footprint, nowWhole, nowTight, awkward.minus(around).plus(doubtful));
    }

    /** Where it has to squeeze. */
    public Area tight() {
        return tight;
    }

    /** Where walls may hinder a step of the body that they would not hinder of its first square, other than into a tight spot. */
    public Area awkward() {
        return awkward;
    }

    /** The positions at which some square of the body, as it stands there, is in an area. */
    public Area touching(Area area) {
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
