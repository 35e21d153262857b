package flashover.importers.text;

import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.matcher;
import static flashover.importers.text.Patterns.quoted;
import static flashover.importers.text.Patterns.replace;
import static flashover.importers.text.Patterns.split;
import static flashover.importers.text.Patterns.start;
import static flashover.importers.text.Patterns.starts;
import static flashover.importers.text.Patterns.whole;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.importers.ImportedCreature.Doubt;
import flashover.rules.Feature.Section;
import flashover.rules.MonsterEntry;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads the head of one stat block: everything from its size and type down to its first feature. */
final class HeadReader {
    /** Homebrewery's way to write a line with any heading. */
    static final String OTHER_LINE = "([^:]{1,40}?) ?:: ?(.*)";

    private static final int LONGEST_VALUE = 1000;

    private final List<Doubt> doubts;
    private final Map<String, String> lines = new LinkedHashMap<>();
    private final Set<Field> found = EnumSet.noneOf(Field.class);
    private Sheet sheet;
    private String conditions = "";
    private ChallengeLine challenge = ChallengeLine.NONE;

    HeadReader(String name, List<Doubt> doubts) {
        this.doubts = doubts;
        sheet = Sheet.token(name, Side.ENEMY, Size.MEDIUM, null);
    }

    void read(List<PastedLine> head) {
        String fields = "";
        List<String> others = new ArrayList<>();
        boolean inOther = false;
        for (PastedLine line : head) {
            String text = line.text();
            boolean known = Field.startOf(text) != null;
            if (!known
                    && line.bold() > 0
                    && !fields.isEmpty()
                    && !text.contains("::")
                    && is("[\\p{L} ]{4,40}:?", text.substring(0, line.bold()))
                    && !starts("dex|con|int|wis|cha|mod|save", text)) {
                text = text.substring(0, line.bold()).replace(":", "") + " ::" + text.substring(line.bold());
            }
            if (!known && is(OTHER_LINE, text)) {
                others.add(text);
                inOther = true;
            } else if (inOther && !(known && (line.gap() || line.bold() > 0 || text.contains("::")))) {
                others.add(SplitWords.join(others.remove(others.size() - 1), text));
            } else {
                fields = fields.isEmpty()
                        ? text
                        : fields.endsWith("-") && !known ? SplitWords.join(fields, text) : fields + "\n" + text;
                inOther = false;
            }
        }
        fields(fields);
        others.forEach(this::other);
        // A kept line is shown in place of all the sheet's immunities, so it has to name the conditions too.
        if (!conditions.isEmpty() && !lines.containsKey(Field.CONDITION_IMMUNITIES.heading)) {
            lines.computeIfPresent(Field.IMMUNITIES.heading, (heading, damage) -> damage + "; " + conditions);
        }
        reportMissing();
    }

    /** A heading in the middle of a line needs a capital, and counts only the first time. */
    private void fields(String text) {
        Field field = null;
        int from = 0;
        Set<Field> seen = EnumSet.noneOf(Field.class);
        for (Matcher heading = matcher(Field.ANY, text); heading.find(); ) {
            Field next = Field.of(heading);
            int at = heading.start();
            boolean startsLine = at == 0 || text.charAt(at - 1) == '\n';
            boolean bracketed = has("\\([^()]*$", text.substring(Math.max(from, at - 100), at))
                    && has("^[^(]*\\)", text.substring(at, Math.min(text.length(), at + 60)));
            if (!bracketed
                    && (startsLine || Character.isUpperCase(text.charAt(at)))
                    && (seen.add(next)
                            || (startsLine && next != Field.SCORES && Character.isUpperCase(text.charAt(at))))) {
                field(field, text.substring(from, at));
                field = next;
                from = heading.end();
            }
        }
        field(field, text.substring(from));
    }

    private void field(@Nullable Field field, String printed) {
        String value = replace(" ,", printed.replace('\n', ' '), ",").strip();
        String heading = field == null ? "Type" : field.heading;
        try {
            Bounds.check("its length", value.length(), 0, LONGEST_VALUE);
            if (field == null) {
                type(value);
            } else if (found.add(field) || field == Field.IMMUNITIES || field == Field.RESISTANCES) {
                read(field, replace("[;,|]$", value, "").strip());
            } else {
                doubt(heading, "It is given twice, and " + quoted(value) + " is left out.");
            }
        } catch (IllegalArgumentException unreadable) {
            doubt(heading, quoted(value) + " is left out: " + unreadable.getMessage() + ".");
        }
    }

