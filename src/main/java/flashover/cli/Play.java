package flashover.cli;

import flashover.play.Game;
import flashover.storage.HouseRules;
import flashover.storage.Json;
import flashover.storage.SaveFile;
import flashover.storage.Script;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "play", description = "Plays a script, and prints the log and the map.")
final class Play extends Subcommand {
    @SuppressWarnings("NullAway.Init") // picocli insists on it
    @CommandLine.Parameters(paramLabel = "SCRIPT", description = "The script, a JSON file.")
    private Path script;

    @CommandLine.Option(
            names = "--rules",
            paramLabel = "DIR",
            description = "House rules to play by, in place of your own.")
    private @Nullable Path rules;

    @CommandLine.Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Save the encounter as it stands at the end.")
    private @Nullable Path save;

    @CommandLine.Option(names = "--json", description = "Print one JSON report for each step instead.")
    private boolean json;

    @Override
    public void run() {
        HouseRules house = houseRules(rules);
        Script read = Script.read(script, house.rules());
        if (save != null) {
            refuseToOverwrite(script, save, "saving there would overwrite the script");
        }
        Transcript transcript = new Transcript(out());
        Game game = read.play(
                json ? (played, outcome) -> out().println(Json.line(Report.of(played, outcome))) : transcript::step);
        if (!json) {
            transcript.finish(game);
        }
        if (save != null) {
            SaveFile.export(save, game.encounter(), house, read.picture());
        }
    }
}
