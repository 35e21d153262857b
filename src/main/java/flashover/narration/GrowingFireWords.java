package flashover.narration;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.LogEntry;

/** The log's headlines for a fire that builds. */
final class GrowingFireWords {
    private GrowingFireWords() {}

    static String builtUp(LogEntry entry) {
        return "The fire builds by " + Words.count(entry.where().size(), "square") + ": " + entry.amount() + "% of "
                + structure(entry) + " is alight";
    }

    static String foughtBack(LogEntry entry) {
        return "The fire" + (entry.names().isEmpty() ? "" : " in " + structure(entry))
                + " is fought back: the clocks go back " + Words.count(entry.amount(), "round")
                + ", and it engulfs in " + Words.countdown(requireNonNullElse(entry.count(), 0));
    }

    private static String structure(LogEntry entry) {
        return entry.names().isEmpty()
                ? "the building"
                : Names.isolated(entry.names().get(0).replaceFirst("^The ", "the "));
    }
}
