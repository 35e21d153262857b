package flashover.storage.creatures;

import static flashover.storage.creatures.BeyondBonuses.HEAVY;
import static flashover.storage.creatures.BeyondBonuses.LIGHT;
import static flashover.storage.creatures.BeyondBonuses.MEDIUM;
import static flashover.storage.creatures.BeyondBonuses.SHIELD;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** A D&D Beyond character's speeds and senses, as a stat block prints them. */
record BeyondSpeedsAndSenses(JsonNode character, BeyondModifiers modifiers, BeyondBonuses bonuses) {
    /** In the order of their ids, from 1: the file's word, and the printed one. */
    private static final List<Map.Entry<String, String>> SPEEDS = List.of(
            Map.entry("walking", ""),
            Map.entry("burrowing", "burrow "),
            Map.entry("climbing", "climb "),
            Map.entry("flying", "fly "),
            Map.entry("swimming", "swim "));

    private static final List<String> SENSES = List.of("blindsight", "darkvision", "tremorsense", "truesight");

    String speeds() {
        boolean heavy = bonuses.armour(HEAVY).findAny().isPresent();
        int faster = modifiers
                        .of("bonus", "speed")
                        .filter(it -> !heavy
                                || !modifiers
                                        .classOf(it)
                                        .path("definition")
                                        .path("name")
                                        .asText()
                                        .equals("Barbarian"))
                        .mapToInt(bonuses::amount)
                        .sum()
                + (bonuses.armour(LIGHT, MEDIUM, HEAVY, SHIELD).findAny().isPresent()
                        ? 0
                        : bonuses.bonus("unarmored-movement"));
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
                    .orElse(feet + (i == 0 ? faster : 0) + bonuses.bonus("speed-" + mode));
            walking = i == 0 ? feet : walking;
            if (feet > 0) {
                printed.add(SPEEDS.get(i).getValue() + feet + " ft.");
            }
        }
        return String.join(", ", printed);
    }

    String senses() {
        List<String> printed = new ArrayList<>();
        for (String sense : SENSES) {
            int feet = custom("customSenses", "senseId", SENSES.indexOf(sense) + 1)
                    .orElse(modifiers.highest("set-base", sense)
                            + modifiers
                                    .of("sense", sense)
                                    .mapToInt(bonuses::amount)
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
}
