package flashover.town;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;

/** The corners of an outline or a path, in feet east and south. They are kept as whole tenths of a foot, so that a save reads back exactly. */
public final class Shape {
    /** About fifty miles. */
    public static final int FURTHEST_FEET = 250_000;

    static final GeometryFactory GEOMETRY = new GeometryFactory();
    private static final double PARTS = 10;

    private final int[] tenths;

    private Shape(int[] tenths) {
        if (tenths.length == 0 || tenths.length % 2 != 0) {
            throw new IllegalArgumentException("a shape needs pairs of numbers");
        }
        for (int value : tenths) {
            if (Math.abs(value / PARTS) > FURTHEST_FEET) {
                throw new IllegalArgumentException(
                        "a point is more than " + FURTHEST_FEET + " ft from the middle of the town");
            }
        }
        this.tenths = tenths;
    }

    /** A last corner that repeats the first is kept, as it is in a path that closes. */
    public static Shape of(List<Coordinate> corners) {
        int[] tenths = new int[2 * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            tenths[2 * i] = (int) Math.rint(corners.get(i).x * PARTS);
            tenths[2 * i + 1] = (int) Math.rint(corners.get(i).y * PARTS);
        }
        return new Shape(tenths);
    }

    static Shape around(Polygon polygon) {
        List<Coordinate> ring = List.of(polygon.getExteriorRing().getCoordinates());
        return of(ring.subList(0, ring.size() - 1));
    }

    public static Shape parse(String text) {
        try {
            return new Shape(Arrays.stream(StringUtils.split(text))
                    .mapToInt(Integer::parseInt)
                    .toArray());
        } catch (NumberFormatException wrong) {
            throw new IllegalArgumentException("a shape is written as whole numbers with spaces between", wrong);
        }
    }

    public int size() {
        return tenths.length / 2;
    }

    /** The corners count round and round, so that the one after the last is the first. */
    public double x(int corner) {
        return tenths[2 * Math.floorMod(corner, size())] / PARTS;
    }

    public double y(int corner) {
        return tenths[2 * Math.floorMod(corner, size()) + 1] / PARTS;
    }

    public Coordinate corner(int corner) {
        return new Coordinate(x(corner), y(corner));
    }

    public Envelope box() {
        Envelope box = new Envelope();
        for (int i = 0; i < size(); i++) {
            box.expandToInclude(x(i), y(i));
        }
        return box;
    }

    /** The mean of its corners, which even a sliver has. */
    public Coordinate centre() {
        Coordinate sum = new Coordinate(0, 0);
        for (int i = 0; i < size(); i++) {
            sum.x += x(i) / size();
            sum.y += y(i) / size();
        }
        return sum;
    }

    /** In square feet. */
    public double area() {
        return Area.ofRing(ring());
    }

    /** Closed, and long enough for any polygon. */
    public Coordinate[] ring() {
        Coordinate[] ring = new Coordinate[Math.max(4, size() + 1)];
        Arrays.setAll(ring, i -> corner(i < size() ? i : 0));
        return ring;
    }

    public Polygon polygon() {
        return GEOMETRY.createPolygon(ring());
    }

    public LineString path() {
        return GEOMETRY.createLineString(CoordinateArrays.extract(ring(), 0, Math.max(1, size() - 1)));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Shape shape && Arrays.equals(tenths, shape.tenths);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tenths);
    }

    @Override
    public String toString() {
        return Arrays.stream(tenths).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }
}
