package flashover.statblock;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;

import flashover.common.Lists;
import flashover.rules.Feature;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Reads a feature that is made of other actions: a Multiattack, or a legendary action such as "The dragon makes a tail attack". */
final class MultiattackParser {
    private static final int MOST_WAYS = 24;
    private static final int MOST_ATTACKS = 10;

    /** The words that join the names of actions, and mean nothing more. */
    private static final String FILLER =
            "\\b(?:{number}|an?|it|its|his|her|the|then|can|also|makes?|uses?|using|of|with|to|attacks?|melee|ranged|weapon|other|either|or|and"
                    + "|in any combination|twice|once|if available|if it can)\\b|\\(\\w\\)|[,: ]";

    private final List<Feature> actions;
    private final List<Feature> longestFirst;
    private List<List<String>> ways = List.of();
    private List<String> opening = List.of();
    private boolean openingOptional;
    private final List<String> unread = new ArrayList<>();

    private MultiattackParser(List<Feature> actions) {
        this.actions = actions;
        longestFirst =
                actions.stream().sorted(comparingInt(it -> -it.name().length())).toList();
    }

    /** Null unless the text has the user make or use some of these actions. */
    static @Nullable Feature parse(Feature feature, String text, List<Feature> actions) {
        MultiattackParser parser = new MultiattackParser(actions);
        Wording.sentences(Wording.without("(?<=spellcasting) to cast [^.]*?(?=\\.|$| or \\()", text))
                .forEach(parser::read);
        List<List<String>> opened = parser.ways.stream()
                .map(way -> Lists.concat(parser.opening, way))
                .toList();
        List<List<String>> ways = parser.ways.isEmpty() && !parser.opening.isEmpty()
                ? List.of(parser.opening)
                : parser.openingOptional ? Lists.concat(parser.ways, opened) : opened;
        return ways.isEmpty()
                ? null
                : feature.withMultiattack(
                                ways.stream().distinct().limit(MOST_WAYS).toList())
                        .withEffects(Wording.reminders(parser.unread));
    }

    private void read(String sentence) {
        Matcher replace = Wording.whole("it can replace (?<old>.*?) with (?<new>.*)", sentence);
        replace = replace != null
                ? replace
                : Wording.whole(
                        "(?:while flying, )?it can (?:use|make) (?<new>.*?) (?:in place|instead) of (?<old>.*)",
                        sentence);
        Matcher made = Wording.whole(
                "(?:or |alternatively, |in \\w+ form, )?(?:{user}|it|she|he) (?:then )?"
                        + "(?<move>(?:can )?(?:moves?|teleports?) [^,]*, and it )?(?<what>(?:makes|uses|can use) .*?)"
                        + "(?:, each of which it can replace with (?<swap>.*)|, only one of which can be (?<once>.*)|(?<different>, each one with a different weapon))?",
                sentence);
        if (replace != null ? !replace(replace.group("old"), replace.group("new")) : made == null || !make(made)) {
            unread.add(sentence);
        }
    }

    /** Returns whether it read the whole sentence. */
    private boolean make(Matcher made) {
        boolean whole = made.group("move") == null;
        if (ways.isEmpty()
                && Wording.is("(?:can use|uses) (?:(?! and | or |twice).)*", made.group("what"))
                && known(made.group("what"))) {
            opening = named(made.group("what"));
            openingOptional = Wording.has("^can", made.group("what"));
            return whole;
        }
        List<String> once = made.group("once") == null ? List.of() : named(made.group("once"));
        boolean mixed = made.group("once") != null || made.group("different") != null;
        for (String alternative : Wording.split(",? or (?=(?:it )?(?:makes|uses) |{number} )", made.group("what"))) {
            List<List<String>> found = List.of(List.of());
            String listed = Wording.without(
                    "^makes (?:either )?{number} (?:melee |ranged )?attacks(?::|, (?={number} ))|, if it can,",
                    alternative);
            if (Wording.has("\\bif (?!available|it can)", listed)) {
                whole = false;
                continue;
            }
            for (String item : Wording.split("(?:,? and|,) (?=(?:{number}|it|uses|makes|can|casts) )", listed)) {
                List<List<String>> options = known(item) ? options(item, mixed) : List.of();
                whole &= !options.isEmpty();
                found = options.isEmpty() ? found : followedBy(found, options);
            }
            ways = Lists.concat(
                    ways,
                    Lists.minus(
                            found,
                            way -> way.isEmpty()
                                    || way.stream().filter(once::contains).count() > 1
                                    || (made.group("different") != null
                                            && Set.copyOf(way).size() < way.size())));
        }
        return (made.group("swap") == null || replace("any attack", made.group("swap"))) && whole;
    }

