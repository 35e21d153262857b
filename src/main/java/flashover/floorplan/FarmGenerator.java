package flashover.floorplan;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Extent;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Rules;
import flashover.rules.Site;
import java.util.List;

/** Buildings round a yard, among hedged fields. The crop stands right up to the first building, so its fire can get into them. */
final class FarmGenerator {
    private static final int YARD = 5;
    private static final int BETWEEN = 4;
    private static final int LANE = 2;
    private static final int FIELD = 6;
    private static final int EAST_FIELD = 9;
    private static final int MARGIN = 3;

    private final Rules rules;
    private final Site site;
    private final SeededRandom random;

    FarmGenerator(Rules rules, Site site, SeededRandom random) {
        this.rules = rules;
        this.site = site;
        this.random = random;
    }

    Floorplan build() {
        PlacedBuilding barn = PlacedBuilding.of(rules, site.buildings().get(0), random);
        PlacedBuilding house = PlacedBuilding.of(rules, site.buildings().get(1), random);
        PlacedBuilding shed = PlacedBuilding.of(
                rules,
                Floorplan.any(site.buildings().subList(2, site.buildings().size()), random),
                random);
        int front = FIELD + Math.max(barn.drawn().height(), house.drawn().height());
        barn = barn.northOf(front, MARGIN);
        house = house.northOf(front, barn.east() + BETWEEN);
        shed = shed.southOf(front + YARD - 1, MARGIN);
        int yardEast = Math.max(house.east(), shed.east() + 2 * BETWEEN) + 1;
        Extent lot = new Extent(
                0, 0, yardEast + EAST_FIELD, front + YARD + shed.drawn().height() + 2);

        Grounds grounds = new Grounds(lot, List.of(barn, house, shed), random);
        Area byTheBarn = Area.block(new Square(0, 0), barn.east() + 2, front - 1);
        Area north = Area.block(new Square(0, 0), lot.width(), FIELD - 1);
        Area east = Area.block(new Square(yardEast + 1, 0), EAST_FIELD, front);
        Area south =
                Area.between(new Square(yardEast - 2, front + YARD - 1), new Square(lot.width() - 1, lot.height() - 1));
        Area crops = byTheBarn.plus(north).plus(east);
        Area hedges = Area.block(new Square(yardEast, 0), 1, front)
                .plus(Area.block(new Square(yardEast, front), EAST_FIELD, 1))
                .plus(Area.block(new Square(barn.east() + 2, FIELD - 1), yardEast - barn.east() - 2, 1))
                .plus(Area.block(south.first(), lot.width(), 1).within(south))
                .filter(square -> random.below(9) > 0);
        Square pond = new Square(shed.east() + 2, front + YARD + 1);
        Area water = Area.block(pond.plus(0, 1), 5, 2).plus(Area.block(pond.plus(1, 0), 3, 4));
        Area orchard = Area.between(pond.plus(7, 0), new Square(yardEast - 3, lot.height() - 1))
                .filter(it -> it.x() >= pond.x() + 7 && (it.x() - pond.x()) % 3 == 1 && (it.y() - pond.y()) % 3 == 0);
        grounds.openFirstBuilding()
                .scatter(lot.area(), Terrain.BUSH, 25)
                .lay(orchard, Terrain.TREE)
                .lay(crops.plus(south), Terrain.GRASS)
                .lay(hedges, Terrain.BRUSH)
                .lay(Area.block(new Square(MARGIN - 1, front), yardEast - MARGIN, YARD), Terrain.EARTH)
                .lay(grounds.rows(front + 1, LANE), Terrain.EARTH)
                .lay(Area.block(new Square(house.corner().x() - 1, front - 4), 1, 3), Terrain.TIMBER)
                .lay(Area.of(new Square(barn.east() - 1, front)), Terrain.BARRELS)
                .lay(water, Terrain.WATER);
        return grounds.finish(Floorplan.any(site.names(), random), barn.doorstep(), pond.plus(2, -3));
    }
}
