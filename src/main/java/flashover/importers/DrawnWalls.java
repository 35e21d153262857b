package flashover.importers;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import flashover.common.Lists;
import flashover.grid.Board;
import flashover.grid.Square;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.math.Vector2D;

/** Walls and openings as they were drawn, and the mending that closes every room's outline. */
final class DrawnWalls {
    /** Lines that come this near were meant to meet. */
    private static final double NEAR = 0.3;

    private static final double NARROWEST_GAP = 0.5;
    private static final double WIDEST_GAP = 3.1;
    private static final double WIDEST_GAP_TO_A_WALL = 2.1;
    private static final long MOST_WORK = 20_000_000;

    /** The end of a wall that meets nothing, and the way that it points. */
    private record Tip(Coordinate at, Vector2D way) {}

    private final List<Stroke> strokes;
    private final STRtree index = new STRtree();
    private long work;

    private DrawnWalls(List<Stroke> strokes) {
        this.strokes = strokes;
        strokes.forEach(stroke -> index.insert(new Envelope(stroke.line().p0, stroke.line().p1), stroke));
    }

    static DrawnWalls of(Collection<Stroke> strokes) {
        return new DrawnWalls(strokes.stream().distinct().toList());
    }

    List<Stroke> strokes() {
        return strokes;
    }

    DrawnWalls mended() {
        return withSingleOpenings()
                .withWallsCut()
                .withGaps()
                .withSingleOpenings()
                .sealed();
    }

    /** The share of the directions from a square in which a wall is met, on the map or beyond its crop. */
    double enclosure(Square square) {
        int rays = 24;
        Coordinate point = new Coordinate(square.x() + 0.501, square.y() + 0.502);
        return (double) IntStream.range(0, rays)
                        .filter(ray -> {
                            double angle = 2 * Math.PI * (ray + 0.37) / rays;
                            Coordinate far = new Vector2D(Math.cos(angle), Math.sin(angle))
                                    .multiply(2.0 * Board.LARGEST)
                                    .translate(point);
                            return !crossings(new LineSegment(point, far)).isEmpty();
                        })
                        .count()
                / rays;
    }

    /** Whether a wall or a window lies across a way. */
    boolean bars(LineSegment way) {
        return around(way, 0).stream()
                .anyMatch(it -> (it.kind() == Stroke.Kind.WALL || it.windowLike())
                        && it.line().intersection(way) != null);
    }

    /** Whether a line fills a break in these walls, from the end of one to the end of another. */
    boolean spannedBy(Stroke stroke) {
        List<Stroke> atStart = near(stroke.line().p0, NEAR);
        List<Stroke> atEnd = near(stroke.line().p1, NEAR);
        return !atStart.isEmpty()
                && !atEnd.isEmpty()
                && Stream.concat(atStart.stream(), atEnd.stream())
                        .noneMatch(it -> it.parallel(stroke) && alongside(it, stroke))
                && Stream.of(stroke.line().p0, stroke.line().p1)
                        .allMatch(end -> near(end, NEAR).stream()
                                .anyMatch(it -> Math.min(
                                                it.line().p0.distance(end),
                                                it.line().p1.distance(end))
                                        <= NEAR));
    }

    private static boolean alongside(Stroke wall, Stroke other) {
        double along = wall.line().projectionFactor(other.line().midPoint());
        return along > 0 && along < 1;
    }

    /** Counts work that a tangle of lines can make endless. */
    void spend(long amount) {
        work += amount;
        if (work > MOST_WORK) {
            throw new IllegalArgumentException("its walls are too tangled to trace");
        }
    }

    /** A door's frame is often a second portal in the same place. */
    private DrawnWalls withSingleOpenings() {
        Set<Stroke> kept = new LinkedHashSet<>();
        for (Stroke stroke : strokes.stream().sorted(comparing(Stroke::kind)).toList()) {
            Coordinate middle = stroke.line().midPoint();
            if (!stroke.opening()
                    || near(middle, NEAR).stream()
                            .noneMatch(other -> other.opening()
                                    && kept.contains(other)
                                    && other.parallel(stroke)
                                    && other.line().midPoint().distance(middle) < NEAR
                                    && other.length() > stroke.length() - 2 * NEAR)) {
                kept.add(stroke);
            }
        }
        return of(kept);
    }

    /** Where a wall runs through an opening, the opening wins. */
    private DrawnWalls withWallsCut() {
        List<Stroke> left = new ArrayList<>();
        for (Stroke stroke : strokes) {
            List<Stroke> parts = List.of(stroke);
            for (Stroke other : stroke.opening() ? List.<Stroke>of() : around(stroke.line(), NEAR)) {
                if (other.opening() && other.parallel(stroke)) {
                    spend(parts.size());
                    parts = parts.stream().flatMap(part -> cut(part, other)).toList();
                }
            }
            left.addAll(parts);
        }
        return of(left);
    }

