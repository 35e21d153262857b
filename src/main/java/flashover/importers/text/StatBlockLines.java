package flashover.importers.text;

import static flashover.importers.text.Patterns.find;
import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.quoted;
import static flashover.importers.text.Patterns.replace;
import static flashover.importers.text.Patterns.split;
import static flashover.importers.text.Patterns.start;
import static flashover.importers.text.Patterns.whole;

import flashover.common.Graphemes;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.importers.ImportedCreature.Doubt;
import flashover.rules.Ability;
import flashover.rules.Immunity;
import flashover.rules.MovementMode;
import flashover.rules.Sheet;
import flashover.rules.Size;
import flashover.rules.Skill;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads single printed lines of a stat block, without their headings. Each reader returns the sheet with what the line says, and adds a doubt
 * for any part that the sheet can't hold. None of them throws, and a blank line changes nothing.
 */
public final class StatBlockLines {
    static final String SIZE = "(?:tiny|small|medium|large|huge|gargantuan)";
    static final String KIND =
            "(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)";
    static final String NOTHING = "[-–— .]*|none\\.?|n/a";
    private static final int LONGEST_LINE = 1000;
    private static final String FEET =
            "(\\d{1,3}|1000)(?![\\d/]|[a-eg-z]| ?(?:m\\b|met|mile|km|sq|\\d))(?: ?(?:ft\\b\\.?|feet|foot|['’]))?";
    static final String COMMA = "[,;](?![^()]{0,200}\\))";
    private static final int[] XP = {
        200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000,
        20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000
    };

    private StatBlockLines() {}

    /** "Medium humanoid (goblinoid), neutral evil". Of two sizes the first is taken, and a swarm has the type of its members. */
    public static Sheet sizeAndType(Sheet sheet, String line, List<Doubt> doubts) {
        String text = plain(line);
        if (text.isEmpty()) {
            return sheet;
        }
        Matcher size = find("\\b" + SIZE + "\\b", text);
        String type = replace(
                        "^" + SIZE + "\\b(?:(?:,? or |, | to |/)(?:" + SIZE + "|smaller|larger)\\b){0,5}| ?[,(].*",
                        text,
                        "")
                .strip();
        Matcher kind = find("\\b(" + KIND + ")s?\\b", replace("monstrosities", type, "monstrosity"));
        if (size == null) {
            doubts.add(new Doubt(
                    "Type", quoted(text) + " gives no size, so it is taken as " + Names.title(sheet.size()) + "."));
        }
        if (type.isEmpty()) {
            doubts.add(new Doubt("Type", quoted(text) + " gives no type, so it is taken as " + sheet.type() + "."));
        }
        return sheet.withSize(size == null ? sheet.size() : constant(Size.class, size.group()))
                .withType(
                        kind != null
                                ? kind.group(1)
                                : type.isEmpty() || type.length() > Sheet.LONGEST_NAME ? sheet.type() : type);
    }

