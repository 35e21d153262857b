package flashover.storage.creatures;

import static flashover.storage.creatures.FiveToolsText.each;
import static flashover.storage.creatures.FiveToolsText.entries;
import static flashover.storage.creatures.FiveToolsText.joined;

import com.fasterxml.jackson.databind.JsonNode;
import flashover.common.Names;
import flashover.importers.ImportedCreature;
import flashover.rules.Ability;
import flashover.rules.Feature.Section;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A 5etools bestiary: a homebrew file, a downloaded list, or one creature. */
public final class FiveTools {
    private static final Map<String, String> ALIGNMENTS = Map.of(
            "L",
            "lawful",
            "N",
            "neutral",
            "C",
            "chaotic",
            "G",
            "good",
            "E",
            "evil",
            "U",
            "unaligned",
            "A",
            "any alignment");

    private FiveTools() {}

    public static boolean recognises(JsonNode root) {
        return monsters(root).stream()
                .anyMatch(it -> (it.has("str")
                                && (it.has("source")
                                        || root.has("monster")
                                        || it.path("hp").has("average")))
                        || (it.has("_copy") && (root.has("monster") || it.has("source"))));
    }

    private static List<JsonNode> monsters(JsonNode root) {
        return each(root.has("monster") ? root.path("monster") : root);
    }

    public static List<ImportedCreature> read(JsonNode root, Rules rules, DoubleConsumer progress) {
        List<JsonNode> monsters = monsters(root);
        Batch.requireWithinLimit(monsters.size());
        FiveToolsCopies copies = new FiveToolsCopies(monsters, rules);
        Batch batch = new Batch();
        for (int i = 0; i < monsters.size(); i++) {
            JsonNode written = monsters.get(i);
            String name = entries(written.path("name"));
            batch.add(name, () -> {
                PrintedCreature creature = new PrintedCreature(name, false);
                JsonNode whole = copies.whole(written, sentence -> creature.doubt("", sentence));
                numbers(creature, whole);
                features(creature, whole);
                return creature.imported(written.toPrettyString());
            });
            progress.accept((i + 1.0) / monsters.size());
        }
        return batch.creatures("it is a 5etools file with no monsters");
    }

    private static void numbers(PrintedCreature creature, JsonNode monster) {
        creature.line("Type", type(monster));
        creature.line("Armor Class", joined(monster.path("ac"), ", ", FiveTools::armorClass));
        JsonNode hp = monster.path("hp");
        creature.line(
                "Hit Points",
                hp.has("average")
                        ? phrase(entries(hp.path("average")), bracketed(entries(hp.path("formula"))))
                        : field(hp, "special"));
        creature.line("Speed", speed(monster.path("speed")));
        for (Ability ability : Ability.values()) {
            creature.score(ability, field(monster.path(Names.id(ability)), "special"));
        }
        creature.line("Saving Throws", bonuses(monster.path("save")));
        creature.line("Skills", bonuses(monster.path("skill")));
        creature.line("Damage Vulnerabilities", defences(monster, "vulnerable"));
        creature.line("Damage Resistances", defences(monster, "resist"));
        creature.line("Damage Immunities", defences(monster, "immune"));
        creature.line("Condition Immunities", defences(monster, "conditionImmune"));
        creature.line("Senses", joined(monster.path("senses"), ", ", FiveToolsText::entries));
        creature.line("Passive Perception", entries(monster.path("passive")));
        creature.line("Languages", joined(monster.path("languages"), ", ", FiveToolsText::entries));
        creature.line(
                "Gear",
                joined(monster.path("gear"), ", ", it -> field(it, "item").replaceFirst("\\|.*", "")));
        JsonNode rating = monster.path("cr");
        creature.line(
                "Challenge",
                phrase(field(rating, "cr"), rating.has("xp") ? bracketed(entries(rating.path("xp")) + " XP") : ""));
        if (monster.has(FiveToolsCopies.NEEDS_NO_AIR)) {
            creature.needsNoAir(monster.path(FiveToolsCopies.NEEDS_NO_AIR).asBoolean());
        }
        JsonNode initiative = monster.path("initiative");
        if (initiative.isNumber() || initiative.has("initiative")) {
            creature.initiative(initiative.path("initiative").asInt(initiative.asInt()));
        } else if (initiative.has("proficiency")) {
            int proficiency = 2 + Math.max(0, rating.path("cr").asInt(rating.asInt()) - 1) / 4;
            creature.initiative(creature.modifier(Ability.DEX)
                    + initiative.path("proficiency").asInt() * proficiency);
        }
    }

    private static void features(PrintedCreature creature, JsonNode monster) {
        for (Section section : Section.values()) {
            String key = key(section);
            each(monster.path(key)).forEach(it -> creature.feature(section, entries(it.path("name")), text(it)));
            each(monster.path("spellcasting")).stream()
                    .filter(it -> it.path("displayAs")
                            .asText("trait")
                            .replace("mythic", "legendary")
                            .equals(key))
                    .forEach(it -> creature.feature(
                            section,
                            it.has("name") ? entries(it.path("name")) : "Spellcasting",
                            FiveToolsText.spellcasting(it)));
        }
        each(monster.path("mythic")).forEach(it -> creature.mythicAction(entries(it.path("name")), text(it)));
        if (monster.path("legendaryActions").isInt()) {
            creature.legendaryUses(monster.path("legendaryActions").intValue());
        }
        if (monster.hasNonNull("legendaryGroup")) {
            creature.doubt("", "Its lair actions and regional effects are kept apart by 5etools, and were left out.");
        }
    }

