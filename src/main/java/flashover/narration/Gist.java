package flashover.narration;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import flashover.encounter.Entry;
import flashover.encounter.Happening;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** A step in a few sentences, with those who fared alike told of together. */
public final class Gist {
    /** What can befall several creatures at one moment. */
    private static final Set<Happening> SHARED = EnumSet.of(
            Happening.DAMAGED,
            Happening.CRUSHED,
            Happening.PINNED,
            Happening.SWEPT,
            Happening.HELD,
            Happening.WITHSTOOD,
            Happening.FELL,
            Happening.DIED,
            Happening.SAVED,
            Happening.SAVED_AGAINST,
            Happening.GAINED);

    private Gist() {}

    /** If there are more than {@code most} sentences, those that come first by {@code weight} are kept, and then the latest. */
    public static String of(List<Entry> entries, int most, Comparator<Entry> weight) {
        Map<Object, List<Entry>> alike = new LinkedHashMap<>();
        for (Entry entry : entries) {
            // One who suffers the same thing twice gets a second sentence.
            boolean shared = entry.who() != null
                    && SHARED.contains(entry.what())
                    && alike.getOrDefault(fate(entry), List.of()).stream()
                            .noneMatch(other -> Objects.equals(other.who(), entry.who()));
            Object fate = shared ? fate(entry) : alike.size();
            alike.computeIfAbsent(fate, key -> new ArrayList<>()).add(entry);
        }
        List<List<Entry>> groups = List.copyOf(alike.values());
        List<List<Entry>> told = IntStream.range(0, groups.size())
                .boxed()
                .sorted(comparing((Integer i) -> Collections.min(groups.get(i), weight), weight)
                        .thenComparing(i -> -i))
                .limit(most)
                .sorted()
                .map(groups::get)
                .toList();
        int untold = entries.size() - told.stream().mapToInt(List::size).sum();
        return told.stream()
                .map(Gist::sentence)
                .collect(joining(" ", "", untold == 0 ? "" : " " + untold + " more in the log."));
    }

    private static String sentence(List<Entry> alike) {
        if (alike.size() == 1) {
            return Line.of(alike.get(0)).text() + ".";
        }
        List<String> names =
                alike.stream().map(entry -> requireNonNull(entry.who())).toList();
        return Line.headline(alike.get(0), new Subject(Words.names(names), true)) + ".";
    }

    /** What is said of an entry, whoever it is about. */
    private static String fate(Entry entry) {
        return Line.headline(entry, new Subject("", true));
    }
}
