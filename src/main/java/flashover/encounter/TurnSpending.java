package flashover.encounter;

import flashover.common.Lists;
import flashover.rules.Edition;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** What one creature has spent on the current turn, and the once-a-turn saves that it has faced. */
@RecordBuilder
public record TurnSpending(
        int creature, int feet, int diagonals, int actions, int dashes, List<RollPurpose> faced, List<SpellCast> spells)
        implements TurnSpendingBuilder.With {
    /** What the limit on spells in a turn needs to know of one. */
    public record SpellCast(boolean slot, boolean cantrip, boolean bonusAction) {
        public boolean rulesOut(SpellCast other, Edition edition) {
            return edition == Edition.E2024
                    ? slot && other.slot
                    : (bonusAction && (!other.cantrip || other.bonusAction)) || (other.bonusAction && !cantrip);
        }
    }

    public TurnSpending {
        faced = List.copyOf(faced);
    }

    public TurnSpending moved(int moreFeet, int moreDiagonals) {
        return withFeet(feet + moreFeet).withDiagonals(diagonals + moreDiagonals);
    }

    public TurnSpending acted() {
        return withActions(actions + 1);
    }

    public TurnSpending dashed() {
        return withDashes(dashes + 1);
    }

    public TurnSpending facing(RollPurpose save) {
        return withFaced(Lists.plus(faced, save));
    }

    /** Negative once it has gone too far. */
    public int feetLeft(int speed) {
        return speed * (1 + dashes) - feet;
    }
}
