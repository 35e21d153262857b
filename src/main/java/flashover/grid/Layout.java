package flashover.grid;

import org.jspecify.annotations.Nullable;

/** A map's ground and barriers, and the steps and views that they allow. Immutable. */
final class Layout {
    private static final int PASSAGES = Passage.values().length;

    private final Layer<Ground> ground;
    private final Barriers barriers;

    // Worked out on first use. Threads that race here only repeat the work: OpenDirections has only final fields,
    // filled
    // by its constructors, so it needs no fence to be shared.
    private final @Nullable OpenDirections[] steps = new OpenDirections[PASSAGES];
    private volatile @Nullable LargestFit largestFit;
    private volatile @Nullable Blinds blinds;

    Layout(Layer<Ground> ground, Barriers barriers) {
        this.ground = ground;
        this.barriers = barriers;
    }

    int width() {
        return ground.width();
    }

    int height() {
        return ground.height();
    }

    Layer<Ground> ground() {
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

    Blinds blinds() {
        Blinds known = blinds;
        if (known == null) {
            known = Blinds.of(this);
            blinds = known;
        }
        return known;
    }

    /** What has been worked out is carried over, and mended round the changes. With none, this layout is kept. */
    Layout edited(Layer<Ground> newGround, Barriers newBarriers) {
        Area changes = changes(newGround, newBarriers);
        if (changes.isEmpty()) {
            return this;
        }
        Layout changed = new Layout(newGround, newBarriers);
        Area near = changes.grown().within(ground.all());
        for (int i = 0; i < PASSAGES; i++) {
            OpenDirections known = steps[i];
            if (known != null) {
                changed.steps[i] = new OpenDirections(changed, known, near);
            }
        }
        Blinds known = blinds;
        if (known != null) {
            changed.blinds = known.mended(changed, near);
        }

        return changed;
    }

    Area changes(Layer<Ground> otherGround, Barriers otherBarriers) {
        return ground.changes(otherGround).plus(barriers.changes(otherBarriers));
    }

    boolean same(Layout other) {
        return ground.same(other.ground) && barriers.same(other.barriers);
    }
}
