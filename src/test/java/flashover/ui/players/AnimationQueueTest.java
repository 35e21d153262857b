package flashover.ui.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnimationQueueTest {
    private final List<String> seen = new ArrayList<>();
    private final AnimationQueue queue = new AnimationQueue(() -> seen.add("frame wanted"));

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
        assertThat(seen).containsExactly("frame wanted", "slide", "flames", "draw", "draw");
    }
}
