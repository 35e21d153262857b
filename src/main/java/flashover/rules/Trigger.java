package flashover.rules;

import java.util.List;

/** What a zone or a lasting condition does to a creature, and when. */
public record Trigger(List<Moment> on, List<Effect> effects) {
    public enum Moment {
        /** The zone appears on the creature, or moves over it. */
        ARRIVES,
        /** The creature comes into the zone, by itself or not. */
        ENTERS,
        /** The creature takes a step in the zone, on its feet and on the ground. */
        WALKS,
        TURN_START,
        TURN_END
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
