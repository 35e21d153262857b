package flashover.bench;

import flashover.encounter.Answer;
import flashover.encounter.City;
import flashover.encounter.Encounter;
import flashover.encounter.RollKey;
import flashover.encounter.RollPurpose;
import flashover.encounter.Settings;
import flashover.faults.Scratch;
import flashover.play.CityCommand;
import flashover.play.FightCommand;
import flashover.play.Game;
import flashover.play.HazardCommand;
import flashover.play.TurnCommand;
import flashover.play.TurnPlanner;
import flashover.prep.CityPlan;
import flashover.rules.CityMapRules;
import flashover.rules.Rules;
import flashover.storage.EncounterFolder;
import flashover.storage.Home;
import flashover.storage.SavedGame;
import flashover.storage.SavedGames;
import flashover.storage.Scenes;
import flashover.town.TownGenerator;
import flashover.ui.Appearance;
import flashover.ui.MainWindow;
import flashover.ui.Startup;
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
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Slider;
import javafx.stage.Stage;

/**
 * Times the replay of a scene that was played, closed and opened again: reading its history, scrubbing, and saving the animation.
 * It needs a display. Arguments are ready-made scenes, {@code large} or {@code city}. {@code -Dkeep=FOLDER} keeps the games and the GIFs.
 */
public final class ReplayBench {
    private static final int SCRUBS = 100;
    private static final Map<RollKey, Answer> SPREADS =
            Map.of(RollKey.inOrder(RollPurpose.CITY_FIRE, "", 0), Answer.faces(12));

    private final Stage stage = new Stage();
    private final Session session;
    private final Pulses pulses;
    private Path gif;

    private ReplayBench(Home home) {
        FileDialogs dialogs = new FileDialogs() {
            @Override
            public Path open() {
                return null;
            }

            @Override
            public Path save(String name) {
                gif = home.folder().resolve(name);
                return gif;
            }
        };
        session = new MainWindow(stage, Startup.from(home), dialogs, Displays.attached()).session();
        pulses = new Pulses(stage.getScene());
    }

