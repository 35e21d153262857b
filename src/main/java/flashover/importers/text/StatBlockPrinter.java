package flashover.importers.text;

import static flashover.importers.text.Patterns.has;
import static flashover.importers.text.Patterns.is;
import static flashover.importers.text.Patterns.replace;
import static flashover.importers.text.Patterns.split;
import static flashover.importers.text.Patterns.starts;

import flashover.common.Names;
import flashover.importers.ImportedCreature.Doubt;
import flashover.rules.Ability;
import flashover.rules.Feature.Section;
import flashover.rules.Immunity;
import flashover.rules.Monster;
import flashover.rules.MonsterEntry;
import flashover.rules.MonsterEntry.Printed;
import flashover.rules.MovementMode;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.WeaponQuality;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Prints a monster or a party member as plain text, in the layout of 2014 with the lines that 2024 and a party member's sheet add. */
final class StatBlockPrinter {
    private final MonsterEntry entry;
    private final Sheet sheet;
    /** The entry's printed lines that have not been used yet. */
    private final Map<String, String> lines;

    private final StringBuilder text = new StringBuilder();

    private StatBlockPrinter(MonsterEntry entry) {
        this.entry = entry;
        sheet = entry.sheet();
        lines = new LinkedHashMap<>(entry.lines());
    }

    static String print(MonsterEntry entry) {
        StatBlockPrinter printer = new StatBlockPrinter(entry);
        String legendary = printer.take("Legendary Actions");
        printer.numbers();
        printer.defencesAndSenses();
        printer.extras();
        Stream.of(Section.values()).forEach(it -> printer.section(it, legendary));
        return printer.text.toString();
    }

    private void numbers() {
        String type = take("Type");
        Sheet typed = StatBlockLines.sizeAndType(sheet, type, new ArrayList<>());
        text.append(sheet.name()).append('\n');
        boolean usual =
                is(StatBlockLines.SIZE + "\\b[^.:]{0,150}", type) && typed.equals(sheet) && !has(Field.ANY, type);
        text.append(usual ? type : Names.title(sheet.size()) + " " + sheet.type())
                .append('\n');
        if (!usual) {
            lines.put("Type", type);
        }
        line(Field.ARMOR_CLASS, sheet.ac() == null ? null : sheet.ac() + afterNumber(take("Armor Class")));
        line(Field.INITIATIVE, signed(sheet.initiativeBonus()));
        if (sheet.hp() != null) {
            String dice = replace(" ?([-+]) ?", take("Hit Dice"), " $1 ");
            line(Field.HIT_POINTS, sheet.hp() + (dice.isEmpty() ? afterNumber(take("Hit Points")) : " (" + dice + ")"));
        }
        Stream<String> others = sheet.speeds().entrySet().stream()
                .map(it -> Names.id(it.getKey()) + " " + it.getValue() + " ft."
                        + (it.getKey() == MovementMode.FLY && sheet.hovers() ? " (hover)" : ""));
        String walk = sheet.speed() + " ft."
                + (sheet.hovers() && !sheet.speeds().containsKey(MovementMode.FLY) ? " (hover)" : "");
        line(
                Field.SPEED,
                list(Stream.concat(Stream.of(walk), others)),
                sheet.withSpeeds(Map.of()).withSpeed(0),
                StatBlockLines::speed);
        if (!sheet.abilities().isEmpty()) {
            text.append(Stream.of(Ability.values())
                    .map(it -> it + " " + sheet.score(it) + " (" + signed(sheet.modifier(it)) + ")"
                            + (it.ordinal() % 3 == 2 ? "\n" : "  "))
                    .collect(Collectors.joining()));
        }
        line(Field.SAVES, bonuses(sheet.saves()), sheet.withSaves(Map.of()), StatBlockLines::saves);
        line(Field.SKILLS, bonuses(sheet.skills()), sheet.withSkills(Map.of()), StatBlockLines::skills);
    }

    private void defencesAndSenses() {
        line(
                Field.VULNERABILITIES,
                list(sheet.vulnerable().stream().map(Names::id)),
                sheet.withVulnerable(List.of()),
                StatBlockLines::vulnerabilities);
        line(
                Field.RESISTANCES,
                defences(sheet.resist().stream().map(Names::id), false),
                sheet.withResist(List.of()),
                StatBlockLines::resistances);
        String conditions = take("Condition Immunities");
        List<Immunity> printed = StatBlockLines.immunities(sheet.withImmune(List.of()), conditions, new ArrayList<>())
                .immune();
        line(
                Field.IMMUNITIES,
                defences(
                        sheet.immune().stream()
                                .filter(it -> !printed.contains(it))
                                .map(Immunity::id),
                        true),
                sheet.withImmune(printed),
                StatBlockLines::immunities);
        line(Field.CONDITION_IMMUNITIES, conditions);
        line(Field.GEAR, take("Gear"));
        String passive = take("Passive Perception");
        line(
                Field.SENSES,
                list(Stream.of(
                        sense("blindsight", sheet.blindsight()),
                        sense("darkvision", sheet.darkvision()),
                        sense("tremorsense", sheet.tremorsense()),
                        sense("truesight", sheet.truesight()),
                        passive.isEmpty() ? "" : "passive Perception " + passive)),
                sheet.withBlindsight(null)
                        .withDarkvision(null)
                        .withTremorsense(null)
                        .withTruesight(null),
                StatBlockLines::senses);
        line(Field.LANGUAGES, take("Languages"));
    }

