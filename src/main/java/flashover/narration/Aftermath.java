package flashover.narration;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.cityfire.CityClock;
import flashover.cityfire.Fate;
import flashover.common.Names;
import flashover.encounter.City;
import flashover.encounter.Encounter;
import flashover.rules.CityFireRules;
import flashover.rules.Rules;
import flashover.town.Town;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a city fire has left: a headline, the facts of the whole town, and a line for each district that it touched, the worst hit first. */
public record Aftermath(String headline, String scene, List<String> facts, String homeless, List<String> districts) {
    /** A cathedral is large, but few sleep in it. */
    private static final int LARGEST_HOME_AREA = 4000;

    /** For a fire that has started. */
    public static Aftermath of(Rules rules, Encounter encounter) {
        Town town = requireNonNull(encounter.town());
        City city = requireNonNull(encounter.city());
        List<Fate> fates = Fate.ofAll(rules.cityMap(), town, city);
        List<Integer> harmed = IntStream.range(0, town.size())
                .filter(it -> fates.get(it) != Fate.UNTOUCHED)
                .boxed()
                .toList();
        CityFireRules.Result row = CityClock.row(rules, city.hour());
        long people = harmed.stream()
                .filter(it -> fates.get(it).lost())
                .mapToLong(it -> residents(rules, town.building(it).area()))
                .sum();
        List<String> facts = new ArrayList<>();
        facts.add("Of %s, %s (%s of the town)."
                .formatted(
                        Words.count(town.size(), "building"),
                        String.join(" and ", CityWords.counts(fates)),
                        Percent.of((double) harmed.size() / town.size())));
        String homeless = people == 0 ? "Nobody is left homeless." : "About " + people + " are left homeless.";
        facts.add(homeless);
        if (!city.firebreaks().isEmpty()) {
            facts.add("The party pulled down " + Words.count(city.pulledDown().size(), "building") + ".");
        }
        if (!city.visits().isEmpty()) {
            facts.add("The party went into %s, and saved %d of the %d inside."
                    .formatted(
                            Words.count(city.visits().size(), "building"),
                            city.visits().stream().mapToInt(City.Visit::saved).sum(),
                            city.visits().stream().mapToInt(City.Visit::people).sum()));
        }
        facts.add(requireNonNullElse(row.arson(), "No sign is left of how it began."));
        return new Aftermath(
                "Result " + city.hour() + ": " + Names.isolated(row.name()),
                CityWords.scene(rules, city),
                facts,
                homeless,
                districts(town, city, fates, harmed));
    }

    public String text(String title) {
        return String.join(
                        "\n\n", title + "\n" + headline, scene, String.join("\n", facts), String.join("\n", districts))
                + "\n";
    }

    private static long residents(Rules rules, double area) {
        return Math.max(
                1,
                Math.round(Math.min(area, LARGEST_HOME_AREA) / rules.cityMap().areaPerResident()));
    }

    private static List<String> districts(Town town, City city, List<Fate> fates, List<Integer> harmed) {
        String elsewhere = town.districts().isEmpty() ? "In all" : "The outskirts";
        Map<String, List<Integer>> byDistrict = new LinkedHashMap<>();
        harmed.forEach(building -> byDistrict
                .computeIfAbsent(requireNonNullElse(town.districtOf(building), elsewhere), name -> new ArrayList<>())
                .add(building));
        return byDistrict.entrySet().stream()
                .sorted(Comparator.comparingInt(it -> -it.getValue().size()))
                .map(district -> line(district.getKey(), district.getValue(), city, fates))
                .toList();
    }

    private static String line(String district, List<Integer> buildings, City city, List<Fate> fates) {
        List<String> named = city.landmarks().stream()
                .filter(it -> buildings.contains(it.building()))
                .map(it -> Names.isolated(it.name()) + " (" + CityWords.fate(fates.get(it.building())) + ")")
                .toList();
        return Names.isolated(district) + ": "
                + String.join(
                        " and ",
                        CityWords.counts(buildings.stream().map(fates::get).toList()))
                + (named.isEmpty() ? "" : ", with " + String.join(", ", named))
                + ".";
    }
}
