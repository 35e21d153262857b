package flashover.narration;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import flashover.common.Names;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Roll;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Entries that are read as one: a spell, a breath or a collapse, and what it did to each creature. Most groups are a single entry.
 * {@code start} is where it begins in the log.
 */
public record LogGroup(int start, List<LogEntry> entries) {
    private static final Set<LogKind> CAUSES = EnumSet.of(LogKind.CAST, LogKind.USED);

    /** What a save or a roll of damage does at once. */
    private static final Set<LogKind> EFFECTS = EnumSet.of(
            LogKind.DAMAGED,
            LogKind.BURNED,
            LogKind.CRUSHED,
            LogKind.HEALED,
            LogKind.SHIELDED,
            LogKind.WITHSTOOD,
            LogKind.SAVED_AGAINST,
            LogKind.GAINED,
            LogKind.UNAFFECTED);

    /** What can follow from that. */
    private static final Set<LogKind> SEQUELS = EnumSet.of(
            LogKind.FELL,
            LogKind.DIED,
            LogKind.WOKE,
            LogKind.HURT_WHILE_DOWN,
            LogKind.CONCENTRATION,
            LogKind.LOST,
            LogKind.PINNED,
            LogKind.BURIED,
            LogKind.WENT_UNDER,
            LogKind.SWEPT,
            LogKind.HELD,
            LogKind.SHIFTED,
            LogKind.DROPPED,
            LogKind.FELL_THROUGH,
            LogKind.SPARED_BY_TRAIT);

    /** At least so many of the latest, if there are that many, the newest first. */
    public static List<LogGroup> latest(List<LogEntry> log, int wanted) {
        List<LogGroup> groups = new ArrayList<>();
        for (int end = log.size(); end > 0 && groups.size() < wanted; ) {
            int from = end - 1;
            while (from > 0
                    && belongs(log.get(from))
                    && log.get(from - 1).step() == log.get(from).step()) {
                from--;
            }
            int place = groups.size();
            for (int start = from; start < end; ) {
                LogGroup group = startingAt(log, start, end);
                groups.add(place, group);
                start += group.entries().size();
            }
            end = from;
        }
        return groups;
    }

    public LogEntry first() {
        return entries.get(0);
    }

    /** Each only once, though several creatures took it. */
    public List<Roll> rolls() {
        return entries.stream()
                .flatMap(entry -> Stream.concat(Stream.of(entry), entry.parts().stream()))
                .flatMap(entry -> entry.rolls().stream())
                .distinct()
                .toList();
    }

    /** The cause, with the dice and the DC that all of its creatures share. */
    public LogLine heading() {
        if (entries.size() == 1) {
            return LogLine.of(first());
        }
        LogLine cause = CAUSES.contains(first().what()) ? LogLine.of(first()) : new LogLine(unnamedCause(), "");
        List<Roll> rolls = outcomes().stream()
                .filter(it -> it.what() != LogKind.CONCENTRATION)
                .flatMap(it -> it.rolls().stream())
                .toList();
        Stream<String> saves = rolls.stream()
                .map(Roll::request)
                .filter(it -> it.ability() != null && it.dc() != null)
                .map(it -> "DC " + it.dc() + " " + RollWords.tested(it));
        Stream<String> dice = rolls.stream().filter(LogGroup::shared).distinct().map(RollWords::of);
        return new LogLine(
                cause.text(),
                Words.joinWithDots(Stream.of(Stream.of(cause.detail()), saves.distinct(), dice)
                        .flatMap(it -> it)
                        .toList()));
    }

    /** "Goblin 2: saves (17), 11 fire, dies". None for a single entry. */
    public List<String> creatureLines() {
        Map<String, List<String>> fates = new LinkedHashMap<>();
        for (LogEntry entry : entries.size() == 1 ? List.<LogEntry>of() : outcomes()) {
            fates.computeIfAbsent(Subject.of(entry).name(), name -> new ArrayList<>())
                    .addAll(fate(entry));
        }
        return fates.entrySet().stream()
                .map(it -> it.getKey() + ": " + String.join(", ", it.getValue()))
                .toList();
    }

