package flashover.cli;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Board;
import flashover.narration.LogLine;
import flashover.narration.MapCounts;
import flashover.narration.Words;
import flashover.play.Game;
import flashover.play.Outcome;
import flashover.rules.Rules;
import flashover.storage.Json;
import flashover.storage.OpenedFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "show", description = "Opens a saved encounter or a map file, and prints it.")
final class Show extends Subcommand {
    @SuppressWarnings("NullAway.Init") // picocli insists on it
    @CommandLine.Parameters(
            paramLabel = "FILE",
            description = "An encounter, a Universal VTT map, a Watabou dungeon, dwelling or town, or a picture.")
    private Path file;

    @CommandLine.Option(names = "--json", description = "Print a JSON report instead.")
    private boolean json;

    @CommandLine.Option(
            names = "--png",
            paramLabel = "OUT",
            description = "Also draw the map to this file. This needs a display.")
    private @Nullable Path png;

    @Override
    public void run() {
        OpenedFile opened = OpenedFile.read(file, terminal.home()::rules, 1, Settings.FOR_SCRIPTS);
        Rules rules = rulesOf(opened).in(opened.encounter().settings().playsBy());
        Game game = new Game(rules, opened.encounter());
        if (png != null) {
            refuseToOverwrite(file, png, "drawing there would overwrite the map");
            terminal.windows().draw(terminal.home(), rules, opened, png);
        }
        if (opened.notice() != null) {
            spec.commandLine().getErr().println(opened.notice());
        }
        Board board = game.encounter().board();
        MapCounts census = MapCounts.of(board);
        if (json) {
            Map<String, @Nullable Object> report = Report.of(game, new Outcome.Done(game.encounter(), List.of()));
            report.put("name", game.encounter().name());
            report.put("kind", opened.kind());
            report.put("width", board.width());
            report.put("height", board.height());
            report.put("rooms", census.rooms());
            report.put("doors", census.doors());
            report.put("windows", census.windows());
            report.put("stairs", census.stairs());
            report.put("art", board.extras().art() != null);

            report.put("edges", board.barriers());
            out().println(Json.line(report));
        } else if (game.encounter().townOnTable()) {
            Encounter town = game.encounter();
            out().println(Words.joinWithDots(List.of(
                    town.name(),
                    Words.progress(town.turn(), true),
                    Words.count(requireNonNull(town.town()).size(), "building"))));
            LogLine.transcript(town.log(), -1).forEach(out()::println);
        } else {
            out().println(Words.joinWithDots(List.of(
                    game.encounter().name(),
                    game.encounter().round() == 0
                            ? ""
                            : Words.round(game.encounter().round()),
                    census.toString())));
            new Transcript(out()).finish(game);
        }
    }
}
