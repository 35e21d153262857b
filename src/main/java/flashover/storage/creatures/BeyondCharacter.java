package flashover.storage.creatures;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import flashover.common.Graphemes;
import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.importers.ImportedCreature;
import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Modifier;
import flashover.rules.Skill;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A D&D Beyond character, with its numbers worked out as its sheet would. */
public final class BeyondCharacter {
    private static final int USUAL_MAXIMUM = 20;

    // The file's own numbers for kinds of armour, and for values that the player has typed.
    private static final int LIGHT = 1;
    private static final int MEDIUM = 2;
    private static final int HEAVY = 3;
    private static final int SHIELD = 4;
    private static final Set<Integer> TYPED_AC = Set.of(1);
    private static final Set<Integer> TYPED_AC_BONUS = Set.of(2, 3);
    private static final Set<Integer> TYPED_SAVE = Set.of(38);
    private static final Set<Integer> TYPED_SAVE_BONUS = Set.of(39, 40);
    private static final Set<Integer> TYPED_SAVE_PROFICIENCY = Set.of(41);
    private static final Map<Integer, String> SIZES = Map.of(2, "Tiny", 3, "Small", 4, "Medium", 5, "Large");

    /** In the order of their ids, from 1: the file's word, and the printed one. */
    private static final List<Map.Entry<String, String>> SPEEDS = List.of(
            Map.entry("walking", ""),
            Map.entry("burrowing", "burrow "),
            Map.entry("climbing", "climb "),
            Map.entry("flying", "fly "),
            Map.entry("swimming", "swim "));

    private static final List<String> SENSES = List.of("blindsight", "darkvision", "tremorsense", "truesight");

    private final JsonNode character;
    private final BeyondModifiers modifiers;
    private final PrintedCreature creature;
    private final List<String> working = new ArrayList<>();
    private final int level;
    private final int proficiency;

    private BeyondCharacter(JsonNode character) {
        this.character = character;
        modifiers = new BeyondModifiers(character);
        creature = new PrintedCreature(character.path("name").asText(""), true);
        level = character
                .path("classes")
                .valueStream()
                .mapToInt(it -> it.path("level").asInt())
                .sum();
        proficiency = 2 + Math.max(0, level - 1) / 4;
    }

    public static boolean recognises(JsonNode root) {
        return unwrapped(root).has("baseHitPoints") && unwrapped(root).has("stats");
    }

    public static List<ImportedCreature> read(JsonNode root) {
        return List.of(new BeyondCharacter(unwrapped(root)).imported());
    }

    private static JsonNode unwrapped(JsonNode root) {
        return root.path("data").has("stats")
                ? root.path("data")
                : root.path("character").has("stats") ? root.path("character") : root;
    }

    private ImportedCreature imported() {
        working.add(character.path("race").path("fullName").asText("") + " "
                + character
                        .path("classes")
                        .valueStream()
                        .map(it -> it.path("definition").path("name").asText("") + " "
                                + it.path("level").asInt())
                        .collect(joining(" / ")));
        for (Ability ability : Ability.values()) {
            creature.score(ability, score(ability));
        }
        creature.line("Type", size() + " humanoid");
        creature.line("Level", String.valueOf(level));
        creature.mainClass(
                character.path("classes").valueStream(),
                it -> it.path("definition").path("name").asText(""),
                it -> it.path("level").asInt());
        creature.line("Hit Points", String.valueOf(hitPoints()));
        creature.line("Armor Class", String.valueOf(armorClass()));
        creature.line("Speed", speeds());
        creature.line("Senses", senses());
        creature.line(
                "Saving Throws",
                Stream.of(Ability.values())
                        .map(it -> "%s %+d".formatted(it.fullName(), save(it)))
                        .collect(joining(", ")));
        creature.line(
                "Skills",
                Stream.of(Skill.values())
                        .filter(it -> skill(it) != 0)
                        .map(it -> "%s %+d".formatted(Names.title(it), creature.modifier(it.ability()) + skill(it)))
                        .collect(joining(", ")));
        creature.line("Damage Resistances", defences("resistance"));
        creature.line("Damage Immunities", defences("immunity"));
        creature.line("Damage Vulnerabilities", defences("vulnerability"));
        creature.initiative(creature.modifier(Ability.DEX) + bonus("initiative") + training("initiative"));
        if (!character.path("customDefenseAdjustments").isEmpty()) {
            creature.doubt(
                    "Resistances",
                    "The player added defences by hand, which the file gives only as codes. Add them yourself.");
        }
        spellcasting();
        creature.change(sheet -> sheet.withEvasion(hasFeature("Evasion")).withModifiers(advantages()));
        return creature.imported(String.join("\n", working));
    }