    private void type(String value) {
        if (value.isEmpty()) {
            doubt("Type", "No size and type were found, so it is taken as a Medium humanoid.");
        } else {
            sheet = StatBlockLines.sizeAndType(sheet, value, doubts);
            lines.put("Type", value);
        }
    }

    private void read(Field field, String value) {
        int before = doubts.size();
        sheet = switch (field) {
            case ARMOR_CLASS -> armorClass(value);
            case HIT_POINTS -> hitPoints(value);
            case SPEED -> StatBlockLines.speed(sheet, value, doubts);
            case INITIATIVE -> sheet.withInitiativeBonus(number(field, replace(" ?\\(\\d\\d?\\)$", value, "")));
            case SCORES -> AbilityTable.read(sheet, value, doubts);
            case SAVES -> StatBlockLines.saves(sheet, value, doubts);
            case SKILLS -> StatBlockLines.skills(sheet, value, doubts);
            case VULNERABILITIES -> StatBlockLines.vulnerabilities(sheet, value, doubts);
            case RESISTANCES -> StatBlockLines.resistances(sheet, value, doubts);
            case IMMUNITIES, CONDITION_IMMUNITIES -> StatBlockLines.immunities(sheet, value, doubts);
            case SENSES -> StatBlockLines.senses(sheet, value, doubts);
            case CHALLENGE -> challenge(value);
            case SIDE -> sheet.withSide(StatBlockLines.constant(Side.class, value));
            case LEVEL -> sheet.withLevel(number(field, value));
            case SPELL_DC -> sheet.withSpellDc(number(field, value));
            case SPELL_ATTACK -> sheet.withSpellAttack(number(field, value));
            case SLOTS -> slots(value);
            case CROWD -> sheet.withCrowd(number(field, value));
            case EVASION -> sheet.withEvasion(yes(value));
            case NEEDS_AIR -> sheet.withNeedsNoAir(!yes(value));
            case SUMMONED -> sheet.withSummoned(yes(value));
            case GEAR, LANGUAGES, PROFICIENCY -> sheet;
        };
        // A line that the sheet can't hold in full is kept as printed, so that the GM sees it in play.
        boolean keep = switch (field) {
            case GEAR, LANGUAGES -> !is(StatBlockLines.NOTHING, value);
            case SPEED, SKILLS, SAVES, VULNERABILITIES, RESISTANCES, IMMUNITIES, CONDITION_IMMUNITIES, SENSES ->
                doubts.size() > before;
            case PROFICIENCY -> !is("\\+? ?\\d\\d?", value);
            default -> false;
        };
        if (field == Field.CONDITION_IMMUNITIES && !is(StatBlockLines.NOTHING, value)) {
            conditions = value;
        }
        Integer passive = field == Field.SENSES ? StatBlockLines.passivePerception(value) : null;
        if (keep) {
            lines.merge(field.heading, value, (first, second) -> first + "; " + second);
        } else if (passive != null) {
            lines.put("Passive Perception", passive.toString());
        }
    }

    private Sheet armorClass(String value) {
        Sheet read = sheet.withAc(number(Field.ARMOR_CLASS, leadingNumber(value)));
        if (!is("\\d+", value)) {
            lines.put(Field.ARMOR_CLASS.heading, value);
        }
        if (!is("\\d+(?:,? ?\\(.*|,? (?:in|with) .*|,? [a-z ,]*(?:armou?r|shield)|)", value)) {
            doubt(Field.ARMOR_CLASS.heading, "Of " + quoted(value) + ", only " + read.ac() + " is used.");
        }
        return read;
    }

    private Sheet hitPoints(String printed) {
        String heading = Field.HIT_POINTS.heading;
        String value = replace("(?<=^\\d{1,2}),(?=\\d{3})", printed, "");
        Matcher usual = whole(
                "(\\d{1,5})(?: ?\\( ?(" + PrintedDice.DICE + "(?: ?\\+ ?" + PrintedDice.DICE + "){0,5}) ?\\))?", value);
        Sheet read = sheet.withHp(number(Field.HIT_POINTS, leadingNumber(value)));
        if (usual == null) {
            lines.put(heading, value);
            doubt(heading, "Of " + quoted(value) + ", only " + read.hp() + " could be read.");
        } else if (usual.group(2) != null) {
            lines.put("Hit Dice", usual.group(2).replace(" ", ""));
            PrintedDice.check(heading, value, doubts);
        }
        return read;
    }

