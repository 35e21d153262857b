package flashover.floorplan;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Stairs;
import flashover.grid.Terrain;
import flashover.rules.BuildingTemplate;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Puts up one building: its rooms, then doors, stairs, windows, furniture and the street. */
final class BuildingGenerator {
    private static final int YARD = 2;
    private static final int WING = 3;
    private static final int STREET = 2;
    private static final int STOREY_FEET = 10;
    private static final BuildingTemplate.RoomKind LANDING =
            new BuildingTemplate.RoomKind("landing", "Landing", 1, false, false, false, List.of());

    private final Rules rules;
    private final BuildingTemplate blueprint;
    private final SeededRandom random;
    private final RoomPlot outline;
    private final boolean winged;
    private final Area lot;
    private final BoardBuilder draft;
    private final List<RoomPlot> ground = new ArrayList<>();
    private final List<RoomPlot> upper = new ArrayList<>();
    private final Set<Edge> openings = new LinkedHashSet<>();
    private final Area.Builder keptClear = new Area.Builder();

    BuildingGenerator(Rules rules, BuildingTemplate blueprint, SeededRandom random) {
        this.rules = rules;
        this.blueprint = blueprint;
        this.random = random;
        winged = blueprint.wing() != null && random.below(4) > 0;
        int width = blueprint.width() - 1 + random.below(3);
        int depth = blueprint.depth() - 1 + random.below(3);
        outline = new RoomPlot(rules.roomKind(blueprint.rooms().get(0)), YARD, winged ? WING + 1 : YARD, width, depth);
        int rows = outline.y() + depth + 1 + STREET;
        lot = Area.block(new Square(0, 0), width + 2 * YARD, rows);
        draft = new BoardBuilder(width + 2 * YARD + (blueprint.upstairs().isEmpty() ? 0 : width + 2), rows)
                .ground(lot, Ground.OUTDOORS);
    }

    Floorplan build() {
        ground.addAll(RoomSplitter.groundFloor(
                outline, blueprint.rooms().stream().map(rules::roomKind).toList(), random));
        if (winged) {
            addWing();
        }
        int shift = outline.width() + YARD + 1;
        if (!blueprint.upstairs().isEmpty()) {
            RoomPlot above = new RoomPlot(LANDING, outline.x() + shift, outline.y(), outline.width(), outline.depth());
            upper.addAll(RoomSplitter.upperFloor(
                    above, blueprint.upstairs().stream().map(rules::roomKind).toList(), random));
        }
        List<RoomPlot> all = Stream.concat(ground.stream(), upper.stream()).toList();
        raise(all);
        List<Edge> front = frontDoor();
        connect(ground);
        connect(upper);
        ground.stream().filter(plot -> plot.kind().backDoor()).findFirst().ifPresent(this::backDoor);
        if (!upper.isEmpty()) {
            stairs(shift);
        }
        all.forEach(this::windows);
        FurniturePlacer furnishing = new FurniturePlacer(draft, keptClear.build(), random);
        all.forEach(furnishing::furnish);
        street(front);
        Square doorstep = front.get(0).b();
        return new Floorplan(any(blueprint.names()), LampPlacer.light(rules, draft.build(), all, doorstep), doorstep);
    }

    /** At the back, off a room that can be walked through, the kitchen for choice. */
    private void addWing() {
        RoomPlot host = random.shuffled(ground).stream()
                .filter(plot -> plot.y() == outline.y())
                .min(comparingInt(
                        plot -> plot.kind().deadEnd() ? 2 : plot.kind().backDoor() ? 0 : 1))
                .orElseThrow();
        int width = 3 + random.below(2);
        int x = Math.min(
                host.x() == outline.x() ? host.x() : host.x() + host.width() - width,
                outline.x() + outline.width() - width);
        ground.add(new RoomPlot(
                rules.roomKind(requireNonNull(blueprint.wing())),
                Math.max(outline.x(), x),
                outline.y() - WING,
                width,
                WING));
    }

    private void raise(List<RoomPlot> all) {
        Map<String, Integer> seen = new HashMap<>();
        for (RoomPlot plot : all) {
            String name = plot.kind().name();
            boolean several = all.stream()
                            .filter(other -> other.kind().name().equals(name))
                            .count()
                    > 1;
            String numbered = several ? name + " " + seen.merge(name, 1, Integer::sum) : name;
            Integer height = upper.contains(plot) ? STOREY_FEET : null;
            draft.ground(plot.area(), Ground.FLOOR)
                    .wall(plot.area())
                    .label(new RoomLabel(
                            plot.area().first(),
                            numbered,
                            STOREY_FEET,
                            null,
                            plot.kind().stone(),
                            height,
                            false));
        }
    }