    private String score(Ability ability) {
        JsonNode override = stat("overrideStats", ability);
        JsonNode base = stat("stats", ability);
        if (override.asInt() > 0 || base.asInt() == 0) {
            return override.asText("");
        }
        int maximum = USUAL_MAXIMUM
                + modifiers
                        .of("bonus", "ability-score-maximum")
                        .filter(it -> it.path("statId").asInt(id(ability)) == id(ability))
                        .mapToInt(it -> it.path("value").asInt())
                        .sum();
        String subject = Names.id(ability.fullName()) + "-score";
        int raised = Math.max(base.asInt(), Math.min(maximum, base.asInt() + bonus(subject)));
        return String.valueOf(
                Math.max(raised + stat("bonusStats", ability).asInt(), modifiers.highest("set", subject)));
    }

    private JsonNode stat(String list, Ability ability) {
        return character
                .path(list)
                .valueStream()
                .filter(it -> it.path("id").asInt() == id(ability))
                .findFirst()
                .orElse(MissingNode.getInstance())
                .path("value");
    }

    private String size() {
        return modifiers
                .of("size")
                .map(BeyondModifiers::subject)
                .findFirst()
                .orElseGet(() -> character
                        .path("race")
                        .path("size")
                        .asText(SIZES.getOrDefault(
                                character.path("race").path("sizeId").asInt(), "Medium")));
    }

    private int hitPoints() {
        if (character.path("overrideHitPoints").asInt() > 0) {
            working.add("Hit points: typed by the player");
            return character.path("overrideHitPoints").asInt();
        }
        int base = character.path("baseHitPoints").asInt();
        int constitution = creature.modifier(Ability.CON) * level;
        int other = character.path("bonusHitPoints").asInt()
                + modifiers
                        .of("bonus", "hit-points-per-level")
                        .mapToInt(it -> it.path("value").asInt()
                                * modifiers.classOf(it).path("level").asInt(level))
                        .sum();
        working.add("Hit points: %d from dice, %+d from Constitution, %+d from features"
                .formatted(base, constitution, other));
        return base + constitution + other;
    }

    private int armorClass() {
        OptionalInt typed = typed(TYPED_AC, null).findFirst();
        if (typed.isPresent()) {
            working.add("AC: typed by the player");
            return typed.getAsInt();
        }
        int dexterity = creature.modifier(Ability.DEX);
        int inMedium = Math.min(dexterity, Math.max(2, modifiers.highest("set", "ac-max-dex-armored-modifier")));
        OptionalInt armoured = armour(LIGHT, MEDIUM, HEAVY)
                .mapToInt(it -> it.path("armorClass").asInt()
                        + switch (it.path("armorTypeId").asInt()) {
                            case LIGHT -> dexterity;
                            case MEDIUM -> inMedium;
                            default -> 0;
                        })
                .max();
        int unarmoured = 10
                + (modifiers.has("ignore", "unarmored-dex-ac-bonus") ? 0 : dexterity)
                + Math.max(
                        0,
                        modifiers
                                .of("set", "unarmored-armor-class")
                                .mapToInt(this::amount)
                                .max()
                                .orElse(0));
        int shield = armour(SHIELD)
                .mapToInt(it -> it.path("armorClass").asInt())
                .max()
                .orElse(0);
        int other = bonus("armor-class", armoured.isPresent() ? "armored-armor-class" : "unarmored-armor-class")
                + typed(TYPED_AC_BONUS, null).sum();
        working.add("AC: %d %s, %+d from a shield, %+d from items and features"
                .formatted(
                        armoured.orElse(unarmoured),
                        armoured.isPresent() ? "in armour" : "with no armour",
                        shield,
                        other));
        return armoured.orElse(unarmoured) + shield + other;
    }

    private Stream<JsonNode> armour(Integer... kinds) {
        return BeyondModifiers.equipped(character)
                .filter(it -> List.of(kinds).contains(it.path("armorTypeId").asInt()));
    }

