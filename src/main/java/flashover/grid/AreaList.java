package flashover.grid;

import flashover.common.Lists;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An unchanging list of things on the map, which works out the squares of them all only once. */
public final class AreaList<T extends AreaList.Member> extends AbstractList<T> implements RandomAccess {
    /** A thing on the map. */
    public interface Member {
        Area squares();
    }

    private final List<T> members;

    // Threads that race here only repeat the work.
    private volatile @Nullable Area squares;

    private AreaList(List<T> members, @Nullable Area squares) {
        this.members = Lists.minus(members, it -> it.squares().isEmpty());
        this.squares = squares;
    }

    /** Members that have no squares are left out. */
    public static <T extends Member> AreaList<T> of(List<T> members) {
        return members instanceof AreaList<T> same ? same : new AreaList<>(members, null);
    }

    /** The same, when the squares of them all are known. */
    public static <T extends Member> AreaList<T> of(List<T> members, Area squares) {
        return new AreaList<>(members, squares);
    }

    public Area squares() {
        Area known = squares;
        if (known == null) {
            known = Area.union(members, Member::squares);
            squares = known;
        }
        return known;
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
