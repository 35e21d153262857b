package flashover.encounter;

import flashover.grid.Light;
import flashover.rules.Condition;
import flashover.rules.DamageType;
import flashover.rules.Modifier;
import flashover.rules.Save;
import flashover.rules.Trigger;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A condition from one cause. A creature can have the same condition several times over, each with its own end. {@code note}
 * is a reminder's text, and {@code turnsLeft} a suffocating creature's count. One that is {@code held} lasts while the creature is in its hazard.
 */
@RecordBuilder
public record ActiveCondition(
        Condition condition,
        Cause cause,
        @Nullable Expiry until,
        @Nullable String note,
        @Nullable Integer turnsLeft,
        boolean held,
        boolean untilHurt,
        @Nullable Save repeatSave,
        @Nullable Integer escapeDc,
        List<Trigger> triggers,
        List<Modifier> modifiers,
        List<DamageType> resist,
        @Nullable Light light)
        implements ActiveConditionBuilder.With {
    public static ActiveCondition of(Condition condition, Source source) {
        return of(condition, Cause.of(source));
    }

    public static ActiveCondition of(Condition condition, Cause cause) {
        return new ActiveCondition(
                condition, cause, null, null, null, false, false, null, null, List.of(), List.of(), List.of(), null);
    }

    public Source source() {
        return cause.source();
    }

    public boolean heldBy(int hazard) {
        return held && Integer.valueOf(hazard).equals(cause.hazard());
    }
}
