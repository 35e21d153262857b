package flashover.importers.text;

import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.matcher;
import static flashover.importers.text.Patterns.quoted;
import static flashover.importers.text.Patterns.replace;
import static flashover.importers.text.Patterns.starts;

import flashover.importers.ImportedCreature.Doubt;
import flashover.rules.Ability;
import flashover.rules.Sheet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * Reads the six scores in any layout: names over numbers, each name with its number, or 2024's score, modifier and save. The names wait in
 * line for the numbers that have no sign, and those with a sign or in brackets belong to the score before them.
 */
final class AbilityTable {
    private static final String NAME =
            "s ?t ?r(?:ength)?|d ?e ?x(?:terity)?|c ?o ?n(?:stitution)?|i ?n ?t(?:elligence)?|w ?i ?s(?:dom)?|c ?h ?a(?:risma)?";
    private static final String TOKEN =
            "(?<![a-z])(" + NAME + ")(?![a-z])|\\([^()]{0,12}\\)|[-+] ?[^\\s()+|,/-]{0,20}|[^\\s()+|,:./-]{1,40}";
    private static final String HEADING = Field.SCORES.heading;

    private AbilityTable() {}

    static Sheet read(Sheet sheet, String table, List<Doubt> doubts) {
        Map<Ability, List<String>> cells = new EnumMap<>(Ability.class);
        Deque<Ability> waiting = new ArrayDeque<>();
        List<String> unread = new ArrayList<>();
        List<String> current = unread;
        boolean inRows = false;
        String text = replace(
                "mod ?save|\\b(?:ability|scores?|mod|modifier|save)\\b",
                table.replace('\n', ' ').replace('–', '-'),
                " ");
        boolean onlyModifiers = !has("(?<![-+\\d])\\d", text);
        for (Matcher token = matcher(TOKEN, text); token.find(); ) {
            String word = token.group();
            if (token.group(1) != null) {
                waiting.add(StatBlockLines.constant(
                        Ability.class, word.replace(" ", "").substring(0, 3)));
                inRows |= waiting.size() > 1;
            } else if (is("\\p{L}{3,}", word)) {
                unread.add(word);
            } else if (!waiting.isEmpty() && (onlyModifiers || !starts("[-+(]", word))) {
                current = new ArrayList<>(List.of(word));
                cells.put(waiting.remove(), current);
            } else {
                current.add(word);
            }
        }
        // In a row, one number too many or too few puts the others under the wrong names.
        boolean shifted = inRows
                && (!waiting.isEmpty()
                        || cells.values().stream()
                                .anyMatch(it -> it.stream().skip(1).anyMatch(cell -> is("[1-9]\\d?", cell))));
        if (shifted) {
            doubts.add(new Doubt(
                    HEADING,
                    "The numbers in " + quoted(table)
                            + " can't be matched to the abilities, so each score is taken as 10."));
            return sheet;
        }
        if (!unread.isEmpty()) {
            doubts.add(new Doubt(HEADING, quoted(String.join(" ", unread)) + " was not understood, and is left out."));
        }
        Sheet read = sheet;
        for (Ability ability : Ability.values()) {
            read = ability(read, ability, cells.getOrDefault(ability, List.of()), doubts);
        }
        return read;
    }

    private static Sheet ability(Sheet sheet, Ability ability, List<String> cells, List<Doubt> doubts) {
        String printed = quoted(ability + " " + String.join(" ", cells));
        Integer score = cells.isEmpty() ? null : number(cells.get(0));
        if (score != null && starts("[-+]", cells.get(0))) {
            score = Math.max(1, 10 + 2 * score);
            doubts.add(new Doubt(HEADING, printed + " is only a modifier, so the score is taken as " + score + "."));
        }
        if (score == null
                || score < 1
                || score > 30
                || (cells.size() > 2
                        && starts("\\d", cells.get(1))
                        && cells.get(2).startsWith("("))) {
            doubts.add(new Doubt(
                    HEADING,
                    (cells.isEmpty()
                                    ? "No " + ability.fullName() + " was found"
                                    : printed + " is not a score from 1 to 30")
                            + ", so it is taken as 10."));
            return sheet;
        }
        Map<Ability, Integer> scores = new HashMap<>(sheet.abilities());
        scores.put(ability, score);
        Sheet read = sheet.withAbilities(scores);
        int modifier = read.modifier(ability);
        if (cells.size() > 1 && !Objects.equals(number(cells.get(1)), modifier)) {
            doubts.add(new Doubt(
                    HEADING,
                    "%s does not agree with a score of %d, whose modifier is %+d. The score is used."
                            .formatted(printed, score, modifier)));
        }
        if (cells.size() > 2) {
            Integer save = number(cells.get(2));
            if (save == null || save < -20 || save > 40 || cells.size() > 3 || starts("[1-9]", cells.get(2))) {
                doubts.add(new Doubt(
                        Field.SAVES.heading,
                        "The save in " + printed + " could not be read, so the modifier is used."));
            } else if (save != modifier) {
                Map<Ability, Integer> saves = new HashMap<>(sheet.saves());
                saves.put(ability, save);
                return read.withSaves(saves);
            }
        }
        return read;
    }

    private static @Nullable Integer number(String cell) {
        String bare = replace("[() ]", cell, "");
        return is("[-+]?\\d\\d?", bare) ? Integer.valueOf(bare) : null;
    }
}
