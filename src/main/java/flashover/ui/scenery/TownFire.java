package flashover.ui.scenery;

import static flashover.common.Numbers.clamp;

import flashover.audience.TownView;
import flashover.cityfire.Fate;
import flashover.encounter.City;
import flashover.encounter.TimeOfDay;
import flashover.town.Shape;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.math.Vector2D;

/** The part of a town's picture that moves: flames in the colours of any other fire, smoke that trails downwind, and sparks. */
final class TownFire {
    private static final int WRAP = Texture.SIDE - 1;
    private static final int PUFFS = 7;
    private static final int MOST_SPARKS = 260;
    private static final double SPARK_SECONDS = 2.2;

    private final TownView view;
    private final TownFrame frame;
    private final byte[] glow;

    /** The size in pixels that the flames are drawn to, as a square's is on a map of squares. */
    private final double cell;

    /** Where smoke drifts in a second, in cells. */
    private final Vector2D drift;

    private final List<Coordinate> burning = new ArrayList<>();
    private final byte[] flames;
    private final byte[] smoke;
    private final Box flameBox;
    private final Box box;
    private final int[] smokeColours = new int[32 * 256];

    TownFire(TownView view, TownFrame frame, byte[] glow) {
        this.view = view;
        this.frame = frame;
        this.glow = glow;
        cell = clamp(26 * frame.scale(), 15, 70);
        drift = view.wind() == City.Wind.CALM
                ? new Vector2D(0.05, -0.35)
                : new Vector2D(view.towards().dx(), view.towards().dy())
                        .normalize()
                        .multiply(view.wind() == City.Wind.STRONG ? 1.5 : 0.85);
        flames = new TownMask(frame, 2, cell / 4).of(this::drawFlames);
        smoke = new TownMask(frame, 4, cell).of(this::drawSmoke);
        flameBox = extent(flames, (int) cell);
        box = extent(smoke, 0).plus(flameBox);
        boolean day = view.time() == TimeOfDay.DAY;
        Arrays.setAll(smokeColours, i -> {
            double noise = i % 256 / 255.0;
            int grey = day ? Argb.mix(0x1A1716, 0x8A837C, noise) : Argb.mix(0x0C0B10, 0x4A4750, noise);
            int warm = Argb.mix(0x3A1408, 0xD2702E, noise);
            return Argb.mix(grey, warm, (day ? 0.35 : 0.9) * (i >> 8) / 31) | 0xFF000000;
        });
    }

    Box box() {
        return box;
    }

    private void drawFlames(Graphics2D pen) {
        pen.setStroke(TownGround.stroke(0.22 * cell / frame.scale()));
        for (int i = 0; i < view.fates().size(); i++) {
            Fate fate = view.fates().get(i);
            Shape building = view.town().building(i);
            Path2D outline = TownFrame.outline(building);
            if (fate == Fate.BURNING) {
                burning.add(building.centre());
                Coordinate from = new LineSegment(building.corner(0), building.centre()).pointAlong(view.blaze());
                double reach = view.blaze() * building.box().getDiameter() * 0.7;
                pen.setClip(
                        view.blaze() < 1
                                ? new Ellipse2D.Double(from.x - reach, from.y - reach, 2 * reach, 2 * reach)
                                : null);
                pen.setColor(TownMask.ink(1));
                pen.fill(outline);
                pen.draw(outline);
            } else if (fate == Fate.BURNT_OUT && !view.out()) {
                pen.setColor(TownMask.ink(0.3 + 0.16 * Noise.at(i, 5)));
                pen.fill(outline);
            }
        }
    }

    /** A trail of puffs from each fire, each wider and fainter than the last. Ruins only smoulder. */
    private void drawSmoke(Graphics2D pen) {
        double feet = cell / frame.scale();
        double share = Math.max(0.16, 1 / Math.sqrt(1 + burning.size() / 3.0));
        for (int i = 0; i < view.fates().size(); i++) {
            Fate fate = view.fates().get(i);
            boolean smoulders =
                    view.out() && (fate == Fate.BURNT_OUT || fate == Fate.DAMAGED) && (view.hour() < 7 || i % 9 == 0);
            Coordinate centre =
                    fate == Fate.BURNING || smoulders ? view.town().building(i).centre() : null;
            for (int puff = 1; centre != null && puff <= PUFFS; puff++) {
                double size = smoulders ? 0.5 : 0.6 + 0.4 * view.blaze();
                Coordinate at = drift.multiply(1.5 * puff * feet * size).translate(centre);
                double radius = feet * size * (0.5 + 0.3 * puff);
                pen.setColor(TownMask.ink((smoulders ? 0.22 : 0.8 * share) * (1.15 - (double) puff / PUFFS)));
                pen.fill(new Ellipse2D.Double(at.x - radius, at.y - radius, 2 * radius, 2 * radius));
            }
        }
    }

