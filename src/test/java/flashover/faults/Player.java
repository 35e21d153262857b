package flashover.faults;

import static java.util.Objects.requireNonNull;

import flashover.encounter.Encounter;
import flashover.play.Game;
import flashover.play.RandomGm;
import flashover.play.RandomScenes;
import flashover.storage.Home;
import flashover.storage.Json;
import flashover.storage.Library;
import flashover.storage.RestorePoint;
import flashover.storage.SavedGame;
import flashover.ui.Startup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The process that gets killed. It opens a home as the window does, plays, undoes and goes back at random, autosaves, and changes the {@link KeptFiles}.
 * It reports each state before offering it, and each that it knows to be on disk.
 */
public final class Player {
    private Player() {}

    public static void main(String[] args) throws InterruptedException {
        Home home = new Home(Path.of(args[0]));
        long seed = Long.parseLong(args[1]);
        Startup startup = Startup.from(home);
        Library.Opened opened = startup.opened() != null
                ? startup.opened()
                : new Library.Opened(
                        RandomScenes.underWay(seed), null, home.library().newFolder(), null);
        startup.notices().forEach(notice -> System.out.println("notice " + notice));
        SavedGame saved = new SavedGame(
                opened,
                startup.houseRules(),
                home.artStore(),
                problem -> problem.ifPresent(it -> System.out.println("problem " + it)));
        Game game = saved.game();
        RandomGm gm = new RandomGm(game, seed);
        Random random = new Random(seed);
        KeptFiles kept = new KeptFiles(home);
        report(game);
        for (int command = 0; !System.out.checkError(); command++) {
            if (command % 4 == 0) {
                System.out.println("kept " + kept.writeNext());
            }
            if (command % 4 == 0 && saved.autosave().flush()) {
                System.out.println("saved " + mark(game.encounter()));
            }
            // The writer is kept out until the state has been reported.
            synchronized (saved.autosave()) {
                int kind = random.nextInt(20);
                List<RestorePoint> points = kind == 0 ? saved.restorePoints() : List.of();
                if (!points.isEmpty()) {
                    saved.goBackTo(points.get(random.nextInt(points.size())), random.nextLong());
                } else if (kind < 4) {
                    saved.undo();
                } else if (kind == 4) {
                    saved.redo();
                } else {
                    gm.play(gm.command());
                    game.cancel();
                    saved.save();
                }
                report(game);
            }
            Thread.sleep(1);
        }
    }

    /** With the state before it, where that is in memory. */
    private static void report(Game game) {
        System.out.println("offered " + mark(game.encounter())
                + (game.position() == 0
                        ? ""
                        : " after "
                                + mark(game.frames().get(game.position() - 1).encounter())));
    }

    /** The count of steps, and a checksum of the whole state. */
    static String mark(Encounter encounter) {
        return encounter.steps() + ":" + Json.line(encounter).hashCode();
    }

    static Process start(Path home, long seed) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Player.class.getName(),
                        home.toString(),
                        Long.toString(seed))
                .redirectErrorStream(true)
                .start();
    }

    /** Its lines, up to and including its first report of a save. */
    static List<String> untilSaved(Process player) throws IOException {
        List<String> lines = new ArrayList<>();
        do {
            lines.add(requireNonNull(player.inputReader().readLine(), () -> "the player stopped after " + lines));
        } while (!lines.get(lines.size() - 1).startsWith("saved "));
        return lines;
    }

    /** SIGKILL, where there are signals. Returns the rest of its lines. */
    static List<String> kill(Process player) throws InterruptedException {
        // Through the handle, since the process's own method would close its output too.
        player.toHandle().destroyForcibly();
        player.waitFor();
        return player.inputReader().lines().toList();
    }
}
