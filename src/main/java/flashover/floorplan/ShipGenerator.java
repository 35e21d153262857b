package flashover.floorplan;

import static java.util.Objects.requireNonNull;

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
import flashover.rules.Rules;
import flashover.rules.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A ship at a quay, with its bow to the east: an open deck between two deckhouses, and closed decks under it. */
final class ShipGenerator {
    private static final int BEAM = 7;
    private static final int SHORTEST = 23;
    private static final int MARGIN = 2;
    private static final int QUAY = 3;
    private static final int DECKHOUSE = 4;

    /** The columns over which the hull narrows to the bow, by a square on each side in every two. */
    private static final int BOW = 6;

    private final Rules rules;
    private final Site site;
    private final SeededRandom random;
    private final int deckFeet;
    private final Extent ship;
    private final int keel;
    private final Area hull;
    private final Extent lot;
    private final StoreyGrid layout;
    private final BoardBuilder draft;
    private final List<RoomPlot> cabins = new ArrayList<>();
    private final Area.Builder keptClear = new Area.Builder();

    ShipGenerator(Rules rules, Site site, SeededRandom random) {
        this.rules = rules;
        this.site = site;
        this.random = random;
        deckFeet = rules.movement().storeyFeet();
        ship = new Extent(MARGIN, MARGIN, SHORTEST + random.below(4), BEAM);
        keel = ship.y() + BEAM / 2;
        hull = ship.area().filter(square -> {
            int toBow = ship.x() + ship.width() - 1 - square.x();
            return Math.abs(square.y() - keel) <= Math.min(toBow / 2, BEAM / 2 - (square.x() == ship.x() ? 1 : 0));
        });
        lot = new Extent(0, 0, ship.width() + 2 * MARGIN, MARGIN + BEAM + 1 + QUAY);
        layout = new StoreyGrid(
                lot,
                ship,
                IntStream.range(1, site.cabins().size())
                        .mapToObj(deck -> -deck * deckFeet)
                        .toList());
        draft = layout.draft();
    }

    Floorplan build() {
        Square doorstep = new Square(ship.x() + ship.width() / 2 - 2, lot.height() - QUAY);
        Area quay = Area.block(new Square(0, doorstep.y()), lot.width(), QUAY);
        Area gangplank = Area.block(doorstep.plus(0, -1), 2, 1);
        draft.terrain(lot.area(), Terrain.WATER)
                .terrain(quay, Terrain.ROAD)
                .terrain(
                        quay.filter(it -> it.y() > doorstep.y() && it.stepsTo(doorstep) > 3 && random.below(5) == 0),
                        Terrain.CRATES)
                .terrain(hull.plus(gangplank), Terrain.DECK)
                .wall(hull);
        gangplank.forEach(square -> opening(Edge.of(square, Direction.NORTH), Barrier.DOORWAY));
        mainDeck();
        Area all = hull;
        for (int deck = 1; deck < site.cabins().size(); deck++) {
            all = all.plus(lowerDeck(deck));
        }
        FurniturePlacer furnishing = new FurniturePlacer(
                draft, keptClear.build().plus(draft.build().all().minus(all)), random);
        cabins.forEach(furnishing::furnish);
        Board board = layout.described(LampPlacer.light(rules, draft.build(), cabins, doorstep), this::deckName);
        String name = Floorplan.any(site.names(), random);
        return new Floorplan(
                name,
                board,
                doorstep,
                doorstep.plus(3, 0),
                List.of(new Floorplan.Building(name, requireNonNull(site.structure()), all)));
    }

    /** The last cabin stands free towards the bow, and the others share the stern. */
    private void mainDeck() {
        List<String> kinds = site.cabins().get(0);
        int x = ship.x();
        for (String kind : kinds.subList(0, kinds.size() - 1)) {
            int length = x == ship.x() ? DECKHOUSE : MARGIN;
            cabin(kind, 0, new Extent(x, ship.y(), length, BEAM));
            x += length;
            opening(Edge.of(new Square(x, keel), Direction.WEST), Barrier.OPEN_DOOR);
        }
        Stream.of(-1, 1)
                .forEach(side ->
                        draft.barrier(Edge.of(new Square(ship.x(), keel + side), Direction.WEST), Barrier.WINDOW));
        int fore = ship.x() + ship.width() - BOW - DECKHOUSE;
        cabin(kinds.get(kinds.size() - 1), 0, new Extent(fore, keel - 1, DECKHOUSE - 1, 3));
        opening(Edge.of(new Square(fore, keel), Direction.WEST), Barrier.OPEN_DOOR);
        Square mainmast = new Square((x + fore) / 2, keel);
        draft.label(new RoomLabel(mainmast, "Deck", null, true, false, null, false))
                .terrain(Area.of(mainmast, new Square(fore + DECKHOUSE + 1, keel)), Terrain.MAST)
                .terrain(Area.of(new Square(fore + 1, ship.y())), Terrain.BARRELS)
                .terrain(Area.of(new Square(fore + 2, ship.y() + BEAM - 1)), Terrain.CRATES);
    }

    /** Bulkheads across the hull, each with a door, and a ladder from the deck above. Returns its squares. */
    private Area lowerDeck(int deck) {
        int height = -deck * deckFeet;
        List<String> kinds = site.cabins().get(deck);
        int shares = kinds.stream().mapToInt(it -> rules.roomKind(it).area()).sum();
        int spare = ship.width() - BOW / 2 - DECKHOUSE * kinds.size();
        Area floor = Area.NONE;
        int x = ship.x();
        for (int i = 0; i < kinds.size(); i++) {
            int length = i == kinds.size() - 1
                    ? ship.x() + ship.width() - x
                    : DECKHOUSE + spare * rules.roomKind(kinds.get(i)).area() / shares;
            floor = floor.plus(cabin(kinds.get(i), height, new Extent(x, ship.y(), length, BEAM)));
            if (i > 0) {
                opening(
                        Edge.of(layout.at(height, new Square(x, keel)), Direction.WEST),
                        Floorplan.any(List.of(Barrier.DOOR, Barrier.OPEN_DOOR), random));
            }
            x += length;
        }
        Square hatch = new Square(ship.x() + ship.width() / 2 - 1, keel + (deck % 2 == 0 ? 2 : -2));
        Stairs ladder = new Stairs(layout.at(height, hatch), layout.at(height + deckFeet, hatch));
        draft.stairs(ladder);
        keptClear.add(Area.of(ladder.a(), ladder.b()));
        return floor;
    }

    private Area cabin(String kind, int height, Extent part) {
        Square corner = layout.at(height, part.corner());
        Area floor = part.area().within(hull).shifted(corner.x() - part.x(), corner.y() - part.y());
        RoomPlot plot = new RoomPlot(rules.roomKind(kind), corner.x(), corner.y(), part.width(), part.height());
        draft.ground(floor, Ground.FLOOR)
                .terrain(floor, Terrain.CLEAR)
                .wall(floor)
                .label(new RoomLabel(floor.first(), plot.kind().name(), deckFeet, null, false, null, height < 0));
        cabins.add(plot);
        return floor;
    }

    private void opening(Edge edge, Barrier kind) {
        draft.barrier(edge, kind);
        keptClear.add(edge.sides());
    }

    private String deckName(int height) {
        int deck = -height / deckFeet;
        return deck == 0 ? "Main deck" : deck == site.cabins().size() - 1 ? "Hold" : deck == 1 ? "Lower deck" : "Orlop";
    }
}
