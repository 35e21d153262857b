package flashover.storage.creatures;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import flashover.common.Graphemes;
import flashover.common.Lists;
import flashover.rules.Feature.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** One of a Foundry monster's items as a printed paragraph. Newer descriptions hold codes where the numbers would be. */
final class FoundryItem {
    private static final Pattern CODE =
            Pattern.compile("(?:\\[\\[([^\\[\\]]*+)]]|[&@]\\w++\\[([^\\[\\]]*+)])(?:\\{([^{}]*+)})?");
    private static final Pattern PRINTED_ATTACK =
            Pattern.compile("(?:Melee|Ranged)[\\w ]{1,24}:\\s*+([-+]\\d{1,2})(.{0,120}?)Hit:");
    private static final int LONGEST_DESCRIPTION = 20_000;

    private final JsonNode actor;
    private final FoundryValues values;
    private final PrintedCreature creature;
    private final JsonNode item;
    private final JsonNode data;
    private final String name;

    private FoundryItem(JsonNode actor, FoundryValues values, PrintedCreature creature, JsonNode item) {
        this.actor = actor;
        this.values = values;
        this.creature = creature;
        this.item = item;
        data = FoundryValues.system(item);
        name = item.path("name").asText("");
    }

    /** Gives the creature its traits, actions and spells, and returns the paragraphs as the file words them. */
    static List<String> addAll(JsonNode actor, FoundryValues values, PrintedCreature creature) {
        List<String> source = new ArrayList<>();
        StringBuilder printed = new StringBuilder();
        for (JsonNode each : values.items("feat", "weapon").toList()) {
            FoundryItem item = new FoundryItem(actor, values, creature, each);
            String text = item.text();
            creature.feature(item.section(), item.name + item.limit(), text);
            source.add(item.name + ". " + item.description());
            printed.append(text.contains("cast") ? text.toLowerCase(Locale.ROOT) : "");
        }
        Map<String, String> lists = values.items("spell")
                .filter(it -> printed.indexOf(it.path("name").asText().toLowerCase(Locale.ROOT)) < 0)
                .collect(groupingBy(
                        it -> spellList(values, FoundryValues.system(it)),
                        TreeMap::new,
                        mapping(it -> it.path("name").asText(), joining(", "))));
        if (!lists.isEmpty()) {
            creature.feature(
                    Section.TRAIT,
                    "Spells",
                    "It casts the following spells:\n"
                            + lists.entrySet().stream()
                                    .map(it -> it.getKey() + ": " + it.getValue())
                                    .collect(joining("\n")));
        }
        return source;
    }

    private static String spellList(FoundryValues values, JsonNode spell) {
        int level = spell.path("level").asInt();
        JsonNode slots = values.at("spells.spell" + level);
        int count = slots.path("override")
                .asInt(slots.path("max").asInt(slots.path("value").asInt()));
        int perDay = spell.path("uses").path("max").asInt();
        boolean takesSlots = !spell.path("method")
                .asText(spell.path("preparation").path("mode").asText())
                .matches("atwill|innate");
        return perDay > 0
                ? perDay + "/day each"
                : level == 0 || !takesSlots
                        ? "At will"
                        : "%d%s level (%d slots)"
                                .formatted(
                                        level, level == 1 ? "st" : level == 2 ? "nd" : level == 3 ? "rd" : "th", count);
    }

    private Section section() {
        return data.path("properties").valueStream().anyMatch(it -> it.asText().equals("trait"))
                ? Section.TRAIT
                : switch (activation().path("type").asText("")) {
                    case "action" -> Section.ACTION;
                    case "bonus" -> Section.BONUS_ACTION;
                    case "reaction" -> Section.REACTION;
                    case "legendary", "mythic" -> Section.LEGENDARY;
                    default -> activity("").attacks() ? Section.ACTION : Section.TRAIT;
                };
    }

    private JsonNode activation() {
        return data.has("activities") ? activity("").activity().path("activation") : data.path("activation");
    }

    /** What is printed in brackets after its name. */
    private String limit() {
        JsonNode uses = data.path("uses");
        JsonNode recovery = uses.path("recovery").path(0);
        String period = recovery.path("period").asText(uses.path("per").asText(""));
        int recharge = period.equals("recharge")
                ? recovery.path("formula").asInt(6)
                : data.path("recharge").path("value").asInt();
        int cost = activation().path("value").asInt(activation().path("cost").asInt());
        int perDay = name.equals("Legendary Resistance")
                ? values.at("resources.legres.max").asInt()
                : period.matches("day|lr|sr") ? uses.path("max").asInt() : 0;
        return name.contains("(")
                ? ""
                : recharge > 0
                        ? " (Recharge " + recharge + (recharge < 6 ? "-6)" : ")")
                        : perDay > 0
                                ? " (" + perDay + "/Day)"
                                : section() == Section.LEGENDARY && cost > 1 ? " (Costs " + cost + " Actions)" : "";
    }

    /** The one with this id, or else the first that attacks or forces a save, or else the first. */
    private FoundryActivity activity(String id) {
        List<FoundryActivity> all = data.path("activities")
                .valueStream()
                .map(it -> new FoundryActivity(values, data, it))
                .toList();
        return Stream.of(
                        Lists.minus(
                                all, it -> !it.activity().path("_id").asText().equals(id)),
                        Lists.minus(all, it -> !it.attacks()),
                        Lists.minus(all, it -> !it.forcesASave()),
                        all)
                .flatMap(List::stream)
                .findFirst()
                .orElse(new FoundryActivity(values, data, MissingNode.getInstance()));
    }

