package flashover.common;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Searches of immutable lists, and changes to them. They are loops, not streams, because a forecast makes millions of them on lists of two or three. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> list, T item) {
        return concat(list, List.of(item));
    }

    public static <T> List<T> minus(List<T> list, Predicate<T> unwanted) {
        int size = list.size();
        int first = 0;
        while (first < size && !unwanted.test(list.get(first))) {
            first++;
        }
        if (first == size) {
            return List.copyOf(list);
        }
        List<T> kept = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            T item = list.get(i);
            if (i < first || (i > first && !unwanted.test(item))) {
                kept.add(item);
            }
        }
        return List.copyOf(kept);
    }

    public static <T> boolean any(List<T> list, Predicate<T> wanted) {
        return first(list, wanted) != null;
    }

    public static <T> @Nullable T first(List<T> list, Predicate<T> wanted) {
        for (int i = 0, size = list.size(); i < size; i++) {
            T item = list.get(i);
            if (wanted.test(item)) {
                return item;
            }
        }
        return null;
    }

    public static <T, R> List<R> mapped(List<T> list, Function<T, R> change) {
        List<R> mapped = new ArrayList<>(list.size());
        for (int i = 0, size = list.size(); i < size; i++) {
            mapped.add(change.apply(list.get(i)));
        }
        return List.copyOf(mapped);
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
