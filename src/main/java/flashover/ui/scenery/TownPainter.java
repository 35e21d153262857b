package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

import flashover.audience.TownView;
import flashover.cityfire.Fate;
import flashover.encounter.TimeOfDay;
import flashover.town.Shape;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;

/** One picture of a town. Making it paints all that stands still, on any thread, and each frame then adds the fire and the smoke. */
public final class TownPainter {
    private static final int FIRELIGHT = 0xFFA04C;
    private static final int GRAIN_FEET = 2700;

    private final TownView view;
    private final TownFrame frame;
    private final int[] still;
    private final TownFire fire;

    public TownPainter(TownView view, TownFrame frame) {
        this.view = view;
        this.frame = frame;
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_RGB);
        still = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        Arrays.fill(still, TownGround.GRASS);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.transform(frame.transform());
        TownGround ground = new TownGround(pen, frame, view.town());
        ground.paintLand();
        ground.paintTrees();
        weather(around(fate -> fate == Fate.BURNT_OUT || fate == Fate.BURNING, 22, 18 * frame.scale(), 1));
        new TownRoofs(pen, frame, view).paint();
        ground.paintWalls();
        byte[] glow = around(
                Fate.BURNING::equals,
                110,
                Math.max(frame.height() / 14.0, 110 * frame.scale()),
                0.3 + 0.3 * view.blaze());
        light(glow);
        if (view.time() != TimeOfDay.DAY) {
            paintWindows(pen);
        }
        pen.dispose();
        fire = new TownFire(view, frame, glow);
    }

    /** The colour of open country at this time, for whatever is yet to be painted. */
    public static int background(TimeOfDay time) {
        return lit(TownGround.GRASS, ambient(time), 0);
    }

    public TownFrame frame() {
        return frame;
    }

    /** The part that changes from frame to frame. */
    public Box moving() {
        return fire.box();
    }

    /** Paints all of it, or only what is {@link #moving} over an earlier frame. */
    public void paint(double seconds, int[] pixels, boolean whole) {
        Box box = whole ? new Box(0, 0, frame.width(), frame.height()) : moving();
        for (int y = box.y(); y < box.y() + box.height(); y++) {
            for (int at = y * frame.width() + box.x(), end = at + box.width(); at < end; at++) {
                pixels[at] = still[at] | 0xFF000000;
            }
        }
        fire.paint(seconds, pixels);
    }

    private byte[] around(Predicate<Fate> which, int feet, double blurPixels, double amount) {
        return new TownMask(frame, 4, blurPixels).of(pen -> {
            pen.setColor(TownMask.ink(amount));
            for (int i = 0; i < view.fates().size(); i++) {
                if (which.test(view.fates().get(i))) {
                    Shape building = view.town().building(i);
                    double radius = feet + Math.sqrt(building.area()) / 2;
                    Coordinate centre = building.centre();
                    pen.fill(new Ellipse2D.Double(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius));
                }
            }
        });
    }

    /** Mottles the ground, and lays ash on it. The noise is fixed to the land, so that it does not slide when the map is moved. */
    private void weather(byte[] ash) {
        byte[] patches = Texture.PATCHES.texels();
        byte[] wisps = Texture.WISPS.texels();
        int wrap = Texture.SIDE - 1;
        double step = Texture.SIDE / (GRAIN_FEET * frame.scale());
        double left = frame.left() * frame.scale() * step + (1 << 20);
        double top = frame.top() * frame.scale() * step + (1 << 20);
        for (int y = 0, at = 0; y < frame.height(); y++) {
            int broad = ((int) (top + y * step) & wrap) << Texture.BITS;
            int fine = ((int) (19 * (top + y * step)) & wrap) << Texture.BITS;
            for (int x = 0; x < frame.width(); x++, at++) {
                double east = left + x * step;
                int grain = wisps[fine | ((int) (19 * east) & wrap)] + 128;
                int shade = 212 + ((patches[broad | ((int) east & wrap)] + 128) >> 3) + (grain >> 4) + (grain >> 5);
                int colour = Argb.scale(still[at], Math.min(256, shade));
                int soot = Math.min(235, ((ash[at] & 255) * (grain + 100)) >> 8);
                still[at] = soot == 0 ? colour : Argb.scale(colour, 256 - soot) + Argb.scale(0x38322E, soot);
            }
        }
    }

    private void light(byte[] glow) {
        int ambient = ambient(view.time());
        int strength = view.time() == TimeOfDay.DAY ? 70 : view.time() == TimeOfDay.DUSK ? 170 : 240;
        for (int at = 0; at < still.length; at++) {
            still[at] = lit(still[at], ambient, ((glow[at] & 255) * strength) >> 8);
        }
    }

    private static int ambient(TimeOfDay time) {
        return switch (time) {
            case DAY -> 0xFFFFFF;
            case DUSK -> 0xC49C9C;
            case NIGHT -> 0x56689E;
        };
    }

    private static int lit(int rgb, int ambient, int glow) {
        int colour = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int light = ((ambient >> shift) & 255) + ((((FIRELIGHT >> shift) & 255) * glow) >> 8);
            // Blue gives way, or moonlight and firelight together would be white.
            light -= shift == 0 ? (light * Math.min(glow, 200)) >> 9 : 0;
            // A little is added outright, so that water and grass redden too.
            colour |= Math.min(255, ((((rgb >> shift) & 255) * light) >> 8) + (shift == 16 ? glow / 5 : 0)) << shift;
        }
        return colour;
    }

    private void paintWindows(Graphics2D pen) {
        double radius = clamp(1.3, 0.7 / frame.scale(), 4 / frame.scale());
        for (int i = 0; i < view.fates().size(); i++) {
            Shape building = view.town().building(i);
            if (view.fates().get(i) == Fate.UNTOUCHED && Noise.at(i, 7) < 0.4 && frame.shows(building, 0)) {
                Coordinate window = new LineSegment(building.corner(i), building.corner(i + 1)).pointAlong(0.4);
                for (double size : new double[] {5, 3, 1}) {
                    pen.setColor(new Color(size > 1 ? 0x1CFFB347 : 0xFFFFDD8A, true));
                    double reach = size * radius;
                    pen.fill(new Ellipse2D.Double(window.x - reach, window.y - reach, 2 * reach, 2 * reach));
                }
            }
        }
    }
}
