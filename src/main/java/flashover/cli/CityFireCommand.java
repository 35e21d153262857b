package flashover.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import flashover.cityfire.CityFire;
import flashover.dice.SeededRandom;
import flashover.narration.Words;
import flashover.rules.CityFireRules;
import flashover.rules.Rules;
import flashover.storage.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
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

    @CommandLine.Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public void run() {
        Rules rules = houseRules(null).rules();
        try {
            CityFire fire = new CityFire(rules, modifier, onlyEscalates);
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
    }
}
