package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A monster as a rules file gives it: its numbers on a {@code sheet}, and its features as printed text.
 *
 * @param formerly the id that it had in 2014, if it has been renamed
 * @param lines as in {@link StatBlock}
 */
@RecordBuilder
public record MonsterEntry(
        String id,
        @Nullable String formerly,
        double challenge,
        @Nullable Integer xp,
        Sheet sheet,
        Map<String, String> lines,
        @Nullable Integer legendaryUses,
        List<Printed> traits,
        List<Printed> actions,
        List<Printed> bonusActions,
        List<Printed> reactions,
        List<Printed> legendaryActions)
        implements MonsterEntryBuilder.With {
    /** One paragraph. Its name includes any brackets: "Fire Breath (Recharge 5-6)". */
    public record Printed(String name, String text) {
        public Printed {
            name = Bounds.line("a name", name, 120);
            Bounds.check("the length of its text", text.length(), 0, 5000);
        }
    }

    public MonsterEntry {
        id = Names.id(id);
        Bounds.check("challenge", (int) Math.floor(challenge), 0, 30);
        Bounds.check("xp", xp, 0, 1_000_000);
        Bounds.check("legendaryUses", legendaryUses, 1, 9);
    }

    public List<Printed> in(Feature.Section section) {
        return switch (section) {
            case TRAIT -> traits;
            case ACTION -> actions;
            case BONUS_ACTION -> bonusActions;
            case REACTION -> reactions;
            case LEGENDARY -> legendaryActions;
        };
    }
}
