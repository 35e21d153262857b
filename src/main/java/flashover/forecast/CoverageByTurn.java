package flashover.forecast;

import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.grid.Area;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What the fire, or one hazard, covers after each of its own next turns in one future. Each counts for itself, so it makes no
 * difference which of them have already moved this round.
 */
final class CoverageByTurn {
    private static final int FIRE = 0;

    private final int id;
    private final int turns;
    private final Area open;
    private final List<Area> areas = new ArrayList<>();
    private final List<Area> paths = new ArrayList<>();

    private CoverageByTurn(int id, int turns, Area open) {
        this.open = open;
        this.id = id;
        this.turns = turns;
    }

    /** The fire's trail, and then each hazard's. */
    static List<CoverageByTurn> follow(Simulation future, int turns) {
        Area open = future.now().board().open();
        List<CoverageByTurn> trails = new ArrayList<>(List.of(new CoverageByTurn(FIRE, turns, open)));
        future.now().hazards().forEach(hazard -> trails.add(new CoverageByTurn(hazard.id(), turns, open)));
        boolean newTurn = future.begin();
        while (true) {
            boolean complete = true;
            for (CoverageByTurn trail : trails) {
                complete &= trail.note(future.now(), newTurn);
            }
            if (complete) {
                return trails;
            }
            future.next();
            newTurn = true;
        }
    }

    /** Counting from 1. */
    Area after(int turn) {
        return areas.get(turn - 1);
    }

    /** The same, with the squares that a hazard has been through and left. */
    Area pathAfter(int turn) {
        return paths.get(turn - 1);
    }

    /** Returns whether the trail is complete. What has no more turns to come stays as it is. */
    private boolean note(Encounter now, boolean newTurn) {
        Hazard hazard = id == FIRE
                ? null
                : now.hazards().stream().filter(it -> it.id() == id).findFirst().orElseThrow();
        InitiativeRow row = now.turn().row();
        boolean moved =
                newTurn && row != null && (hazard == null ? row.kind() == InitiativeRow.Kind.FIRE : row.isOf(hazard));
        boolean still = hazard == null ? !now.fire().alight() : !hazard.inOrder();
        if (areas.size() < turns && (moved || still)) {
            Area covered = hazard == null ? now.fire().burning() : hazard.covered();
            int times = still ? turns - areas.size() : 1;
            areas.addAll(Collections.nCopies(times, covered));
            // Where a boulder has stopped is solid, and so is no longer part of its path.
            Area path = hazard == null
                    ? covered
                    : hazard.path().plus(open.minus(now.board().open()));
            paths.addAll(Collections.nCopies(times, path));
        }
        return areas.size() == turns;
    }
}
