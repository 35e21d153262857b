package flashover.encounter;

import flashover.dice.Advantage;
import flashover.dice.Dice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a d20 roll has advantage or disadvantage, or has something added. {@code why} is a name, such as a condition's. */
public record RollReason(
        String why, @Nullable Advantage roll, @Nullable Dice add) {

    /** Advantage and disadvantage cancel, however many reasons there are for each. */
    public static @Nullable Advantage net(List<RollReason> reasons) {
        boolean advantage = false;
        boolean disadvantage = false;
        for (RollReason reason : reasons) {
            advantage |= reason.roll == Advantage.ADVANTAGE;
            disadvantage |= reason.roll == Advantage.DISADVANTAGE;
        }
        return advantage == disadvantage ? null : advantage ? Advantage.ADVANTAGE : Advantage.DISADVANTAGE;
    }
}
