package flashover.common;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out once, when it is first wanted, by whichever thread wants it. */
public final class Lazy<T> implements Supplier<T> {
    private final Supplier<T> making;
    private @Nullable T value;

    public Lazy(Supplier<T> making) {
        this.making = making;
    }

    @Override
    public synchronized T get() {
        if (value == null) {
            value = making.get();
        }
        return value;
    }
}
