package flashover.ui.players;

import flashover.common.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;

/** Finds each caption a place by its token where it covers as little as it can. */
final class CaptionPlaces {
    /** Degrees clockwise from straight up, the best first. */
    private static final List<Integer> ANGLES = List.of(0, 45, -45, 90, -90, 180, 135, -135, 70, -70, 110, -110);

    private static final int RINGS = 4;
    private static final int DOTS = 8;

    private final Bounds screen;
    private final List<Bounds> taken = new ArrayList<>();

    CaptionPlaces(Bounds screen) {
        this.screen = screen;
    }

    void keepClear(Bounds box) {
        taken.add(box);
    }

    /** The place is then kept clear of later ones. */
    Bounds find(Point2D token, double radius, double width, double height) {
        double reach = radius + width + (RINGS + 1) * height;
        List<Bounds> near = Lists.minus(
                taken, it -> !it.intersects(token.getX() - reach, token.getY() - reach, 2 * reach, 2 * reach));
        Bounds own = new BoundingBox(token.getX() - radius, token.getY() - radius, 2 * radius, 2 * radius);
        Bounds best = screen;
        double least = Double.MAX_VALUE;
        for (int i = 0; i < RINGS * ANGLES.size(); i++) {
            if (least <= i * height * height / 100) {
                break;
            }
            double angle = Math.toRadians(ANGLES.get(i % ANGLES.size()));
            int ring = i / ANGLES.size();
            double gap = radius + height * (0.25 + 0.8 * ring);
            double x = token.getX() + Math.sin(angle) * (gap + width / 2) - width / 2;
            double y = token.getY() - Math.cos(angle) * (gap + height / 2) - height / 2;
            Bounds place = new BoundingBox(
                    Math.max(screen.getMinX(), Math.min(x, screen.getMaxX() - width)),
                    Math.max(screen.getMinY(), Math.min(y, screen.getMaxY() - height)),
                    width,
                    height);
            List<Bounds> line = line(token, place);
            double cost = i * height * height / 100 + 80 * overlap(place, own);
            for (Bounds other : near) {
                cost += 16 * overlap(place, other);
                for (Bounds dot : line) {
                    cost += other.contains(token) ? 0 : 4 * overlap(dot, other);
                }
            }
            if (cost < least) {
                least = cost;
                best = place;
            }
        }
        double gap = height / 12;
        taken.add(new BoundingBox(best.getMinX() - gap, best.getMinY() - gap, width + 2 * gap, height + 2 * gap));
        taken.addAll(line(token, best));
        return best;
    }

    /** The line from a token to its caption, as a row of dots. It should cross nothing either. */
    private static List<Bounds> line(Point2D token, Bounds place) {
        double side = place.getHeight() / 4;
        return IntStream.range(1, DOTS)
                .mapToObj(
                        i -> token.interpolate(new Point2D(place.getCenterX(), place.getCenterY()), (double) i / DOTS))
                .<Bounds>map(dot -> new BoundingBox(dot.getX() - side / 2, dot.getY() - side / 2, side, side))
                .toList();
    }

    private static double overlap(Bounds one, Bounds other) {
        return Math.max(0, Math.min(one.getMaxX(), other.getMaxX()) - Math.max(one.getMinX(), other.getMinX()))
                * Math.max(0, Math.min(one.getMaxY(), other.getMaxY()) - Math.max(one.getMinY(), other.getMinY()));
    }
}
