package flashover.town;

import static flashover.town.Polygons.less;
import static flashover.town.Polygons.polygons;
import static flashover.town.Polygons.union;
import static flashover.town.Polygons.voronoi;
import static flashover.town.Polygons.within;
import static java.util.Comparator.comparingDouble;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.rules.CityMapRules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.math.Vector2D;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * Draws a town from a seed. The land is cut into Voronoi cells: those near the middle are blocks of houses inside a wall, and the rest
 * are fields and woods. Roads and a river then cut through them. Lengths are in feet.
 */
public final class TownGenerator {
    private static final int BLOCK = 200;
    private static final int HALF_STREET = 8;
    private static final int ROAD = 22;
    private static final int WALL = 14;
    private static final int COUNTRYSIDE = 1100;
    private static final int BEND_EVERY = 40;
    private static final Coordinate MIDDLE = new Coordinate(0, 0);

    public record Generated(String name, Town town, List<Town.Landmark> landmarks) {}

    private final CityMapRules.TownNames names;
    private final CityMapRules.TownSize size;
    private final SeededRandom random;
    private final HouseRows houses;
    private final int reach;
    private final List<Town.Landmark> landmarks = new ArrayList<>();
    private final List<Shape> greens = new ArrayList<>();
    private final List<Shape> fields = new ArrayList<>();
    private final List<Coordinate> trees = new ArrayList<>();

    private TownGenerator(CityMapRules.TownNames names, CityMapRules.TownSize size, long seed) {
        this.names = names;
        this.size = size;
        random = new SeededRandom(seed).keyed("town");
        houses = new HouseRows(random);
        reach = size.radius() * 3 / 2 + COUNTRYSIDE;
    }

    /** The same arguments always give the same town. */
    public static Generated draw(CityMapRules.TownNames names, CityMapRules.TownSize size, long seed) {
        return new TownGenerator(names, size, seed).draw();
    }

    private Generated draw() {
        List<Polygon> cells = cells();
        Polygon market = cells.get(0);
        List<Polygon> inner = Lists.minus(cells, it -> !it.equals(market) && fromMiddle(it) > size.radius());
        Polygon limits =
                (Polygon) DouglasPeuckerSimplifier.simplify(union(inner).convexHull(), 14);
        List<LineString> roads = roads(market.getCentroid().getCoordinate());
        LineString river = river();
        int riverWidth = 30 + size.radius() / 14;
        List<Geometry> open = new ArrayList<>(List.of(river.buffer(riverWidth / 2.0 + 14, 2)));
        roads.forEach(road -> open.add(road.buffer(ROAD / 2.0 + 2, 2)));
        if (size.walled()) {
            open.add(limits.getExteriorRing().buffer(WALL + 8, 2));
        }
        Geometry unbuilt = union(open);
        Polygon square = (Polygon) market.buffer(size.walled() ? -12 : -30, 2);
        PreparedGeometry taken = PreparedGeometryFactory.prepare(union(List.of(unbuilt, square)));
        List<Polygon> others = cells.subList(1, cells.size());
        if (size.walled()) {
            buildBlocks(others, limits, unbuilt);
        }
        buildAlong(roads, taken);
        nameLargest();
        for (Polygon cell : others) {
            Geometry land = size.walled() ? less(cell, limits) : cell;
            farm(less(land, unbuilt).buffer(-5, 1), taken);
        }
        Town town = new Town(
                houses.built().stream().map(Shape::around).toList(),
                roads.stream()
                        .map(road -> line(road, size.walled() ? ROAD : 14))
                        .toList(),
                List.of(line(river, riverWidth)),
                size.walled() ? List.of(line(limits.getExteriorRing(), WALL)) : List.of(),
                List.of(),
                List.of(),
                polygons(square).stream().map(Shape::around).toList(),
                greens,
                fields,
                trees.isEmpty() ? null : Shape.of(trees),
                districts(limits.buffer(BLOCK, 1)));
        return new Generated(any(names.towns()), town, landmarks);
    }

