package flashover.ui;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Steers a {@link Clicker} towards the controls that it has used least. */
final class Novelty {
    private final Map<String, Integer> uses = new HashMap<>();

    void used(String label) {
        uses.merge(key(label), 1, Integer::sum);
    }

    /** Those options that no other has been used less than. */
    <T> List<T> leastUsed(List<T> options, Function<T, String> label) {
        return options.stream()
                .collect(Collectors.groupingBy(
                        it -> uses.getOrDefault(key(label.apply(it)), 0), TreeMap::new, Collectors.toList()))
                .firstEntry()
                .getValue();
    }

    /** A control is the same one whatever numbers it shows. */
    private static String key(String label) {
        return label.replaceAll("\\d+", "");
    }
}