    private void extras() {
        line(Field.SIDE, sheet.side() == Side.ENEMY ? null : Names.id(sheet.side()));
        line(Field.LEVEL, sheet.level());
        line(Field.SPELL_DC, sheet.spellDc());
        line(Field.SPELL_ATTACK, signed(sheet.spellAttack()));
        line(Field.SLOTS, list(sheet.slots().stream().map(String::valueOf)));
        line(Field.CROWD, sheet.crowd());
        line(Field.EVASION, sheet.evasion() ? "yes" : null);
        line(Field.NEEDS_AIR, sheet.needsNoAir() ? "no" : HeadReader.usuallyNeedsNoAir(sheet) ? "yes" : null);
        line(Field.SUMMONED, sheet.summoned() ? "yes" : null);
        if (sheet.side() != Side.PARTY || entry.challenge() > 0 || entry.xp() != null) {
            String award = entry.xp() == null ? "" : String.format(Locale.ROOT, "%,d", entry.xp());
            String printed = take("XP");
            line(
                    Field.CHALLENGE,
                    Monster.rating(entry.challenge())
                            + (award.isEmpty()
                                    ? ""
                                    : printed.startsWith(award + ", or")
                                            ? " (XP " + printed + ")"
                                            : " (" + award + " XP)"));
        }
        lines.forEach(this::other);
        sheet.modifiers().forEach(it -> other("Modifier", ModifierLine.print(it)));
        other("Notes", Objects.requireNonNullElse(sheet.notes(), ""));
    }

    private void section(Section section, String legendary) {
        List<Printed> features = sheet.statBlock() == null || !entry.in(section).isEmpty()
                ? entry.in(section)
                : sheet.statBlock().in(section).stream()
                        .map(it -> new Printed(Objects.requireNonNullElse(it.label(), it.name()), it.text()))
                        .toList();
        if (features.isEmpty()) {
            return;
        }
        text.append('\n')
                .append(
                        switch (section) {
                            case TRAIT -> "Traits";
                            case ACTION -> "Actions";
                            case BONUS_ACTION -> "Bonus Actions";
                            case REACTION -> "Reactions";
                            case LEGENDARY -> "Legendary Actions";
                        })
                .append('\n');
        if (section == Section.LEGENDARY && entry.legendaryUses() != null) {
            text.append("Legendary Action Uses: ")
                    .append(entry.legendaryUses())
                    .append(afterNumber(legendary))
                    .append(".\n\n");
        }
        text.append(features.stream().map(StatBlockPrinter::feature).collect(Collectors.joining("\n\n")))
                .append('\n');
    }

    /** Further paragraphs are indented. A name that would not be known for one is put in bold. */
    private static String feature(Printed feature) {
        String body = String.join("\n    ", split("\\R", feature.text()));
        String name = feature.name() + (has("[.!?]$", feature.name()) ? "" : ".");
        FeatureName read = FeatureName.of(name + " " + StringUtils.substringBefore(body, "\n"));
        boolean plain = read != null
                && read.name().equals(feature.name())
                && !body.isEmpty()
                && (read.sure() || !has("(?-i) \\p{Ll}{5}", replace("\\(.*", name, "")));
        return ((plain ? name : "**" + name + "**") + " " + body).strip();
    }

    private interface LineReader {
        Sheet read(Sheet sheet, String line, List<Doubt> doubts);
    }

    /** The line as it was printed, as long as it still gives the sheet's numbers when it is read on to {@code without} them. */
    private void line(Field field, String fromSheet, Sheet without, LineReader reader) {
        String printed = take(field.heading);
        boolean agrees = !printed.isEmpty()
                && Field.startOf(field.heading + " " + printed) == field
                && reader.read(without, printed, new ArrayList<>()).equals(sheet);
        line(field, agrees ? printed : fromSheet);
        if (!agrees && !printed.isEmpty()) {
            lines.put("Printed " + field.heading.toLowerCase(Locale.ROOT), printed);
        }
    }

    private void line(Field field, @Nullable Object value) {
        if (value != null && !value.toString().isEmpty()) {
            text.append(field.heading).append(' ').append(value).append('\n');
        }
    }

    private void other(String heading, String value) {
        if (!value.isBlank()) {
            text.append(heading)
                    .append(" :: ")
                    .append(replace("\\s+", value, " "))
                    .append('\n');
        }
    }

    private String take(String heading) {
        return replace("\\s+", Objects.requireNonNullElse(lines.remove(heading), ""), " ")
                .strip();
    }

    private static String afterNumber(String printed) {
        return printed.isEmpty() || starts("\\d", printed)
                ? replace("^\\d+", printed, "")
                : " (" + StringUtils.strip(printed, "()") + ")";
    }

    private String defences(Stream<String> always, boolean immune) {
        Stream<String> weapons = sheet.weaponDefences().stream()
                .filter(it -> it.immune() == immune)
                .map(it -> {
                    String metals = it.unless().stream()
                            .filter(quality -> quality != WeaponQuality.MAGICAL)
                            .map(Names::id)
                            .collect(Collectors.joining(" or "));
                    return list(it.types().stream().map(Names::id))
                            + (it.unless().contains(WeaponQuality.MAGICAL)
                                    ? " from nonmagical attacks"
                                    : " from attacks")
                            + (metals.isEmpty() ? "" : " that aren't " + metals);
                });
        return Stream.concat(Stream.of(list(always)), weapons)
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining("; "));
    }

    private static String bonuses(Map<? extends Enum<?>, Integer> bonuses) {
        return list(bonuses.entrySet().stream().map(it -> Names.title(it.getKey()) + " " + signed(it.getValue())));
    }

    private static String sense(String name, @Nullable Integer feet) {
        return feet == null ? "" : name + " " + feet + " ft.";
    }

    private static String signed(@Nullable Integer number) {
        return number == null ? "" : (number < 0 ? "" : "+") + number;
    }

    private static String list(Stream<String> parts) {
        return parts.filter(it -> !it.isEmpty()).collect(Collectors.joining(", "));
    }
}
