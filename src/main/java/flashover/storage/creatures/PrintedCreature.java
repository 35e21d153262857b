package flashover.storage.creatures;

import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.importers.ImportedCreature;
import flashover.importers.ImportedCreature.Doubt;
import flashover.importers.text.StatBlockLines;
import flashover.rules.Ability;
import flashover.rules.Feature.Section;
import flashover.rules.MonsterEntry;
import flashover.rules.MonsterEntry.Printed;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a creature from the printed lines and paragraphs that a reader finds in a file. Whatever is missing or unclear becomes a doubt. */
final class PrintedCreature {
    private static final Pattern NUMBER = Pattern.compile("\\(?(\\d{1,3}(?:,\\d{3})|\\d{1,6})(?:\\.0)?(?![\\d.d])(.*)");
    private static final Pattern HIT_DICE = Pattern.compile("\\((\\d+ ?d\\d+(?: ?[-+−–] ?\\d+)?)\\)");
    private static final Pattern XP = Pattern.compile("\\((\\d[\\d,]{0,6}) XP");
    private static final Pattern LEGENDARY_USES =
            Pattern.compile("(?i)(?:can take|legendary action uses:|^legendary actions \\() ?([1-9])\\b");
    private static final Pattern SPACE = Pattern.compile("[\\s\\h\\p{Cntrl}]+");
    private static final int LONGEST_LINE = 500;
    private static final int LONGEST_TEXT = 5000;
    private static final int LONGEST_SOURCE = 50_000;
    private static final int MOST_FEATURES = 200;

    private final Map<String, String> lines = new LinkedHashMap<>();
    private final Set<String> given = new HashSet<>();
    private final Map<Section, List<Printed>> features = new EnumMap<>(Section.class);
    private final List<Doubt> doubts = new ArrayList<>();
    private final List<String> missingScores = new ArrayList<>();
    private final List<String> withoutText = new ArrayList<>();
    private Sheet sheet;
    private double challenge;
    private @Nullable Integer xp;
    private @Nullable Integer legendaryUses;
    private int featureCount;

    PrintedCreature(String name, boolean character) {
        String whole = oneLine(name);
        if (whole.isEmpty()) {
            throw new IllegalArgumentException("it has no name");
        }
        sheet = Sheet.token(
                fitted("", whole, Sheet.LONGEST_NAME), character ? Side.PARTY : Side.ENEMY, Size.MEDIUM, null);
    }

    /** "+4" for 4. */
    static String signed(String number) {
        return !number.isEmpty() && Character.isDigit(number.charAt(0)) ? "+" + number : number;
    }

    /** "Large" for L. */
    static String size(String letter) {
        return Stream.of(Size.values())
                .map(Names::title)
                .filter(it -> it.substring(0, 1).equalsIgnoreCase(letter))
                .findFirst()
                .orElse(letter);
    }

    /** Of several, the one with the most levels. */
    <T> void mainClass(Stream<T> classes, Function<T, String> name, ToIntFunction<T> levels) {
        classes.max(Comparator.comparingInt(levels))
                .ifPresent(it ->
                        sheet = sheet.withCharacterClass(Graphemes.cut(oneLine(name.apply(it)), Sheet.LONGEST_NAME)));
    }

    void doubt(String about, String sentence) {
        doubts.add(new Doubt(about, sentence));
    }

    /** A line by its heading in the 2014 layout, or "Level". One that no rule reads is kept as it is. */
    void line(String heading, String printed) {
        String text = fitted(heading, oneLine(printed), LONGEST_LINE);
        if (text.isEmpty()) {
            return;
        }
        given.add(heading);
        switch (heading) {
            case "Type" -> {
                lines.put(heading, text);
                // A character's line is its race and class, as often as not.
                Sheet typed = StatBlockLines.sizeAndType(sheet, text, doubts);
                sheet = isCharacter() ? sheet.withSize(typed.size()) : typed;
            }
            case "Armor Class" -> armorClass(text);
            case "Hit Points" -> hitPoints(text);
            case "Level" -> sheet = sheet.withLevel(number(heading, text.replaceFirst("^\\D+", ""), 30));
            case "Challenge" -> challenge(text);
            case "Speed" -> speed(text);
            case "Saving Throws" -> read(heading, text, it -> StatBlockLines.saves(it, text, doubts));
            case "Skills" -> read(heading, text, it -> StatBlockLines.skills(it, text, doubts));
            case "Damage Vulnerabilities" ->
                read("Vulnerabilities", text, it -> StatBlockLines.vulnerabilities(it, text, doubts));
            case "Damage Resistances" -> read("Resistances", text, it -> StatBlockLines.resistances(it, text, doubts));
            case "Damage Immunities" -> read("Immunities", text, it -> StatBlockLines.immunities(it, text, doubts));
            case "Condition Immunities" -> read(heading, text, it -> StatBlockLines.immunities(it, text, doubts));
            case "Senses" -> {
                read(heading, text, it -> StatBlockLines.senses(it, text, doubts));
                Integer passive = StatBlockLines.passivePerception(text);
                line("Passive Perception", passive == null ? "" : passive.toString());
            }
            default -> lines.put(heading, text);
        }
    }

