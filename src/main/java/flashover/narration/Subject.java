package flashover.narration;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Names;
import flashover.encounter.LogEntry;

/** Whom a sentence is about, so that its verb can agree. */
record Subject(String name, boolean plural) {
    static Subject of(LogEntry entry) {
        boolean group =
                entry.who() != null && entry.count() != null && !entry.names().isEmpty();
        return group
                ? new Subject(Words.names(entry.names(), requireNonNull(entry.count())), true)
                : new Subject(Names.isolated(requireNonNullElse(entry.who(), "")), entry.plural());
    }

    /** "Ayla falls", or "Pupils fall". */
    String does(String verb) {
        return name + " " + verb
                + (plural ? "" : verb.endsWith("s") || verb.endsWith("sh") || verb.endsWith("o") ? "es" : "s");
    }

    String is() {
        return name + (plural ? " are" : " is");
    }

    String has() {
        return name + (plural ? " have" : " has");
    }
}
