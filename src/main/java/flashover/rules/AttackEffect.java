package flashover.rules;

import static java.util.Objects.requireNonNullElse;

import flashover.common.Bounds;
import flashover.common.Lists;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An attack roll by the user against each of the chosen. It is in melee within its {@code reach}, and otherwise at {@code range}. A hit deals
 * its {@code damage}, or an alternative in its place, and then {@code hit} runs with the target chosen. A miss runs {@code missed}.
 */
@Named("attack")
@RecordBuilder
public record AttackEffect(
        int bonus,
        @Nullable Integer reach,
        @Nullable Integer range,
        @Nullable Integer longRange,
        boolean spell,
        List<Damage> damage,
        List<Alternative> alternatives,
        List<Effect> hit,
        List<Effect> missed)
        implements Effect, AttackEffectBuilder.With {
    /** When an alternative is taken unless the GM says otherwise. */
    public enum When {
        NEVER,
        RANGED,
        USER_BLOODIED,
        TARGET_BLOODIED,
        ADVANTAGE
    }

    /** The whole damage of a hit in some circumstance, which its {@code name} tells the GM: "two hands". */
    public record Alternative(String name, When when, List<Damage> damage) {}

    public AttackEffect {
        Bounds.check("bonus", bonus, -20, 40);
        if (reach == null && range == null) {
            throw new IllegalArgumentException("the effect \"attack\" needs a reach or a range");
        }
    }

    /** The furthest that it can be made. */
    public int furthest() {
        return Math.max(requireNonNullElse(reach, 0), requireNonNullElse(longRange, requireNonNullElse(range, 0)));
    }

    public boolean rangedAt(int feet) {
        return reach == null || (range != null && feet > reach);
    }

    public double averageDamage() {
        return damage.stream().mapToDouble(part -> part.dice().average()).sum();
    }

    @Override
    public List<Effect> nested() {
        return Lists.concat(hit, missed);
    }
}