    /** A line that the sheet can't wholly hold is also kept as printed. */
    private void read(String heading, String text, UnaryOperator<Sheet> reader) {
        int before = doubts.size();
        sheet = reader.apply(sheet);
        if (doubts.size() > before) {
            lines.put(heading, text);
        }
    }

    /** Whatever the language, the walking speed is listed first. */
    private void speed(String text) {
        String known = text.replaceFirst("(?i)^(?!walk|fl[yi]|swim|climb|burrow|hover)\\p{L}+:? (?=\\d)", "");
        if (!known.equals(text)) {
            doubt("Speed", "The first speed in \"" + text + "\" is taken as its walking speed.");
        }
        read("Speed", text, it -> StatBlockLines.speed(it, known, doubts));
    }

    private void armorClass(String text) {
        sheet = sheet.withAc(number("Armor Class", text, 40));
        if (!text.equals(String.valueOf(sheet.ac()))) {
            lines.put("Armor Class", text);
        }
        if (sheet.ac() != null && text.matches("\\d+ ?(?:\\+|plus).*")) {
            doubt("Armor Class", "Only the first number of \"" + text + "\" is counted.");
        }
    }

    private void hitPoints(String text) {
        sheet = sheet.withHp(number("Hit Points", text, 99_999));
        Matcher dice = HIT_DICE.matcher(text);
        if (dice.find()) {
            lines.put("Hit Dice", dice.group(1).replace(" ", ""));
        }
        if (sheet.hp() != null && !text.matches("[\\d,.]+ ?(?:\\(.*\\))?")) {
            doubt("Hit Points", "Only the first number of \"" + text + "\" is counted.");
        }
    }

    private void challenge(String text) {
        Double rating = StatBlockLines.challenge(text);
        if (rating == null) {
            doubt("Challenge", '"' + text + "\" is not a challenge rating, so it is taken as 0.");
            return;
        }
        challenge = rating;
        Matcher printed = XP.matcher(text);
        xp = printed.find()
                ? Math.min(1_000_000, Integer.parseInt(printed.group(1).replace(",", "")))
                : StatBlockLines.xp(rating);
    }

    private @Nullable Integer number(String heading, String text, int most) {
        Matcher number = NUMBER.matcher(text);
        int value = number.matches() ? Integer.parseInt(number.group(1).replace(",", "")) : 0;
        if (value >= 1 && value <= most) {
            return value;
        }
        doubt(
                heading,
                '"' + Graphemes.abbreviate(text, 80) + "\" is not a number from 1 to " + most + ", and was left out.");
        return null;
    }

    void score(Ability ability, String text) {
        Integer score = text.isBlank() ? null : number(ability.fullName(), oneLine(text), 30);
        if (score == null) {
            missingScores.add(ability.fullName());
        } else {
            Map<Ability, Integer> scores = new HashMap<>(sheet.abilities());
            scores.put(ability, score);
            sheet = sheet.withAbilities(scores);
        }
    }

    /** For what has no printed line. */
    void change(UnaryOperator<Sheet> change) {
        sheet = change.apply(sheet);
    }

    int modifier(Ability ability) {
        return sheet.modifier(ability);
    }

    void initiative(int bonus) {
        if (bonus >= -20 && bonus <= 40) {
            sheet = sheet.withInitiativeBonus(bonus);
        } else {
            doubt("Initiative", "A bonus of " + bonus + " is out of range, so its Dexterity is used.");
        }
    }

    void needsNoAir(boolean needsNone) {
        given.add("Needs Air");
        sheet = sheet.withNeedsNoAir(needsNone);
    }