    private int save(Ability ability) {
        String subject = Names.id(ability.fullName()) + "-saving-throws";
        // The player's own choice runs from 1 for none, through half and whole, to 4 for double.
        int trained = typed(TYPED_SAVE_PROFICIENCY, ability)
                .map(it -> it >= 4 ? 2 * proficiency : proficiency * Math.max(0, it - 1) / 2)
                .findFirst()
                .orElse(modifiers.has("proficiency", subject, "saving-throws") ? proficiency : 0);
        return typed(TYPED_SAVE, ability)
                .findFirst()
                .orElse(creature.modifier(ability)
                        + trained
                        + bonus(subject, "saving-throws")
                        + typed(TYPED_SAVE_BONUS, ability).sum());
    }

    /** What it adds beyond the ability's modifier. */
    private int skill(Skill skill) {
        return training(Names.id(skill), "ability-checks") + bonus(Names.id(skill), "ability-checks");
    }

    private int training(String... subjects) {
        return modifiers.has("expertise", subjects)
                ? 2 * proficiency
                : modifiers.has("proficiency", subjects)
                        ? proficiency
                        : modifiers.has("half-proficiency", subjects) ? proficiency / 2 : 0;
    }

    private String speeds() {
        boolean heavy = armour(HEAVY).findAny().isPresent();
        int faster = modifiers
                        .of("bonus", "speed")
                        .filter(it -> !heavy
                                || !modifiers
                                        .classOf(it)
                                        .path("definition")
                                        .path("name")
                                        .asText()
                                        .equals("Barbarian"))
                        .mapToInt(this::amount)
                        .sum()
                + (armour(LIGHT, MEDIUM, HEAVY, SHIELD).findAny().isPresent() ? 0 : bonus("unarmored-movement"));
        List<String> printed = new ArrayList<>();
        int walking = 0;
        for (int i = 0; i < SPEEDS.size(); i++) {
            String mode = SPEEDS.get(i).getKey();
            int asWalking = walking;
            int feet = character
                    .path("race")
                    .path("weightSpeeds")
                    .path("normal")
                    .path(i == 0 ? "walk" : SPEEDS.get(i).getValue().strip())
                    .asInt();
            feet = Math.max(
                    feet,
                    modifiers
                            .of("set", "innate-speed-" + mode, "speed-" + mode)
                            .mapToInt(it -> it.path("value").asInt(asWalking))
                            .max()
                            .orElse(0));
            feet = custom("customSpeeds", "movementId", i + 1)
                    .orElse(feet + (i == 0 ? faster : 0) + bonus("speed-" + mode));
            walking = i == 0 ? feet : walking;
            if (feet > 0) {
                printed.add(SPEEDS.get(i).getValue() + feet + " ft.");
            }
        }
        return String.join(", ", printed);
    }

    private String senses() {
        List<String> printed = new ArrayList<>();
        for (String sense : SENSES) {
            int feet = custom("customSenses", "senseId", SENSES.indexOf(sense) + 1)
                    .orElse(modifiers.highest("set-base", sense)
                            + modifiers
                                    .of("sense", sense)
                                    .mapToInt(this::amount)
                                    .sum());
            if (feet > 0) {
                printed.add(sense + " " + feet + " ft.");
            }
        }
        return String.join(", ", printed);
    }

    private OptionalInt custom(String list, String key, int id) {
        return character
                .path(list)
                .valueStream()
                .filter(it -> it.path(key).asInt() == id && it.path("distance").asInt(-1) >= 0)
                .mapToInt(it -> it.path("distance").asInt())
                .findFirst();
    }

    /** The file also lists such things as magical sleep, which no rule here reads. */
    private String defences(String type) {
        Set<String> known = Stream.of(DamageType.values()).map(Names::id).collect(toSet());
        List<String> kept = new ArrayList<>();
        for (JsonNode defence : modifiers.of(type).toList()) {
            String subject = BeyondModifiers.subject(defence);
            if (known.contains(subject)
                    || (type.equals("immunity")
                            && Set.of("charmed", "frightened", "paralyzed", "poisoned")
                                    .contains(subject))) {
                kept.add(subject);
                pointOutLimit(defence);
            }
        }
        return kept.stream().distinct().collect(joining(", "));
    }

