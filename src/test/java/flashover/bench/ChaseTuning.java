package flashover.bench;

import flashover.course.Place;
import flashover.dice.SeededRandom;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Settings;
import flashover.forecast.HeadStartSearch;
import flashover.forecast.OtherFutures;
import flashover.prep.ChasePlan;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.storage.Scenes;
import flashover.storage.Table;
import java.util.Arrays;
import java.util.List;

/** Tunes a chase for each hazard in each place, and checks the odds found against futures that the search never saw. */
public final class ChaseTuning {
    private static final List<Double> WANTED = List.of(0.95, 0.8, 2.0 / 3, 0.5);

    private ChaseTuning() {}

    /** The arguments are a seed, and then the ids of any hazards to keep to. */
    public static void main(String[] args) {
        long seed = args.length == 0 ? 1 : Long.parseLong(args[0]);
        List<String> only = Arrays.stream(args).skip(1).toList();
        Rules rules = Table.RULES;
        List<Sheet> party = Scenes.readyMade("river", rules, 1).party().stream()
                .map(Creature::sheet)
                .toList();
        System.out.println(
                "hazard               place    wanted  found  other dice  head start  count  speed  damage  seconds");
        for (HazardTraits.Preset preset : rules.hazards()) {
            for (Place place : Place.values()) {
                seed++;
                if ((only.isEmpty() || only.contains(preset.id())) && ChasePlan.spreads(preset.traits(), place)) {
                    Encounter chase = new ChasePlan(
                                    preset.traits(),
                                    place,
                                    seed,
                                    seed,
                                    party,
                                    Settings.FOR_THE_TABLE.withChase(new Settings.Chase(place.complications())))
                            .make(rules);
                    double wanted = WANTED.get(new SeededRandom(seed).below(WANTED.size()));
                    long start = System.nanoTime();
                    HeadStartSearch.Result found = new HeadStartSearch(rules, chase, () -> false)
                            .find(chase.hazards().get(0), wanted);
                    double seconds = (System.nanoTime() - start) / 1e9;
                    Hazard tuned = found.hazard();
                    System.out.printf(
                            "%-20s %-8s %6.2f %6.2f %11.2f %11d %6d %6d %7s %8.1f%n",
                            preset.id(),
                            place.label(),
                            wanted,
                            found.share(),
                            OtherFutures.share(rules, chase.withHazards(List.of(tuned))),
                            tuned.course().delay(),
                            tuned.course().initiative(),
                            tuned.traits().speed(),
                            tuned.traits().effect().damage(),
                            seconds);
                }
            }
        }
    }
}
