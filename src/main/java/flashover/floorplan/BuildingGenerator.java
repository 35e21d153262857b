package flashover.floorplan;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Extent;
import flashover.grid.Ground;
import flashover.grid.RoomLabel;
import flashover.grid.Square;
import flashover.grid.Stairs;
import flashover.grid.Terrain;
import flashover.rules.BuildingTemplate;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts up one building: its rooms, then doors, stairs, windows, furniture and the street. */
final class BuildingGenerator {
    private static final int YARD = 2;
    private static final int WING = 3;
    private static final int STREET = 2;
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

    /** By height: the ground, each storey over it, and last the cellar. */
    private final Map<Integer, List<RoomPlot>> storeys = new LinkedHashMap<>();

    private final StoreyGrid layout;
    private final int storeyFeet;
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
        storeyFeet = rules.movement().storeyFeet();
        layout = new StoreyGrid(
                Extent.of(lot),
                Extent.of(outline.area()),
                IntStream.concat(
                                blueprint.cellar().isEmpty() ? IntStream.empty() : IntStream.of(-1),
                                IntStream.range(1, blueprint.storeyCount()))
                        .mapToObj(storey -> storey * storeyFeet)
                        .toList());
        draft = layout.draft();
    }

    Floorplan build() {
        ground.addAll(RoomSplitter.groundFloor(outline, kinds(blueprint.rooms()), random));
        if (winged) {
            addWing();
        }
        storeys.put(0, ground);
        addStoreys();
        List<RoomPlot> all = plots().toList();
        raise(all);
        List<Edge> front = frontDoor();
        storeys.values().forEach(this::connect);
        ground.stream().filter(plot -> plot.kind().backDoor()).findFirst().ifPresent(this::backDoor);
        stairs();
        Lists.minus(all, plot -> height(plot) < 0).forEach(this::windows);
        FurniturePlacer furnishing = new FurniturePlacer(draft, keptClear.build(), random);
        all.forEach(furnishing::furnish);
        street(front);
        Square doorstep = front.get(0).b();
        String name = any(blueprint.names());
        Board board = layout.described(LampPlacer.light(rules, draft.build(), all, doorstep), height -> null);
        return new Floorplan(
                name,
                board,
                doorstep,
                doorstep,
                List.of(new Floorplan.Building(name, blueprint.structure(), Area.union(all, RoomPlot::area))));
    }

    /** The landings lie one over another, so that stairs can join them. */
    private void addStoreys() {
        for (int storey = 1; storey < blueprint.storeyCount(); storey++) {
            boolean top =
                    storey == blueprint.storeyCount() - 1 && !blueprint.top().isEmpty();
            storeys.put(
                    storey * storeyFeet,
                    RoomSplitter.upperFloor(
                            outlineAt(storey * storeyFeet),
                            kinds(top ? blueprint.top() : blueprint.upstairs()),
                            blueprint.storeyCount() > 2 ? 0 : random.below(2),
                            random));
        }
        if (!blueprint.cellar().isEmpty()) {
            storeys.put(
                    -storeyFeet, RoomSplitter.groundFloor(outlineAt(-storeyFeet), kinds(blueprint.cellar()), random));
        }
    }

    private RoomPlot outlineAt(int height) {
        Square corner = layout.at(height, new Square(outline.x(), outline.y()));
        return new RoomPlot(
                height < 0 ? rules.roomKind(blueprint.cellar().get(0)) : LANDING,
                corner.x(),
                corner.y(),
                outline.width(),
                outline.depth());
    }

    private List<BuildingTemplate.RoomKind> kinds(List<String> ids) {
        return ids.stream().map(rules::roomKind).toList();
    }

    private Stream<RoomPlot> plots() {
        return storeys.values().stream().flatMap(List::stream);
    }

    private int height(RoomPlot plot) {
        return storeys.keySet().stream()
                .filter(height -> requireNonNull(storeys.get(height)).contains(plot))
                .findFirst()
                .orElseThrow();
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
            int height = height(plot);
            draft.ground(plot.area(), Ground.FLOOR)
                    .wall(plot.area())
                    .label(new RoomLabel(
                            plot.area().first(),
                            numbered,
                            storeyFeet,
                            null,
                            plot.kind().stone(),
                            height == 0 ? null : height,
                            height < 0));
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

    /** Each storey is joined to the next one towards the ground. */
    private void stairs() {
        storeys.forEach((height, plots) -> {
            if (height != 0) {
                int near = height - Integer.signum(height) * storeyFeet;
                Stairs flight = Staircases.between(
                        requireNonNull(storeys.get(near)),
                        plots,
                        Extent.of(outlineAt(near).area()),
                        draft.build().landings(),
                        keptClear.build(),
                        random);
                draft.stairs(flight);
                keptClear.add(Area.of(flight.a(), flight.b()));
            }
        });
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
                .filter(edge -> plots().noneMatch(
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
        return Floorplan.any(options, random);
    }
}
