package flashover.faults;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** What steers an edit: Jazzer in the long run, and a seed in the suite, since Jazzer's provider is native code. */
record Choices(IntUnaryOperator bounded, Supplier<String> texts) {
    private static final int LONGEST_TEXT = 12;

    static Choices of(FuzzedDataProvider data) {
        return new Choices(
                bound -> data.consumeInt(0, bound - 1), () -> data.consumeString(data.consumeInt(0, LONGEST_TEXT)));
    }

    static Choices of(Random random) {
        return new Choices(random::nextInt, () -> Character.toString(random.nextInt(128)));
    }

    int below(int bound) {
        return bounded.applyAsInt(bound);
    }

    <T> T any(List<T> options) {
        return options.get(below(options.size()));
    }

    String text() {
        return texts.get();
    }
}
