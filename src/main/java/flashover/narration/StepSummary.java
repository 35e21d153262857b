package flashover.narration;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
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
public final class StepSummary {
    /** What can befall several creatures at one moment. */
    private static final Set<LogKind> SHARED = EnumSet.of(
            LogKind.DAMAGED,
            LogKind.CRUSHED,
            LogKind.PINNED,
            LogKind.BURIED,
            LogKind.WENT_UNDER,
            LogKind.SWEPT,
            LogKind.HELD,
            LogKind.WITHSTOOD,
            LogKind.FELL,
            LogKind.DIED,
            LogKind.SAVED,
            LogKind.GOT_OUT,
            LogKind.SAVED_AGAINST,
            LogKind.GAINED);

    private StepSummary() {}

    /** If there are more than {@code most} sentences, those that come first by {@code weight} are kept, and then the latest. */
    public static String of(List<LogEntry> entries, int most, Comparator<LogEntry> weight) {
        Map<Object, List<LogEntry>> alike = new LinkedHashMap<>();
        for (LogEntry entry : entries) {
            // One who suffers the same thing twice gets a second sentence.
            boolean shared = entry.who() != null
                    && SHARED.contains(entry.what())
                    && alike.getOrDefault(fate(entry), List.of()).stream()
                            .noneMatch(other -> Objects.equals(other.who(), entry.who()));
            Object fate = shared ? fate(entry) : alike.size();
            alike.computeIfAbsent(fate, key -> new ArrayList<>()).add(entry);
        }
        List<List<LogEntry>> groups = List.copyOf(alike.values());
        List<List<LogEntry>> told = IntStream.range(0, groups.size())
                .boxed()
                .sorted(comparing((Integer i) -> Collections.min(groups.get(i), weight), weight)
                        .thenComparing(i -> -i))
                .limit(most)
                .sorted()
                .map(groups::get)
                .toList();
        int untold = entries.size() - told.stream().mapToInt(List::size).sum();
        return told.stream()
                .map(StepSummary::sentence)
                .collect(joining(" ", "", untold == 0 ? "" : " " + untold + " more in the log."));
    }

    private static String sentence(List<LogEntry> alike) {
        if (alike.size() == 1) {
            return LogLine.of(alike.get(0)).text() + ".";
        }
        List<String> names =
                alike.stream().map(entry -> requireNonNull(entry.who())).toList();
        return LogHeadline.of(alike.get(0), new Subject(Words.names(names), true)) + ".";
    }

    /** What is said of an entry, whoever it is about. */
    private static String fate(LogEntry entry) {
        return LogHeadline.of(entry, new Subject("", true));
    }
}