    private List<LogEntry> outcomes() {
        return entries.subList(CAUSES.contains(first().what()) ? 1 : 0, entries.size());
    }

    private String unnamedCause() {
        String about = requireNonNull(sharedRoll(first())).request().about();
        String cause =
                first().what() == LogKind.CRUSHED ? "Rubble" : about == null ? "One roll" : Names.isolated(about);
        return cause
                + (first().damage().isEmpty() ? " reaches " : " hits ")
                + Words.count(creatureLines().size(), "creature");
    }

    private static LogGroup startingAt(List<LogEntry> log, int start, int end) {
        LogEntry first = log.get(start);
        boolean caused = CAUSES.contains(first.what());
        Roll dice = caused || !belongs(first) ? null : sharedRoll(first);
        Set<String> creatures = new HashSet<>();
        int next = caused ? start + 1 : start;
        for (; (caused || dice != null) && next < end; next++) {
            LogEntry entry = log.get(next);
            Roll own = sharedRoll(entry);
            boolean joins = caused
                    ? own == null || EFFECTS.contains(entry.what())
                    : own == null
                            ? creatures.contains(entry.who()) || !entry.rolls().isEmpty()
                            : own.equals(dice);
            if (!joins || anotherCause(entry, first)) {
                break;
            }
            creatures.add(entry.who());
        }
        return new LogGroup(start, List.copyOf(log.subList(start, creatures.size() > 1 ? next : start + 1)));
    }

    /** Such as the burst of a magmin that a fireball has killed, or the fire that it has lit. */
    private static boolean anotherCause(LogEntry entry, LogEntry first) {
        if (!CAUSES.contains(first.what()) || entry.damage().isEmpty()) {
            return false;
        }
        return entry.what() != LogKind.DAMAGED
                || (entry.title() != null
                        && !entry.title().equals(first.title())
                        && !entry.title().equals(first.subject()));
    }

    /** One with a ruling keeps a line of its own, where that can be changed. */
    private static boolean belongs(LogEntry entry) {
        return entry.who() != null
                && entry.choices().isEmpty()
                && (EFFECTS.contains(entry.what()) || SEQUELS.contains(entry.what()));
    }

    private static @Nullable Roll sharedRoll(LogEntry entry) {
        return entry.rolls().stream().filter(LogGroup::shared).findFirst().orElse(null);
    }

    private static boolean shared(Roll roll) {
        return roll.request().dc() == null && roll.request().ability() == null;
    }

    private static List<String> fate(LogEntry entry) {
        List<String> words = new ArrayList<>();
        if (entry.what() != LogKind.CONCENTRATION) {
            entry.rolls().stream().filter(it -> !shared(it)).forEach(it -> words.add(save(it)));
        }
        switch (entry.what()) {
            case DAMAGED, BURNED, CRUSHED -> words.add(LogHeadline.damage(entry.damage()) + defences(entry));
            case GAINED -> words.add(StringUtils.uncapitalize(Names.isolated(requireNonNull(entry.subject()))));
            case WITHSTOOD, SAVED_AGAINST -> {}
            default ->
                words.add(LogHeadline.of(entry, new Subject("", entry.plural())).replaceFirst("^:? ", ""));
        }
        return words;
    }

    private static String save(Roll roll) {
        return (roll.skipped() ? "skipped" : roll.succeeded() ? "saves" : "fails")
                + (roll.numbered() ? " (" + roll.total() + ")" : "");
    }

    /** That a save halves the damage goes without saying. */
    private static String defences(LogEntry entry) {
        String notes = entry.notes().stream()
                .filter(it -> it != LogEntry.Note.HALVED && it != LogEntry.Note.UNTRACKED)
                .map(LogDetail::remark)
                .collect(joining(", "));
        return notes.isEmpty() ? "" : " (" + notes + ")";
    }
}
