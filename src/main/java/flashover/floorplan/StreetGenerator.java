package flashover.floorplan;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Extent;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Rules;
import flashover.rules.Site;
import java.util.ArrayList;
import java.util.List;

/** Two rows of buildings that face each other, with alleys between them and a small square that has a well. */
final class StreetGenerator {
    private static final int MARGIN = 2;
    private static final int ROAD = 4;
    private static final int ALLEY = 2;
    private static final int SQUARE = 6;
    private static final int ON_THE_NORTH = 3;
    private static final int ON_THE_SOUTH = 2;

    private final Rules rules;
    private final Site site;
    private final SeededRandom random;

    StreetGenerator(Rules rules, Site site, SeededRandom random) {
        this.rules = rules;
        this.site = site;
        this.random = random;
    }

    Floorplan build() {
        List<PlacedBuilding> unplaced = Lists.concat(
                        site.buildings().subList(0, 1),
                        random.shuffled(
                                site.buildings().subList(1, site.buildings().size())))
                .stream()
                .limit(ON_THE_NORTH + ON_THE_SOUTH)
                .map(id -> PlacedBuilding.of(rules, id, random))
                .toList();
        int road = MARGIN
                + unplaced.stream()
                        .limit(ON_THE_NORTH)
                        .mapToInt(it -> it.drawn().height())
                        .max()
                        .orElseThrow();
        List<PlacedBuilding> placed = new ArrayList<>();
        for (int i = 0; i < unplaced.size(); i++) {
            int x = i % ON_THE_NORTH == 0 ? MARGIN : placed.get(i - 1).east() + (i < ON_THE_NORTH ? ALLEY : SQUARE);
            placed.add(
                    i < ON_THE_NORTH
                            ? unplaced.get(i).northOf(road, x)
                            : unplaced.get(i).southOf(road + ROAD - 1, x));
        }
        int west = placed.size() > ON_THE_NORTH
                ? placed.get(ON_THE_NORTH).east()
                : placed.get(0).east();
        Extent square = new Extent(west, road + ROAD, SQUARE, SQUARE - 1);
        Extent all = placed.stream().map(PlacedBuilding::extent).reduce(square, Extent::plus);
        Extent lot = new Extent(0, 0, all.x() + all.width() + MARGIN, all.y() + all.height() + MARGIN);

        Grounds grounds = new Grounds(lot, placed, random);
        Area street = grounds.rows(road, ROAD).plus(square.area());
        Area alleys = Area.union(
                placed.subList(0, ON_THE_NORTH - 1), it -> Area.block(new Square(it.east(), 0), ALLEY, road));
        Area byWalls = Area.union(placed, it -> it.extent().area()).grown();
        Area gardens = lot.area().minus(street).minus(alleys);
        Square well = square.corner().plus(SQUARE / 2 - 1, 1);
        grounds.scatter(gardens, Terrain.BUSH, 10)
                .scatter(gardens.minus(byWalls), Terrain.TREE, 14)
                .lay(alleys, Terrain.EARTH)
                .lay(street, Terrain.ROAD)
                .scatter(street.within(byWalls).minus(grounds.doorsteps().grown()), Terrain.BARRELS, 16)
                .scatter(street.within(byWalls).minus(grounds.doorsteps().grown()), Terrain.CRATES, 16)
                .lay(Area.block(well, 2, 2), Terrain.WATER);
        return grounds.finish(Floorplan.any(site.names(), random), placed.get(0).doorstep(), well.plus(0, -ROAD));
    }
}