    /** Nearest the middle first. The seeds lie on a sunflower's spiral, and further apart in the country. */
    private List<Polygon> cells() {
        List<Coordinate> seeds = new ArrayList<>();
        double distance = 0;
        for (int i = 0; distance < reach; i++) {
            Coordinate seed = towards(i * 2.39996).multiply(distance).toCoordinate();
            int play = i == 0 ? 1 : BLOCK / 2;
            seeds.add(new Coordinate(
                    Math.rint(seed.x) + random.below(play) - play / 2.0,
                    Math.rint(seed.y) + random.below(play) - play / 2.0));
            double side = distance > size.radius() + BLOCK ? 1.5 * BLOCK : BLOCK;
            distance = Math.sqrt(distance * distance + (i == 0 ? 2.4 : 1) * side * side / Math.PI);
        }
        return voronoi(seeds, 2 * reach).stream()
                .filter(cell -> fromMiddle(cell) < reach - BLOCK)
                .sorted(comparingDouble(
                        cell -> cell.contains(Shape.GEOMETRY.createPoint(MIDDLE)) ? 0 : fromMiddle(cell)))
                .toList();
    }

    private List<LineString> roads(Coordinate from) {
        int count = 4 + random.below(2);
        double first = turn();
        return IntStream.range(0, count)
                .mapToObj(i -> winding(from, first + (i + 0.4 * fraction()) * 2 * Math.PI / count, 2 * reach, 0.22))
                .toList();
    }

    private LineString river() {
        double heading = turn();
        double aside = BLOCK * 1.2 + size.radius() * 0.3 * fraction();
        Coordinate nearest = towards(heading + Math.PI / 2).multiply(aside).toCoordinate();
        List<Coordinate> course = new ArrayList<>();
        double phase = turn();
        for (int along = -2 * reach; along <= 2 * reach; along += BEND_EVERY) {
            double bend = 70 * StrictMath.sin(along / 210.0 + phase) + 150 * (1 - StrictMath.cos(along / 520.0));
            course.add(towards(heading)
                    .multiply(along)
                    .add(towards(heading + Math.PI / 2).multiply(bend))
                    .translate(nearest));
        }
        return Shape.GEOMETRY.createLineString(course.toArray(Coordinate[]::new));
    }

    private LineString winding(Coordinate from, double heading, int length, double sway) {
        List<Coordinate> path = new ArrayList<>(List.of(from));
        double phase = turn();
        for (int along = 0; along < length; along += BEND_EVERY) {
            path.add(towards(heading + sway * StrictMath.sin(along / 150.0 + phase))
                    .multiply(BEND_EVERY)
                    .translate(path.get(path.size() - 1)));
        }
        return Shape.GEOMETRY.createLineString(path.toArray(Coordinate[]::new));
    }

    /** A few of the roomiest blocks hold one great building in a green, and the rest are packed with houses. */
    private void buildBlocks(List<Polygon> cells, Polygon limits, Geometry unbuilt) {
        List<Polygon> blocks = new ArrayList<>();
        for (Polygon cell : Lists.minus(cells, it -> !it.intersects(limits))) {
            blocks.addAll(polygons(less(within(cell.buffer(-HALF_STREET, 1), limits), unbuilt)));
        }
        List<String> great =
                new ArrayList<>(names.great().subList(0, Math.min(names.great().size(), size.districts())));
        for (Polygon block : random.shuffled(blocks)) {
            Vector2D along = towards(turn());
            Coordinate corner = along.multiply(-48)
                    .add(along.rotateByQuarterCircle(1).multiply(-27))
                    .translate(block.getCentroid().getCoordinate());
            Polygon hall = HouseRows.rectangle(corner, along, 96, 54);
            if (!great.isEmpty() && block.contains(hall.buffer(8, 1)) && houses.add(hall)) {
                landmarks.add(new Town.Landmark(houses.built().size() - 1, great.remove(0)));
                greens.add(Shape.around(block));
                plant(block.buffer(-8, 1), 14);
            } else {
                houses.fill(block);
                plant(block.buffer(-30, 1), 3);
            }
        }
    }

