package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class EveryCommandTest {
    private static final int MOST_SCENES = 800;
    private static final int COMMANDS = 100;

    /** The property tests, the kills and the fuzzer all play through the random GM, and so cover only what it does. */
    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void theRandomGmHasEveryCommandAccepted() {
        Set<Class<?>> missing = records(Command.class).collect(Collectors.toCollection(HashSet::new));
        assertThat(missing).contains(Rest.class, TurnCommand.Next.class);
        for (int seed = 0; seed < MOST_SCENES && !missing.isEmpty(); seed++) {
            RandomGm gm = new RandomGm(RandomScenes.prepared(seed), seed);
            for (int i = 0; i < COMMANDS; i++) {
                Command command = gm.command();
                if (gm.play(command)) {
                    missing.remove(command.getClass());
                }
            }
        }
        assertThat(missing).isEmpty();
    }

    private static Stream<Class<?>> records(Class<?> type) {
        return type.isRecord()
                ? Stream.of(type)
                : Stream.of(type.getPermittedSubclasses()).flatMap(EveryCommandTest::records);
    }
}
