package flashover.flow;

import flashover.grid.Direction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/** A dry region that lies wholly within a few steps of a river is an alcove, which fills without turning the river. */
final class Alcoves {
    private static final int DEEPEST = 3;

    private final RiverGeometry geometry;
    private final int[] regionMark;
    private final BitSet alcoveRegions = new BitSet();
    private RiverGrid grid;
    private int firstRegion = 1;
    private int regions = 1;
    private int[] queue = new int[64];

    Alcoves(RiverGeometry geometry) {
        this.geometry = geometry;
        grid = geometry.grid;
        regionMark = new int[grid.size];
    }

    /** The alcoves beside these wet cells fill one square deep. Each such cell has the height of its highest wet neighbour. */
    Map<Integer, RiverGeometry.Level> filling(int[] wet) {
        Map<Integer, RiverGeometry.Level> filling = new TreeMap<>();
        for (int cell : wet) {
            geometry.setLevel(geometry.level(cell));
            fillBeside(cell, filling);
        }
        return filling;
    }

    private void fillBeside(int cell, Map<Integer, RiverGeometry.Level> filling) {
        for (Direction side : RiverGeometry.SIDES) {
            int next = cell + grid.offset(side);
            if (geometry.dryBeyond(cell, side) && !filling.containsKey(next) && holds(next)) {
                Arrays.stream(explore(next))
                        .filter(dry -> geometry.highestBeside(dry) > 0)
                        .forEach(dry -> filling.put(dry, geometry.levelBeside(dry)));
            }
        }
    }

    /** Forgets which regions were alcoves, after more has been flooded. */
    void forget() {
        firstRegion = regions;
    }

    /** Whether a dry cell is in an alcove. What is known is kept only while the same floors count as walls. */
    boolean holds(int dry) {
        if (!grid.equals(geometry.grid)) {
            grid = geometry.grid;
            forget();
        }
        return regionMark[dry] >= firstRegion ? alcoveRegions.get(regionMark[dry]) : explore(dry).length > 0;
    }

    /** The cells of the alcove around a dry cell, or none if it is no alcove. */
    private int[] explore(int dry) {
        int region = regions++;
        int count = 0;
        queue[count++] = dry;
        regionMark[dry] = region;
        for (int i = 0; i < count; i++) {
            int cell = queue[i];
            if (!nearWater(cell, DEEPEST)) {
                return new int[0];
            }
            for (Direction side : RiverGeometry.SIDES) {
                int next = cell + grid.offset(side);
                if (geometry.dryBeyond(cell, side) && regionMark[next] != region) {
                    if (regionMark[next] >= firstRegion && !alcoveRegions.get(regionMark[next])) {
                        return new int[0];
                    }
                    regionMark[next] = region;
                    queue = count < queue.length ? queue : Arrays.copyOf(queue, 2 * count);
                    queue[count++] = next;
                }
            }
        }
        alcoveRegions.set(region);
        return Arrays.copyOf(queue, count);
    }

    private boolean nearWater(int cell, int steps) {
        if (geometry.highestBeside(cell) > 0) {
            return true;
        }
        for (int i = 0; steps > 1 && i < RiverGeometry.SIDES.length; i++) {
            Direction side = RiverGeometry.SIDES[i];
            if (grid.open(cell, side) && nearWater(cell + grid.offset(side), steps - 1)) {
                return true;
            }
        }
        return false;
    }
}
