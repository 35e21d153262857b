package flashover.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import flashover.common.Bounds;
import flashover.encounter.Encounter;
import flashover.forecast.CoverageForecast;
import flashover.forecast.SquareChances;
import flashover.grid.Square;
import flashover.narration.Percent;
import flashover.narration.Words;
import flashover.storage.Json;
import flashover.storage.OpenedFile;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "forecast",
        description = "Gives the chance that each square is burning, or under a hazard, some rounds from now.")
final class ForecastCommand extends Subcommand {
    private static final int MOST_ROUNDS = 100;
    private static final int MOST_RUNS = 1_000_000;

    @SuppressWarnings("NullAway.Init") // picocli insists on it
    @CommandLine.Parameters(paramLabel = "FILE", description = "A saved encounter.")
    private Path file;

    @CommandLine.Option(
            names = "--rounds",
            paramLabel = "N",
            description =
                    "How many more turns the fire and each hazard have, from 1 (the default) to " + MOST_ROUNDS + ".")
    private int rounds = 1;

    @CommandLine.Option(
            names = "--runs",
            paramLabel = "N",
            description = "How many futures to play, from 1 to " + MOST_RUNS + ". By default, 4000.")
    private int runs = 4000;

    @CommandLine.Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Override
    public void run() {
        try {
            Bounds.check("--rounds", rounds, 1, MOST_ROUNDS);
            Bounds.check("--runs", runs, 1, MOST_RUNS);
        } catch (IllegalArgumentException wrong) {
            throw new CommandLine.ParameterException(spec.commandLine(), requireNonNull(wrong.getMessage()), wrong);
        }
        OpenedFile saved = OpenedFile.encounter(file);
        Encounter encounter = saved.encounter();
        CoverageForecast cover = CoverageForecast.after(rulesOf(saved), encounter, rounds, runs);
        if (json) {
            Map<String, Object> hazards = new LinkedHashMap<>();
            cover.hazards().forEach((name, chances) -> hazards.put(name, bySquare(chances)));
            Map<String, Object> report = new LinkedHashMap<>();
            report.put("fire", bySquare(cover.fire()));
            report.put("hazards", hazards);
            out().println(Json.line(report));
        } else {
            out().printf(
                            "%s after %s, from %s%n",
                            encounter.name(), Words.count(rounds, "more round"), Words.count(runs, "future"));
            print("Fire", cover.fire());
            cover.hazards().forEach(this::print);
        }
    }

    private static Map<String, Double> bySquare(SquareChances chances) {
        Map<String, Double> squares = new LinkedHashMap<>();
        chances.above(0).forEach(square -> squares.put(square.toString(), chances.at(square)));
        return squares;
    }

    /** A table of percentages, over just the part of the map that has any. */
    private void print(String name, SquareChances chances) {
        List<Square> squares = chances.above(0).squares();
        out().printf("%n%s%s%n", name, squares.isEmpty() ? ": no squares" : ", %");
        if (squares.isEmpty()) {
            return;
        }
        IntSummaryStatistics columns = squares.stream().mapToInt(Square::x).summaryStatistics();
        BiConsumer<String, IntFunction<String>> line = (head, cell) -> out().println("%3s".formatted(head)
                + IntStream.rangeClosed(columns.getMin(), columns.getMax())
                        .mapToObj(x -> "%4s".formatted(cell.apply(x)))
                        .collect(joining()));
        line.accept("", Square::column);
        IntStream.rangeClosed(
                        squares.get(0).y(), squares.get(squares.size() - 1).y())
                .forEach(y -> line.accept(Integer.toString(y + 1), x -> {
                    double chance = chances.at(new Square(x, y));
                    return chance == 0 ? "." : Percent.figure(chance);
                }));
    }
}
