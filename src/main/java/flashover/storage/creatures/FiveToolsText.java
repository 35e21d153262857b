package flashover.storage.creatures;

import com.fasterxml.jackson.databind.JsonNode;
import flashover.rules.Ability;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints the tags, entries and spell lists of 5etools as a book would. */
final class FiveToolsText {
    private static final Pattern INNERMOST_TAG = Pattern.compile("\\{@(\\w++)\\s*+([^{}]*+)}");
    private static final Pattern SPACES = Pattern.compile(" {2,}");
    private static final int DEEPEST_TAG = 10;

    private FiveToolsText() {}

    static String plain(String tagged) {
        String text = tagged;
        for (int depth = 0; depth < DEEPEST_TAG && text.contains("{@"); depth++) {
            text = INNERMOST_TAG
                    .matcher(text)
                    .replaceAll(tag -> Matcher.quoteReplacement(
                            tag(tag.group(1), tag.group(2).split("\\|", -1))));
        }
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    private static String tag(String name, String[] parts) {
        String text = parts[0].strip();
        return switch (name) {
            case "atk" ->
                range(text) + (text.contains("w") ? " Weapon" : text.contains("s") ? " Spell" : "") + " Attack:";
            case "atkr" -> range(text) + " Attack Roll:";
            case "hit", "d20", "initiative" -> PrintedCreature.signed(text);
            case "skillCheck", "savingThrow" -> PrintedCreature.signed(text.substring(text.lastIndexOf(' ') + 1));
            case "h" -> "Hit: ";
            case "m" -> "Miss: ";
            case "hom" -> "Hit or Miss: ";
            case "dc" -> "DC " + shown(parts, 1);
            case "recharge" -> text.isEmpty() || text.equals("6") ? "(Recharge 6)" : "(Recharge " + text + "-6)";
            case "actSave" ->
                Stream.of(Ability.values())
                                .filter(it -> it.name().equalsIgnoreCase(text))
                                .map(Ability::fullName)
                                .findFirst()
                                .orElse(text)
                        + " Saving Throw:";
            case "actSaveFail" ->
                switch (text) {
                    case "1" -> "First Failure:";
                    case "2" -> "Second Failure:";
                    case "3" -> "Third Failure:";
                    default -> "Failure:";
                };
            case "actSaveFailBy" -> "Failure by " + text + " or More:";
            case "actSaveSuccess" -> "Success:";
            case "actSaveSuccessOrFail" -> "Failure or Success:";
            case "actTrigger" -> "Trigger:";
            case "actResponse" -> text.equals("d") ? "Response: " : "Response:";
            case "hitYourSpellAttack" -> text.isEmpty() ? "your spell attack modifier" : text;
            case "dcYourSpellcasting" -> text.isEmpty() ? "your spell save DC" : text;
            case "chance" -> parts.length > 1 && !parts[1].isBlank() ? parts[1] : text + " percent";
            case "damage", "dice", "autodice" -> shown(parts, 1);
            case "deity", "card" -> shown(parts, 3);
            case "quickref" -> shown(parts, 4);
            case "filter",
                    "link",
                    "book",
                    "adventure",
                    "area",
                    "5etools",
                    "footnote",
                    "color",
                    "highlight",
                    "help",
                    "classFeature",
                    "subclassFeature" -> text;
            default -> shown(parts, 2);
        };
    }

    private static String range(String letters) {
        return !letters.contains("r") ? "Melee" : letters.contains("m") ? "Melee or Ranged" : "Ranged";
    }

    private static String shown(String[] parts, int index) {
        return index < parts.length && !parts[index].isBlank() ? parts[index] : parts[0];
    }

    /** A paragraph, an item of a list or a row of a table is a line. */
    static String entries(JsonNode entry) {
        if (entry.isArray()) {
            return joined(entry, "\n", FiveToolsText::entries);
        }
        if (!entry.isObject()) {
            return plain(entry.asText(""));
        }
        String body = lines(Stream.concat(
                Stream.of("caption", "entry", "entries", "items", "text").map(it -> entries(entry.path(it))),
                entry.path("rows")
                        .valueStream()
                        .map(row -> joined(row.has("row") ? row.path("row") : row, ": ", FiveToolsText::entries))));
        String name = plain(entry.path("name").asText(""));
        return name.isEmpty() ? body : name + (".:!?".indexOf(name.charAt(name.length() - 1)) < 0 ? ". " : " ") + body;
    }

    /** A list that is {@code hidden} is one whose spells the heading already names. */
    static String spellcasting(JsonNode casting) {
        List<String> hidden =
                casting.path("hidden").valueStream().map(JsonNode::asText).toList();
        Function<String, JsonNode> shown = field -> casting.path(hidden.contains(field) ? "" : field);
        List<String> lines = new ArrayList<>(List.of(
                entries(casting.path("headerEntries")),
                spells("Constant", shown.apply("constant")),
                spells("At will", shown.apply("will"))));
        for (String period : List.of(
                "rest/rest",
                "restLong/long rest",
                "daily/day",
                "weekly/week",
                "monthly/month",
                "yearly/year",
                "charges/ charges")) {
            int slash = period.indexOf('/');
            shown.apply(period.substring(0, slash))
                    .propertyStream()
                    .sorted((one, other) -> other.getKey().compareTo(one.getKey()))
                    .forEach(uses -> lines.add(spells(
                            uses.getKey().replace("e", "")
                                    + period.substring(slash).replace("/ ", " ")
                                    + (uses.getKey().endsWith("e") ? " each" : ""),
                            uses.getValue())));
        }
        shown.apply("recharge").forEachEntry((roll, list) -> lines.add(spells("Recharge " + roll, list)));
        lines.add(spells("Rituals", shown.apply("ritual")));
        for (int level = 0; level <= 9; level++) {
            JsonNode known = shown.apply("spells").path(Integer.toString(level));
            lines.add(spells(levelHeading(level, known.path("slots").asInt()), known.path("spells")));
        }
        lines.add(entries(casting.path("footerEntries")));
        return lines(lines.stream());
    }

    private static String levelHeading(int level, int slots) {
        String ordinal =
                level + (level > 3 ? "th" : List.of("", "st", "nd", "rd").get(level));
        return level == 0
                ? "Cantrips (at will)"
                : ordinal + " level" + (slots == 0 ? "" : " (" + slots + (slots == 1 ? " slot)" : " slots)"));
    }

    private static String spells(String heading, JsonNode list) {
        String names = joined(list, ", ", spell -> spell.path("hidden").asBoolean() ? "" : entries(spell));
        return names.isEmpty() ? "" : heading + ": " + names;
    }

    /** Wherever a list is expected, one value may stand for it. */
    static List<JsonNode> each(JsonNode value) {
        return value.isArray()
                ? value.valueStream().toList()
                : value.isMissingNode() || value.isNull() ? List.of() : List.of(value);
    }

    static String joined(JsonNode list, String between, Function<JsonNode, String> text) {
        return each(list).stream().map(text).filter(it -> !it.isEmpty()).collect(Collectors.joining(between));
    }

    private static String lines(Stream<String> lines) {
        return lines.filter(it -> !it.isEmpty()).collect(Collectors.joining("\n"));
    }
}
