package flashover.statblock;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.rules.Feature;
import flashover.rules.Sheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads which spells a creature casts and how often, and the numbers that it casts them with. */
final class SpellcastingParser {
    private static final String HEADING =
            "(?:cantrips \\(at will\\)|at will|\\d/day(?: each)?|\\d\\w\\w level \\(\\d slots?\\)): ?";
    private static final String SLOTS = "(\\d)\\w\\w level \\((\\d) slots?\\)";

    /** A sentence that says only what is read into the spells and the sheet. */
    private static final String READ =
            "(?!while|.* twice|.*, and (?:it can|the duration)).*(?:spellcaster|spellcasting ability|following (?:\\w+ )?spells|components|uses spellcasting to cast).*";

    private SpellcastingParser() {}

    /** Null if the text casts no spell by name. */
    static @Nullable Feature parse(Feature feature, String text) {
        if (!Wording.has("cast", text)) {
            return null;
        }
        List<String> parts = Wording.split("(?<![(\\w])(?=" + HEADING + ")", text);
        List<String> prose = new ArrayList<>();
        List<Feature.KnownSpell> spells = new ArrayList<>();
        for (String part : parts) {
            Matcher list = Wording.whole("(" + HEADING + ")([^.]*?)(?:\\.|$| (?=(?-i:The|It|She|He) ))(.*)", part);
            prose.addAll(Wording.sentences(list == null ? part : list.group(3)));
            if (list != null) {
                Integer level = Wording.number(SLOTS, list.group(1));
                spells.addAll(spells(list.group(2), level, Wording.number("(\\d)/day", list.group(1))));
            }
        }
        for (String sentence : prose) {
            Matcher one = Wording.find(
                    "(?:(?<!spell )\\bcasts|can innately cast|spellcasting to cast|can cast(?=.* at will)) (?!one of|an? |the following|these|its )(?:the )?(.*?)"
                            + "(?: spell)?(?: twice| on itself| on that creature| in response to.*| at will.*|, (?:requiring|using|and it) .*|$)",
                    sentence);
            if (one != null && Wording.has("spellcasting|innately|at will|^{user} casts", sentence)) {
                spells.addAll(
                        0,
                        spells(
                                one.group(1)
                                        .replace(" or ", ", ")
                                        .replace(Wording.has("at will", sentence) ? " and " : ", ", ", "),
                                null,
                                null));
            }
        }
        return spells.isEmpty()
                ? null
                : feature.withSpells(List.copyOf(spells))
                        .withMagical(true)
                        .withEffects(Wording.reminders(Lists.minus(prose, it -> Wording.is(READ, it))));
    }

    private static List<Feature.KnownSpell> spells(String list, @Nullable Integer slot, @Nullable Integer perDay) {
        return Wording.split(",(?![^(]*\\))", list).stream()
                .map(spell -> new Feature.KnownSpell(
                        id(spell),
                        slot != null ? slot : Wording.number("level (\\d) version", spell),
                        perDay,
                        slot != null))
                .filter(spell -> !spell.id().isEmpty())
                .toList();
    }

    private static String id(String name) {
        return Names.id(String.join(" ", Wording.split("[^\\p{L}\\d]+", Wording.without("\\([^)]*\\)|'", name))));
    }

    /** Fills in what the sheet leaves out. A DC that is not printed is worked out from the spellcasting ability. */
    static Sheet numbers(Sheet sheet, double challenge, List<Feature> features) {
        String text = features.stream()
                .filter(it -> !it.spells().isEmpty())
                .sorted(comparingInt(it -> -it.spells().size()))
                .map(it -> Wording.plain(it.text()))
                .collect(Collectors.joining("\n"));
        if (text.isEmpty()) {
            return sheet;
        }
        Matcher ability = Wording.find("(?:ability is|using) ({ability})", text);
        int proficiency = 2 + Math.max(0, (int) challenge - 1) / 4;
        Integer dc = sheet.spellDc() != null ? sheet.spellDc() : Wording.number("spell save DC ([1-3]?\\d)\\b", text);
        if (dc == null && ability != null) {
            dc = 8 + proficiency + sheet.modifier(Wording.ability(ability.group(1)));
        }
        Integer attack = sheet.spellAttack() != null
                ? sheet.spellAttack()
                : Wording.number("\\+([1-3]?\\d) to hit with spell", text);
        List<Integer> slots = new ArrayList<>();
        for (String line : Wording.all(SLOTS, text)) {
            Matcher level = requireNonNull(Wording.whole(SLOTS, line));
            int index = Math.max(0, Integer.parseInt(level.group(1)) - 1);
            slots.addAll(Collections.nCopies(Math.max(0, index + 1 - slots.size()), 0));
            slots.set(index, Integer.valueOf(level.group(2)));
        }
        return sheet.withSpellDc(dc == null ? null : Integer.valueOf(Math.max(1, dc)))
                .withSpellAttack(attack != null || dc == null ? attack : Integer.valueOf(dc - 8))
                .withSlots(sheet.slots().isEmpty() ? List.copyOf(slots) : sheet.slots());
    }
}