    static String key(Section section) {
        return section == Section.BONUS_ACTION ? "bonus" : Names.id(section);
    }

    private static String text(JsonNode feature) {
        return field(feature, feature.has("entry") ? "entry" : "entries");
    }

    private static String type(JsonNode monster) {
        String size = joined(monster.path("size"), " or ", it -> PrintedCreature.size(it.asText()));
        JsonNode type = monster.path("type");
        String kind = type.path("type").has("choose")
                ? joined(type.path("type").path("choose"), " or ", JsonNode::asText)
                : field(type, "type");
        if (type.has("swarmSize")) {
            kind = "swarm of " + PrintedCreature.size(type.path("swarmSize").asText()) + " " + kind
                    + (kind.equals("undead") ? "" : "s");
        }
        String tags = joined(type.path("tags"), ", ", it -> phrase(entries(it.path("prefix")), field(it, "tag")));
        String alignment = alignment(monster.path("alignment"));
        return phrase(size, kind, bracketed(tags))
                + (alignment.isEmpty() ? "" : ", " + phrase(entries(monster.path("alignmentPrefix")), alignment));
    }

    private static String alignment(JsonNode letters) {
        if (letters.path(0).isObject()) {
            return joined(
                    letters,
                    " or ",
                    it -> it.has("special") ? entries(it.path("special")) : alignment(it.path("alignment")));
        }
        // Longer lists stand for such as "any non-good alignment".
        return letters.size() > 2
                ? "any of several alignments"
                : joined(letters, " ", it -> ALIGNMENTS.getOrDefault(it.asText(), it.asText()));
    }

    private static String armorClass(JsonNode ac) {
        return phrase(
                field(ac, ac.has("special") ? "special" : "ac"),
                bracketed(joined(ac.path("from"), ", ", FiveToolsText::entries)),
                entries(ac.path("condition")));
    }

    private static String speed(JsonNode speeds) {
        if (!speeds.isObject()) {
            return speeds.isNumber() ? speeds.asText() + " ft." : entries(speeds);
        }
        List<String> parts = new ArrayList<>();
        for (String mode : List.of("walk", "burrow", "climb", "fly", "swim")) {
            JsonNode speed = speeds.path(mode);
            String feet = field(speed.asText().equals("true") ? speeds.path("walk") : speed, "number");
            String condition = entries(speed.path("condition"));
            boolean hover = mode.equals("fly") && speeds.path("canHover").asBoolean() && !condition.contains("hover");
            if (!feet.isEmpty() && !speed.asText().equals("false")) {
                parts.add(phrase(mode.equals("walk") ? "" : mode, feet, "ft.", hover ? "(hover)" : "", condition));
            } else if (mode.equals("walk") && !speeds.isEmpty()) {
                parts.add("0 ft.");
            }
        }
        String others = speeds.path("alternate")
                .propertyStream()
                .map(mode -> joined(
                        mode.getValue(),
                        ", ",
                        it -> phrase(
                                mode.getKey(),
                                field(it, "number"),
                                "ft.",
                                entries(it.path("condition")).replaceAll("[()]", ""))))
                .collect(Collectors.joining(", "));
        JsonNode choice = speeds.path("choose");
        String chosen = choice.isObject()
                ? phrase(joined(choice.path("from"), " or ", JsonNode::asText), entries(choice.path("amount")), "ft.")
                : "";
        return phrase(String.join(", ", parts), bracketed(phrase(others, chosen)));
    }

    private static String bonuses(JsonNode totals) {
        return totals.isTextual()
                ? entries(totals)
                : totals.propertyStream()
                        .filter(it -> it.getValue().isValueNode())
                        .map(it -> it.getKey() + " " + PrintedCreature.signed(entries(it.getValue())))
                        .collect(Collectors.joining(", "));
    }

    /** "necrotic; bludgeoning, piercing, slashing from nonmagical attacks". */
    private static String defences(JsonNode holder, String key) {
        JsonNode list = holder.path(key);
        // Types that share a condition are printed as one item, so that none of them is read without it.
        String condition = entries(holder.path("preNote")) + entries(holder.path("note"));
        boolean shared = !holder.has("name") && !condition.isEmpty() && !condition.contains("nonmagic");
        String plain = joined(list, shared ? " and " : ", ", it -> it.isObject() ? "" : entries(it));
        String conditional = joined(
                list,
                "; ",
                it -> phrase(
                        entries(it.path("preNote")),
                        entries(it.path("special")),
                        defences(it, key),
                        entries(it.path("note"))));
        return plain.isEmpty() || conditional.isEmpty() ? plain + conditional : plain + "; " + conditional;
    }

    /** Many values are either bare, or a field of an object that says more. */
    private static String field(JsonNode value, String name) {
        return entries(value.isObject() ? value.path(name) : value);
    }

    private static String bracketed(String text) {
        return text.isEmpty() ? "" : "(" + text + ")";
    }

    private static String phrase(String... words) {
        return Stream.of(words).filter(it -> !it.isEmpty()).collect(Collectors.joining(" "));
    }
}