    void legendaryUses(int uses) {
        if (uses >= 1 && uses <= 9) {
            legendaryUses = uses;
        } else {
            doubt("Legendary Actions", uses + " uses a round is out of range, so it has the usual 3.");
        }
    }

    /** A paragraph with no name goes on from the one before it. */
    void feature(Section section, String printedName, String printedText) {
        if (++featureCount > MOST_FEATURES) {
            throw new IllegalArgumentException(
                    "it has more than the limit of " + MOST_FEATURES + " traits and actions");
        }
        String name = oneLine(printedName).replaceFirst("(?<=[^.])[.:]$", "");
        String text = printedText.replace("\r\n", "\n").replace('\u00A0', ' ').strip();
        List<Printed> list = features.computeIfAbsent(section, it -> new ArrayList<>());
        Matcher uses = LEGENDARY_USES.matcher(name + " " + text);
        if (section == Section.LEGENDARY
                && list.isEmpty()
                && (name + text).matches("(?is).*legendary action.*")
                && uses.find()) {
            legendaryUses(Integer.parseInt(uses.group(1)));
            return;
        }
        if (name.isEmpty() && text.isEmpty()) {
            return;
        }
        if (name.isEmpty() && !list.isEmpty()) {
            Printed before = list.remove(list.size() - 1);
            name = before.name();
            text = before.text() + "\n" + text;
        } else if (text.isEmpty()) {
            withoutText.add(name);
        }
        name = name.isEmpty() ? "Note" : fitted(Graphemes.abbreviate(name, 120), name, 120);
        list.add(new Printed(name, fitted(name, text, LONGEST_TEXT)));
    }

    void mythicAction(String name, String text) {
        feature(Section.LEGENDARY, name.isBlank() ? "" : name + " (Mythic)", text);
        if (given.add("Mythic")) {
            doubt("Legendary Actions", "Its mythic actions are listed with them. You judge when it can use them.");
        }
    }

    ImportedCreature imported(String source) {
        if (missingScores.size() == Ability.values().length
                && !given.contains("Armor Class")
                && !given.contains("Hit Points")) {
            throw new IllegalArgumentException("it has no Armor Class, hit points or ability scores");
        }
        requireOr("Armor Class", "so it is left blank");
        requireOr("Hit Points", "so they are left blank");
        requireOr("Speed", "so it is taken as " + sheet.speed() + " ft");
        requireOr("Type", "so it is taken as a Medium humanoid");
        requireOr(isCharacter() ? "Level" : "Challenge", isCharacter() ? "so it is left blank" : "so it is taken as 0");
        if (!given.contains("Needs Air") && List.of("undead", "construct").contains(sheet.type())) {
            needsNoAir(true);
            doubt(
                    "Needs Air",
                    "Like most of its type, it is taken not to breathe. If it does, give it the line \"Needs Air yes\".");
        }
        if (!missingScores.isEmpty()) {
            doubt("", "With no score in the file, 10 is used for " + String.join(", ", missingScores) + ".");
        }
        if (!withoutText.isEmpty()) {
            doubt("", "The file has no text for " + Graphemes.abbreviate(String.join(", ", withoutText), 200) + ".");
        }
        MonsterEntry entry = new MonsterEntry(
                sheet.name(),
                null,
                challenge,
                xp,
                sheet,
                lines,
                legendaryUses,
                in(Section.TRAIT),
                in(Section.ACTION),
                in(Section.BONUS_ACTION),
                in(Section.REACTION),
                in(Section.LEGENDARY));
        return new ImportedCreature(entry, Graphemes.abbreviate(source, LONGEST_SOURCE), doubts);
    }

    private void requireOr(String heading, String otherwise) {
        if (!given.contains(heading)) {
            doubt(heading, "The file gives none, " + otherwise + ".");
        }
    }

    private List<Printed> in(Section section) {
        return List.copyOf(features.getOrDefault(section, List.of()));
    }

    private boolean isCharacter() {
        return sheet.side() == Side.PARTY;
    }

    private String fitted(String about, String text, int longest) {
        if (text.length() > longest) {
            doubt(about, '"' + Graphemes.abbreviate(text, 30) + "\" was cut to " + longest + " characters.");
        }
        return Graphemes.abbreviate(text, longest);
    }

    private static String oneLine(String text) {
        return SPACE.matcher(text).replaceAll(" ").strip();
    }
}
