package flashover.bench;

import flashover.common.Lists;
import flashover.dice.SeededRandom;
import flashover.encounter.Answer;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Question;
import flashover.encounter.Settings;
import flashover.faults.Scratch;
import flashover.grid.Square;
import flashover.play.ActionCommand;
import flashover.play.Command;
import flashover.play.Game;
import flashover.play.HealthCommand;
import flashover.play.MovementCost;
import flashover.play.TurnCommand;
import flashover.rules.Rules;
import flashover.storage.Home;
import flashover.storage.Maps;
import flashover.storage.OpenedFile;
import flashover.storage.Scenes;
import flashover.ui.Appearance;
import flashover.ui.MainWindow;
import flashover.ui.Startup;
import flashover.ui.WarmUp;
import flashover.ui.library.FileDialogs;
import flashover.ui.players.Displays;
import flashover.ui.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.collections.ObservableList;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.stage.Stage;

/**
 * Times commands in a real window. It needs a display. Arguments name the scenes to run; the default is all of them. {@code night} is the large one after dark, {@code long} is the
 * usual scene 10,000 commands on, {@code players} and {@code forecast} have that open, {@code tv} has the players' screen at 1920 x 1080, and {@code art} pans a 100-megapixel map.
 * Commands come as fast as a held key sends them, or with the argument {@code --unhurried} as fast as a quick hand clicks.
 */
public final class WindowBench {
    private static final int WARM_UP = 360;
    private static final int MEASURED = 600;
    private static final int STEPS_A_GAME = 60;
    private static final int LONG_GAME = 10_000;
    private static final String UNHURRIED = "--unhurried";
    private static final int LONGEST_PAUSE_MILLIS = 220;

    /** What a GM takes to choose a scene, and again to look at it before the first command. */
    private static final int LOOKING_SECONDS = 2;

    private final ObservableList<Rectangle2D> displays = Displays.attached();
    private final MainWindow mainWindow;
    private final Session session;
    private final Pulses pulses;
    private boolean commanded;
    private int sceneryLate;

    private WindowBench(Home home, int longestPauseMillis) {
        Stage stage = new Stage();
        mainWindow = new MainWindow(stage, Startup.from(home), FileDialogs.over(stage), displays);
        session = mainWindow.session();
        pulses = new Pulses(mainWindow.map().getScene(), longestPauseMillis);
        mainWindow.map().getScene().addPostLayoutPulseListener(() -> {
            sceneryLate += commanded && !mainWindow.map().sceneryUpToDate() ? 1 : 0;
            commanded = false;
        });
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Appearance.tuneRendering();
        Scratch scratch = new Scratch();
        Home home = new Home(scratch.folder());
        Platform.startup(() -> {});
        List<String> scenes = Lists.minus(List.of(args), UNHURRIED::equals);
        int longestPause = scenes.size() < args.length ? LONGEST_PAUSE_MILLIS : Pulses.SHORTEST_PAUSE_MILLIS;
        WindowBench bench = Pulses.onUiThread(() -> new WindowBench(home, longestPause));
        Platform.runLater(() -> WarmUp.commands(bench.session));
        TimeUnit.SECONDS.sleep(LOOKING_SECONDS);
        Rules rules = bench.session.rules();
        for (String name : !scenes.isEmpty()
                ? scenes
                : List.of("tavern", "usual", "large", "night", "long", "players", "tv", "forecast", "art")) {
            switch (name) {
                case "usual" -> bench.run(name, Crowded.usual(rules));
                case "large" -> bench.run(name, Crowded.large(rules));
                case "night" -> bench.run(name, Crowded.byNight(Crowded.large(rules)));
                case "long" -> bench.run(name, aged(rules, Crowded.usual(rules)));
                case "players" -> bench.with(KeyCode.P, () -> bench.run(name, Crowded.usual(rules)));
                case "tv" -> bench.onTv(() -> bench.run(name, Crowded.usual(rules)));
                case "forecast" -> bench.with(KeyCode.F, () -> bench.run(name, Crowded.usual(rules)));
                case "art" -> bench.pan(home);
                default -> bench.run(name, Scenes.readyMade(name, rules, 1));
            }
        }
        Pulses.onUiThread(() -> {
            bench.session.saving().close();
            return home;
        });
        scratch.close();
        System.exit(0);
    }

    /** The same scene, with the log of a very long game. */
    private static Encounter aged(Rules rules, Encounter start) {
        Game game = new Game(rules, start.with(start.settings().withDice(Settings.DiceMode.APP)));
        game.play(new TurnCommand.Start(), Map.of());
        IntStream.range(0, LONG_GAME).forEach(i -> game.play(new TurnCommand.Next(), Map.of()));
        return start.with(game.encounter().log());
    }