    /** "30 ft., fly 60 ft. (hover)". With other speeds but none for walking, it can't walk. */
    public static Sheet speed(Sheet sheet, String line, List<Doubt> doubts) {
        String text = plain(line);
        Map<MovementMode, Integer> speeds = new EnumMap<>(MovementMode.class);
        Integer walk = null;
        List<String> unread = new ArrayList<>();
        String parts = replace("\\(hovers?\\)|\\b(?:it )?(?:can )?hovers?\\b\\.?", text, "");
        for (String part :
                split(COMMA + "|(?<=ft|ft\\.|feet) (?=(?:fly|swim|climb|burrow) \\d)(?![^()]{0,200}\\))", parts)) {
            Matcher speed = whole(
                    "(?:and )?(?:(walk|fly|swim|climb|burrow)[a-z]{0,4}(?: or \\w+)?(?: speed)?:? ?)?" + FEET + "(.*)",
                    part);
            if (speed == null || (has("\\b(?:form|only)\\b", speed.group(3)) && walk != null)) {
                unread.add(part);
                continue;
            }
            int feet = Integer.parseInt(speed.group(2));
            Matcher after = whole(" ?\\(?(fly|swim|climb|burrow)[a-z]{0,4}\\)?", speed.group(3));
            String mode = speed.group(1) == null && after != null ? after.group(1) : speed.group(1);
            boolean walks = mode == null || mode.equalsIgnoreCase("walk");
            if (walks && walk == null) {
                walk = feet;
            } else if (walks || speeds.putIfAbsent(constant(MovementMode.class, mode), feet) != null) {
                unread.add(part);
                continue;
            }
            if (has("^\\w+ or ", part)) {
                unread.add(replace("^\\w+ ", part, ""));
            } else if (after == null) {
                unread.add(speed.group(3));
            }
        }
        report("Speed", unread, doubts);
        if (walk == null && speeds.isEmpty()) {
            if (!text.isEmpty()) {
                doubts.add(new Doubt(
                        "Speed", "No speed in feet could be read, so it is taken as " + sheet.speed() + " ft."));
            }
            return sheet;
        }
        return sheet.withSpeed(walk == null ? 0 : walk).withSpeeds(speeds).withHovers(has("\\bhover", text));
    }

    /** "darkvision 60 ft., passive Perception 12". The sheet has no place for the last: see {@link #passivePerception}. */
    public static Sheet senses(Sheet sheet, String line, List<Doubt> doubts) {
        Sheet read = sheet;
        List<String> unread = new ArrayList<>();
        String text = replace("passive (?:perception|wisdom \\(perception\\)):? ?\\d\\d?\\b(?! \\d)", plain(line), "");
        for (String part : split(COMMA + "|(?<=ft|ft\\.|feet) (?=blinds|darkv|tremors|trues)", text)) {
            Matcher sense =
                    whole("(?:and )?(blind ?sight|dark ?vision|tremor ?sense|true ?sight):? ?" + FEET + "(.*)", part);
            if (sense != null) {
                Integer feet = Integer.valueOf(sense.group(2));
                read = switch (sense.group(1).substring(0, 3).toLowerCase(Locale.ROOT)) {
                    case "bli" -> read.withBlindsight(feet);
                    case "dar" -> read.withDarkvision(feet);
                    case "tre" -> read.withTremorsense(feet);
                    default -> read.withTruesight(feet);
                };
            }
            unread.add(sense == null ? part : sense.group(3));
        }
        report("Senses", unread, doubts);
        return read;
    }

    /** The number in a line of senses, if it has one. */
    public static @Nullable Integer passivePerception(String line) {
        Matcher passive = find("passive (?:perception|wisdom \\(perception\\)):? ?(\\d\\d?)\\b(?! \\d)", plain(line));
        return passive == null ? null : Integer.valueOf(passive.group(1));
    }

    /** "Dex +5, Con +11" or "Dexterity 7". */
    public static Sheet saves(Sheet sheet, String line, List<Doubt> doubts) {
        return sheet.withSaves(bonuses(
                "Saving Throws",
                sheet.saves(),
                line,
                doubts,
                name -> Stream.of(Ability.values())
                        .filter(it -> name.equalsIgnoreCase(it.name()) || name.equalsIgnoreCase(it.fullName()))
                        .findFirst()));
    }

    /** "Perception +4, Sleight of Hand +6". */
    public static Sheet skills(Sheet sheet, String line, List<Doubt> doubts) {
        return sheet.withSkills(bonuses(
                "Skills",
                sheet.skills(),
                line,
                doubts,
                name -> Stream.of(Skill.values())
                        .filter(it -> Names.alike(it.name(), name))
                        .findFirst()));
    }

