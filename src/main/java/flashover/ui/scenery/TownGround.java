package flashover.ui.scenery;

import flashover.common.Lists;
import flashover.town.Shape;
import flashover.town.Town;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.List;

/** Paints all of a town but its buildings, by daylight. The pen draws in feet. */
record TownGround(Graphics2D pen, TownFrame frame, Town town) {
    static final int GRASS = 0x6E8748;
    static final Color SHADOW = new Color(0x5A101420, true);

    private static final int[] CROPS = {0xB5A257, 0x869A4C, 0xA38A58, 0x98A657, 0x8A7350, 0xC0AE68};
    private static final int[] LEAVES = {0x3D6034, 0x4A6B35, 0x35562F, 0x5A7437};
    private static final int STREET = 0xA99C80;
    private static final int ROAD = 0xC4B593;
    private static final int STONE = 0xB4B1A8;
    private static final int YARD_FEET = 30;

    void paintLand() {
        for (Shape field : shown(town.fields())) {
            paintField(field);
        }
        for (Town.Line wall : town.walls()) {
            if (wall.path().corner(0).equals2D(wall.path().corner(-1)) && towered(wall)) {
                fill(TownFrame.outline(wall.path()), 0x948E6C);
            }
        }
        pen.setColor(new Color(STREET));
        pen.setStroke(stroke(YARD_FEET));
        shown(town.buildings()).forEach(building -> pen.draw(TownFrame.outline(building)));
        shown(town.greens()).forEach(green -> fill(TownFrame.outline(green), 0x6F9149));
        paintWater();
        town.roads().forEach(road -> line(road, 3, 0x857A5F));
        town.roads().forEach(road -> line(road, 0, ROAD));
        shown(town.squares()).forEach(square -> fill(TownFrame.outline(square), 0xCBBF9F));
        town.planks().forEach(plank -> line(plank, 2, 0x3E2E1E));
        town.planks().forEach(plank -> line(plank, 0, 0x9C7B52));
    }

    private void paintField(Shape field) {
        int crop = CROPS[Math.floorMod(field.hashCode() / 7, CROPS.length)];
        double furrow = Math.max(6, 2.5 / frame.scale());
        double angle = Math.atan2(field.y(1) - field.y(0), field.x(1) - field.x(0));
        pen.setPaint(new GradientPaint(
                0,
                0,
                new Color(crop),
                (float) (furrow * Math.cos(angle)),
                (float) (furrow * Math.sin(angle)),
                new Color(Argb.lit(crop, 0.87)),
                true));
        Path2D outline = TownFrame.outline(field);
        pen.fill(outline);
        pen.setColor(new Color(0x4E6537));
        pen.setStroke(stroke(3.5));
        pen.draw(outline);
    }

    /** Each tone is laid for all the water at once, so that a river runs into the sea with no seam. */
    private void paintWater() {
        town.rivers().forEach(river -> line(river, 16, 0x8F8D68));
        pen.setStroke(stroke(16));
        pen.setColor(new Color(0x8F8D68));
        town.water().forEach(lake -> pen.draw(TownFrame.outline(lake)));
        town.rivers().forEach(river -> line(river, 0, 0x5B8E97));
        town.water().forEach(lake -> fill(TownFrame.outline(lake), 0x3B6E86));
        pen.setStroke(stroke(7));
        pen.setColor(new Color(0x5B8E97));
        town.water().forEach(lake -> pen.draw(TownFrame.outline(lake)));
        town.rivers().forEach(river -> line(river, -0.16 * river.width(), 0x487D8E));
        town.rivers().forEach(river -> line(river, -0.42 * river.width(), 0x3B6E86));
    }

    void paintWalls() {
        for (Town.Line wall : town.walls()) {
            AffineTransform level = pen.getTransform();
            pen.translate(0.5 * wall.width(), 0.6 * wall.width());
            pen.setColor(SHADOW);
            pen.setStroke(stroke(wall.width()));
            pen.draw(TownFrame.path(wall.path()));
            pen.setTransform(level);
            line(wall, 1.5, 0x3B3A38);
            line(wall, -0.1 * wall.width(), towered(wall) ? STONE : 0x7A5C3A);
            line(wall, -0.55 * wall.width(), towered(wall) ? 0x85827B : 0x7A5C3A);
            for (int i = 0; towered(wall) && i < wall.path().size(); i++) {
                double x = wall.path().x(i);
                double y = wall.path().y(i);
                disc(x + 0.5 * wall.width(), y + 0.6 * wall.width(), 1.1 * wall.width(), SHADOW);
                disc(x, y, 1.1 * wall.width(), new Color(0x3B3A38));
                disc(x, y, wall.width(), new Color(STONE));
                disc(x, y, 0.68 * wall.width(), new Color(0x76736D));
            }
        }
    }

    void paintTrees() {
        Shape trees = town.trees();
        for (int i = 0; trees != null && i < trees.size(); i++) {
            double x = trees.x(i);
            double y = trees.y(i);
            double radius = 9 + 8 * Noise.at(i, 1);
            double reach = 2 * radius * frame.scale();
            if (Math.abs(frame.x(x) - frame.width() / 2.0) < frame.width() / 2.0 + reach
                    && Math.abs(frame.y(y) - frame.height() / 2.0) < frame.height() / 2.0 + reach) {
                int leaves = LEAVES[(int) (LEAVES.length * Noise.at(i, 2))];
                disc(x + 0.4 * radius, y + 0.5 * radius, radius, SHADOW);
                disc(x, y, radius, new Color(Argb.lit(leaves, 0.85)));
                for (int clump = 0; clump < (reach > 14 ? 5 : 1); clump++) {
                    double across = clump == 0 ? -0.2 : Noise.at(i, 3 + clump) - 0.62;
                    double down = clump == 0 ? -0.2 : Noise.at(i, 9 + clump) - 0.62;
                    disc(
                            x + across * radius,
                            y + down * radius,
                            (clump == 0 ? 0.72 : 0.4) * radius,
                            new Color(Argb.lit(leaves, 1.08 - 0.3 * (across + down))));
                }
            }
        }
    }

    /** Anything thinner is a stockade. */
    private static boolean towered(Town.Line wall) {
        return wall.width() > 8;
    }

    private List<Shape> shown(List<Shape> shapes) {
        return Lists.minus(shapes, shape -> !frame.shows(shape, YARD_FEET));
    }

    private void line(Town.Line line, double wider, int rgb) {
        pen.setColor(new Color(rgb));
        pen.setStroke(new BasicStroke((float) (line.width() + wider), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
        pen.draw(TownFrame.path(line.path()));
    }

    private void fill(Path2D outline, int rgb) {
        pen.setColor(new Color(rgb));
        pen.fill(outline);
    }

    private void disc(double x, double y, double radius, Color colour) {
        pen.setColor(colour);
        pen.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    static BasicStroke stroke(double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }
}