    /** It stands open, as those who got out left it. A wide front has a pair. */
    private List<Edge> frontDoor() {
        RoomPlot front = ground.stream()
                .filter(plot -> plot.y() + plot.depth() == outline.y() + outline.depth())
                .findFirst()
                .orElseThrow();
        List<Edge> wall = front.side(Direction.SOUTH);
        int first = Math.max(0, wall.size() / 2 - random.below(2));
        List<Edge> door = wall.subList(first, first + (wall.size() >= 8 ? 2 : 1));
        door.forEach(edge -> door(edge, Barrier.OPEN_DOOR));
        return door;
    }

    private void backDoor(RoomPlot plot) {
        Stream.of(Direction.NORTH, Direction.EAST, Direction.WEST)
                .map(side -> outerWall(plot, side))
                .filter(wall -> !wall.isEmpty())
                .findFirst()
                .ifPresent(wall -> door(away(wall), Barrier.DOOR));
    }

    /** Joins each room to one already reached: the first room for choice, and a dead end only if there is no other way. */
    private void connect(List<RoomPlot> plots) {
        List<RoomPlot> reached = new ArrayList<>(plots.subList(0, Math.min(1, plots.size())));
        while (reached.size() < plots.size()) {
            List<RoomPlot> pair = reached.stream()
                    .flatMap(from -> plots.stream()
                            .filter(to -> !reached.contains(to) && to.contact(from) > 0)
                            .map(to -> List.of(from, to)))
                    .min(comparingInt(link -> (link.get(0).kind().deadEnd() ? 100 : 0) + reached.indexOf(link.get(0))))
                    .orElseThrow();
            Barrier kind = pair.get(1).kind().deadEnd()
                    ? Barrier.DOOR
                    : any(List.of(Barrier.DOORWAY, Barrier.OPEN_DOOR, Barrier.DOOR));
            door(away(pair.get(0).between(pair.get(1))), kind);
            reached.add(pair.get(1));
        }
    }

    /** From the landing down to a room that people pass through, against an outer wall if it can be. */
    private void stairs(int shift) {
        Square top = random.shuffled(upper.get(0).area().squares()).stream()
                .min(comparingInt(square -> {
                    Square foot = square.plus(-shift, 0);
                    boolean deadEnd = ground.stream()
                            .anyMatch(plot -> plot.contains(foot) && plot.kind().deadEnd());
                    boolean inTheWay =
                            keptClear.contains(foot.x(), foot.y()) || keptClear.contains(square.x(), square.y());
                    boolean byWall = foot.x() == outline.x() || foot.x() == outline.x() + outline.width() - 1;
                    return (deadEnd ? 8 : 0)
                            + (inTheWay ? 4 : 0)
                            + (byWall ? 0 : 2)
                            + (ground.get(0).contains(foot) ? 0 : 1);
                }))
                .orElseThrow();
        draft.stairs(new Stairs(top.plus(-shift, 0), top));
        keptClear.add(Area.of(top, top.plus(-shift, 0)));
    }

    /** Evenly along each outer wall, and never touching a door. A store gets only one. */
    private void windows(RoomPlot plot) {
        int allowed = plot.kind().deadEnd() && plot.kind().stone() ? 1 : Integer.MAX_VALUE;
        for (Direction side : Direction.STRAIGHT) {
            List<Edge> wall = outerWall(plot, side);
            int count = (wall.size() + 3) / 4;
            for (int i = 0; i < count && allowed > 0; i++) {
                Edge edge = wall.get((2 * i + 1) * wall.size() / (2 * count));
                int dx = edge.upright() ? 0 : 1;
                if (Stream.of(-1, 0, 1)
                        .noneMatch(step -> openings.contains(edge.shifted(step * dx, step * (1 - dx))))) {
                    draft.barrier(edge, Barrier.WINDOW);
                    openings.add(edge);
                    allowed--;
                }
            }
        }
    }

    private void street(List<Edge> front) {
        int verge = outline.y() + outline.depth();
        Area path = Area.union(front, edge -> Area.of(edge.b()));
        Area garden = lot.minus(Area.union(ground, RoomPlot::area))
                .minus(keptClear.build())
                .filter(square -> square.y() <= verge);
        draft.terrain(garden.filter(square -> random.below(9) == 0 && square.stepsTo(path.first()) > 2), Terrain.BUSH)
                .terrain(lot.filter(square -> square.y() > verge).plus(path), Terrain.ROAD);
    }

    private List<Edge> outerWall(RoomPlot plot, Direction side) {
        return plot.side(side).stream()
                .filter(edge -> Stream.concat(ground.stream(), upper.stream())
                        .noneMatch(
                                other -> !other.equals(plot) && (other.contains(edge.a()) || other.contains(edge.b()))))
                .toList();
    }

    private void door(Edge edge, Barrier kind) {
        draft.barrier(edge, kind);
        openings.add(edge);
        keptClear.add(edge.sides());
    }

    /** Somewhere along a wall, out of its corners if it is long enough. */
    private Edge away(List<Edge> wall) {
        return any(wall.size() > 2 ? wall.subList(1, wall.size() - 1) : wall);
    }

    private <T> T any(List<T> options) {
        return options.get(random.below(options.size()));
    }
}
