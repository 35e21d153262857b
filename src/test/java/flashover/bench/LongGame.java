package flashover.bench;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.faults.Scratch;
import flashover.grid.Direction;
import flashover.play.ActionCommand;
import flashover.play.Command;
import flashover.play.Game;
import flashover.play.HealthCommand;
import flashover.play.Outcome;
import flashover.play.TurnCommand;
import flashover.rules.Rules;
import flashover.storage.RulesFiles;
import flashover.storage.SaveFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** What a long game costs as it grows, and what a scene of ten times the usual size costs beside the usual one. Times are medians. */
public final class LongGame {
    private static final int REPEATS = 9;
    private static final Rules RULES = RulesFiles.builtIn();

    private LongGame() {}

    public static void main(String[] args) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Path file = scratch.folder().resolve("encounter.json");
            for (int warming = 0; warming < 3; warming++) {
                costs(Crowded.usual(RULES), file);
            }
            System.out.println("commands  log entries  heap MB  command ms  file KB  save ms  reopen ms");
            Game game = calm(Crowded.usual(RULES));
            long idle = heap();
            int played = 0;
            for (int mark : List.of(100, 1000, 10_000)) {
                play(game, played, mark - 100);
                double command = play(game, mark - 100, mark);
                played = mark;
                double[] disk = disk(game.encounter(), file);
                System.out.printf(
                        "%8d  %11d  %7.1f  %10.3f  %7d  %7.1f  %9.1f%n",
                        mark,
                        game.encounter().log().size(),
                        (heap() - idle) / 1e6,
                        command,
                        Files.size(file) / 1000,
                        disk[0],
                        disk[1]);
            }
            double[] usual = costs(Crowded.usual(RULES), file);
            double[] tenfold = costs(Crowded.tenfold(RULES), file);
            System.out.println("\n           usual ms  tenfold ms  ratio");
            List<String> names = List.of("command", "save", "reopen");
            for (int i = 0; i < names.size(); i++) {
                System.out.printf(
                        "%-9s  %8.3f  %10.3f  %5.1f%n", names.get(i), usual[i], tenfold[i], tenfold[i] / usual[i]);
            }
        }
    }

    /** A command's cost is the mean over three whole rounds, so that the fire's turns count. */
    private static double[] costs(Encounter scene, Path file) throws IOException {
        double[] commands = new double[REPEATS];
        Game game = null;
        for (int i = 0; i < REPEATS; i++) {
            game = calm(scene);
            commands[i] = play(game, 0, 3 * 3 * scene.creatures().size());
        }
        double[] disk = disk(game.encounter(), file);
        return new double[] {median(commands), disk[0], disk[1]};
    }

    private static Game calm(Encounter scene) {
        Game game = new Game(
                RULES, scene.with(scene.settings().with(Settings.DiceMode.APP).withSharedRows(false)));
        game.play(new TurnCommand.Start(), Map.of());
        return game;
    }

    /** Each creature in turn is healed, takes a step and ends its turn. Returns the mean time of a command. */
    private static double play(Game game, int from, int to) {
        long start = System.nanoTime();
        for (int i = from; i < to; i++) {
            Creature who = game.encounter().active().stream().findFirst().orElse(null);
            Command command = who == null || i % 3 == 2
                    ? new TurnCommand.Next()
                    : i % 3 == 0
                            ? new HealthCommand.Heal(who.name(), 60, false)
                            : new ActionCommand.Move(
                                    who.name(), List.of(who.at().step(Direction.STRAIGHT.get(i / 3 % 4))));
            if (!(game.play(command, Map.of()) instanceof Outcome.Done)
                    && !(game.play(new TurnCommand.Next(), Map.of()) instanceof Outcome.Done)) {
                throw new IllegalStateException("the game is stuck at command " + i);
            }
        }
        return (System.nanoTime() - start) / 1e6 / (to - from);
    }

    private static double[] disk(Encounter encounter, Path file) throws IOException {
        double[] saves = new double[REPEATS];
        double[] opens = new double[REPEATS];
        for (int i = 0; i < REPEATS; i++) {
            long start = System.nanoTime();
            SaveFile.write(file, encounter);
            long written = System.nanoTime();
            SaveFile.read(file);
            saves[i] = (written - start) / 1e6;
            opens[i] = (System.nanoTime() - written) / 1e6;
        }
        return new double[] {median(saves), median(opens)};
    }

    private static double median(double[] times) {
        return DoubleStream.of(times).sorted().toArray()[times.length / 2];
    }

    private static long heap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