    /** Houses line the roads, and thin out with distance. */
    private void buildAlong(List<LineString> roads, PreparedGeometry taken) {
        double furthest = size.radius() * 1.25 + 300;
        for (LineString road : roads) {
            for (LineString side : List.of(road, road.reverse())) {
                for (int setBack : size.walled() ? List.of(ROAD) : List.of(ROAD - 6, 4 * ROAD)) {
                    houses.row(
                            side,
                            setBack,
                            setBack > ROAD ? 70 : 16,
                            house -> fromMiddle(house)
                                            < furthest * (0.6 + 0.4 * fraction()) / (setBack > ROAD ? 1.4 : 1)
                                    && !taken.intersects(house)
                                    && greens.stream()
                                            .noneMatch(it -> it.polygon().intersects(house)));
                }
            }
        }
    }

    private void nameLargest() {
        List<String> wanted = random.shuffled(names.houses());
        List<Integer> largest = IntStream.range(0, houses.built().size())
                .filter(it -> landmarks.stream().noneMatch(named -> named.building() == it))
                .boxed()
                .sorted(comparingDouble(it -> -houses.built().get(it).getArea()))
                .limit(Math.min(wanted.size(), size.districts() + 2))
                .toList();
        for (int i = 0; i < largest.size(); i++) {
            landmarks.add(new Town.Landmark(largest.get(i), wanted.get(i)));
        }
    }

    private void farm(Geometry land, PreparedGeometry taken) {
        for (Polygon plot : Lists.minus(polygons(land), it -> it.getArea() < 4000)) {
            int use = random.below(10) + (int) (6 * fromMiddle(plot) / reach);
            if (use < 10 && houses.free(plot) && !taken.intersects(plot)) {
                fields.add(Shape.around(plot));
            } else {
                plant(plot, (int) (plot.getArea() / (use > 11 ? 900 : 5000)));
            }
        }
    }

    private void plant(Geometry ground, int tries) {
        for (int i = 0; i < tries && !ground.isEmpty(); i++) {
            Coordinate spot = new Coordinate(
                    ground.getEnvelopeInternal().getMinX()
                            + fraction() * ground.getEnvelopeInternal().getWidth(),
                    ground.getEnvelopeInternal().getMinY()
                            + fraction() * ground.getEnvelopeInternal().getHeight());
            Geometry trunk = Shape.GEOMETRY.createPoint(spot);
            if (ground.contains(trunk) && houses.free(trunk.buffer(7, 1))) {
                trees.add(spot);
            }
        }
    }

    private List<Town.District> districts(Geometry limits) {
        int count = Math.min(size.districts(), names.districts().size());
        double first = turn();
        List<Coordinate> seeds = new ArrayList<>(count > 4 ? List.of(MIDDLE) : List.of());
        int round = count - seeds.size();
        for (int i = 0; i < round; i++) {
            seeds.add(towards(first + (i + 0.3 * fraction()) * 2 * Math.PI / round)
                    .multiply((0.6 + 0.2 * fraction()) * size.radius())
                    .toCoordinate());
        }
        List<String> wanted = random.shuffled(names.districts());
        List<Town.District> districts = new ArrayList<>();
        for (Polygon cell : count < 2 ? List.<Polygon>of() : voronoi(seeds, 2 * reach)) {
            polygons(within(cell, limits)).stream()
                    .findFirst()
                    .ifPresent(it -> districts.add(new Town.District(wanted.get(districts.size()), Shape.around(it))));
        }
        return districts;
    }

    private static Town.Line line(LineString path, int width) {
        return new Town.Line(Shape.of(List.of(path.getCoordinates())), width);
    }

    private static double fromMiddle(Geometry shape) {
        return shape.getEnvelopeInternal().centre().distance(MIDDLE);
    }

    private static Vector2D towards(double angle) {
        return new Vector2D(StrictMath.cos(angle), StrictMath.sin(angle));
    }

    private double fraction() {
        return random.below(1000) / 1000.0;
    }

    private double turn() {
        return 2 * Math.PI * fraction();
    }

    private String any(List<String> options) {
        return options.get(random.below(options.size()));
    }
}
