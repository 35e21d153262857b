package flashover.floorplan;

import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Direction;
import flashover.grid.Edge;
import flashover.grid.Extent;
import flashover.grid.Ground;
import flashover.grid.Lamp;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.grid.Stairs;
import flashover.grid.Storeys;
import flashover.rules.Rules;
import java.util.List;
import java.util.stream.Stream;

/** A building that was drawn by itself, and where its ground storey goes on a larger map. One that is {@code turned} faces north. */
record PlacedBuilding(Floorplan plan, Extent drawn, Square corner, boolean turned) {
    /** At the map's corner, to be moved once its size is known. */
    static PlacedBuilding of(Rules rules, String blueprint, SeededRandom random) {
        Floorplan plan = Floorplan.draw(rules, rules.building(blueprint), random.below(Integer.MAX_VALUE));
        Area ground = plan.buildings().get(0).rooms().filter(square -> Storeys.height(plan.board(), square) == 0);
        return new PlacedBuilding(plan, Extent.of(ground), new Square(0, 0), false);
    }

    /** With its front on the north side of a row. */
    PlacedBuilding northOf(int row, int x) {
        return new PlacedBuilding(plan, drawn, new Square(x, row - drawn.height()), false);
    }

    /** With its front on the south side of a row. */
    PlacedBuilding southOf(int row, int x) {
        return new PlacedBuilding(plan, drawn, new Square(x, row + 1), true);
    }

    Extent extent() {
        return new Extent(corner.x(), corner.y(), drawn.width(), drawn.height());
    }

    int east() {
        return corner.x() + drawn.width();
    }

    Square doorstep() {
        return moved(plan.doorstep());
    }

    /** Room on the map for all the storeys of these buildings. */
    static StoreyGrid layout(Extent lot, List<PlacedBuilding> buildings) {
        return new StoreyGrid(
                lot,
                buildings.stream()
                        .filter(it -> it.heights().findAny().isPresent())
                        .map(PlacedBuilding::extent)
                        .reduce(Extent::plus)
                        .orElse(lot),
                buildings.stream().flatMap(PlacedBuilding::heights).distinct().toList());
    }

    /** Copies its rooms and all that is in them, and adds its lights to the {@code lamps}. */
    Floorplan.Building copyTo(BoardBuilder draft, StoreyGrid layout, List<Lamp> lamps) {
        Board board = plan.board();
        Area.Builder copied = new Area.Builder();
        for (Room room : Lists.minus(board.rooms().all(), it -> !it.indoors())) {
            for (Square square : room.area()) {
                Square to = moved(layout, room, square);
                copied.add(to);
                draft.ground(Area.of(to), Ground.FLOOR).terrain(Area.of(to), board.terrain(square));
                for (Direction side : Direction.STRAIGHT) {
                    draft.barrier(
                            new Edge(to, moved(layout, room, square.step(side))), board.barrier(Edge.of(square, side)));
                }
            }
            draft.label(room.label().withAt(moved(layout, room, room.label().at())));
        }
        board.stairs().forEach(it -> draft.stairs(new Stairs(moved(layout, it.a()), moved(layout, it.b()))));
        board.extras().lamps().forEach(it -> lamps.add(new Lamp(moved(layout, it.at()), it.light())));
        Floorplan.Building own = plan.buildings().get(0);
        return new Floorplan.Building(own.name(), own.structure(), copied.build());
    }

    private Stream<Integer> heights() {
        return plan.board().storeys().levels().stream()
                .map(Storeys.Level::height)
                .filter(height -> height != 0);
    }

    private Square moved(StoreyGrid layout, Square square) {
        return moved(layout, requireNonNull(plan.board().rooms().at(square)), square);
    }

    private Square moved(StoreyGrid layout, Room room, Square square) {
        return layout.at(room.height(), moved(plan.board().storeys().onGround(room, square)));
    }

    private Square moved(Square onGround) {
        int down = onGround.y() - drawn.y();
        return corner.plus(onGround.x() - drawn.x(), turned ? drawn.height() - 1 - down : down);
    }
}
