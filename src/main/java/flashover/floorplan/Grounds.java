package flashover.floorplan;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import flashover.grid.Edge;
import flashover.grid.Extent;
import flashover.grid.Lamp;
import flashover.grid.MapExtras;
import flashover.grid.Square;
import flashover.grid.Terrain;
import java.util.ArrayList;
import java.util.List;

/** The open ground round several buildings, as it is being laid out. */
final class Grounds {
    private final SeededRandom random;
    private final Extent lot;
    private final StoreyGrid layout;
    private final BoardBuilder draft;
    private final List<Lamp> lamps = new ArrayList<>();
    private final List<Floorplan.Building> buildings;
    private final Area open;
    private final Area byDoors;

    Grounds(Extent lot, List<PlacedBuilding> placed, SeededRandom random) {
        this.lot = lot;
        this.random = random;
        layout = PlacedBuilding.layout(lot, placed);
        draft = layout.draft();
        buildings = placed.stream().map(it -> it.copyTo(draft, layout, lamps)).toList();
        open = lot.area().minus(Area.union(buildings, Floorplan.Building::rooms));
        byDoors = Area.union(draft.build().entrances(), Edge::sides);
    }

    /** The squares outside the doors. */
    Area doorsteps() {
        return byDoors.within(open);
    }

    /** It passes over the buildings, and puts nothing in the way of a door. */
    Grounds lay(Area area, Terrain kind) {
        draft.terrain(area.within(kind.difficult() || kind == Terrain.WATER ? open.minus(byDoors) : open), kind);
        return this;
    }

    /** On one square in so many. */
    Grounds scatter(Area area, Terrain kind, int oneIn) {
        return lay(area.filter(square -> random.below(oneIn) == 0), kind);
    }

    /** Leaves the outer doors of the first building open. */
    Grounds openFirstBuilding() {
        draft.build().entrances().stream()
                .filter(edge -> edge.sides().overlaps(buildings.get(0).rooms()))
                .forEach(edge -> draft.barrier(edge, Barrier.OPEN_DOOR));
        return this;
    }

    /** So many whole rows of the lot. */
    Area rows(int first, int count) {
        return Area.block(new Square(0, first), lot.width(), count);
    }

    Floorplan finish(String name, Square doorstep, Square well) {
        Board board = draft.extras(MapExtras.NONE.withLamps(lamps)).build();
        return new Floorplan(name, layout.described(board, height -> null), doorstep, well, buildings);
    }
}
