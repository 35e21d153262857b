package flashover.ui.replay;

import static flashover.common.Numbers.clamp;

import flashover.audience.PlayersView;
import flashover.audience.Token;
import flashover.audience.TownView;
import flashover.grid.Area;
import flashover.grid.Extent;
import flashover.ui.players.StillMarks;
import flashover.ui.scenery.TownFrame;
import flashover.ui.scenery.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The part of the map that each shot shows. The picture stands still if all that is ever seen of a map fits at a size that can be
 * read, and otherwise it follows the action.
 */
final class ShotFraming {
    static final int WIDTH = 720;
    private static final int LOWEST = 300;
    private static final int HIGHEST = 480;

    /** The sides of a square, in pixels. */
    private static final int SMALLEST_CELL = 18;

    private static final int LARGEST_CELL = 56;

    /** Room for the outer walls. */
    private static final int MARGIN = 6;

    /** By all the squares of the map, since the party may go into several buildings of a town. */
    private final Map<Area, Extent> seen = new HashMap<>();

    private final int height;
    private @Nullable View present;

    ShotFraming(List<Shot> shots) {
        for (Shot shot : shots) {
            PlayersView shown = shot.view().squares();
            if (shown != null) {
                Area lit = shown.charted()
                        .plus(shown.hazy())
                        .plus(shown.scenery().fire())
                        .plus(Area.union(shown.tokens(), Token::squares));
                if (!lit.isEmpty()) {
                    seen.merge(shown.board().all(), Extent.of(lit), Extent::plus);
                }
            }
        }
        Extent only =
                seen.size() == 1 && shots.stream().allMatch(it -> it.view().town() == null)
                        ? seen.values().iterator().next()
                        : null;
        int cell = only == null ? 0 : (WIDTH - 2 * MARGIN) / only.width();
        height = only == null || cell < SMALLEST_CELL
                ? HIGHEST
                : clamp(cell * only.height() + 2 * MARGIN, LOWEST, HIGHEST);
    }

    /** Of the map, in pixels. */
    int height() {
        return height;
    }

    /** To be asked for each shot in turn. */
    View next(PlayersView shown) {
        Extent all = seen.getOrDefault(shown.board().all(), Extent.of(shown.board()));
        View still = View.fitting(all, WIDTH, height, MARGIN, MARGIN, MARGIN, LARGEST_CELL);
        present = still.cell() >= SMALLEST_CELL ? still : StillMarks.framing(shown, WIDTH, height, present);
        return present;
    }

    TownFrame of(TownView town) {
        return TownFrame.fitting(town.focus(), WIDTH, height);
    }
}
