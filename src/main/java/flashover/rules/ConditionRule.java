package flashover.rules;

import flashover.common.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A condition's entry. {@code attacks} is the part left to the table, shown as a reminder. */
public record ConditionRule(
        String id,
        String name,
        String text,
        @Nullable String attacks,
        List<ConditionEffect> effects,
        List<Modifier> modifiers,
        List<DamageType> resist,
        List<Immunity> immune) {
    public ConditionRule {
        id = Names.id(id);
    }

    public Condition condition() {
        return new Condition(id);
    }
}