    /** Older monsters keep the printed text in a secret section, followed by a line for the players. */
    private String description() {
        String html = StringUtils.left(data.path("description").path("value").asText(""), LONGEST_DESCRIPTION);
        String secret = html.startsWith("<section") ? StringUtils.substringBefore(html, "</section>") : html;
        return StringEscapeUtils.unescapeHtml4(
                        secret.replaceAll("</p>|<br ?/?>|</li>", "\n").replaceAll("<[^<>]*+>", ""))
                .replaceAll("\\h+", " ")
                .replaceAll(" ?\n\\s*+", "\n")
                .strip();
    }

    private String text() {
        String text = CODE.matcher(description()).replaceAll(code -> Matcher.quoteReplacement(decoded(code)));
        FoundryActivity main = activity("");
        Matcher printed = PRINTED_ATTACK.matcher(text);
        if (main.attacks() && printed.find()) {
            int bonus = Integer.parseInt(printed.group(1));
            if (bonus != main.attackBonus()) {
                creature.doubt(
                        name,
                        "Its text says %+d to hit, which is used. Foundry would roll %+d."
                                .formatted(bonus, main.attackBonus()));
            }
            return printed.group(2).matches(".*(?:reach|range).*")
                    ? text
                    : main.attackLine(bonus) + ". Hit:" + text.substring(printed.end());
        }
        // Beside a built line, a description with no number in it only says what the weapon looks like.
        if (main.attacks()) {
            return main.attackLine(main.attackBonus()) + "."
                    + (main.damage().isEmpty() ? "" : " Hit: " + main.damage() + " damage.")
                    + (StringUtils.getDigits(text).isEmpty() ? "" : " " + text);
        }
        return main.forcesASave() && !text.contains("DC") ? main.saveLine() + " " + text : text;
    }

    private String decoded(MatchResult code) {
        String label = code.group(3);
        if (code.group(1) == null) {
            return label != null
                    ? label
                    : StringUtils.substringBefore(code.group(2), ' ').replaceFirst(".*[=.]", "");
        }
        List<String> words = List.of(code.group(1).strip().split("\\s+", 30));
        List<String> given = words.stream()
                .skip(1)
                .filter(it -> !it.matches(
                        "average.*|extended|format=.*|activity=.*|long|short|lowercase|capitalize|uppercase"))
                .map(it -> it.replaceFirst("^\\w+=", ""))
                .toList();
        FoundryActivity activity = activity(words.stream()
                .filter(it -> it.startsWith("activity="))
                .map(it -> it.substring("activity=".length()))
                .findFirst()
                .orElse(""));
        if (words.get(0).equals("lookup")) {
            return lookUp(given.isEmpty() ? "" : given.get(0), activity, label);
        }
        String number = given.stream()
                .filter(it -> it.matches("\\d+|@.*"))
                .map(it -> it.endsWith(".dc")
                        ? String.valueOf(
                                8 + values.proficiency() + values.modifier(it.replaceAll("@abilities.|.dc", "")))
                        : it)
                .findFirst()
                .orElse(String.valueOf(activity.dc()));
        String ability = given.stream()
                .map(FoundryActivity::abilityName)
                .filter(it -> !it.isEmpty())
                .findFirst()
                .orElse(activity.saveAbility());
        return label != null
                ? label
                : switch (words.get(0)) {
                    case "/attack" -> activity.attackLine(activity.attackBonus());
                    case "/damage", "/heal", "/healing" -> {
                        List<String> types = Lists.minus(given, it -> !it.matches("[a-zA-Z]+"));
                        String formula = String.join("", Lists.minus(given, types::contains));
                        String amount = formula.isEmpty()
                                ? activity.damage()
                                : activity.printed(formula, types.isEmpty() ? "" : types.get(0));
                        yield words.contains("extended") ? "Hit: " + amount + " damage" : amount.strip();
                    }
                    case "/save" ->
                        "DC " + number + " " + ability + (words.contains("format=long") ? " saving throw" : "");
                    case "/item" ->
                        actor.path("items")
                                .valueStream()
                                .filter(it ->
                                        given.contains("." + it.path("_id").asText()))
                                .map(it -> it.path("name").asText())
                                .findFirst()
                                .orElse(String.join(" ", given));
                    default -> words.get(0).startsWith("/") ? String.join(" ", given) : code.group(1);
                };
    }

    private String lookUp(String reference, FoundryActivity activity, @Nullable String label) {
        String path = reference.replaceFirst("^@", "");
        String found = switch (path) {
            case "name" -> actor.path("name").asText().toLowerCase(Locale.ROOT);
            case "save.dc.value" -> String.valueOf(activity.dc());
            case "attributes.spell.dc", "attributes.spelldc" -> String.valueOf(8 + spellAttack());
            case "attributes.spell.attack" -> String.valueOf(spellAttack());
            case "attributes.spell.abilityLabel" ->
                FoundryActivity.abilityName(values.at("attributes.spellcasting").asText());
            default ->
                Stream.of(
                                FoundryValues.at(activity.activity(), path),
                                FoundryValues.at(data, path.replaceFirst("^item\\.", "")),
                                FoundryValues.at(item, path),
                                values.at(path))
                        .map(it -> it.asText(""))
                        .filter(it -> !it.isEmpty())
                        .findFirst()
                        .orElse(requireNonNullElse(label, ""));
        };
        if (found.isEmpty()) {
            creature.doubt(
                    name,
                    "The file has no value for " + Graphemes.abbreviate(reference, 60)
                            + ", so its text shows a question mark there.");
        }
        return found.isEmpty() ? "?" : found;
    }

    private int spellAttack() {
        return values.proficiency()
                + values.modifier(values.at("attributes.spellcasting").asText());
    }
}
