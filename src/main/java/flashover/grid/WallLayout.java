package flashover.grid;

import org.jspecify.annotations.Nullable;

/** A map's ground and barriers, and the steps and views that they allow. Immutable. */
final class WallLayout {
    private static final int PASSAGES = Passage.values().length;

    private final SquareValues<Ground> ground;
    private final Barriers barriers;

    // Worked out on first use. Threads that race here only repeat the work: OpenDirections has only final fields,
    // filled
    // by its constructors, so it needs no fence to be shared.
    private final @Nullable OpenDirections[] steps = new OpenDirections[PASSAGES];
    private volatile @Nullable LargestFit largestFit;
    private volatile @Nullable SightBlockers sightBlockers;

    WallLayout(SquareValues<Ground> ground, Barriers barriers) {
        this.ground = ground;
        this.barriers = barriers;
    }

    int width() {
        return ground.width();
    }

    int height() {
        return ground.height();
    }

    SquareValues<Ground> ground() {
        return ground;
    }

    Barriers barriers() {
        return barriers;
    }

    OpenDirections steps(Passage passage) {
        OpenDirections known = steps[passage.ordinal()];
        if (known == null) {
            known = new OpenDirections(this, passage);
            steps[passage.ordinal()] = known;
        }
        return known;
    }

    boolean solid(Square square) {
        return ground.at(square.x(), square.y()) == Ground.SOLID;
    }

    LargestFit largestFit() {
        LargestFit known = largestFit;
        if (known == null) {
            known = new LargestFit(this);
            largestFit = known;
        }
        return known;
    }

    SightBlockers sightBlockers() {
        SightBlockers known = sightBlockers;
        if (known == null) {
            known = SightBlockers.of(this);
            sightBlockers = known;
        }
        return known;
    }

    /** What has been worked out is carried over, and mended round the changes. With none, this layout is kept. */
    WallLayout edited(SquareValues<Ground> newGround, Barriers newBarriers) {
        Area changes = changes(newGround, newBarriers);
        if (changes.isEmpty()) {
            return this;
        }
        WallLayout changed = new WallLayout(newGround, newBarriers);
        Area near = changes.grown().within(ground.all());
        for (int i = 0; i < PASSAGES; i++) {
            OpenDirections known = steps[i];
            if (known != null) {
                changed.steps[i] = new OpenDirections(changed, known, near);
            }
        }
        SightBlockers known = sightBlockers;
        if (known != null) {
            changed.sightBlockers = known.mended(changed, near);
        }

        return changed;
    }

    Area changes(SquareValues<Ground> otherGround, Barriers otherBarriers) {
        return ground.changes(otherGround).plus(barriers.changes(otherBarriers));
    }

    boolean same(WallLayout other) {
        return ground.same(other.ground) && barriers.same(other.barriers);
    }
}
