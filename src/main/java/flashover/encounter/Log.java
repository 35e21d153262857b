package flashover.encounter;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An immutable list of entries. Longer logs share its full chunks, so an undo history holds each entry once. */
public final class Log extends AbstractList<LogEntry> implements RandomAccess {
    public static final Log EMPTY = new Log(List.of(), List.of());

    private static final int CHUNK = 64;

    private final List<List<LogEntry>> chunks;
    private final List<LogEntry> tail;

    private Log(List<List<LogEntry>> chunks, List<LogEntry> tail) {
        this.chunks = chunks;
        this.tail = tail;
    }

    public Log plus(List<LogEntry> entries) {
        if (entries.isEmpty()) {
            return this;
        }
        List<LogEntry> open = new ArrayList<>(tail);
        open.addAll(entries);
        List<List<LogEntry>> full = open.size() < CHUNK ? chunks : new ArrayList<>(chunks);
        int sealed = 0;
        for (; sealed + CHUNK <= open.size(); sealed += CHUNK) {
            full.add(List.copyOf(open.subList(sealed, sealed + CHUNK)));
        }
        return new Log(full, List.copyOf(open.subList(sealed, open.size())));
    }

    /** Its first so many entries. */
    public Log first(int count) {
        int whole = count / CHUNK;
        return new Log(List.copyOf(chunks.subList(0, whole)), List.copyOf(subList(whole * CHUNK, count)));
    }

    /** How many entries the two have in common, from the start. */
    public int sharedWith(Log other) {
        int whole = 0;
        while (whole < Math.min(chunks.size(), other.chunks.size())
                && chunks.get(whole).equals(other.chunks.get(whole))) {
            whole++;
        }
        int count = whole * CHUNK;
        while (count < Math.min(size(), other.size()) && get(count).equals(other.get(count))) {
            count++;
        }
        return count;
    }

    /** The entries that have been added since it was as long as an earlier log. */
    public List<LogEntry> after(Log earlier) {
        return subList(Math.min(earlier.size(), size()), size());
    }

    /** The entries of one step, provided that no later step has any. */
    public List<LogEntry> ofStep(int step) {
        return ofStep(step, size());
    }

    private List<LogEntry> ofStep(int step, int end) {
        int from = end;
        while (from > 0 && get(from - 1).step() == step) {
            from--;
        }
        return subList(from, end);
    }

    /** Of those, each event and all that it did. Steps that only rolled dice for it are looked past. */
    public List<LogEntry> eventOfStep(int step) {
        int end = size();
        int wanted = step;
        while (end > 0 && get(end - 1).step() == wanted && get(end - 1).what() == LogKind.ROLLED) {
            end--;
            wanted--;
        }
        List<LogEntry> events = new ArrayList<>();
        int left = 0;
        for (LogEntry entry : ofStep(wanted, end)) {
            left = entry.what() == LogKind.EVENT ? Math.max(left, entry.amount() + 1) : left;
            if (left > 0) {
                events.add(entry);
                left--;
            }
        }
        return List.copyOf(events);
    }

    @Override
    public LogEntry get(int index) {
        int sealed = chunks.size() * CHUNK;
        return index < sealed ? chunks.get(index / CHUNK).get(index % CHUNK) : tail.get(index - sealed);
    }

    @Override
    public int size() {
        return chunks.size() * CHUNK + tail.size();
    }

    /** Chunks that two logs share are never looked into, so comparing two states of a long game stays quick. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Log log
                ? size() == log.size() && tail.equals(log.tail) && chunks.equals(log.chunks)
                : super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }
}