    /** Between two presses of a shortcut that opens and closes something. */
    private void with(KeyCode key, Runnable run) {
        Runnable press = () -> mainWindow
                .map()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, key == KeyCode.P, false, false));
        pulses.millis(() -> session.navigation().openNew(() -> Crowded.usual(session.rules())));
        pulses.millis(press);
        run.run();
        pulses.millis(press);
    }

    private void onTv(Runnable run) {
        Rectangle2D tv = new Rectangle2D(1366, 0, 1920, 1080);
        Pulses.onUiThread(() -> displays.add(tv));
        with(KeyCode.P, run);
        Pulses.onUiThread(() -> displays.remove(tv));
    }

    private void run(String name, Encounter start) {
        SeededRandom random = new SeededRandom(1);
        double[] millis = new double[WARM_UP + MEASURED];
        sceneryLate = 0;
        for (int i = 0; i < millis.length; i++) {
            if (i % STEPS_A_GAME == 0) {
                pulses.millis(() -> session.navigation().openNew(() -> start));
                // The first save of a long log is part of opening it, which a GM doesn't do every few seconds.
                session.saving().flush();
            }
            if (i == 0) {
                LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(LOOKING_SECONDS));
            }
            Runnable command = Pulses.onUiThread(() -> nextCommand(random));
            millis[i] = pulses.millis(() -> {
                commanded = true;
                command.run();
            });
        }
        System.out.printf(
                "%-8s first 60: %s | warm: %s | scenery in a later frame: %.0f%%%n",
                name,
                summary(millis, 0, STEPS_A_GAME),
                summary(millis, WARM_UP, millis.length),
                100.0 * sceneryLate / millis.length);
    }

    private void pan(Home home) throws IOException {
        Path file = Files.write(home.folder().resolve("map_100x100.png"), Maps.picture("png", 10_000, 10_000));
        OpenedFile map = OpenedFile.read(file, session.rules(), 1, Settings.FOR_THE_TABLE);
        home.artStore().keep(map.picture());
        double[] seconds = new double[2];
        for (int i = 0; i < seconds.length; i++) {
            long start = System.nanoTime();
            home.artStore().tiles(map.picture().id(), part -> {});
            seconds[i] = (System.nanoTime() - start) / 1e9;
        }
        pulses.millis(() -> session.navigation().openNew(map::encounter));
        pulses.millis(() -> scroll(0, 800, true));
        double[] millis = new double[MEASURED];
        Arrays.setAll(
                millis, i -> pulses.millis(() -> scroll(25 * Math.cos(i / 60.0), 25 * Math.sin(i / 60.0), false)));
        System.out.printf(
                "art      tiles cut in %.1f s, cached %.2f s | a step of panning: %s%n",
                seconds[0], seconds[1], summary(millis, STEPS_A_GAME, MEASURED));
    }

    private void scroll(double dx, double dy, boolean zoom) {
        mainWindow
                .map()
                .fireEvent(new ScrollEvent(
                        ScrollEvent.SCROLL,
                        650,
                        400,
                        650,
                        400,
                        false,
                        zoom,
                        false,
                        false,
                        false,
                        false,
                        dx,
                        dy,
                        dx,
                        dy,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        0,
                        null));
    }

    private static String summary(double[] all, int from, int to) {
        double[] millis = Arrays.copyOfRange(all, from, to);
        return "median %.1f, p90 %.1f, p99 %.1f ms"
                .formatted(Pulses.quantile(millis, 0.5), Pulses.quantile(millis, 0.9), Pulses.quantile(millis, 0.99));
    }

    /** What a GM does, in about the proportions that they do it. A move's route is found beforehand, as it is during a drag. */
    private Runnable nextCommand(SeededRandom random) {
        Encounter encounter = session.encounter();
        Question question = session.game().question();
        List<Square> fire = encounter.fire().burning().squares();
        Creature actor = session.selection().focus();
        int choice = random.below(10);
        if (question != null) {
            return () -> session.answer(
                    question.asks().stream().collect(Collectors.toMap(Question.Ask::key, ask -> Answer.ROLL)));
        } else if (!encounter.turn().playing()) {
            return playing(new TurnCommand.Start());
        } else if (choice == 0) {
            return session.history()::undo;
        } else if (choice == 1 && !fire.isEmpty()) {
            return playing(new ActionCommand.Douse(fire.get(random.below(fire.size())), null));
        } else if (choice == 2 && actor != null) {
            return playing(new HealthCommand.Damage(actor.name(), 1, null, false));
        } else if (choice < 6 && actor != null && !actor.dead()) {
            Square goal = actor.at().plus(random.below(7) - 3, -random.below(5));
            List<Square> path = new MovementCost(session.rules(), encounter, actor)
                    .routesFrom(actor.at(), true)
                    .to(goal);
            return playing(
                    path == null || path.isEmpty()
                            ? new TurnCommand.Next()
                            : new ActionCommand.Move(actor.name(), path));
        }
        return playing(new TurnCommand.Next());
    }

    private Runnable playing(Command command) {
        return () -> session.play(command);
    }
}