    /** All of the value if its first number runs into a letter or another number, as in a scan's "12O" or "1 35". */
    private static String leadingNumber(String value) {
        Matcher number = start("\\d++(?![a-z]| \\d|(?-i: [lIO]\\b))", value);
        return number == null ? value : number.group();
    }

    private Sheet challenge(String value) {
        challenge = ChallengeLine.read(value, doubts);
        if (challenge.printedXp() != null) {
            lines.put("XP", challenge.printedXp());
        }
        return sheet;
    }

    private Sheet slots(String value) {
        if (!is("\\d(?:[,/ ]{1,3}\\d){0,8}", value)) {
            throw new IllegalArgumentException("give the slots of each level, such as 4, 3, 2");
        }
        return sheet.withSlots(
                split("\\D", value).stream().map(Integer::valueOf).toList());
    }

    private static boolean yes(String value) {
        return Names.pick(value, "answer", List.of("yes", "no"), it -> it).equals("yes");
    }

    private static int number(Field field, String value) {
        if (!is("[-+]? ?\\d{1,6}", value)) {
            throw new IllegalArgumentException(field.heading + " must be a number");
        }
        return Integer.parseInt(value.replace(" ", ""));
    }

    private void other(String line) {
        String heading = StringUtils.substringBefore(line, "::").strip();
        String value = StringUtils.substringAfter(line, "::").strip();
        try {
            if (heading.equalsIgnoreCase("Notes")) {
                sheet = sheet.withNotes(value);
            } else if (heading.equalsIgnoreCase("Modifier")) {
                sheet = sheet.withModifiers(Lists.plus(sheet.modifiers(), ModifierLine.read(value)));
            } else if (heading.equals("Type")) {
                lines.put(heading, Bounds.line("it", value, LONGEST_VALUE));
            } else if (!value.isEmpty()) {
                lines.merge(heading, Bounds.line("it", value, LONGEST_VALUE), (first, second) -> first + "; " + second);
            }
        } catch (IllegalArgumentException unreadable) {
            doubt(heading, quoted(value) + " is left out: " + unreadable.getMessage() + ".");
        }
    }

    private void reportMissing() {
        missing(Field.ARMOR_CLASS, "No Armor Class was found.");
        missing(Field.HIT_POINTS, "No hit points were found.");
        missing(Field.SPEED, "No speed was found, so it is taken as " + sheet.speed() + " ft.");
        missing(Field.SCORES, "No ability scores were found, so each is taken as 10.");
        if (sheet.side() != Side.PARTY) {
            missing(Field.CHALLENGE, "No challenge rating was found, so it is taken as 0.");
        }
        if (!found.contains(Field.NEEDS_AIR) && usuallyNeedsNoAir(sheet)) {
            sheet = sheet.withNeedsNoAir(true);
            doubt(
                    Field.NEEDS_AIR.heading,
                    "Like most of its type, it is taken not to breathe. If it does, give it the line \"Needs Air yes\".");
        }
    }

    static boolean usuallyNeedsNoAir(Sheet sheet) {
        return List.of("undead", "construct").contains(sheet.type());
    }

    private void missing(Field field, String sentence) {
        if (!found.contains(field)) {
            doubt(field.heading, sentence);
        }
    }

    private void doubt(String about, String sentence) {
        doubts.add(new Doubt(about, sentence));
    }

    MonsterEntry entry(FeatureReader features) {
        String id = String.join("-", split("[^\\p{L}\\p{M}\\d]+", replace("['’]", sheet.name(), "")));
        if (features.legendaryLine() != null) {
            lines.put("Legendary Actions", features.legendaryLine());
        }
        return new MonsterEntry(
                id.isEmpty() ? "monster" : id,
                null,
                challenge.rating(),
                challenge.xp(),
                sheet,
                Collections.unmodifiableMap(lines),
                features.legendaryUses(),
                features.in(Section.TRAIT),
                features.in(Section.ACTION),
                features.in(Section.BONUS_ACTION),
                features.in(Section.REACTION),
                features.in(Section.LEGENDARY));
    }
}
