package flashover.audience;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.rules.Sheet;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** An icon for a kind of creature or a condition, by its place in {@code emblems.txt} and so in the font that is made from that. */
public record Emblem(int index) {
    private static final int FIRST_CHARACTER = 0xE000;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+");
    private static final Map<String, Emblem> BY_WORD = read();

    public static Emblem of(Sheet sheet) {
        String crowd = requireNonNullElse(sheet.crowd(), 1) > 1 ? "crowd" : "";
        return first(requireNonNullElse(sheet.characterClass(), ""))
                .or(() -> first(sheet.name() + " " + sheet.type() + " " + crowd + " " + sheet.side()))
                .orElseThrow();
    }

    /** One that has no icon of its own, such as a house rule's, takes the reminder's. */
    public static Emblem ofCondition(String id) {
        return requireNonNull(BY_WORD.getOrDefault("@" + id, BY_WORD.get("@reminder")));
    }

    public String glyph() {
        return Character.toString(FIRST_CHARACTER + index);
    }

    private static Optional<Emblem> first(String words) {
        return BETWEEN_WORDS
                .splitAsStream(words.toLowerCase(Locale.ROOT))
                .map(BY_WORD::get)
                .filter(Objects::nonNull)
                .min(Comparator.comparingInt(Emblem::index));
    }

    private static Map<String, Emblem> read() {
        try (InputStream in = requireNonNull(Emblem.class.getResourceAsStream("emblems.txt"))) {
            List<String> lines = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .toList();
            Map<String, Emblem> byWord = new HashMap<>();
            for (int i = 0; i < lines.size(); i++) {
                for (String word : lines.get(i).split(": ", -1)[1].split(" ", -1)) {
                    byWord.put(word, new Emblem(i));
                }
            }
            return byWord;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