    /** The ways to make one item of a list, such as "two with its claws" or "three attacks, using Rend or Spike in any combination". */
    private List<List<String>> options(String item, boolean mixed) {
        int count = Wording.has("twice", item) ? 2 : requireNonNullElse(Wording.number("\\b({number})\\b", item), 1);
        List<String> names = named(item);
        if (names.isEmpty() && Wording.has("attack", item)) {
            boolean melee = Wording.has("melee", item);
            boolean ranged = Wording.has("ranged", item);
            names = actions.stream()
                    .filter(it -> it.section() == Feature.Section.ACTION
                            && it.attack() != null
                            && !(melee && it.attack().reach() == null)
                            && !(ranged && it.attack().range() == null))
                    .map(Feature::name)
                    .toList();
        }
        if (count < 1 || count > MOST_ATTACKS) {
            return List.of();
        }
        List<List<String>> options =
                names.stream().map(name -> Collections.nCopies(count, name)).toList();
        if (mixed || Wording.has("any combination", item)) {
            List<List<String>> mixes = List.of(List.of());
            List<String> order = names;
            for (int i = 0; i < count; i++) {
                mixes = followedBy(mixes, names.stream().map(List::of).toList()).stream()
                        .map(way -> way.stream()
                                .sorted(comparingInt(order::indexOf))
                                .toList())
                        .distinct()
                        .toList();
            }
            options = Lists.concat(options, mixes);
        }
        return options;
    }

    /** Adds the ways in which some of the attacks give way to another action. Returns false if it can't tell which. */
    private boolean replace(String old, String fresh) {
        boolean any = Wording.has("\\bany\\b", old);
        if (!known(fresh) || named(fresh).isEmpty() || !known(Wording.without("\\b(?:any|those)\\b", old))) {
            return false;
        }
        List<String> replaceable = named(old);
        int count = requireNonNullElse(Wording.number("\\b({number})\\b", old), 1);
        List<List<String>> latest = ways;
        for (int round = 0; round < (any ? MOST_ATTACKS : 1); round++) {
            List<List<String>> changed = new ArrayList<>();
            for (List<String> way : latest) {
                for (String name : named(fresh)) {
                    for (int last = way.size(); last >= count; last--) {
                        List<String> gone = way.subList(last - count, last);
                        if (!gone.contains(name) && (replaceable.isEmpty() || replaceable.containsAll(gone))) {
                            changed.add(Lists.plus(
                                    Lists.concat(way.subList(0, last - count), way.subList(last, way.size())), name));
                        }
                    }
                }
            }
            latest = changed.stream().distinct().limit(MOST_WAYS).toList();
            ways = Lists.concat(ways, latest);
        }
        return !ways.isEmpty();
    }

    private static List<List<String>> followedBy(List<List<String>> firsts, List<List<String>> seconds) {
        return firsts.stream()
                .flatMap(first -> seconds.stream().map(second -> Lists.concat(first, second)))
                .limit(MOST_WAYS * MOST_WAYS)
                .toList();
    }

    /** The actions that a phrase names, in its order. */
    private List<String> named(String phrase) {
        Map<Integer, String> found = new TreeMap<>();
        blankNames(phrase, found);
        return List.copyOf(found.values());
    }

    private boolean known(String phrase) {
        return Wording.without(FILLER, blankNames(phrase, new TreeMap<>())).isEmpty();
    }

    /** Longer names are taken first. "claw" is Claws, "daggers" is Dagger and, failing all else, "stinger" is Tail Stinger. */
    private String blankNames(String phrase, Map<Integer, String> found) {
        String rest = " " + phrase.toLowerCase(Locale.ROOT).replace(',', ' ') + " ";
        for (boolean whole : List.of(true, false)) {
            for (Feature action : longestFirst) {
                String name = action.name().toLowerCase(Locale.ROOT);
                String stem = Strings.CS.removeEnd(whole ? name : name.substring(name.lastIndexOf(' ') + 1), "s");
                for (String form : List.of(" " + stem + " ", " " + stem + "s ")) {
                    if (rest.contains(form) && (whole || (action.attack() != null && !Wording.is(FILLER, stem)))) {
                        found.put(rest.indexOf(form), action.name());
                        rest = rest.replace(form, " ".repeat(form.length()));
                    }
                }
            }
        }
        return rest;
    }
}
