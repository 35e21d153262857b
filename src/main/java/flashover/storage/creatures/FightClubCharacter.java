package flashover.storage.creatures;

import static java.util.Comparator.comparing;

import flashover.common.Names;
import flashover.importers.ImportedCreature;
import flashover.rules.Ability;
import flashover.rules.Size;
import flashover.rules.Skill;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A player's own export from Fight Club 5. It holds few totals, and leaves out any value that is the app's default. */
final class FightClubCharacter {
    private static final List<Skill> SKILLS =
            Stream.of(Skill.values()).sorted(comparing(Skill::name)).toList();
    private static final int FIRST_SKILL = 100;
    private static final int SCORE_MODIFIER = 1;
    private static final int ARMOR_SLOT = 5;
    private static final int SHIELD = 4;
    private static final Pattern FEET = Pattern.compile("\\b(\\d{2,3}) (?:feet|ft)");

    private final XmlElement character;
    private final PrintedCreature creature;

    /** The character with its race, classes, feats and equipped items. */
    private final List<XmlElement> inForce;

    private FightClubCharacter(XmlElement character) {
        this.character = character;
        creature = new PrintedCreature(character.text("name"), true);
        inForce = inForce(character).toList();
    }

    private static Stream<XmlElement> inForce(XmlElement part) {
        boolean unused = part.tag().equals("autolevel") || (part.tag().equals("item") && number(part, "slot", 0) == 0);
        return unused
                ? Stream.empty()
                : Stream.concat(Stream.of(part), part.children().stream().flatMap(FightClubCharacter::inForce));
    }

    static ImportedCreature read(XmlElement character) {
        return new FightClubCharacter(character).read();
    }

    private ImportedCreature read() {
        List<XmlElement> classes = character.all("class");
        int level = Math.max(
                1, classes.stream().mapToInt(it -> number(it, "level", 1)).sum());
        int proficiency = 2 + (level - 1) / 4;
        creature.line("Level", Integer.toString(level));
        creature.mainClass(classes.stream(), it -> it.text("name"), it -> number(it, "level", 1));
        creature.line("Hit Points", character.text("hpmax"));
        scores();
        for (XmlElement race : character.all("race")) {
            int size = number(race, "size", Size.MEDIUM.ordinal());
            creature.line(
                    "Type",
                    size >= 0 && size < Size.values().length ? Names.title(Size.values()[size]) + " humanoid" : "");
            creature.line("Speed", number(race, "speed", 30) + " ft.");
        }
        creature.line("Armor Class", Integer.toString(armorClass()));
        List<Integer> first =
                classes.isEmpty() ? List.of() : proficiencies(classes.get(0).children());
        creature.line(
                "Saving Throws",
                Stream.of(Ability.values())
                        .filter(it -> first.contains(it.ordinal()))
                        .map(it -> it.fullName() + " " + total(it, proficiency))
                        .collect(Collectors.joining(", ")));
        List<Integer> all = proficiencies(inForce);
        creature.line(
                "Skills",
                SKILLS.stream()
                        .filter(it -> all.contains(FIRST_SKILL + SKILLS.indexOf(it)))
                        .map(it -> Names.title(it) + " " + total(it.ability(), proficiency))
                        .collect(Collectors.joining(", ")));
        for (XmlElement feat : feats("darkvision")) {
            Matcher range = FEET.matcher(feat.joined("text", " "));
            if (range.find()) {
                creature.line("Senses", "darkvision " + range.group(1) + " ft.");
            } else {
                creature.doubt("Senses", "It has darkvision, but the file doesn't say how far.");
            }
        }
        creature.doubt(
                "",
                "Fight Club stores few totals. Check the AC, saves, skills and speed for what features and magic items add, and add any resistances.");
        return creature.imported(
                character.shown(List.of("autolevel", "spell", "container", "text", "expanded", "note", "imagedata")));
    }

    private void scores() {
        String[] base = character.text("abilities").split(",", -1);
        for (Ability ability : Ability.values()) {
            String written = ability.ordinal() < base.length ? base[ability.ordinal()].strip() : "";
            int bonus = parts("mod").stream()
                    .filter(it ->
                            number(it, "category", 0) == SCORE_MODIFIER && number(it, "type", 0) == ability.ordinal())
                    .mapToInt(it -> number(it, "value", 0))
                    .sum();
            creature.score(
                    ability,
                    written.matches("\\d\\d?") ? Integer.toString(Integer.parseInt(written) + bonus) : written);
        }
    }

    private int armorClass() {
        int dexterity = creature.modifier(Ability.DEX);
        int shield = parts("item").stream()
                .filter(it -> number(it, "type", 0) == SHIELD)
                .mapToInt(it -> number(it, "ac", 0))
                .max()
                .orElse(0);
        for (XmlElement armor : parts("item")) {
            if (number(armor, "slot", 0) == ARMOR_SLOT
                    && number(armor, "type", 0) != SHIELD
                    && number(armor, "ac", 0) > 0) {
                String detail = armor.text("detail").toLowerCase(Locale.ROOT);
                int type = number(armor, "type", 0);
                boolean heavy = detail.contains("heavy") || type == 3;
                boolean medium = detail.contains("medium") || type == 2;
                return number(armor, "ac", 0) + (heavy ? 0 : medium ? Math.min(2, dexterity) : dexterity) + shield;
            }
        }
        int unarmored = 0;
        if (!feats("unarmored defense").isEmpty()) {
            unarmored = Math.max(
                    hasClass("barbarian") ? creature.modifier(Ability.CON) : 0,
                    hasClass("monk") && shield == 0 ? creature.modifier(Ability.WIS) : 0);
        }
        return 10 + dexterity + unarmored + shield;
    }

    private String total(Ability ability, int proficiency) {
        return PrintedCreature.signed(Integer.toString(creature.modifier(ability) + proficiency));
    }

    private boolean hasClass(String name) {
        return character.all("class").stream().anyMatch(it -> named(it, name));
    }

    private List<XmlElement> feats(String name) {
        return parts("feat").stream().filter(it -> named(it, name)).toList();
    }

    private static boolean named(XmlElement part, String name) {
        return part.text("name").toLowerCase(Locale.ROOT).contains(name);
    }

    private List<XmlElement> parts(String tag) {
        return inForce.stream().filter(it -> it.tag().equals(tag)).toList();
    }

    private static List<Integer> proficiencies(List<XmlElement> parts) {
        return parts.stream()
                .filter(it -> it.tag().equals("proficiency") && it.text().matches("\\d{1,3}"))
                .map(it -> Integer.valueOf(it.text()))
                .toList();
    }

    private static int number(XmlElement part, String tag, int ifLeftOut) {
        String text = part.text(tag);
        if (!text.isEmpty() && !text.matches("[+-]?\\d{1,6}")) {
            throw new IllegalArgumentException("the <" + tag + "> of its <" + part.tag() + "> is not a whole number");
        }
        return text.isEmpty() ? ifLeftOut : Integer.parseInt(text);
    }
}
