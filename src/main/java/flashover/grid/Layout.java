package flashover.grid;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** A map's ground and barriers, and the steps and views that they allow. Immutable. */
final class Layout {
    private static final int PASSAGES = Passage.values().length;

    private final Layer<Ground> ground;
    private final Barriers barriers;

    // Worked out on first use. Threads that race here only repeat the work.
    private final AtomicReferenceArray<@Nullable Steps> steps = new AtomicReferenceArray<>(PASSAGES);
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

    Steps steps(Passage passage) {
        Steps known = steps.get(passage.ordinal());
        if (known == null) {
            known = Steps.of(this, passage);
            steps.set(passage.ordinal(), known);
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

    /** What has been worked out is carried over, and mended round the edge. */
    Layout with(Edge edge, Barrier barrier) {
        Layout changed = new Layout(ground, barriers.with(edge, barrier));
        Area near = edge.sides().grown().within(ground.all());
        for (int i = 0; i < PASSAGES; i++) {
            Steps known = steps.get(i);
            if (known != null) {
                changed.steps.set(i, known.mended(changed, near));
            }
        }
        Blinds known = blinds;
        if (known != null) {
            changed.blinds = known.mended(changed, near);
        }
        return changed;
    }

    boolean same(Layout other) {
        return ground.same(other.ground) && barriers.same(other.barriers);
    }
}
