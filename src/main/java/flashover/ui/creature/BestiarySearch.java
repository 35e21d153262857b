package flashover.ui.creature;

import static java.util.Comparator.comparing;

import flashover.common.Names;
import flashover.rules.Monster;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds monsters by the words of their names or their stat blocks. */
final class BestiarySearch {
    private record Entry(Monster monster, String name, String type, String text) {
        /** Anywhere in the name, as "mage" is in "Archmage", but in the text only at the start of a word, or it would find "damage". */
        boolean has(String word) {
            int at = text.indexOf(word);
            while (at > 0 && Character.isLetter(text.charAt(at - 1))) {
                at = text.indexOf(word, at + 1);
            }
            return at >= 0 || name.contains(word);
        }
    }

    private final List<Entry> entries;

    BestiarySearch(List<Monster> monsters) {
        entries = monsters.stream()
                .map(BestiarySearch::entry)
                .sorted(comparing(Entry::name))
                .toList();
    }

    List<String> types() {
        return entries.stream().map(Entry::type).distinct().sorted().toList();
    }

    /** Every word typed must be there. Names that start with them come first, then names that hold them, then text with the very phrase. */
    List<Monster> find(String typed, @Nullable String type, double least, double most) {
        // A plural finds its singular.
        String wanted = Names.id(typed).replaceFirst("(?<=...)(ves|ies|es|s)$", "");
        List<String> words = List.of(wanted.split("-", -1));
        String phrase = wanted.replace('-', ' ');
        Map<Integer, List<Monster>> ranked = new TreeMap<>();
        for (Entry entry : entries) {
            double challenge = entry.monster().challenge();
            if (challenge >= least
                    && challenge <= most
                    && (type == null || type.equals(entry.type()))
                    && words.stream().allMatch(entry::has)) {
                int rank = entry.name().startsWith(wanted)
                        ? 0
                        : words.stream().allMatch(entry.name()::contains)
                                ? 1
                                : entry.text().contains(phrase) ? 2 : 3;
                ranked.computeIfAbsent(rank, it -> new ArrayList<>()).add(entry.monster());
            }
        }
        return ranked.values().stream().flatMap(List::stream).toList();
    }

    /** It asks for no sheet, since parsing every monster would take seconds. */
    private static Entry entry(Monster monster) {
        String name = Names.id(monster.name());
        return new Entry(
                monster,
                name,
                StringUtils.substringBefore(monster.type(), " ").toLowerCase(Locale.ROOT),
                name + " " + monster.text());
    }
}
