package flashover.storage.creatures;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Edition;
import flashover.rules.Feature.Section;
import flashover.rules.Monster;
import flashover.rules.MonsterEntry;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.WeaponDefence;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills in a 5etools creature that is a {@code _copy} of another, in its own file or in the SRD. */
final class FiveToolsCopies {
    /** A field of our own, which an SRD monster passes to its copies. */
    static final String NEEDS_NO_AIR = "needsNoAir";

    private static final int LONGEST_CHAIN = 10;
    private static final Map<String, Edition> SRD_BOOKS = Map.of("mm", Edition.E2014, "xmm", Edition.E2024);

    private final Map<String, JsonNode> inFile = new HashMap<>();
    private final Rules rules;

    /** In characters copied or searched, since a small file could copy one huge base thousands of times. */
    private long workLeft = 200_000_000;

    FiveToolsCopies(List<JsonNode> monsters, Rules rules) {
        monsters.forEach(it -> inFile.putIfAbsent(key(it), it));
        this.rules = rules;
    }

    private static String key(JsonNode monster) {
        return (monster.path("name").asText() + "|" + monster.path("source").asText()).toLowerCase(Locale.ROOT);
    }

    /** Throws IllegalArgumentException if its base can't be found. */
    JsonNode whole(JsonNode monster, Consumer<String> doubts) {
        return whole(monster, doubts, 0);
    }

    private JsonNode whole(JsonNode monster, Consumer<String> doubts, int depth) {
        JsonNode copy = monster.path("_copy");
        if (!copy.isObject()) {
            return monster;
        }
        if (depth == LONGEST_CHAIN) {
            throw new IllegalArgumentException(
                    "it is a copy of itself, or the last of more than " + LONGEST_CHAIN + " copies of copies");
        }
        if (workLeft < 0) {
            throw new IllegalArgumentException("the file's copies are too large to work out");
        }
        JsonNode written = key(copy).equals(key(monster)) ? null : inFile.get(key(copy));
        JsonNode base = written == null ? fromSrd(copy) : whole(written, doubts, depth + 1);
        ObjectNode merged = JsonNodeFactory.instance.objectNode();
        Stream.of(base, monster).forEach(it -> it.forEachEntry((field, value) -> merged.set(field, value.deepCopy())));
        workLeft -= merged.toString().length();
        FiveToolsMods mods = new FiveToolsMods(merged, doubts);
        try {
            mods.apply(copy.path("_mod"));
        } finally {
            workLeft -= mods.reads();
        }
        Stream.of("_trait", "_templates")
                .flatMap(it -> FiveToolsText.each(copy.path(it)).stream())
                .forEach(it -> doubts.accept("The template \"" + it.path("name").asText()
                        + "\" was not applied. Make its changes by hand."));
        return merged;
    }

    private JsonNode fromSrd(JsonNode copy) {
        String name = copy.path("name").asText();
        String book = copy.path("source").asText();
        Edition edition = SRD_BOOKS.get(book.toLowerCase(Locale.ROOT));
        return Stream.ofNullable(edition)
                .flatMap(it -> rules.in(it).bestiary().monsters().stream())
                .filter(it -> it.name().equalsIgnoreCase(name))
                .findFirst()
                .map(it -> written(it.entry()))
                .orElseThrow(() ->
                        new IllegalArgumentException("it is a copy of \"%s\" (%s), which is not in the file or the SRD"
                                .formatted(Graphemes.abbreviate(name, 60), Graphemes.abbreviate(book, 30))));
    }

    /** One of our monsters as 5etools would write it. */
    private static JsonNode written(MonsterEntry entry) {
        Sheet sheet = entry.sheet();
        Map<String, String> lines = entry.lines();
        ObjectNode monster = JsonNodeFactory.instance.objectNode();
        String[] typeAndAlignment = lines.getOrDefault("Type", "").split(", (?![^(]*\\))", 2);
        monster.put("size", Names.title(sheet.size())).put("type", sheet.type()).put(NEEDS_NO_AIR, sheet.needsNoAir());
        monster.put("alignment", typeAndAlignment.length > 1 ? typeAndAlignment[1] : "");
        monster.put(
                "ac",
                lines.getOrDefault(
                        "Armor Class", sheet.ac() == null ? "" : sheet.ac().toString()));
        monster.putObject("hp").put("average", sheet.hp()).put("formula", lines.get("Hit Dice"));
        ObjectNode speed = monster.putObject("speed").put("walk", sheet.speed()).put("canHover", sheet.hovers());
        sheet.speeds().forEach((mode, feet) -> speed.put(Names.id(mode), feet));
        Stream.of(Ability.values()).forEach(it -> monster.put(Names.id(it), sheet.score(it)));
        sheet.saves()
                .forEach((ability, bonus) -> monster.withObjectProperty("save").put(Names.id(ability), bonus));
        sheet.skills()
                .forEach((skill, bonus) -> monster.withObjectProperty("skill").put(Names.title(skill), bonus));
        sheet.resist().forEach(it -> monster.withArrayProperty("resist").add(Names.id(it)));
        sheet.vulnerable().forEach(it -> monster.withArrayProperty("vulnerable").add(Names.id(it)));
        List<String> damage = Stream.of(DamageType.values()).map(Names::id).toList();
        sheet.immune()
                .forEach(it -> monster.withArrayProperty(damage.contains(it.id()) ? "immune" : "conditionImmune")
                        .add(it.id()));
        sheet.weaponDefences()
                .forEach(it -> monster.withArrayProperty(it.immune() ? "immune" : "resist")
                        .addObject()
                        .put("special", printed(it)));
        Map.of("Resistances", "resist", "Vulnerabilities", "vulnerable").forEach((heading, field) -> {
            if (lines.containsKey(heading)) {
                monster.withArrayProperty(field).addObject().put("special", lines.get(heading));
            }
        });
        ArrayNode senses = monster.putArray("senses");
        sense(senses, "blindsight", sheet.blindsight());
        sense(senses, "darkvision", sheet.darkvision());
        sense(senses, "tremorsense", sheet.tremorsense());
        sense(senses, "truesight", sheet.truesight());
        monster.put("passive", lines.get("Passive Perception")).put("languages", lines.get("Languages"));
        monster.put("cr", Monster.rating(entry.challenge()))
                .put("initiative", sheet.initiativeBonus())
                .put("legendaryActions", entry.legendaryUses());
        for (Section section : Section.values()) {
            for (MonsterEntry.Printed printed : entry.in(section)) {
                boolean spells = printed.name().contains("Spellcasting");
                monster.withArrayProperty(spells ? "spellcasting" : FiveTools.key(section))
                        .addObject()
                        .put("name", printed.name())
                        .put("displayAs", FiveTools.key(section))
                        .put(spells ? "headerEntries" : "entries", printed.text());
            }
        }
        return monster;
    }

    private static void sense(ArrayNode senses, String name, @Nullable Integer feet) {
        if (feet != null) {
            senses.add(name + " " + feet + " ft.");
        }
    }

    private static String printed(WeaponDefence defence) {
        return defence.types().stream().map(Names::id).collect(Collectors.joining(", "))
                + " from attacks that aren't "
                + defence.unless().stream().map(Names::id).collect(Collectors.joining(" or "));
    }
}
