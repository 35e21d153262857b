package flashover.town;

import flashover.dice.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.index.quadtree.Quadtree;
import org.locationtech.jts.linearref.LengthIndexedLine;
import org.locationtech.jts.math.Vector2D;

/** Puts up a generated town's buildings in rows, none on top of another. Lengths are in feet. */
final class HouseRows {
    private static final int NARROWEST = 17;
    private static final int SHALLOWEST = 24;
    private static final int BACK_LANE = 44;

    private final SeededRandom random;
    private final Quadtree index = new Quadtree();
    private final List<Polygon> built = new ArrayList<>();

    HouseRows(SeededRandom random) {
        this.random = random;
    }

    List<Polygon> built() {
        return built;
    }

    /** A row facing each street round the block, and then more behind those. */
    void fill(Geometry block) {
        for (Polygon part : Polygons.polygons(block)) {
            PreparedGeometry ground = PreparedGeometryFactory.prepare(part.buffer(1.5, 1));
            LineString edge = part.getExteriorRing();
            row(Orientation.isCCW(edge.getCoordinates()) ? edge : edge.reverse(), 0, 1, ground::contains);
            fill(part.buffer(-BACK_LANE, 1));
        }
    }

    /** Along the left of a line, set back from it, with gaps of up to {@code widestGap}. */
    void row(LineString street, double setBack, int widestGap, Predicate<Polygon> allowed) {
        LengthIndexedLine line = new LengthIndexedLine(street);
        for (double at = 0; at + NARROWEST < street.getLength(); ) {
            int width = NARROWEST + random.below(random.below(6) == 0 ? 34 : 14);
            int depth = SHALLOWEST + random.below(16);
            Coordinate start = line.extractPoint(at);
            Vector2D front = Vector2D.create(start, line.extractPoint(at + width));
            Vector2D along = front.normalize();
            Coordinate corner = along.rotateByQuarterCircle(1)
                    .multiply(setBack + random.below(3) + random.below(widestGap) / 4.0)
                    .translate(start);
            Polygon house = rectangle(corner, along, front.length(), depth);
            boolean fits = front.length() >= NARROWEST && allowed.test(house) && add(house);
            at += fits ? width + 0.8 + random.below(widestGap) + (random.below(7) == 0 ? 6 : 0) : 3 + widestGap / 3.0;
        }
    }

    /** Returns false, and builds nothing, if the ground is taken. */
    boolean add(Polygon house) {
        boolean free = free(house);
        if (free) {
            index.insert(house.getEnvelopeInternal(), house);
            built.add(house);
        }
        return free;
    }

    boolean free(Geometry ground) {
        for (Object other : index.query(ground.getEnvelopeInternal())) {
            Polygon house = (Polygon) other;
            if (house.getEnvelopeInternal().intersects(ground.getEnvelopeInternal())
                    && house.isWithinDistance(ground, 0)) {
                return false;
            }
        }
        return true;
    }

    static Polygon rectangle(Coordinate corner, Vector2D along, double width, double depth) {
        Vector2D front = along.multiply(width);
        Vector2D side = along.rotateByQuarterCircle(1).multiply(depth);
        return Shape.GEOMETRY.createPolygon(new Coordinate[] {
            corner, front.translate(corner), front.add(side).translate(corner), side.translate(corner), corner
        });
    }
}
