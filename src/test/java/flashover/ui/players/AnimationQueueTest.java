package flashover.ui.players;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnimationQueueTest {
    private final List<String> seen = new ArrayList<>();
    private final List<Runnable> later = new ArrayList<>();
    private final AnimationQueue queue = new AnimationQueue(() -> seen.add("frame wanted"), later::add);

    @Test
    void aHeldFrameChangesNothingAndTheNextCatchesUp() {
        queue.execute(() -> seen.add("slide"));
        queue.hold();
        queue.execute(() -> seen.add("flames"));
        seen.clear();
        queue.frame(() -> seen.add("draw"));
        assertThat(seen).isEmpty();

        queue.release();
        queue.frame(() -> seen.add("draw"));
        queue.frame(() -> seen.add("draw"));
        assertThat(seen).containsExactly("frame wanted", "draw", "slide", "flames", "draw");
    }

    @Test
    void aStepThatFailsLetsTheFrameFinishAndIsReportedAfterIt() {
        IllegalStateException failure = new IllegalStateException("The painter failed");
        queue.execute(() -> {
            throw failure;
        });
        queue.execute(() -> seen.add("slide"));
        queue.frame(() -> seen.add("draw"));
        assertThat(seen).endsWith("draw", "slide");
        assertThat(later).hasSize(1);
        assertThatThrownBy(later.get(0)::run).isSameAs(failure);
    }

    @Test
    void soDoesADrawingThatFails() {
        IllegalStateException failure = new IllegalStateException("The walls failed");
        queue.execute(() -> seen.add("slide"));
        queue.frame(() -> {
            throw failure;
        });
        assertThat(seen).endsWith("slide");
        assertThatThrownBy(later.get(0)::run).isSameAs(failure);
    }
}
