package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import flashover.grid.Light;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A condition's entry. {@code attacks} is the part left to the table, shown as a reminder. Whoever has it sheds any {@code light}, and has any {@code darkvision}. */
public record ConditionRule(
        String id,
        String name,
        String text,
        @Nullable String attacks,
        List<ConditionEffect> effects,
        List<Modifier> modifiers,
        List<DamageType> resist,
        List<Immunity> immune,
        @Nullable Light light,
        @Nullable Integer darkvision) {
    public ConditionRule {
        id = Names.id(id);
        Bounds.check("darkvision", darkvision, 0, 1000);
    }

    public Condition condition() {
        return new Condition(id);
    }
}
