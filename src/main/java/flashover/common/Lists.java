package flashover.common;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Changes to immutable lists. They are loops, not streams, because a forecast makes millions of them on lists of two or three. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> list, T item) {
        return concat(list, List.of(item));
    }

    public static <T> List<T> minus(List<T> list, Predicate<T> unwanted) {
        if (list.isEmpty()) {
            return List.of();
        }
        List<T> kept = new ArrayList<>(list.size());
        for (T item : list) {
            if (!unwanted.test(item)) {
                kept.add(item);
            }
        }
        return List.copyOf(kept.size() == list.size() ? list : kept);
    }

    public static <T> List<T> changed(List<T> list, Predicate<T> which, UnaryOperator<T> change) {
        List<T> changed = new ArrayList<>(list.size());
        for (T item : list) {
            changed.add(which.test(item) ? change.apply(item) : item);
        }
        return List.copyOf(changed);
    }

    public static <T> List<T> concat(List<T> first, List<T> second) {
        if (first.isEmpty() || second.isEmpty()) {
            return List.copyOf(first.isEmpty() ? second : first);
        }
        List<T> both = new ArrayList<>(first.size() + second.size());
        both.addAll(first);
        both.addAll(second);
        return List.copyOf(both);
    }
}
