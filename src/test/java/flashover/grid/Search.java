package flashover.grid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** A search of the whole map in one go, with maps for arrays, which routes and floods must agree with. */
public record Search(Map<Square, Integer> costs, Map<Square, Square> previous) {
    /** The steps that can be taken from a square. */
    public interface Moves {
        void from(Square square, ObjIntConsumer<Square> stepAndWeight);
    }

    public static Search from(Area starts, Moves moves) {
        Search search = new Search(new HashMap<>(), new HashMap<>());
        PriorityQueue<Map.Entry<Square, Integer>> pending = new PriorityQueue<>(
                Map.Entry.<Square, Integer>comparingByValue().thenComparing(Map.Entry::getKey));
        for (Square start : starts) {
            search.costs.put(start, 0);
            pending.add(Map.entry(start, 0));
        }
        while (!pending.isEmpty()) {
            Map.Entry<Square, Integer> from = pending.remove();
            moves.from(from.getKey(), (to, price) -> {
                int cost = from.getValue() + price;
                if (cost < search.costs.getOrDefault(to, Integer.MAX_VALUE)) {
                    search.costs.put(to, cost);
                    search.previous.put(to, from.getKey());
                    pending.add(Map.entry(to, cost));
                }
            });
        }
        return search;
    }

    public @Nullable List<Square> to(Square goal) {
        List<Square> path = new ArrayList<>();
        for (Square at = goal; previous.containsKey(at); at = previous.get(at)) {
            path.add(0, at);
        }
        return costs.containsKey(goal) ? path : null;
    }

    public Area costing(int least, int most) {
        return Area.of(costs.keySet()).filter(it -> costs.get(it) >= least && costs.get(it) <= most);
    }
}