    public static void main(String[] args) throws IOException {
        Appearance.tuneRendering();
        System.setProperty("java.awt.headless", "true");
        Scratch scratch = new Scratch();
        Home home = new Home(Path.of(System.getProperty("keep", scratch.folder().toString())));
        Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> {
            fault.printStackTrace();
            System.exit(1);
        });
        Platform.startup(() -> {});
        ReplayBench bench = Pulses.onUiThread(() -> new ReplayBench(home));
        for (String name : args.length > 0 ? List.of(args) : List.of(Scenes.TAVERN, "large", "city")) {
            EncounterFolder folder = played(home, name);
            bench.pulses.millis(
                    () -> bench.session.navigation().open(() -> home.library().open(folder)));
            bench.run(name);
        }
        bench.pulses.millis(bench.session.saving()::close);
        scratch.close();
        System.exit(0);
    }

    private static EncounterFolder played(Home home, String name) {
        Rules rules = home.rules();
        Encounter scene = switch (name) {
            case "large" -> Crowded.large(rules);
            case "city" ->
                CityPlan.generated(
                        rules,
                        TownGenerator.draw(
                                rules.cityMap().names(), new CityMapRules.TownSize("town", "Town", 700, true, 5), 1),
                        City.UNLIT.withOnlyEscalates(true).withOrigin(60),
                        1,
                        List.of(),
                        Settings.FOR_SCRIPTS);
            default -> Scenes.readyMade(name, rules, 1);
        };
        SavedGame saved =
                SavedGames.start(home, scene.with(scene.settings().withDice(Settings.DiceMode.APP)), problem -> {});
        Game game = saved.game();
        game.play(
                scene.townOnTable() ? new CityCommand.NextHour() : new TurnCommand.Start(),
                scene.townOnTable() ? SPREADS : Map.of());
        scene.hazards().forEach(it -> game.play(new HazardCommand.SetOff(it.name()), Map.of()));
        for (int turn = 0;
                turn < (name.equals("large") ? 1500 : 70)
                        && game.encounter().turn().playing();
                turn++) {
            if (!name.equals("large")
                    && !TurnPlanner.waiting(rules, game.encounter()).isEmpty()) {
                game.play(new FightCommand.PlayTurn(List.of()), Map.of());
            }
            game.play(
                    scene.townOnTable() ? new CityCommand.NextHour() : new TurnCommand.Next(),
                    turn < 12 && scene.townOnTable() ? SPREADS : Map.of());
        }
        game.play(new TurnCommand.End(), Map.of());
        saved.save();
        saved.autosave().close();
        return saved.autosave().folder();
    }

    private void run(String name) throws IOException {
        long start = System.nanoTime();
        double opening = pulses.millis(() -> stage.getScene().getRoot().lookupAll(".menu-bar").stream()
                .flatMap(bar -> ((MenuBar) bar).getMenus().stream())
                .filter(menu -> menu.getText().equals("Play"))
                .forEach(menu -> {
                    menu.getOnShowing().handle(null);
                    menu.getItems()
                            .filtered(it -> "Replay".equals(it.getText()))
                            .get(0)
                            .fire();
                }));
        await(() -> !button("Save as animation…").isDisabled());
        double reading = (System.nanoTime() - start) / 1e9;
        Slider slider = Pulses.onUiThread(() -> (Slider) stage.getScene().lookup("#replay .slider"));
        double[] scrubs = new double[SCRUBS];
        Arrays.setAll(scrubs, i -> scrub(slider, (i + 1.0) / SCRUBS));
        System.out.printf(
                "%-8s %d steps, %.0f moments: opens in %.0f ms, all read in %.1f s | a scrub: median %.0f ms, p95 %.0f ms%n",
                name,
                session.encounter().steps(),
                slider.getMax() + 1,
                opening,
                reading,
                Pulses.quantile(scrubs, 0.5),
                Pulses.quantile(scrubs, 0.95));
        save(false);
        save(true);
        pulses.millis(session.navigation()::resume);
    }

    /** The moment is worked out just after the slider has moved, and before the pulse that draws it. */
    private double scrub(Slider slider, double part) {
        long[] working = new long[1];
        return pulses.millis(() -> {
                    slider.setValue(slider.getMax() * part);
                    long start = System.nanoTime();
                    Platform.runLater(() -> working[0] = System.nanoTime() - start);
                })
                + working[0] / 1e6;
    }

    private void save(boolean whole) throws IOException {
        pulses.millis(() -> button("Save as animation…").fire());
        long start = System.nanoTime();
        pulses.millis(() -> {
            ((ComboBox<?>) stage.getScene().lookup(".panel .combo-box"))
                    .getSelectionModel()
                    .select(whole ? 1 : 0);
            button("Save…").fire();
        });
        double stall = await(() -> session.panels().current().get() == null);
        System.out.printf(
                "         %s: %.1f MB in %.1f s, the window waiting at most %.0f ms%n",
                whole ? "whole map" : "players'", Files.size(gif) / 1e6, (System.nanoTime() - start) / 1e9, stall);
    }

    /** Returns the longest that the UI thread took to answer meanwhile, in milliseconds. */
    private static double await(Supplier<Boolean> done) {
        for (double longest = 0; ; ) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
            long asked = System.nanoTime();
            boolean over = Pulses.onUiThread(done);
            longest = Math.max(longest, (System.nanoTime() - asked) / 1e6);
            if (over) {
                return longest;
            }
        }
    }

    private Button button(String text) {
        return (Button) stage.getScene().getRoot().lookupAll(".button").stream()
                .filter(it -> it instanceof Button button && text.equals(button.getText()))
                .findFirst()
                .orElseThrow();
    }
}
