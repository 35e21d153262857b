package flashover.encounter;

import flashover.common.Bounds;
import java.util.AbstractSet;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An immutable set of creatures' ids, in rising order, that is quick to ask and to add to. */
final class IdSet extends AbstractSet<Integer> {
    private static final int HIGHEST = 10_000_000;
    private static final IdSet NONE = new IdSet(new BitSet());

    private final BitSet ids;

    private IdSet(BitSet ids) {
        this.ids = ids;
    }

    static IdSet of(Set<Integer> ids) {
        return ids instanceof IdSet set ? set : NONE.plus(ids);
    }

    IdSet plus(Collection<Integer> more) {
        if (more.isEmpty()) {
            return this;
        }
        BitSet all = new BitSet(ids.length());
        all.or(ids);
        for (int id : more) {
            Bounds.check("a creature's id", id, 0, HIGHEST);
            all.set(id);
        }
        return new IdSet(all);
    }

    IdSet minus(int id) {
        BitSet left = (BitSet) ids.clone();
        left.clear(id);
        return new IdSet(left);
    }

    @Override
    public boolean contains(@Nullable Object item) {
        return item instanceof Integer id && id >= 0 && ids.get(id);
    }

    @Override
    public Iterator<Integer> iterator() {
        return ids.stream().iterator();
    }

    @Override
    public int size() {
        return ids.cardinality();
    }
}
