package flashover.storage.creatures;

import com.fasterxml.jackson.databind.JsonNode;
import flashover.common.Graphemes;
import flashover.rules.Ability;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds up what a D&D Beyond character's modifiers, armour and typed values give, and keeps the working for the GM to read. */
final class BeyondBonuses {
    // The file's own numbers for kinds of armour.
    static final int LIGHT = 1;
    static final int MEDIUM = 2;
    static final int HEAVY = 3;
    static final int SHIELD = 4;

    private final JsonNode character;
    private final BeyondModifiers modifiers;
    private final PrintedCreature creature;
    private final int proficiency;
    private final List<String> working = new ArrayList<>();

    BeyondBonuses(JsonNode character, BeyondModifiers modifiers, PrintedCreature creature, int proficiency) {
        this.character = character;
        this.modifiers = modifiers;
        this.creature = creature;
        this.proficiency = proficiency;
    }

    /** Adds a line to the working. */
    void show(String line) {
        working.add(line);
    }

    String working() {
        return String.join("\n", working);
    }

    int bonus(String... subjects) {
        return modifiers.of("bonus", subjects).mapToInt(this::amount).sum();
    }

    /** Its value, and the modifier of any ability that it names, as a paladin's aura does. */
    int amount(JsonNode modifier) {
        pointOutLimit(modifier);
        Ability ability = BeyondModifiers.subject(modifier).endsWith("-score")
                ? null
                : ability(modifier.path("statId").asInt());
        boolean addsProficiency = modifier.path("bonusTypes").valueStream().anyMatch(it -> it.asInt() == 1);
        return modifier.path("value").asInt()
                + (ability == null ? 0 : creature.modifier(ability))
                + (addsProficiency ? proficiency : 0);
    }

    void pointOutLimit(JsonNode modifier) {
        String limit = BeyondModifiers.restriction(modifier);
        String line = "Counted, though the file limits it: "
                + BeyondModifiers.subject(modifier).replace('-', ' ') + ", " + Graphemes.abbreviate(limit, 120);
        if (!limit.isEmpty() && !working.contains(line)) {
            working.add(line);
            creature.doubt("", line);
        }
    }

    IntStream typed(Set<Integer> kinds, @Nullable Ability ability) {
        return character
                .path("characterValues")
                .valueStream()
                .filter(it -> kinds.contains(it.path("typeId").asInt())
                        && it.hasNonNull("value")
                        && (ability == null || it.path("valueId").asInt() == id(ability)))
                .mapToInt(it -> it.path("value").asInt());
    }

    int training(String... subjects) {
        return modifiers.has("expertise", subjects)
                ? 2 * proficiency
                : modifiers.has("proficiency", subjects)
                        ? proficiency
                        : modifiers.has("half-proficiency", subjects) ? proficiency / 2 : 0;
    }

    Stream<JsonNode> armour(Integer... kinds) {
        return BeyondModifiers.equipped(character)
                .filter(it -> List.of(kinds).contains(it.path("armorTypeId").asInt()));
    }

    static int id(Ability ability) {
        return List.of(Ability.values()).indexOf(ability) + 1;
    }

    static @Nullable Ability ability(int id) {
        return id >= 1 && id <= Ability.values().length ? Ability.values()[id - 1] : null;
    }
}
