package flashover.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A short run of each target. {@link Fuzz} is the long one. */
class FuzzTest {
    private static final int TRIES = 40;

    @ParameterizedTest
    @EnumSource(Target.class)
    void spoiledInputIsClearlyRefusedOrFullyUsable(Target target, @TempDir Path folder) throws IOException {
        Target.Trial trial = target.in(folder);
        Random random = new Random(1);
        int accepted = 0;
        for (int i = 0; i < (target == Target.RULES || target == Target.TILES ? TRIES / 3 : TRIES); i++) {
            accepted += trial.run(random) ? 1 : 0;
        }
        assertThat(accepted).isPositive();
    }
}
