package flashover.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A short, seeded run of each target, without Jazzer. {@link Fuzz} is the long one. */
class FuzzTest {
    private static final int TRIES = 40;

    @ParameterizedTest
    @EnumSource(Target.class)
    void spoiledInputIsClearlyRefusedOrFullyUsable(Target target, @TempDir Path folder) throws IOException {
        Trial trial = target.in(folder);
        Choices choices = Choices.of(new Random(1));
        List<Boolean> accepted = new ArrayList<>();
        for (byte[] file : trial.samples().files()) {
            accepted.add(trial.run(file));
        }
        for (int i = 0; i < TRIES; i++) {
            accepted.add(trial.run(trial.samples().edits().apply(choices)));
        }
        assertThat(accepted).contains(true, false);
    }
}
