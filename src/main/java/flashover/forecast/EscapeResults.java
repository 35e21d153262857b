package flashover.forecast;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/** The fates of many flights, added up. Any thread can add to it. */
final class EscapeResults {
    /** {@code turns} counts only the futures in which it got out. */
    record Sum(int out, long damage, long turns) {
        Sum plus(Sum other) {
            return new Sum(out + other.out, damage + other.damage, turns + other.turns);
        }

        boolean saferThan(Sum other) {
            return out != other.out ? out > other.out : damage < other.damage;
        }
    }

    private final Map<String, Sum> sums = new HashMap<>();
    private int allOut;

    synchronized void add(Map<String, EscapeRun.Fate> fates) {
        fates.forEach((name, fate) ->
                sums.merge(name, new Sum(fate.out() ? 1 : 0, fate.damage(), fate.out() ? fate.turns() : 0), Sum::plus));
        allOut += fates.values().stream().allMatch(EscapeRun.Fate::out) ? 1 : 0;
    }

    synchronized Sum of(String name) {
        return requireNonNull(sums.get(name));
    }

    synchronized int allOut() {
        return allOut;
    }
}
