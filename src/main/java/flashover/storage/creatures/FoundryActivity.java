package flashover.storage.creatures;

import com.fasterxml.jackson.databind.JsonNode;
import flashover.dice.Dice;
import flashover.grid.Square;
import flashover.rules.Ability;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The numbers of an item's attack, save or damage, as printed text. From dnd5e 4.0 they are in an {@code activity}; before, in the item's own {@code data}. */
record FoundryActivity(FoundryValues values, JsonNode data, JsonNode activity) {
    boolean attacks() {
        return activity.path("type").asText().equals("attack")
                || data.path("actionType").asText().matches("[mr][ws]ak");
    }

    boolean forcesASave() {
        return !saveAbility().isEmpty();
    }

    /** "Melee Attack Roll: +5, reach 5 ft". */
    String attackLine(int bonus) {
        JsonNode range = activity.path("range").path("value").asInt() > 0 ? activity.path("range") : data.path("range");
        int feet = range.path("value").asInt();
        int longest = range.path("long").asInt();
        boolean both = !ranged()
                && feet > 0
                && (has("thr") || range.path("reach").asInt() > 0)
                && feet > range.path("reach").asInt(Square.FEET);
        String reach = "reach " + (both || feet == 0 ? range.path("reach").asInt(has("rch") ? 10 : Square.FEET) : feet)
                + " ft";
        String shot = "range " + feet + (longest > feet ? "/" + longest : "") + " ft";
        return "%s Attack Roll: %+d, %s"
                .formatted(
                        both ? "Melee or Ranged" : ranged() ? "Ranged" : "Melee",
                        bonus,
                        both ? reach + ". or " + shot : ranged() ? shot : reach);
    }

    int attackBonus() {
        JsonNode attack = activity.has("attack") ? activity.path("attack") : data.path("attack");
        int extra = values.number(attack.has("bonus") ? attack.path("bonus") : data.path("attackBonus"));
        boolean untrained = data.path("proficient").asText().matches("0|false");
        return attack.path("flat").asBoolean()
                ? extra
                : extra
                        + modifier()
                        + (untrained ? 0 : values.proficiency())
                        + data.path("magicalBonus").asInt();
    }

    /** "7 (1d8 + 3) Piercing damage plus 3 (1d6) Fire", or empty. */
    String damage() {
        values.name("@mod", modifier());
        List<String> parts = new ArrayList<>();
        JsonNode base = data.path("damage").path("base");
        if (attacks()
                && activity.path("damage").path("includeBase").asBoolean(true)
                && !formula(base).isEmpty()) {
            boolean naturalSpell = kind().equals("natural")
                    && FoundryValues.at(activity, "attack.type.classification")
                            .asText()
                            .equals("spell");
            boolean addsAbility = !naturalSpell
                    && formula(base).contains("d")
                    && !formula(base).contains("@mod");
            parts.add(printed(
                    formula(base) + (addsAbility ? "+@mod" : "") + "+"
                            + data.path("magicalBonus").asInt(),
                    base.path("types").path(0).asText()));
        }
        for (JsonNode part :
                (activity.isMissingNode() ? data : activity).path("damage").path("parts")) {
            parts.add(
                    part.isArray()
                            ? printed(part.path(0).asText(), part.path(1).asText())
                            : printed(formula(part), part.path("types").path(0).asText()));
        }
        return String.join(" damage plus ", parts);
    }

    /** "17 (5d6) Fire". */
    String printed(String formula, String type) {
        String dice = values.dice(formula);
        return (dice.contains("d") ? (int) Dice.parse(dice).average() + " (" + dice + ") " : dice + " ")
                + StringUtils.capitalize(type);
    }

    String saveAbility() {
        JsonNode ability = save().path("ability");
        return abilityName(ability.isArray() ? ability.path(0).asText("") : ability.asText(""));
    }

    /** "Dexterity" for dex, and empty for what is no ability. */
    static String abilityName(String key) {
        return Stream.of(Ability.values())
                .filter(it -> key.equalsIgnoreCase(it.name()) || key.equalsIgnoreCase(it.fullName()))
                .map(Ability::fullName)
                .findFirst()
                .orElse("");
    }

    int dc() {
        JsonNode dc = save().path("dc");
        String calculation =
                dc.path("calculation").asText(save().path("scaling").asText(""));
        return calculation.isEmpty() || calculation.equals("flat")
                ? values.number(dc.isObject() ? dc.path("formula") : dc)
                : 8
                        + values.proficiency()
                        + values.modifier(
                                calculation.startsWith("spell")
                                        ? values.at("attributes.spellcasting").asText()
                                        : calculation);
    }

    /** The whole of a save, for an item whose description has no numbers. */
    String saveLine() {
        JsonNode template = activity.isMissingNode()
                ? data.path("target")
                : activity.path("target").path("template");
        String shape = template.path("type").asText("").replace("radius", "emanation");
        String size = template.path(activity.isMissingNode() ? "value" : "size").asText("");
        String targets = size.isEmpty() || !shape.matches("cone|line|cube|sphere|emanation")
                ? "one creature"
                : "each creature in a " + size
                        + switch (shape) {
                            case "line" ->
                                "-foot-long, " + template.path("width").asInt(Square.FEET) + "-foot-wide ";
                            case "sphere" -> "-foot-radius ";
                            default -> "-foot ";
                        }
                        + StringUtils.capitalize(shape);
        return "%s Saving Throw: DC %d, %s.".formatted(saveAbility(), dc(), targets)
                + (damage().isEmpty()
                        ? ""
                        : " Failure: " + damage() + " damage."
                                + (activity.path("damage")
                                                .path("onSave")
                                                .asText()
                                                .equals("half")
                                        ? " Success: Half damage."
                                        : ""));
    }

    private JsonNode save() {
        return (activity.isMissingNode() ? data : activity).path("save");
    }

    private int modifier() {
        String ability = activity.path("attack")
                .path("ability")
                .asText(data.path("ability").asText(""));
        if (ability.equals("spellcasting")
                || (ability.isEmpty() && data.path("actionType").asText().endsWith("sak"))) {
            return values.modifier(values.at("attributes.spellcasting").asText());
        }
        if (!ability.isEmpty()) {
            return values.modifier(ability);
        }
        return has("fin") || (kind().equals("natural") && !activity.isMissingNode())
                ? Math.max(values.modifier("str"), values.modifier("dex"))
                : values.modifier(ranged() ? "dex" : "str");
    }

    private boolean ranged() {
        String stated = FoundryValues.at(activity, "attack.type.value").asText("");
        return stated.isEmpty()
                ? data.path("actionType").asText().startsWith("r") || kind().endsWith("R")
                : stated.equals("ranged");
    }

    private String kind() {
        return data.path("type").path("value").asText(data.path("weaponType").asText(""));
    }

    private boolean has(String property) {
        JsonNode properties = data.path("properties");
        return properties.path(property).asBoolean()
                || properties.valueStream().anyMatch(it -> it.asText().equals(property));
    }

    private static String formula(JsonNode part) {
        if (part.path("custom").path("enabled").asBoolean()) {
            return part.path("custom").path("formula").asText("");
        }
        String bonus = part.path("bonus").asText("");
        return (part.path("denomination").asInt() > 0
                        ? part.path("number").asInt(1) + "d"
                                + part.path("denomination").asInt()
                        : "")
                + (bonus.isEmpty() ? "" : "+" + bonus);
    }
}
