package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeepAwakeTest {
    @Test
    void oneProgramRunsUntilTheTimeAfterTheLastStepIsUp() {
        List<ProcessHandle> others = ProcessHandle.current().children().toList();
        // Every system has a sort, which waits for the end of its input as cat does.
        KeepAwake awake = new KeepAwake(List.of("sort"));
        awake.hold(Duration.ofHours(1));
        awake.hold(Duration.ofHours(1));
        List<ProcessHandle> started = ProcessHandle.current()
                .children()
                .filter(it -> !others.contains(it))
                .toList();
        assertThat(started).singleElement().matches(ProcessHandle::isAlive);
        awake.hold(Duration.ZERO);
        assertThat(started.get(0).onExit().join().isAlive()).isFalse();
    }
}