    private List<Modifier> advantages() {
        Modifier any = Modifier.of(Advantage.ADVANTAGE, List.of(Modifier.Target.SAVES));
        List<Modifier> found = new ArrayList<>();
        for (JsonNode advantage : modifiers
                .of("advantage")
                .filter(it -> BeyondModifiers.subject(it).endsWith("saving-throws")
                        && !BeyondModifiers.subject(it).startsWith("death"))
                .toList()) {
            String limit = BeyondModifiers.restriction(advantage);
            Modifier saves = any.withAbilities(Stream.of(Ability.values())
                    .filter(it -> BeyondModifiers.subject(advantage).startsWith(Names.id(it.fullName())))
                    .toList());
            if (limit.isEmpty() || limit.matches("(?i)against effects that you can see.*")) {
                found.add(saves);
            } else if (limit.matches("(?i).*poison.*")) {
                found.add(saves.withWhen(Modifier.When.AGAINST_POISON));
            } else if (limit.matches("(?i)against (?:spells|magic).*")) {
                found.add(saves.withWhen(Modifier.When.AGAINST_MAGIC));
            } else {
                creature.doubt(
                        "Saving Throws", "You apply this advantage yourself: " + Graphemes.abbreviate(limit, 120));
            }
        }
        return found.stream().distinct().toList();
    }

    /** Of several classes that cast, the best. */
    private void spellcasting() {
        for (JsonNode taken : character.path("classes")) {
            int id = taken.path("definition")
                    .path("spellCastingAbilityId")
                    .asInt(taken.path("subclassDefinition")
                            .path("spellCastingAbilityId")
                            .asInt());
            if (ability(id) != null) {
                String name = Names.id(taken.path("definition").path("name").asText());
                int base = proficiency + creature.modifier(requireNonNull(ability(id)));
                int dc = 8 + base + bonus("spell-save-dc", name + "-spell-save-dc");
                int attack = base + bonus("spell-attacks", name + "-spell-attacks");
                creature.change(sheet -> dc > requireNonNullElse(sheet.spellDc(), 0)
                        ? sheet.withSpellDc(dc).withSpellAttack(attack)
                        : sheet);
            }
        }
    }

    private boolean hasFeature(String name) {
        return character
                .path("classes")
                .valueStream()
                .anyMatch(taken -> taken.path("classFeatures")
                        .valueStream()
                        .anyMatch(it ->
                                it.path("definition").path("name").asText().equals(name)
                                        && BeyondModifiers.gained(taken, it)));
    }

    private int bonus(String... subjects) {
        return modifiers.of("bonus", subjects).mapToInt(this::amount).sum();
    }

    /** Its value, and the modifier of any ability that it names, as a paladin's aura does. */
    private int amount(JsonNode modifier) {
        pointOutLimit(modifier);
        Ability ability = BeyondModifiers.subject(modifier).endsWith("-score")
                ? null
                : ability(modifier.path("statId").asInt());
        boolean addsProficiency = modifier.path("bonusTypes").valueStream().anyMatch(it -> it.asInt() == 1);
        return modifier.path("value").asInt()
                + (ability == null ? 0 : creature.modifier(ability))
                + (addsProficiency ? proficiency : 0);
    }

    private void pointOutLimit(JsonNode modifier) {
        String limit = BeyondModifiers.restriction(modifier);
        String line = "Counted, though the file limits it: "
                + BeyondModifiers.subject(modifier).replace('-', ' ') + ", " + Graphemes.abbreviate(limit, 120);
        if (!limit.isEmpty() && !working.contains(line)) {
            working.add(line);
            creature.doubt("", line);
        }
    }

    private IntStream typed(Set<Integer> kinds, @Nullable Ability ability) {
        return character
                .path("characterValues")
                .valueStream()
                .filter(it -> kinds.contains(it.path("typeId").asInt())
                        && it.hasNonNull("value")
                        && (ability == null || it.path("valueId").asInt() == id(ability)))
                .mapToInt(it -> it.path("value").asInt());
    }

    private static int id(Ability ability) {
        return List.of(Ability.values()).indexOf(ability) + 1;
    }

    private static @Nullable Ability ability(int id) {
        return id >= 1 && id <= Ability.values().length ? Ability.values()[id - 1] : null;
    }
}
