package flashover.town;

import flashover.common.Bounds;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** A map that never changes in play. A building goes by its place in {@code buildings}, counted from 0. Each corner of {@code trees} is a tree. */
public record Town(
        List<Shape> buildings,
        List<Line> roads,
        List<Line> rivers,
        List<Line> walls,
        List<Line> planks,
        List<Shape> water,
        List<Shape> squares,
        List<Shape> greens,
        List<Shape> fields,
        @Nullable Shape trees,
        List<District> districts) {
    public static final int MOST_BUILDINGS = 20_000;
    public static final int MOST_CORNERS = 200;
    public static final int LONGEST_NAME = 60;

    /** A road, a river, a wall or a pier: its centre line, and its width in feet. */
    public record Line(Shape path, int width) {
        public static final int WIDEST = 5000;

        public Line {
            Bounds.check("a width in feet", width, 1, WIDEST);
        }
    }

    public record District(String name, Shape outline) {
        public District {
            name = Bounds.line("a district's name", name, LONGEST_NAME);
        }
    }

    /** A building with a name. */
    public record Landmark(int building, String name) {
        public Landmark {
            name = Bounds.line("a building's name", name, LONGEST_NAME);
        }
    }

    public Town {
        Bounds.check("the number of buildings", buildings.size(), 1, MOST_BUILDINGS);
        buildings.forEach(it -> Bounds.check("the number of a building's corners", it.size(), 3, MOST_CORNERS));
        buildings = List.copyOf(buildings);
    }

    public int size() {
        return buildings.size();
    }

    public Shape building(int number) {
        return buildings.get(number);
    }

    /** Null for a farm outside them all, and in a town that has none. */
    public @Nullable String districtOf(int building) {
        Coordinate centre = building(building).centre();
        return districts.stream()
                .filter(it -> PointLocation.isInRing(centre, it.outline().ring()))
                .map(District::name)
                .findFirst()
                .orElse(null);
    }

    /** The building at this point, or else the one whose middle is nearest. */
    public int nearest(Coordinate point) {
        return IntStream.range(0, size())
                .filter(it -> building(it).box().contains(point)
                        && PointLocation.isInRing(point, building(it).ring()))
                .findFirst()
                .orElseGet(() -> IntStream.range(0, size())
                        .boxed()
                        .min(Comparator.comparingDouble(
                                it -> building(it).centre().distance(point)))
                        .orElseThrow());
    }

    /** Where most of the buildings are, leaving out the furthest farms. */
    public Envelope builtUp() {
        double[] east = buildings.stream().mapToDouble(it -> it.x(0)).sorted().toArray();
        double[] south = buildings.stream().mapToDouble(it -> it.y(0)).sorted().toArray();
        int few = size() / 60;
        return new Envelope(east[few], east[size() - 1 - few], south[few], south[size() - 1 - few]);
    }
}
