package flashover.bench;

import flashover.encounter.Settings;
import flashover.faults.Scratch;
import flashover.play.Game;
import flashover.play.TurnCommand;
import flashover.storage.Home;
import flashover.storage.Library;
import flashover.storage.RulesFiles;
import flashover.storage.SavedGames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Listing and searching a library of 30 and of 300 encounters, each ten rounds into the usual scene. */
public final class ManyEncounters {
    private ManyEncounters() {}

    public static void main(String[] args) throws IOException {
        Game game = new Game(RulesFiles.builtIn(), Crowded.usual(RulesFiles.builtIn()));
        game.play(
                new TurnCommand.Configure(game.encounter().settings().withDice(Settings.DiceMode.APP), null), Map.of());
        game.play(new TurnCommand.Start(), Map.of());
        IntStream.range(0, 10).forEach(round -> game.play(new TurnCommand.NextRound(), Map.of()));
        try (Scratch scratch = new Scratch()) {
            Home home = new Home(args.length > 0 ? Path.of(args[0]) : scratch.folder());
            System.out.println("encounters  list ms  search ms  found");
            int made = 0;
            for (int count : List.of(30, 300)) {
                for (; made < count; made++) {
                    SavedGames.played(home, game.encounter().named("Warehouse " + made));
                }
                long start = System.nanoTime();
                List<Library.Item> items = home.library().list();
                long listed = System.nanoTime();
                long found = items.stream()
                        .filter(item -> item.summary().matches("house 17"))
                        .count();
                System.out.printf(
                        "%10d  %7.1f  %9.1f  %5d%n",
                        items.size(), (listed - start) / 1e6, (System.nanoTime() - listed) / 1e6, found);
            }
        }
    }
}
