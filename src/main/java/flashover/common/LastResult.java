package flashover.common;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the latest result of a pure function, for callers that ask the same thing in turn. Any thread may use it. */
public final class LastResult<K, V> {
    private record Entry<K, V>(K input, V result) {}

    private volatile @Nullable Entry<K, V> last;

    /** {@code input} must hold all that the result depends on. */
    public V get(K input, Supplier<V> function) {
        Entry<K, V> entry = last;
        if (entry == null || !entry.input().equals(input)) {
            entry = new Entry<>(input, function.get());
            last = entry;
        }
        return entry.result();
    }
}
