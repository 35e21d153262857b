package flashover.flow;

import flashover.grid.Direction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;

/** A dry region that lies wholly within a few steps of a river is a nook, which fills without turning the river. */
final class Alcoves {
    private static final int DEEPEST = 3;

    private final RiverGeometry bed;
    private final RiverGrid channel;
    private final int[] regionMark;
    private final BitSet nookRegions = new BitSet();
    private int firstRegion = 1;
    private int regions = 1;
    private int[] queue = new int[64];

    Alcoves(RiverGeometry bed) {
        this.bed = bed;
        channel = bed.channel;
        regionMark = new int[channel.size];
    }

    /** The nooks beside these wet cells fill one square deep. Each such cell has the height of its highest wet neighbour. */
    Map<Integer, Integer> filling(int[] wet) {
        Map<Integer, Integer> filling = new TreeMap<>();
        for (int cell : wet) {
            fillBeside(cell, filling);
        }
        return filling;
    }

    private void fillBeside(int cell, Map<Integer, Integer> filling) {
        for (Direction side : RiverGeometry.SIDES) {
            int next = cell + channel.offset(side);
            if (bed.dryBeyond(cell, side) && !filling.containsKey(next) && holds(next)) {
                Arrays.stream(explore(next))
                        .filter(dry -> bed.highestBeside(dry) > 0)
                        .forEach(dry -> filling.put(dry, bed.highestBeside(dry)));
            }
        }
    }

    /** Forgets which regions were nooks, after more has been flooded. */
    void forget() {
        firstRegion = regions;
    }

    boolean holds(int dry) {
        return regionMark[dry] >= firstRegion ? nookRegions.get(regionMark[dry]) : explore(dry).length > 0;
    }

    /** The cells of the nook around a dry cell, or none if it is no nook. */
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
                int next = cell + channel.offset(side);
                if (bed.dryBeyond(cell, side) && regionMark[next] != region) {
                    if (regionMark[next] >= firstRegion && !nookRegions.get(regionMark[next])) {
                        return new int[0];
                    }
                    regionMark[next] = region;
                    queue = count < queue.length ? queue : Arrays.copyOf(queue, 2 * count);
                    queue[count++] = next;
                }
            }
        }
        nookRegions.set(region);
        return Arrays.copyOf(queue, count);
    }

    private boolean nearWater(int cell, int steps) {
        if (bed.highestBeside(cell) > 0) {
            return true;
        }
        for (int i = 0; steps > 1 && i < RiverGeometry.SIDES.length; i++) {
            Direction side = RiverGeometry.SIDES[i];
            if (channel.open(cell, side) && nearWater(cell + channel.offset(side), steps - 1)) {
                return true;
            }
        }
        return false;
    }
}
