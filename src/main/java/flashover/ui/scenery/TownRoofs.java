package flashover.ui.scenery;

import flashover.audience.TownView;
import flashover.common.Lists;
import flashover.town.Shape;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.math.Vector2D;

/** Paints a town's buildings as hipped roofs lit from the north-west, or as what the fire has left of them. The pen draws in feet. */
record TownRoofs(Graphics2D pen, TownFrame frame, TownView view) {
    private static final int[] ROOFS = {0xB5593B, 0xA8503A, 0xC06C45, 0x9A5A41, 0xB5593B, 0xB99A5B, 0x8A6A4E, 0x77808A};
    private static final int NAMED_ROOF = 0x4F7F96;
    private static final int SOOT = 0x1E1916;
    private static final Vector2D SUN = new Vector2D(-0.6, -0.8);

    /** With fewer pixels than this to a foot, a roof is one flat colour. */
    private static final double SLOPES_FROM = 0.09;

    private static final double DETAILS_FROM = 0.6;

    void paint() {
        List<Integer> shown = IntStream.range(0, view.town().size())
                .filter(it -> frame.shows(view.town().building(it), 30))
                .boxed()
                .toList();
        AffineTransform level = pen.getTransform();
        pen.translate(3.5, 4.5);
        pen.setColor(TownGround.SHADOW);
        Lists.minus(shown, it -> view.fates().get(it).lost())
                .forEach(it -> pen.fill(TownFrame.outline(view.town().building(it))));
        pen.setTransform(level);
        for (int building : shown) {
            Shape shape = view.town().building(building);
            int roof = view.landmarks().stream().anyMatch(it -> it.building() == building)
                    ? NAMED_ROOF
                    : Argb.lit(ROOFS[(int) (ROOFS.length * Noise.at(building, 1))], 0.9 + 0.2 * Noise.at(building, 2));
            switch (view.fates().get(building)) {
                case UNTOUCHED -> paintRoof(shape, building, roof);
                case BURNING -> paintRoof(shape, building, Argb.mix(roof, SOOT, 0.75 * view.blaze()));
                case DAMAGED -> paintRoof(shape, building, Argb.mix(roof, SOOT, 0.55));
                case BURNT_OUT -> paintRuin(shape, building, 0x191513, 0x6F675E);
                case PULLED_DOWN -> paintRuin(shape, building, 0x8C7C62, 0x5E4529);
            }
        }
    }

    private void paintRoof(Shape shape, int building, int rgb) {
        Path2D outline = TownFrame.outline(shape);
        pen.setColor(new Color(rgb));
        pen.fill(outline);
        if (frame.scale() < SLOPES_FROM) {
            return;
        }
        double turning = Math.signum(Area.ofRingSigned(shape.ring()));
        List<Coordinate> tops = shape.size() == 4 ? ridge(shape) : inset(shape, turning);
        for (int i = 0; i < shape.size(); i++) {
            Coordinate from = tops.get(i);
            Coordinate to = tops.get((i + 1) % shape.size());
            Path2D slope = new Path2D.Double();
            slope.moveTo(shape.x(i), shape.y(i));
            slope.lineTo(shape.x(i + 1), shape.y(i + 1));
            slope.lineTo(to.x, to.y);
            slope.lineTo(from.x, from.y);
            pen.setColor(new Color(
                    Argb.lit(rgb, 0.93 - 0.25 * inward(shape, i, turning).dot(SUN))));
            pen.fill(slope);
        }
        pen.setStroke(TownGround.stroke(Math.min(2, 0.9 / frame.scale())));
        pen.setColor(new Color(Argb.lit(rgb, 0.38)));
        pen.draw(outline);
        if (frame.scale() >= DETAILS_FROM && shape.size() == 4) {
            pen.setColor(new Color(Argb.lit(rgb, 1.3)));
            pen.draw(new Line2D.Double(tops.get(0).x, tops.get(0).y, tops.get(2).x, tops.get(2).y));
            Coordinate chimney = new LineSegment(tops.get(building % 4), shape.corner(building)).pointAlong(0.3);
            pen.setColor(TownGround.SHADOW);
            pen.fill(new Rectangle2D.Double(chimney.x - 0.5, chimney.y - 0.3, 3, 3));
            pen.setColor(new Color(Argb.mix(rgb, 0xD8D0C2, 0.6)));
            pen.fill(new Rectangle2D.Double(chimney.x - 1.3, chimney.y - 1.3, 2.6, 2.6));
        }
    }

    /** For each corner, the end of the ridge that it rises to. */
    private static List<Coordinate> ridge(Shape shape) {
        int first = side(shape, 0).getLength() + side(shape, 2).getLength()
                        < side(shape, 1).getLength() + side(shape, 3).getLength()
                ? 0
                : 1;
        LineSegment middle = new LineSegment(
                side(shape, first).midPoint(), side(shape, first + 2).midPoint());
        double hip = Math.min(0.5, 0.3 * side(shape, first).getLength() / Math.max(1, middle.getLength()));
        return IntStream.range(0, 4)
                .mapToObj(corner -> middle.pointAlong(corner == first || corner == first + 1 ? hip : 1 - hip))
                .toList();
    }

    /** Any other roof slopes up to a flat top. */
    private static List<Coordinate> inset(Shape shape, double turning) {
        double rise = shape.area() / Math.max(1, shape.polygon().getLength());
        return IntStream.range(0, shape.size())
                .mapToObj(corner -> {
                    Vector2D before = inward(shape, corner - 1, turning);
                    Vector2D after = inward(shape, corner, turning);
                    return before.add(after)
                            .multiply(rise / Math.max(0.7, 1 + before.dot(after)))
                            .translate(shape.corner(corner));
                })
                .toList();
    }

    private static Vector2D inward(Shape shape, int side, double turning) {
        return Vector2D.create(shape.corner(side), shape.corner(side + 1))
                .normalize()
                .rotateByQuarterCircle(turning > 0 ? 3 : 1);
    }

    private static LineSegment side(Shape shape, int corner) {
        return new LineSegment(shape.corner(corner), shape.corner(corner + 1));
    }

    /** The floor, fallen beams across it, and what stands of each wall. */
    private void paintRuin(Shape shape, int building, int floor, int walls) {
        pen.setColor(new Color(Argb.lit(floor, 0.85 + 0.4 * Noise.at(building, 3))));
        pen.fill(TownFrame.outline(shape));
        pen.setStroke(TownGround.stroke(1.2));
        pen.setColor(new Color(Argb.mix(floor, walls, 0.55)));
        for (int beam = 0; frame.scale() >= DETAILS_FROM && beam < 5; beam++) {
            Coordinate foot = side(shape, beam).pointAlong(Noise.at(building, 10 + beam));
            Coordinate far = side(shape, beam + shape.size() / 2).pointAlong(Noise.at(building, 20 + beam));
            draw(foot, new LineSegment(foot, far).pointAlong(0.35 + 0.5 * Noise.at(building, 30 + beam)));
        }
        pen.setStroke(TownGround.stroke(1.9));
        pen.setColor(new Color(walls));
        for (int i = 0; i < shape.size(); i++) {
            double breach = Noise.at(building, 40 + i);
            draw(shape.corner(i), side(shape, i).pointAlong(0.7 * breach));
            draw(side(shape, i).pointAlong(0.7 * breach + 0.3), shape.corner(i + 1));
        }
    }

    private void draw(Coordinate from, Coordinate to) {
        pen.draw(new Line2D.Double(from.x, from.y, to.x, to.y));
    }
}
