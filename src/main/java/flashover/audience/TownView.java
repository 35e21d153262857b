package flashover.audience;

import static java.util.Objects.requireNonNull;

import flashover.cityfire.Fate;
import flashover.encounter.City;
import flashover.encounter.Encounter;
import flashover.encounter.TimeOfDay;
import flashover.grid.Direction;
import flashover.rules.CityMapRules;
import flashover.rules.Rules;
import flashover.town.Shape;
import flashover.town.Town;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * A town as anyone in it could see it. It holds nothing of the dice, the result, or where a fire that has yet to start will start, so the
 * players' screen can be given it whole. {@code blaze} is how much of the first building is alight, from 0 to 1.
 */
public record TownView(
        Town town,
        List<Fate> fates,
        double blaze,
        int hour,
        boolean out,
        TimeOfDay time,
        City.Wind wind,
        Direction towards,
        List<Town.Landmark> landmarks,
        List<Shape> firebreaks,
        @Nullable Integer held,
        int holdFeet) {
    /** The least that is shown round a fire, in feet. */
    private static final int AROUND = 230;

    public static TownView of(Rules rules, Encounter encounter) {
        Town town = requireNonNull(encounter.town());
        City city = requireNonNull(encounter.city());
        CityMapRules map = rules.cityMap();
        return new TownView(
                town,
                Fate.ofAll(map, town, city),
                Math.min(1, (double) city.hour() / map.extent().lostFrom()),
                city.hour(),
                city.out(),
                encounter.settings().timeOfDay(),
                city.wind(),
                city.towards(),
                city.landmarks(),
                city.firebreaks().stream().map(City.Firebreak::line).toList(),
                city.held(),
                map.holdFeet());
    }

    /** The fire and the streets round it, or the whole town before there is one. */
    public Envelope focus() {
        Envelope box = new Envelope();
        for (int i = 0; i < fates.size(); i++) {
            if (fates.get(i) != Fate.UNTOUCHED || (held != null && held == i)) {
                box.expandToInclude(town.building(i).box());
            }
        }
        if (box.isNull()) {
            return whole();
        }
        box.expandBy(AROUND);
        return box;
    }

    public Envelope whole() {
        Envelope box = town.builtUp();
        box.expandBy(AROUND / 3.0 + box.maxExtent() / 20);
        return box;
    }
}
