package flashover.narration;

import flashover.encounter.LogEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A headline, and the dice and remarks that go under it. */
public record LogLine(String text, String detail) {
    public static LogLine of(LogEntry entry) {
        List<String> details = new ArrayList<>(List.of(LogDetail.of(entry)));
        entry.rolls().forEach(roll -> details.add(RollWords.of(roll)));
        entry.notes().forEach(note -> details.add(LogDetail.remark(note)));
        return new LogLine(LogHeadline.of(entry, Subject.of(entry)), Words.joinWithDots(details));
    }

    /** What is under an entry's headline, less the dice: why they had advantage, and the notes. */
    public static String remarks(LogEntry entry) {
        return Words.joinWithDots(Stream.concat(
                        entry.rolls().stream()
                                .map(roll -> RollWords.reasons(roll.request().reasons())),
                        entry.notes().stream().map(LogDetail::remark))
                .toList());
    }

    /** Entries as lines of text, with a heading wherever the round differs from the one before. */
    public static List<String> transcript(List<LogEntry> entries, int roundBefore) {
        List<String> lines = new ArrayList<>();
        int round = roundBefore;
        boolean hourly = !entries.isEmpty() && entries.get(0).hourly();
        for (LogEntry entry : entries) {
            if (entry.round() != round || entry.hourly() != hourly) {
                round = entry.round();
                hourly = entry.hourly();
                lines.add(Words.round(round, hourly));
            }
            lines.add("  " + of(entry).plain());
        }
        return lines;
    }

    /** Both on one line. */
    public String plain() {
        return detail.isEmpty() ? text : text + " (" + detail.replace("\n", "; ") + ")";
    }
}
