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
import flashover.storage.EncounterFolder;
import flashover.storage.Home;
import flashover.storage.RulesFiles;
import flashover.storage.SavedGame;
import flashover.storage.SavedGames;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;

/** What a long game costs as it grows, and what a scene of ten times the usual size costs beside the usual one. Each time is the best of several, in processor time. */
public final class LongGame {
    private static final int REPEATS = 9;
    private static final int BATCH = 45;
    private static final Rules RULES = RulesFiles.builtIn();

    private final SavedGame saved;
    private final Game game;
    private int played;
    private int ofTurn;

    /** With no fumes, events or collapse, so that there is still someone to play after two hundred rounds. */
    private LongGame(Encounter scene, Home home) {
        saved = SavedGames.start(
                home,
                scene.with(scene.settings()
                        .withDice(Settings.DiceMode.APP)
                        .withSharedRows(false)
                        .switched(Settings.Part.FUMES, false)
                        .switched(Settings.Part.EVENTS, false)
                        .switched(Settings.Part.CLOCKS, false)),
                problem -> {});
        saved.autosave().flush();
        game = saved.game();
        game.play(new TurnCommand.Start(), Map.of());
    }

    public static void main(String[] args) throws IOException {
        try (Scratch scratch = new Scratch()) {
            Home home = new Home(scratch.folder());
            for (int warming = 0; warming < 8; warming++) {
                costs(Crowded.usual(RULES), home);
            }
            System.out.println("commands  rounds  log entries  heap MB  command ms  file KB  autosave ms  reopen ms");
            LongGame table = new LongGame(Crowded.usual(RULES), home);
            EncounterFolder folder = table.saved.autosave().folder();
            long idle = heap();
            for (int mark : List.of(100, 1000, 10_000)) {
                table.play(Math.max(0, mark - REPEATS * BATCH - table.played));
                double command = Double.MAX_VALUE;
                while (table.played < mark) {
                    int batch = (mark - table.played) < 2 * BATCH ? mark - table.played : BATCH;
                    command = Math.min(command, millis(() -> table.play(batch)) / batch);
                }
                double save = table.autosave();
                Encounter now = table.game.encounter();
                System.out.printf(
                        "%8d  %6d  %11d  %7.1f  %10.3f  %7d  %11.1f  %9.1f%n",
                        mark,
                        now.round(),
                        now.log().size(),
                        (heap() - idle) / 1e6,
                        command,
                        kilobytes(folder),
                        save,
                        best(() -> millis(folder::read)));
            }
            double[] usual = costs(Crowded.usual(RULES), home);
            double[] tenfold = costs(Crowded.tenfold(RULES), home);
            System.out.println("\n                usual     tenfold  ratio");
            List<String> names = List.of("command ms", "autosave ms", "reopen ms", "file KB");
            for (int i = 0; i < names.size(); i++) {
                System.out.printf(
                        "%-11s  %8.3f  %10.3f  %5.1f%n", names.get(i), usual[i], tenfold[i], tenfold[i] / usual[i]);
            }
        }
    }

    /** A command's cost is the mean over three whole rounds, so that the fire's turns count. */
    private static double[] costs(Encounter scene, Home home) {
        int commands = 3 * 3 * scene.creatures().size();
        double command = best(() -> {
            LongGame fresh = new LongGame(scene, home);
            fresh.saved.autosave().close();
            return millis(() -> fresh.play(commands)) / commands;
        });
        LongGame table = new LongGame(scene, home);
        table.play(commands);
        EncounterFolder folder = table.saved.autosave().folder();
        return new double[] {command, table.autosave(), best(() -> millis(folder::read)), kilobytes(folder)};
    }

    /** Each creature in turn is healed, takes a step and ends its turn. */
    private void play(int commands) {
        for (int end = played + commands; played < end; played++) {
            Creature who = game.encounter().active().stream().findFirst().orElse(null);
            Command command = who == null || ofTurn == 2
                    ? new TurnCommand.Next()
                    : ofTurn == 0
                            ? new HealthCommand.Heal(who.name(), 60, false)
                            : new ActionCommand.Move(
                                    who.name(), List.of(who.at().step(Direction.STRAIGHT.get(played / 3 % 4))));
            ofTurn = command instanceof TurnCommand.Next ? 0 : ofTurn + 1;
            if (!done(command)
                    && !done(new ActionCommand.Elevate(who.name(), 0, false))
                    && !done(new TurnCommand.Next())) {
                throw new IllegalStateException("the game is stuck at command " + played);
            }
        }
    }

    private boolean done(Command command) {
        return game.play(command, Map.of()) instanceof Outcome.Done;
    }

    /** The whole write of one step, its undo file included, in a game that has been saved before. */
    private double autosave() {
        synchronized (saved.autosave()) {
            return best(() -> {
                play(1);
                return millis(() -> {
                    saved.save();
                    if (!saved.autosave().flush()) {
                        throw new IllegalStateException("it could not be saved");
                    }
                });
            });
        }
    }

    private static long kilobytes(EncounterFolder folder) {
        return folder.path().resolve("encounter.json").toFile().length() / 1000;
    }

    private static double millis(Runnable work) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long start = threads.getCurrentThreadCpuTime();
        work.run();
        return (threads.getCurrentThreadCpuTime() - start) / 1e6;
    }

    private static double best(DoubleSupplier time) {
        return DoubleStream.generate(time).limit(REPEATS).min().orElseThrow();
    }

    private static long heap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
