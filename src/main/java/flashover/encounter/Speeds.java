package flashover.encounter;

import static java.util.Objects.requireNonNull;

import flashover.rules.Condition;
import flashover.rules.ConditionEffect;
import flashover.rules.CoreRules;
import flashover.rules.Feature;
import flashover.rules.MapEffect;
import flashover.rules.Modifier;
import flashover.rules.MovementMode;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Size;
import java.util.Collections;
import java.util.Set;

/** Which of its speeds a creature is using, and what its conditions, its surroundings and its load make of that. */
final class Speeds {
    private static final int GRANTED_FLIGHT_FEET = 60;

    private Speeds() {}

    /** Before its conditions slow or hasten it. Zero if it has no such speed. */
    static int base(Rules rules, Creature creature, MovementMode mode) {
        Sheet sheet = creature.sheet();
        if (mode == MovementMode.FLY && creature.hasEffect(ConditionEffect.FLIES, rules)) {
            return Math.max(sheet.speed(mode), GRANTED_FLIGHT_FEET);
        }
        boolean climbsAsItWalks = mode == MovementMode.CLIMB
                && (creature.hasEffect(ConditionEffect.CLIMBS, rules)
                        || (sheet.speed(mode) == 0 && sheet.has(Feature.Trait.SPIDER_CLIMB)));
        return climbsAsItWalks ? Math.max(sheet.speed(mode), sheet.speed()) : sheet.speed(mode);
    }

    static int current(Rules rules, Creature creature, boolean inWater) {
        int feet = inUse(rules, creature, inWater);
        if (feet == 0 || creature.hasEffect(ConditionEffect.NO_SPEED, rules)) {
            return 0;
        }
        feet += ActiveModifier.sum(creature.modifiers(rules, Modifier.Target.SPEED, null, Set.of()));
        feet *= creature.hasEffect(ConditionEffect.DOUBLE_SPEED, rules) ? 2 : 1;
        return Math.max(0, creature.hasEffect(ConditionEffect.HALF_SPEED, rules) ? feet / 2 : feet);
    }

    /** A creature's speed with whoever it is taking along: less for carrying, and no more than that of one it leads. */
    static int inScene(Rules rules, Encounter encounter, Creature creature) {
        int own = creature.hasEffect(ConditionEffect.LOSES_TURN, rules)
                ? 0
                : current(
                        rules,
                        creature,
                        creature.can(MovementMode.SWIM, rules)
                                && encounter.surroundings().inLiquid(creature));
        for (Zone zone : encounter.zones()) {
            if (zone.effect().has(MapEffect.LastingArea.Property.HALVES_SPEED)
                    && zone.affects(rules, encounter, creature)) {
                own /= 2;
                break;
            }
        }
        int speed = own;
        for (Creature follower : encounter.followers(creature)) {
            if (!requireNonNull(follower.tether()).carried()) {
                speed = Math.min(speed, follower.speed(rules));
            } else if (!dragsFreely(rules.dragging(), creature, follower)) {
                speed = Math.min(speed, own * rules.drama().carryingPercent() / 100);
            }
        }
        return speed;
    }

    private static boolean dragsFreely(CoreRules.Dragging rule, Creature grappler, Creature held) {
        return held.has(Condition.GRAPPLED)
                && (grappler.sizesOver(held) >= rule.sizesSmaller()
                        || (rule.tinyFree() && held.sheet().size() == Size.TINY));
    }

    private static int inUse(Rules rules, Creature creature, boolean inWater) {
        Sheet sheet = creature.sheet();
        int own = inWater
                ? base(rules, creature, MovementMode.SWIM)
                : creature.elevation() > 0
                        ? base(rules, creature, creature.climbed() ? MovementMode.CLIMB : MovementMode.FLY)
                        : 0;
        if (own > 0) {
            return own;
        }
        // A flier skims the floor if that is faster, so the GM need not give every bat a height.
        boolean skims = !creature.has(Condition.UNDERWATER)
                && !creature.has(Condition.PRONE)
                && !creature.hasEffect(ConditionEffect.STOPS_FLYING, rules);
        int feet = Math.max(sheet.speed(), skims ? base(rules, creature, MovementMode.FLY) : 0);
        return feet > 0 || sheet.speeds().isEmpty()
                ? feet
                : Collections.max(sheet.speeds().values());
    }
}
