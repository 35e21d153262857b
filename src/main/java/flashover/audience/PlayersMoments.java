package flashover.audience;

import flashover.encounter.Encounter;
import flashover.encounter.LogKind;
import flashover.play.Moment;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * The moments of a replay that the players may see. Steps in which the GM only arranged things are left out, since they may
 * have been taken behind a blank screen: a monster is added in plain sight, and only then hidden.
 */
public final class PlayersMoments {
    private static final Set<LogKind> ARRANGING = EnumSet.of(
            LogKind.JOINED,
            LogKind.SUMMONED,
            LogKind.INITIATIVE,
            LogKind.INITIATIVES,
            LogKind.LEFT,
            LogKind.GAINED,
            LogKind.LOST);

    private PlayersMoments() {}

    /** They have not been shown any step after {@code latestKnownStep}. */
    public static List<Moment> of(List<Moment> all, int latestKnownStep) {
        List<Moment> allowed = new ArrayList<>();
        for (int i = 0; i < all.size() && all.get(i).step() <= latestKnownStep; i++) {
            if (i == 0 || played(all.get(i - 1).encounter(), all.get(i).encounter())) {
                allowed.add(all.get(i));
            }
        }
        return allowed;
    }

    private static boolean played(Encounter before, Encounter now) {
        return !now.turn().sameAs(before.turn())
                || now.log().after(before.log()).stream().anyMatch(entry -> !ARRANGING.contains(entry.what()));
    }
}