    private static <K> Map<K, Integer> bonuses(
            String heading,
            Map<K, Integer> known,
            String line,
            List<Doubt> doubts,
            Function<String, Optional<K>> named) {
        Map<K, Integer> bonuses = new HashMap<>(known);
        List<String> unread = new ArrayList<>();
        for (String part : split(
                COMMA + "|(?<=\\d) (?=[a-z]{3})(?![^()]{0,200}\\))",
                replace("(?<=[a-z]),(?= ?[-+])", plain(line), ""))) {
            Matcher bonus = whole("([a-z ]{3,20}?)[.:]? ?(\\+ ?[1-3]?\\d|- ?1?\\d|[1-3]?\\d)\\.?( ?\\(.*)?", part);
            Optional<K> key = bonus == null ? Optional.empty() : named.apply(bonus.group(1));
            if (bonus != null && key.isPresent()) {
                bonuses.put(key.get(), Integer.valueOf(bonus.group(2).replace(" ", "")));
                unread.add(Objects.requireNonNullElse(bonus.group(3), ""));
            } else {
                unread.add(part);
            }
        }
        report(heading, unread, doubts);
        return bonuses;
    }

    /** "cold; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered". */
    public static Sheet resistances(Sheet sheet, String line, List<Doubt> doubts) {
        DefenceLine read = DefenceLine.read("Resistances", line, doubts);
        return sheet.withResist(union(sheet.resist(), read.types()))
                .withWeaponDefences(union(sheet.weaponDefences(), read.weapons()));
    }

    /** Damage types, conditions or both. They are added to those that the sheet has. */
    public static Sheet immunities(Sheet sheet, String line, List<Doubt> doubts) {
        DefenceLine read = DefenceLine.read("Immunities", line, doubts);
        return sheet.withImmune(union(
                        sheet.immune(),
                        Lists.concat(read.types().stream().map(Immunity::to).toList(), read.conditions())))
                .withWeaponDefences(union(sheet.weaponDefences(), read.weapons()));
    }

    public static Sheet vulnerabilities(Sheet sheet, String line, List<Doubt> doubts) {
        return sheet.withVulnerable(union(
                sheet.vulnerable(),
                DefenceLine.read("Vulnerabilities", line, doubts).types()));
    }

    /** The rating that "1/4 (50 XP)", "0.25" or "¼" starts with, if it is one from 0 to 30. */
    public static @Nullable Double challenge(String line) {
        String text = plain(line).replace("½", "1/2").replace("¼", "1/4").replace("⅛", "1/8");
        Matcher rating = start(
                "(?:1 ?[/⁄] ?([248])|(0?\\.(?:125|25|5)|30|[12]?\\d)(?:\\.0)?)(?![\\w/⁄]|[.,]\\d| \\d(?![\\d,]{0,8} ?xp))",
                text);
        if (rating == null) {
            return null;
        }
        return rating.group(1) != null ? 1.0 / Integer.parseInt(rating.group(1)) : Double.parseDouble(rating.group(2));
    }

    /** What the rules award for a challenge rating. */
    public static int xp(double challenge) {
        return challenge >= 1
                ? XP[Math.min(XP.length, (int) challenge) - 1]
                : challenge > 0 ? (int) (challenge * 200) : 10;
    }

    static void report(String heading, List<String> unread, List<Doubt> doubts) {
        String parts = unread.stream()
                .filter(it -> !is(NOTHING, it))
                .map(String::strip)
                .collect(Collectors.joining(", "));
        if (!parts.isEmpty()) {
            doubts.add(new Doubt(heading, quoted(parts) + " is not applied by the rules, and is left to you."));
        }
    }

    static String plain(String line) {
        return replace("[\\s\\h\\p{Cntrl}]+", Graphemes.abbreviate(line, LONGEST_LINE), " ")
                .replace('−', '-')
                .replace('–', '-')
                .strip();
    }

    private static <T> List<T> union(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    static <E extends Enum<E>> E constant(Class<E> type, String name) {
        return Names.pick(name, "word", List.of(type.getEnumConstants()), Enum::name);
    }
}
