package flashover.rules;

import java.util.List;

/** What a zone, a lasting condition or a trait does, and when. {@code types} narrows being hurt to those types of damage. */
public record Trigger(List<Moment> on, List<DamageType> types, List<Effect> effects) {
    public enum Moment {
        /** The zone appears on the creature, or moves over it. For a trait, its owner joins the encounter. */
        ARRIVES,
        /** The creature comes into the zone, by itself or not. */
        ENTERS,
        /** The creature takes a step in the zone, on its feet and on the ground. */
        WALKS,
        /** The creature moves 5 ft into the zone or within it, by itself or not. */
        MOVES,
        /** The zone is moved onto the creature. */
        MOVED_ONTO,
        /** The creature ends its turn in the zone or within its reach. */
        TURN_END_NEAR,
        /** The zone appears or is moved, whether or not anyone is in it. */
        PLACED,
        /** The turn of the zone's caster starts. */
        CASTERS_TURN,
        /** Anyone casts a spell, which also ends the zone. */
        SPELL_CAST,
        /** The condition ends. */
        ENDS,
        TURN_START,
        TURN_END,
        /** The rest are for a trait's owner. */
        HURT,
        DIES,
        /** For each 5 ft that it moves in water, and each time that water is thrown on it. */
        WET,
        /** Another creature hits it with a melee attack from within 5 ft. */
        HIT_IN_MELEE,
        /** It enters another creature's space, for the first time on a turn. */
        ENTERS_A_SPACE,
        /** Another creature starts its turn within the trait's range. */
        TURN_STARTS_NEARBY,
        /** It fails a save against a spell, an action or the GM's own call. */
        FAILS_A_SAVE,
        /** For a condition: the turn of the creature that gave it starts. */
        USERS_TURN_START
    }

    public static List<Effect> effectsOn(Moment moment, List<Trigger> triggers) {
        return triggers.stream()
                .filter(trigger -> trigger.on().contains(moment))
                .flatMap(trigger -> trigger.effects().stream())
                .toList();
    }

    static List<Effect> allEffects(List<Trigger> triggers) {
        return triggers.stream().flatMap(trigger -> trigger.effects().stream()).toList();
    }
}
