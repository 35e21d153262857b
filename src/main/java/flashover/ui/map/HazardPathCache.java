package flashover.ui.map;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Direction;
import flashover.outrun.HazardPaths;
import flashover.rules.HazardTraits;
import flashover.ui.session.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Where each hazard is going. Working that out means running its flow, so it is kept until the hazard or the map changes. */
public final class HazardPathCache {
    private final Session session;
    private Map<List<Object>, Object> known = new HashMap<>();
    private Map<List<Object>, Object> older = new HashMap<>();

    public HazardPathCache(Session session) {
        this.session = session;
    }

    HazardPaths.Reach reach(Board board, Hazard hazard) {
        return (HazardPaths.Reach) recall(
                List.of(board, hazard.withStruck(List.of()), session.rules().outrun()),
                () -> HazardPaths.reach(session.rules(), board, hazard));
    }

    HazardPaths.Run run(Board board, HazardTraits traits, Area origin, Direction heading) {
        return (HazardPaths.Run) recall(
                List.of(board, traits, origin, heading), () -> HazardPaths.project(board, traits, origin, heading));
    }

    /** Whether a creature that stood so would stay clear of every hazard's next move, or nothing if no hazard is about to move. */
    String verdict(Encounter encounter, Creature creature) {
        Board board = encounter.board();
        List<HazardPaths.Reach> reaches = encounter.hazards().stream()
                .filter(Hazard::inOrder)
                .map(it -> reach(encounter.board(), it))
                .toList();
        if (reaches.isEmpty() || reaches.stream().anyMatch(reach -> reach.now().touches(board, creature))) {
            return "";
        }
        if (reaches.stream().anyMatch(reach -> reach.catches(board, creature, false))) {
            return "in its path";
        }
        return reaches.stream().anyMatch(reach -> reach.catches(board, creature, true)) ? "caught if it surges" : SAFE;
    }

    static final String SAFE = "safe next turn";

    /** Two generations, so that what is in use survives while the rest is dropped. */
    private Object recall(List<Object> key, Supplier<Object> working) {
        if (known.size() > 32) {
            older = known;
            known = new HashMap<>();
        }
        return known.computeIfAbsent(key, same -> older.containsKey(key) ? older.get(key) : working.get());
    }
}
