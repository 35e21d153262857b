package flashover.cityfire;

import flashover.encounter.City;
import flashover.rules.CityMapRules;
import flashover.town.Town;
import java.util.Arrays;
import java.util.List;

/** How one building of a town stands. */
public enum Fate {
    UNTOUCHED,
    BURNING,
    DAMAGED,
    BURNT_OUT,
    PULLED_DOWN;

    /** Of every building, by its number. */
    public static List<Fate> ofAll(CityMapRules rules, Town town, City city) {
        Fate[] fates = new Fate[town.size()];
        Arrays.fill(fates, UNTOUCHED);
        for (int hour = 1; hour <= city.hour(); hour++) {
            Fate fate = ofCaughtIn(rules, city, hour);
            city.caught().get(hour - 1).forEach(building -> fates[building] = fate);
        }
        city.pulledDown().forEach(building -> fates[building] = PULLED_DOWN);
        for (City.Visit visit : city.visits()) {
            if (visit.left() != City.Left.BURNING) {
                fates[visit.building()] = visit.left() == City.Left.PUT_OUT ? DAMAGED : BURNT_OUT;
            }
        }
        return List.of(fates);
    }

    /** How far gone a building is, from 1, or 0 if it has not caught. */
    public static int stage(CityMapRules rules, City city, int building) {
        for (int hour = 1; hour <= city.hour(); hour++) {
            if (city.caught().get(hour - 1).contains(building)) {
                return stageOfCaughtIn(rules, city, hour);
            }
        }
        return 0;
    }

    public boolean lost() {
        return this == BURNT_OUT || this == PULLED_DOWN;
    }

    private static int stageOfCaughtIn(CityMapRules rules, City city, int hour) {
        return (city.hour() - hour + 1) * (hour == 1 ? 1 : rules.goingIn().stagesAnHour());
    }

    private static Fate ofCaughtIn(CityMapRules rules, City city, int hour) {
        if (!city.out()) {
            return stageOfCaughtIn(rules, city, hour) < rules.goingIn().ruinFrom() ? BURNING : BURNT_OUT;
        }
        boolean stands = hour == 1
                ? city.hour() < rules.extent().lostFrom()
                : city.hour() == rules.extent().neighboursIn();
        return stands ? DAMAGED : BURNT_OUT;
    }
}
