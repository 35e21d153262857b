package flashover;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.List;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;

/** Fails any try of a jqwik property that hangs, as JUnit's timeouts don't reach jqwik. It is named in META-INF/services. */
public final class PropertyTimeout implements AroundTryHook {
    private static final Duration LIMIT = Duration.ofMinutes(2);

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public TryExecutionResult aroundTry(TryLifecycleContext context, TryExecutor oneTry, List<Object> parameters) {
        return assertTimeoutPreemptively(LIMIT, () -> oneTry.execute(parameters));
    }
}
