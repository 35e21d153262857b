package flashover.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.cityfire.CityFire;
import flashover.cityfire.CitySpread;
import flashover.common.Bounds;
import flashover.dice.SeededRandom;
import flashover.encounter.City;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.narration.Words;
import flashover.rules.CityFireRules;
import flashover.rules.Rules;
import flashover.storage.BadFile;
import flashover.storage.Json;
import flashover.storage.OpenedFile;
import flashover.town.Town;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "city-fire", description = "Rolls a city fire, or gives the odds of each result.")
final class CityFireCommand extends Subcommand {
    @CommandLine.Option(names = "--modifier", paramLabel = "N", description = "From 0 to -6.")
    private int modifier;

    @CommandLine.Option(
            names = "--dice",
            paramLabel = "A,B,C",
            split = ",",
            description = "Dice that you rolled. Any more that are needed are rolled for you.")
    private List<Integer> dice = new ArrayList<>();

    @CommandLine.Option(
            names = "--only-escalates",
            description = "Keep rolling while it rises, and let the highest stand.")
    private boolean onlyEscalates;

    @CommandLine.Option(names = "--odds", description = "Give the exact odds instead of rolling.")
    private boolean odds;

    @CommandLine.Option(
            names = "--map",
            paramLabel = "FILE",
            description = "A Watabou city or village, or a saved city fire. Says which buildings catch in each hour.")
    private @Nullable Path map;

    @CommandLine.Option(
            names = "--at",
            paramLabel = "N",
            description = "The first building, counted from 0 in the file's order. Otherwise one in the middle.")
    private @Nullable Integer at;

    @CommandLine.Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public void run() {
        Rules rules = houseRules(null).rules();
        try {
            CityFire fire = new CityFire(rules, modifier, onlyEscalates);
            if (map == null ? at != null : odds) {
                throw new IllegalArgumentException(map == null ? "--at needs a --map" : "--odds takes no --map");
            }
            if (odds) {
                printOdds(fire);
            } else {
                printRoll(fire);
            }
        } catch (IllegalArgumentException wrong) {
            throw new CommandLine.ParameterException(spec.commandLine(), requireNonNull(wrong.getMessage()), wrong);
        }
    }

    private void printOdds(CityFire fire) {
        if (!dice.isEmpty()) {
            throw new IllegalArgumentException("--odds takes no --dice");
        }
        List<Double> chances = fire.odds().chances();
        if (json) {
            out().println(Json.line(Map.of("odds", chances)));
        }
        for (int i = 0; !json && i < chances.size(); i++) {
            out().printf(
                            Locale.ROOT,
                            "%2d  %6.2f%%  %s%n",
                            i + 1,
                            100 * chances.get(i),
                            fire.rules().cityResults().get(i).name());
        }
    }

    private void printRoll(CityFire fire) {
        SeededRandom random = new SeededRandom(ThreadLocalRandom.current().nextLong());
        fire.mustAllow(dice);
        List<Integer> rolls = new ArrayList<>(dice);
        while (fire.goesOn(rolls)) {
            rolls.addAll(fire.die().roll(random));
        }
        int result = fire.result(rolls);
        CityFireRules.Result outcome = fire.rules().cityResults().get(result - 1);
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("result", result);
        report.put("hours", result);
        report.put("rolls", rolls);
        List<String> hours = map == null ? List.of() : burn(fire.rules(), map, result, report);
        out().println(
                        json
                                ? Json.line(report)
                                : "%d: %s. It burns for %s. Dice: %s%n%s %s"
                                        .formatted(
                                                result,
                                                outcome.name(),
                                                Words.count(result, "hour"),
                                                rolls,
                                                outcome.text(),
                                                requireNonNullElse(outcome.arson(), ""))
                                        .strip());
        if (!json) {
            hours.forEach(out()::println);
        }
    }

    /** Adds to the report, and returns a line for each hour. A Watabou town has no wind, and the same dice always burn it alike. */
    private List<String> burn(Rules rules, Path file, int result, Map<String, Object> report) {
        Encounter opened = OpenedFile.read(file, rules, 1, Settings.FOR_SCRIPTS).encounter();
        Town town = opened.town();
        if (town == null) {
            throw new BadFile(
                    file + ": not a town. Give a city or a village exported from Watabou's generator as JSON");
        }
        Bounds.check("--at", at, 0, town.size() - 1);
        City saved = requireNonNull(opened.city());
        City city = City.UNLIT
                .withWind(saved.wind())
                .withTowards(saved.towards())
                .withOrigin(
                        at != null
                                ? at
                                : requireNonNullElse(
                                        saved.origin(),
                                        town.nearest(town.builtUp().centre())));
        List<List<Integer>> burnt = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        while (city.hour() < result) {
            city = new CitySpread(rules.cityMap(), town, city, opened.seed()).nextHour();
            List<Integer> caught = city.caughtBy(city.hour());
            burnt.add(caught);
            lines.add("Hour " + city.hour() + ": " + caught.size() + " of " + Words.count(town.size(), "building"));
        }
        report.put("buildings", town.size());
        report.put("burnt", burnt);
        return lines;
    }
}