    private Box extent(byte[] mask, int margin) {
        int left = frame.width();
        int top = frame.height();
        int right = -1;
        int bottom = -1;
        for (int y = 0, at = 0; y < frame.height(); y++) {
            for (int x = 0; x < frame.width(); x++, at++) {
                if (mask[at] != 0) {
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                    top = Math.min(top, y);
                    bottom = y;
                }
            }
        }
        if (right < 0) {
            return new Box(0, 0, 0, 0);
        }
        int x = Math.max(0, left - margin);
        int y = Math.max(0, top - margin);
        return new Box(
                x,
                y,
                Math.min(frame.width(), right + 1 + margin) - x,
                Math.min(frame.height(), bottom + 1 + margin) - y);
    }

    void paint(double seconds, int[] pixels) {
        paintSmoke(seconds, pixels);
        paintFlames(seconds, pixels);
        paintSparks(seconds, pixels);
    }

    private void paintSmoke(double seconds, int[] pixels) {
        byte[] billows = Texture.BILLOWS.texels();
        int step = texelsAPixel(Math.min(13, 600 / cell));
        int east = slid(drift.getX() * seconds, step);
        int south = slid(drift.getY() * seconds, step);
        for (int y = box.y(); y < box.y() + box.height(); y++) {
            int row = (((y * step - south) >> 16) & WRAP) << Texture.BITS;
            for (int x = box.x(), at = y * frame.width() + x; x < box.x() + box.width(); x++, at++) {
                int cover = smoke[at] & 255;
                if (cover != 0) {
                    int noise = billows[row | (((x * step - east) >> 16) & WRAP)] + 128;
                    int thick = Math.min(205, (cover * (noise + 70)) >> 8);
                    pixels[at] =
                            Argb.over(Argb.scale(smokeColours[((glow[at] & 0xF8) << 5) | noise], thick), pixels[at])
                                    | 0xFF000000;
                }
            }
        }
    }

    /** Where the noise is high the cover is read from lower down and upwind, so that tongues lick up and lean. */
    private void paintFlames(double seconds, int[] pixels) {
        int[] colours = FirePainter.FLAMES.colours();
        byte[] patches = Texture.PATCHES.texels();
        byte[] wisps = Texture.WISPS.texels();
        int broad = texelsAPixel(11);
        int across = texelsAPixel(5.9);
        int up = texelsAPixel(13);
        int swell = slid(0.85 * seconds, broad);
        int rise = slid(1.9 * seconds, up);
        int lift = (int) (0.6 * cell);
        int lean = (int) (0.4 * cell * drift.getX());
        for (int y = flameBox.y(); y < flameBox.y() + flameBox.height(); y++) {
            int first = (((y * broad + swell) >> 16) & WRAP) << Texture.BITS;
            int second = (((y * up + rise) >> 16) & WRAP) << Texture.BITS;
            for (int x = flameBox.x(); x < flameBox.x() + flameBox.width(); x++) {
                int slow = patches[first | (((x * broad) >> 16) & WRAP)] + 128;
                int noise =
                        (slow * 118 + (wisps[second | ((((x * across) >> 16) + (slow >> 3)) & WRAP)] + 128) * 138) >> 8;
                int tongue = Math.max(0, noise - 96);
                int fromX = Math.max(0, Math.min(frame.width() - 1, x - ((tongue * lean) >> 7)));
                int fromY = Math.min(frame.height() - 1, y + ((tongue * lift) >> 7));
                int at = y * frame.width() + x;
                int cover = Math.max(flames[fromY * frame.width() + fromX] & 255, flames[at] & 255) * Rim.FULL / 255;
                if (cover != 0) {
                    pixels[at] = Argb.over(colours[cover * Surface.LEVELS + noise], pixels[at]) | 0xFF000000;
                }
            }
        }
    }

    private void paintSparks(double seconds, int[] pixels) {
        int size = (int) Math.max(1, cell / 18);
        for (int spark = 0; spark < Math.min(MOST_SPARKS, 7 * burning.size()); spark++) {
            double lives = seconds / SPARK_SECONDS + Noise.at(spark, 0);
            int life = (int) lives;
            double age = lives - life;
            Coordinate from = burning.get((int) (burning.size() * Noise.at(spark, life)));
            int x = (int) (frame.x(from.x) + cell * age * (4 * drift.getX() + 3 * Noise.at(life, spark) - 1.5));
            int y = (int) (frame.y(from.y) + cell * age * (4 * drift.getY() - 2 * Noise.at(~life, spark)));
            int colour = Argb.faded(Argb.mix(0xFFFFF2B0, 0xFFFF7A1E, age), Math.min(1, 3 * (1 - age)));
            boolean inside = x >= box.x()
                    && y >= box.y()
                    && x + size <= box.x() + box.width()
                    && y + size <= box.y() + box.height();
            for (int i = 0; inside && i < size * size; i++) {
                int at = (y + i / size) * frame.width() + x + i % size;
                pixels[at] = Argb.over(colour, pixels[at]) | 0xFF000000;
            }
        }
    }

    /** In 65,536ths, for a texture that is laid over so many cells. */
    private int texelsAPixel(double cells) {
        return (int) (65_536 * Texture.SIDE / (cells * cell));
    }

    /** It may overflow, which wraps it as the texture does. */
    private int slid(double cells, int step) {
        return (int) (long) (cells * cell * step);
    }
}
