package flashover.statblock;

import flashover.common.Names;
import flashover.rules.Save;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * A text with a saving throw in it, cut into the same parts whichever edition's way it is worded.
 *
 * @param before the sentences that lead up to it
 * @param who the phrase that says who saves, with anything else that its sentence starts with
 * @param second what a second failure does
 * @param after what holds whatever the result
 */
record SaveText(
        List<String> before,
        String who,
        Save save,
        List<String> failure,
        List<String> second,
        List<String> success,
        List<String> after) {
    /** Null if the text has no save with a printed DC. */
    static @Nullable SaveText of(String text) {
        Matcher labelled = Wording.find("({ability}) saving throw: DC (\\d+),? ?([^.]*)\\.", text);
        if (labelled != null) {
            return labelled(text, labelled);
        }
        Matcher prose = Wording.find(
                "(?<![^.])([^.]*?) (?:must (?:then )?(?:make(?: on)?|succeed on)|(?:then )?makes|to make|(?:that )?fails) an? DC (\\d+) ({ability})( or {ability})? saving throw"
                        + "(?: \\([^)]*\\))?(?: against (?:this magic|disease|poison|being [\\w ]+?(?=\\.| or )))?([^.]*)\\.?",
                text);
        // A save that the user makes, or that comes only later, is not the feature's own.
        return prose == null
                        || Wording.has("takes \\d+ damage or more|is thrown at", prose.group(1))
                        || Wording.has("^ at the ", prose.group(5))
                ? null
                : prose(text, prose);
    }

    /** "Dexterity Saving Throw: DC 12, each creature in a 15-foot Cone. Failure: ... Success: ...". */
    private static SaveText labelled(String text, Matcher header) {
        SaveText parts = empty(text.substring(0, header.start()), header.group(3), header.group(1), header.group(2));
        List<String> part = parts.after;
        for (String sentence : Wording.sentences(text.substring(header.end()))) {
            Matcher label = Wording.whole(
                    "(?:(failure or success)|((?:first )?failure)|(second failure)|(success)): (.*)", sentence);
            if (label != null) {
                part = label.group(1) != null
                        ? parts.after
                        : label.group(2) != null
                                ? parts.failure
                                : label.group(3) != null ? parts.second : parts.success;
            }
            if (label == null && !part.isEmpty() && Wording.has("^failure by", part.get(part.size() - 1))) {
                // All that a bad failure adds stays one piece, so that none of it is taken for any failure.
                part.add(part.remove(part.size() - 1) + ". " + sentence);
            } else {
                part.add(label == null ? sentence : label.group(5));
            }
        }
        return parts;
    }

    /** "Each creature in that area must make a DC 12 Dexterity saving throw, taking ... on a failed save, or half as much ...". */
    private static SaveText prose(String text, Matcher sentence) {
        SaveText parts = empty(
                text.substring(0, sentence.start()), sentence.group(1).strip(), sentence.group(3), sentence.group(2));
        String tail = sentence.group(5);
        Matcher taking = Wording.whole(
                ",? (?:taking|and takes?) ({damages}) on a fail(?:ed save|ure)(,? (?:or|and) half as much[^,]*)?",
                tail);
        Matcher otherwise = Wording.whole(",? (?:or|(?=is )) ?(.*)", tail);
        if (taking != null) {
            parts.failure.add(taking.group(1));
            parts.success.addAll(taking.group(2) == null ? List.of() : List.of("Half damage"));
        } else if (otherwise != null) {
            parts.failure.add(withSubject(otherwise.group(1)));
        } else if (!tail.isBlank()) {
            parts.after.add(sentence.group().strip());
        }
        if (sentence.group(4) != null) {
            parts.after.add("The target may make a " + sentence.group(4).substring(" or ".length()) + " save instead");
        }
        Wording.sentences(text.substring(sentence.end())).forEach(parts::sort);
        return parts;
    }

    private void sort(String sentence) {
        Matcher failed = Wording.whole("on a fail(?:ed save|ure), (.*)", sentence);
        Matcher passed = Wording.whole(
                "(?:on a success(?:ful sav(?:e|ing throw))?|if the saving throw is successful), (?!the effect ends)(.*)",
                sentence);
        if (failed != null && failure.isEmpty()) {
            failure.add(failed.group(1));
        } else if (failed != null
                && Wording.has(
                        "must repeat the saving throw at the end of its next turn", String.join(". ", failure))) {
            second.add(failed.group(1));
        } else if (passed != null) {
            success.add(passed.group(1));
        } else if (Wording.has(
                "^if [\\w' ]*saving throw is successful|^a target that succeeds|^if the target successfully",
                sentence)) {
            success.add(sentence);
        } else if (Wording.has("^{user} can then |flammable|^being underwater", sentence)) {
            after.add(sentence);
        } else {
            failure.add(sentence);
        }
    }

    /** "or be stunned" goes on from "must", and is given a subject of its own. */
    private static String withSubject(String clause) {
        Matcher verb = Wording.whole("(be|is|have|take|become|fall|lose|die|drop|contract)\\b(.*)", clause);
        return verb == null
                ? clause
                : "The target "
                        + switch (Names.id(verb.group(1))) {
                            case "be", "is" -> "is";
                            case "have" -> "has";
                            default -> verb.group(1) + "s";
                        }
                        + verb.group(2);
    }

    private static SaveText empty(String before, String who, String ability, String dc) {
        return new SaveText(
                Wording.sentences(before),
                who,
                new Save(Wording.ability(ability), Integer.parseInt(dc)),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
    }
}
