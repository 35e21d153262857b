package flashover.rules;

import flashover.common.Bounds;
import flashover.dice.Advantage;
import flashover.dice.Dice;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a condition, a trait or a zone does to d20 rolls, AC or speed: advantage or disadvantage, or something to {@code add}. With no {@code abilities} it
 * holds for all six. On an attack it can make any hit {@code critical}, or lower the face that a critical hit comes on, in which case a 1
 * is no sure miss. A condition whose modifier holds {@code once} ends when it has been used.
 */
@RecordBuilder
public record Modifier(
        List<Target> on,
        List<Ability> abilities,
        @Nullable When when,
        @Nullable Advantage roll,
        @Nullable Dice add,
        boolean critical,
        @Nullable Integer criticalOn,
        boolean once)
        implements ModifierBuilder.With {
    public enum Target {
        CHECKS,
        SAVES,
        INITIATIVE,
        ATTACKS,
        ATTACKS_AGAINST,
        ARMOR_CLASS,
        SPEED,
        HIT_POINT_MAXIMUM
    }

    /** A circumstance that a modifier can be limited to. */
    public enum When {
        WITHIN_5_FEET,
        BEYOND_5_FEET,
        RANGED,
        AGAINST_POISON,
        AGAINST_MAGIC,
        /** The one attacked can see the attacker. */
        ATTACKER_SEEN,
        /** The attack is on someone other than whoever grapples the attacker. */
        NOT_ITS_GRAPPLER,
        /** The weapon is not one of those that work under water. */
        UNSUITED_TO_WATER
    }

    public Modifier {
        Bounds.check("criticalOn", criticalOn, 2, 20);
        if (on.isEmpty() || (roll == null && add == null && !critical && criticalOn == null)) {
            throw new IllegalArgumentException("a modifier needs \"on\", and a \"roll\" or something to \"add\"");
        }
        if ((on.contains(Target.SPEED) || on.contains(Target.ARMOR_CLASS) || on.contains(Target.HIT_POINT_MAXIMUM))
                && (add == null || !add.fixed())) {
            throw new IllegalArgumentException("a modifier on speed, AC or hit points needs a number to \"add\"");
        }
    }

    public static Modifier of(Advantage roll, List<Target> on, Ability... abilities) {
        return new Modifier(on, List.of(abilities), null, roll, null, false, null, false);
    }

    static Modifier disadvantage(List<Target> on, Ability... abilities) {
        return of(Advantage.DISADVANTAGE, on, abilities);
    }

    public boolean appliesTo(Target target, @Nullable Ability ability, Set<When> circumstances) {
        return on.contains(target)
                && (abilities.isEmpty() || (ability != null && abilities.contains(ability)))
                && (when == null || circumstances.contains(when));
    }
}
