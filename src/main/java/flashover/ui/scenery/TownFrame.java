package flashover.ui.scenery;

import flashover.town.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** The part of a town that a picture shows: its top left in feet, its pixels to a foot, and its size in pixels. */
public record TownFrame(double left, double top, double scale, int width, int height) {
    public static TownFrame fitting(Envelope box, int width, int height) {
        double scale = Math.min(width / Math.max(1, box.getWidth()), height / Math.max(1, box.getHeight()));
        return around(box.centre(), scale, width, height);
    }

    public static TownFrame around(Coordinate middle, double scale, int width, int height) {
        return new TownFrame(middle.x - width / scale / 2, middle.y - height / scale / 2, scale, width, height);
    }

    public double x(double east) {
        return (east - left) * scale;
    }

    public double y(double south) {
        return (south - top) * scale;
    }

    public Coordinate at(double x, double y) {
        return new Coordinate(left + x / scale, top + y / scale);
    }

    public Coordinate middle() {
        return at(width / 2.0, height / 2.0);
    }

    public TownFrame moved(double dx, double dy) {
        return new TownFrame(left - dx / scale, top - dy / scale, scale, width, height);
    }

    /** The point at this pixel stays where it is. */
    public TownFrame zoomed(double to, double x, double y) {
        Coordinate fixed = at(x, y);
        return new TownFrame(fixed.x - x / to, fixed.y - y / to, to, width, height);
    }

    /** The same part of the town in so many times the pixels. */
    public TownFrame times(double factor) {
        return new TownFrame(
                left, top, scale * factor, (int) Math.ceil(width * factor), (int) Math.ceil(height * factor));
    }

    /** Whether any of the shape comes within so many feet of the picture. */
    boolean shows(Shape shape, double margin) {
        return shape.box()
                .intersects(new Envelope(
                        left - margin, left + width / scale + margin, top - margin, top + height / scale + margin));
    }

    AffineTransform transform() {
        return new AffineTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    }

    static Path2D path(Shape shape) {
        Path2D path = new Path2D.Double();
        path.moveTo(shape.x(0), shape.y(0));
        for (int i = 1; i < shape.size(); i++) {
            path.lineTo(shape.x(i), shape.y(i));
        }
        return path;
    }

    static Path2D outline(Shape shape) {
        Path2D path = path(shape);
        path.closePath();
        return path;
    }
}
