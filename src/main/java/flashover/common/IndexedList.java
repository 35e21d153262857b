package flashover.common;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An unchanging list whose members can also be found by id without a search. Of two with one id, the first is found. */
public final class IndexedList<T> extends AbstractList<T> {
    private final List<T> members;
    private final Map<String, T> byId = new HashMap<>();

    public IndexedList(List<T> members, Function<T, String> id) {
        this.members = List.copyOf(members);
        members.forEach(member -> byId.putIfAbsent(id.apply(member), member));
    }

    public @Nullable T find(String id) {
        return byId.get(id);
    }

    @Override
    public T get(int index) {
        return members.get(index);
    }

    @Override
    public int size() {
        return members.size();
    }
}
