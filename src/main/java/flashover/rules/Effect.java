package flashover.rules;

import flashover.dice.Dice;
import flashover.grid.Square;
import flashover.grid.Terrain;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One step of an event. Steps run in order: some choose the creatures or the area, and the rest act on that choice.
 * Each kind says which of the other fields it reads. Distances are in feet.
 */
public record Effect(
        Kind does,
        boolean grounded,
        boolean downed,
        boolean rollOff,
        @Nullable Sense unless,
        @Nullable Integer radius,
        @Nullable Integer side,
        @Nullable Integer outdoorLine,
        @Nullable Save save,
        boolean half,
        @Nullable Dice damage,
        Map<Integer, Dice> damageByLevel,
        @Nullable DamageType type,
        List<Effect> failed,
        List<Effect> passed,
        @Nullable Condition condition,
        @Nullable Lasts lasts,
        @Nullable Terrain terrain,
        @Nullable Terrain outdoorTerrain,
        @Nullable Dice distance,
        @Nullable String monster,
        @Nullable Side joins,
        @Nullable Integer percent,
        @Nullable String name,
        @Nullable String text,
        @Nullable Look look,
        @Nullable Dice roams,
        boolean difficult,
        @Nullable Integer slipDc,
        @Nullable Integer times,
        boolean optional) {

    public enum Kind {
        /** Chooses every combatant: only the {@code grounded}, and not those with the sense in {@code unless}. */
        EVERYONE,
        /** Chooses whoever rolls highest on a d20, among the conscious or the {@code downed}. Ties all count, or {@code rollOff}. */
        PICK,
        /** Chooses a random circle ({@code radius}) or block ({@code side}), or outdoors an {@code outdoorLine}, and those in it. */
        AREA,
        /** Chooses every outdoor square. */
        OUTDOORS,
        /** A {@code save}, against any {@code damage} (none on a success, or {@code half}); then {@code failed} and {@code passed} run. */
        SAVE,
        /** {@code damage} with no save. */
        DAMAGE,
        CONDITION,
        /** Lays {@code terrain} on the area, or outdoors {@code outdoorTerrain}. */
        TERRAIN,
        STEP_CLEAR,
        /** Shifts the chosen by a {@code distance} roll of squares, and chooses those who were blocked. */
        PUSH,
        /** A {@code monster}, or one whose challenge is {@code percent} of the party's level, {@code joins} a side and is chosen. */
        SPAWN,
        /** Brings the chosen round with {@code percent} of their hit points. */
        REVIVE,
        /** Something that stays, on the area if there is one. It may be {@code difficult}, roam, and call for a save or a {@code slipDc} check. */
        ZONE,
        GUST,
        /** Puts out any fire in the area. */
        QUENCH,
        /** Names each chosen one's nearest foe. For one that has none, {@code failed} runs. */
        NAME_FOE,
        FUMBLE,
        /** Rolls on the table whose id is {@code name}. An {@code optional} table need not exist. */
        TABLE,
        /** Rolls so many more {@code times} on the events. */
        AGAIN
    }

    public enum Sense {
        DARKVISION,
        BLINDSIGHT
    }

    /** Until the next round starts, until the creature's next turn does, or until the encounter ends. */
    public enum Lasts {
        ROUND,
        ITS_TURN,
        ENCOUNTER
    }

    public enum Look {
        NONE,
        DARKNESS,
        FOG,
        RAIN,
        SLEET,
        VERMIN,
        DUST
    }

    public Effect {
        Stream.of(radius, side, outdoorLine).forEach(feet -> Bounds.check("a size", feet, Square.FEET, 500));
        Bounds.check("percent", percent, 1, 1000);
        Bounds.check("slipDc", slipDc, 1, 40);
        Bounds.check("times", times, 1, 20);
        damageByLevel = Collections.unmodifiableMap(new TreeMap<>(damageByLevel));
        monster = monster == null ? null : Names.id(monster);
        name = name == null ? null : Bounds.line("a name", name, Sheet.LONGEST_NAME);
        String missing = switch (does) {
            case AREA -> radius == null && side == null ? "a radius or a side" : null;
            case SAVE -> save == null ? "a save" : null;
            case DAMAGE -> damage == null && damageByLevel.isEmpty() ? "damage" : null;
            case CONDITION ->
                condition == null || Condition.KEPT_BY_THE_RULES.contains(condition) ? "an ordinary condition" : null;
            case TERRAIN -> terrain == null ? "a terrain" : null;
            case PUSH -> distance == null ? "a distance" : null;
            case SPAWN -> monster == null && percent == null ? "a monster or a percent" : null;
            case ZONE, TABLE -> name == null ? "a name" : null;
            default -> null;
        };
        if (missing != null) {
            throw new IllegalArgumentException("the effect \"" + Names.id(does) + "\" needs " + missing);
        }
    }

    public @Nullable Dice damageAt(int level) {
        Dice dice = damage;
        for (Map.Entry<Integer, Dice> tier : damageByLevel.entrySet()) {
            dice = tier.getKey() <= level || dice == null ? tier.getValue() : dice;
        }
        return dice;
    }

    Stream<Effect> andWithin() {
        return Stream.concat(
                Stream.of(this), Stream.concat(failed.stream(), passed.stream()).flatMap(Effect::andWithin));
    }
}
