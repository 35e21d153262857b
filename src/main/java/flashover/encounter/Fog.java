package flashover.encounter;

import flashover.grid.Area;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * What the players' screen shows besides what the party sees now: where it has been, the fire ({@code dangers}) and each hazard
 * ({@code flows}, by id) as it last saw them there, and what the GM has revealed or hidden.
 */
public record Fog(boolean off, Area explored, Area dangers, Map<Integer, Area> flows, Area revealed, Area hidden) {
    public static final Fog NONE = new Fog(false, Area.NONE, Area.NONE, Map.of(), Area.NONE, Area.NONE);

    public Fog {
        flows = Collections.unmodifiableMap(new TreeMap<>(flows));
    }

    public Area lastSeen(Hazard hazard) {
        return flows.getOrDefault(hazard.id(), Area.NONE);
    }

    public Fog switched(boolean on) {
        return new Fog(!on, explored, dangers, flows, revealed, hidden);
    }

    public Fog exploring(Area seen, Area burning, List<Hazard> hazards) {
        Map<Integer, Area> sighted = new HashMap<>();
        hazards.forEach(it ->
                sighted.put(it.id(), lastSeen(it).minus(seen).plus(it.covered().within(seen))));
        sighted.values().removeIf(Area::isEmpty);
        return new Fog(
                off, explored.plus(seen), dangers.minus(seen).plus(burning.within(seen)), sighted, revealed, hidden);
    }

    public Fog showing(Area otherExplored, Area otherRevealed, Area otherHidden) {
        return new Fog(off, otherExplored, dangers, flows, otherRevealed, otherHidden);
    }

    /** With every area moved or cut in the same way. */
    public Fog mapped(UnaryOperator<Area> change) {
        Map<Integer, Area> moved = new HashMap<>(flows);
        moved.replaceAll((id, area) -> change.apply(area));
        return new Fog(
                off,
                change.apply(explored),
                change.apply(dangers),
                moved,
                change.apply(revealed),
                change.apply(hidden));
    }
}
