package flashover.floorplan;

import flashover.dice.SeededRandom;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.rules.BuildingTemplate;
import flashover.rules.Rules;
import flashover.rules.Site;
import java.util.List;

/** A generated map. The fire starts in the first of its {@code buildings}, and the party at its {@code doorstep}. Helpers gather at the {@code well}, or there too. */
public record Floorplan(String name, Board board, Square doorstep, Square well, List<Building> buildings) {
    /** {@code structure} is the id of its size. */
    public record Building(String name, String structure, Area rooms) {}

    public static Floorplan draw(Rules rules, BuildingTemplate blueprint, long seed) {
        return new BuildingGenerator(rules, blueprint, new SeededRandom(seed)).build();
    }

    public static Floorplan draw(Rules rules, Site site, long seed) {
        SeededRandom random = new SeededRandom(seed).keyed("site");
        return switch (site.layout()) {
            case BUILDING -> draw(rules, rules.building(any(site.buildings(), random)), seed);
            case STREET -> new StreetGenerator(rules, site, random).build();
            case FARM -> new FarmGenerator(rules, site, random).build();
            case SHIP -> new ShipGenerator(rules, site, random).build();
        };
    }

    static <T> T any(List<T> options, SeededRandom random) {
        return options.get(random.below(options.size()));
    }
}