    private static Stream<Stroke> cut(Stroke wall, Stroke opening) {
        double one = wall.line().segmentFraction(opening.line().p0);
        double other = wall.line().segmentFraction(opening.line().p1);
        double from = Math.min(one, other);
        double to = Math.max(one, other);
        if (from == to || opening.line().distance(wall.line().pointAlong((from + to) / 2)) > NEAR) {
            return Stream.of(wall);
        }
        return Stream.of(wall.part(0, from), wall.part(to, 1)).filter(part -> part.length() > 1e-6);
    }

    /** A break in a wall bounds a room as a doorway does. Without that, a house with no front door would be outdoors. */
    private DrawnWalls withGaps() {
        Map<Coordinate, Tip> tips = new LinkedHashMap<>();
        for (Stroke stroke : strokes) {
            LineSegment line = stroke.line();
            for (Tip tip : List.of(
                    new Tip(line.p0, new Vector2D(line.p1, line.p0).normalize()),
                    new Tip(line.p1, new Vector2D(line.p0, line.p1).normalize()))) {
                if (stroke.built()
                        && near(tip.at(), NEAR).stream()
                                .allMatch(other -> other.equals(stroke) || behind(tip, other))) {
                    tips.put(tip.at(), tip);
                }
            }
        }
        List<Stroke> all = new ArrayList<>(strokes);
        for (Tip tip : tips.values()) {
            across(tip, tips.keySet())
                    .map(far -> new LineSegment(tip.at(), far))
                    .ifPresent(gap -> all.add(
                            new Stroke(gap, gap.getLength() < NARROWEST_GAP ? Stroke.Kind.WALL : Stroke.Kind.GAP)));
        }
        return of(all);
    }

    private static boolean behind(Tip tip, Stroke other) {
        Vector2D to = new Vector2D(tip.at(), other.line().closestPoint(tip.at()));
        return to.length() > 0 && to.dot(tip.way()) < -0.7 * to.length();
    }

    /** The nearest other tip that this one faces, or else the wall that it points at. */
    private Optional<Coordinate> across(Tip tip, Set<Coordinate> tips) {
        Comparator<Coordinate> nearest = comparingDouble(tip.at()::distance);
        Stream<Coordinate> faced = near(tip.at(), WIDEST_GAP).stream()
                .flatMap(other -> Stream.of(other.line().p0, other.line().p1))
                .filter(end -> tips.contains(end)
                        && end.distance(tip.at()) <= WIDEST_GAP
                        && new Vector2D(tip.at(), end).dot(tip.way()) > 0.7 * end.distance(tip.at()))
                .filter(end -> crossings(new Stroke(new LineSegment(tip.at(), end), Stroke.Kind.GAP)
                                .part(0.02, 0.98)
                                .line())
                        .isEmpty());
        LineSegment ahead = new LineSegment(
                tip.way().multiply(NEAR).translate(tip.at()),
                tip.way().multiply(WIDEST_GAP_TO_A_WALL).translate(tip.at()));
        return Stream.concat(faced, crossings(ahead).stream()).min(nearest);
    }

    /** Joins each end to all that comes near it, so that no slit is left for fire to leak through. */
    private DrawnWalls sealed() {
        List<Stroke> all = new ArrayList<>(strokes);
        Set<Coordinate> done = new HashSet<>();
        for (Stroke stroke : strokes) {
            for (Coordinate end : List.of(stroke.line().p0, stroke.line().p1)) {
                for (Stroke other : done.add(end) ? near(end, NEAR) : List.<Stroke>of()) {
                    Coordinate nearest = other.line().closestPoint(end);
                    if (!nearest.equals2D(end)) {
                        spend(10);
                        all.add(new Stroke(
                                new LineSegment(end, nearest),
                                !stroke.built() ? stroke.kind() : !other.built() ? other.kind() : Stroke.Kind.WALL));
                    }
                }
            }
        }
        return new DrawnWalls(all);
    }

    private List<Coordinate> crossings(LineSegment line) {
        return around(line, 0).stream()
                .filter(Stroke::built)
                .map(other -> other.line().intersection(line))
                .filter(Objects::nonNull)
                .toList();
    }

    private List<Stroke> near(Coordinate point, double reach) {
        return Lists.minus(
                around(new LineSegment(point, point), reach),
                other -> other.line().distance(point) > reach);
    }

    private List<Stroke> around(LineSegment line, double reach) {
        Envelope box = new Envelope(line.p0, line.p1);
        box.expandBy(reach);
        List<Stroke> found = new ArrayList<>();
        index.query(box, stroke -> found.add((Stroke) stroke));
        spend(found.size());
        return found;
    }
}
