package flashover.rules;

import flashover.common.Bounds;
import flashover.common.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The numbers of a city fire on a map. Lengths are in feet, and areas in square feet. */
public record CityMapRules(
        Extent extent,
        Spread spread,
        Check hold,
        int holdFeet,
        Check firebreak,
        int firebreakFeet,
        Check rally,
        int mostRallies,
        GoingIn goingIn,
        int areaPerResident,
        List<TownSize> sizes,
        TownNames names) {
    private static final int LONGEST_NAME = 40;

    public CityMapRules {
        Bounds.check("holdFeet", holdFeet, 5, 5000);
        Bounds.check("firebreakFeet", firebreakFeet, 5, 5000);
        Bounds.check("mostRallies", mostRallies, 0, 100);
        Bounds.check("areaPerResident", areaPerResident, 1, 100_000);
        Bounds.check("the number of sizes", sizes.size(), 1, 20);
    }

    /**
     * How much burns. The first building is lost if the fire lasts {@code lostFrom} hours. In hour {@code neighboursIn} so many of its
     * {@code neighbours} catch, and each of the {@code later} hours follows in turn.
     */
    public record Extent(int lostFrom, int neighboursIn, int neighbours, List<Share> later) {
        public Extent {
            Bounds.check("lostFrom", lostFrom, 1, 100);
            Bounds.check("neighboursIn", neighboursIn, 2, 100);
            Bounds.check("neighbours", neighbours, 1, 100);
            Bounds.check("the number of later hours", later.size(), 1, 100);
        }
    }

    /** The part of the town that has caught, but no more than {@code most} buildings. */
    public record Share(int percent, @Nullable Integer most) {
        public Share {
            Bounds.check("percent", percent, 0, 100);
            Bounds.check("most", most, 1, 1_000_000);
        }
    }

    /**
     * How long the fire takes from one building to the next, in a unit of its own: {@code building} to pass through one, a unit for each foot of
     * the gap, twice that across a gap of {@code wideGap}, and more for what lies between. The wind makes it so many times as fast
     * downwind and as slow upwind, and luck makes each building so many percent quicker or slower to catch.
     */
    public record Spread(
            int building,
            int wideGap,
            int square,
            int wall,
            int water,
            int firebreak,
            int moderateWind,
            int strongWind,
            int luckPercent) {
        public Spread {
            Bounds.check("building", building, 1, 100_000);
            Bounds.check("wideGap", wideGap, 1, 100_000);
            Bounds.check("square", square, 0, 100_000);
            Bounds.check("wall", wall, 0, 100_000);
            Bounds.check("water", water, 0, 100_000);
            Bounds.check("firebreak", firebreak, 0, 100_000);
            Bounds.check("moderateWind", moderateWind, 1, 100);
            Bounds.check("strongWind", strongWind, 1, 100);
            Bounds.check("luckPercent", luckPercent, 0, 90);
        }
    }

    /** It is made with whichever of the skills is best. */
    public record Check(int dc, List<Skill> skills) {
        public Check {
            Bounds.check("dc", dc, 1, 40);
            Bounds.check("the number of skills", skills.size(), 1, Skill.values().length);
        }
    }

    /**
     * A building's fire goes through stages: one an hour for the first building, and {@code stagesAnHour} for the rest. {@code percentGone}
     * says, for each stage that can be entered, how much of the time to engulf it has passed. From {@code ruinFrom} it is a ruin. A new city fire plays its buildings at this {@code pace}.
     */
    public record GoingIn(
            List<Integer> percentGone,
            int stagesAnHour,
            int ruinFrom,
            String hook,
            String pace,
            List<FloorArea> floorAreas) {
        public GoingIn {
            percentGone.forEach(percent -> Bounds.check("percentGone", percent, 0, 100));
            Bounds.check("stagesAnHour", stagesAnHour, 1, 100);
            Bounds.check("ruinFrom", ruinFrom, percentGone.size() + 1, 1000);
            Bounds.check("the number of floorAreas", floorAreas.size(), 1, 100);
            hook = Names.id(hook);
        }

        /** The id of the structure that a building of this area is played as. */
        public String structure(double area) {
            return floorAreas.stream()
                    .filter(it -> area <= it.upTo())
                    .findFirst()
                    .orElse(floorAreas.get(floorAreas.size() - 1))
                    .structure();
        }
    }

    public record FloorArea(String structure, int upTo) {
        public FloorArea {
            structure = Names.id(structure);
        }
    }

    public record TownSize(String id, String name, int radius, boolean walled, int districts) {
        public TownSize {
            Bounds.check("radius", radius, 300, 2500);
            Bounds.check("districts", districts, 0, 20);
        }
    }

    /** {@code great} buildings stand in a green of their own, and {@code houses} are given to the largest of the rest. */
    public record TownNames(List<String> towns, List<String> districts, List<String> great, List<String> houses) {
        public TownNames {
            Bounds.check("the number of towns' names", towns.size(), 1, 1000);
            List.of(towns, districts, great, houses)
                    .forEach(names -> names.forEach(name -> Bounds.line("a name", name, LONGEST_NAME)));
        }
    }
}
