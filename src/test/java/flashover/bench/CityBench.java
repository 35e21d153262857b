package flashover.bench;

import flashover.encounter.Answer;
import flashover.encounter.Encounter;
import flashover.encounter.RollKey;
import flashover.encounter.RollPurpose;
import flashover.encounter.Settings;
import flashover.faults.Scratch;
import flashover.play.CityCommand;
import flashover.play.Engine;
import flashover.prep.CityPlan;
import flashover.rules.CityMapRules;
import flashover.storage.Home;
import flashover.storage.OpenedFile;
import flashover.storage.RulesFiles;
import flashover.town.Town;
import flashover.town.TownGenerator;
import flashover.town.Towns;
import flashover.ui.Appearance;
import flashover.ui.MainWindow;
import flashover.ui.Startup;
import flashover.ui.WarmUp;
import flashover.ui.library.FileDialogs;
import flashover.ui.map.TownMap;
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
import javafx.application.Platform;
import javafx.stage.Stage;

/**
 * A city fire in a real window: opening a town, each of twelve hours, panning over the result, and going into a building. It needs a display. The argument is a
 * Watabou export, and the default a generated city of about 3,700 buildings.
 */
public final class CityBench {
    private static final int RADIUS = 1430;
    private static final int PANS = 300;

    private final Stage stage = new Stage();
    private final Session session;
    private final Pulses pulses;

    private CityBench(Home home) {
        session = new MainWindow(stage, Startup.from(home), FileDialogs.over(stage), Displays.attached()).session();
        pulses = new Pulses(stage.getScene());
    }

    public static void main(String[] args) throws IOException {
        Appearance.tuneRendering();
        System.setProperty("java.awt.headless", "true");
        Scratch scratch = new Scratch();
        Path file =
                args.length > 0 ? Path.of(args[0]) : generated(scratch.folder().resolve("city.json"));
        Platform.startup(() -> {});
        CityBench bench = Pulses.onUiThread(() -> new CityBench(new Home(scratch.folder())));
        Platform.runLater(() -> WarmUp.commands(bench.session));
        // As at any start, it rehearses and the library paints its cards by the time that a GM has found a file.
        LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(3));
        for (String run : List.of("first", "again")) {
            System.out.printf(
                    "%s: opens in %.0f ms, %d buildings%n",
                    run, bench.open(file), bench.session.encounter().town().size());
            bench.burn();
            bench.pan();
            bench.goIn();
        }
        bench.pulses.millis(bench.session.saving()::close);
        scratch.close();
        System.exit(0);
    }

    private static Path generated(Path file) throws IOException {
        CityMapRules.TownSize size = new CityMapRules.TownSize("large", "Large", RADIUS, true, 7);
        Town town = TownGenerator.draw(RulesFiles.builtIn().cityMap().names(), size, 1)
                .town();
        return Files.writeString(file, Towns.exported(town));
    }

    private double open(Path file) {
        long start = System.nanoTime();
        Encounter town =
                OpenedFile.read(file, session.rules(), 1, Settings.FOR_SCRIPTS).encounter();
        pulses.millis(() -> session.navigation().openNew(() -> town));
        awaitPicture();
        return (System.nanoTime() - start) / 1e6;
    }

    private void burn() {
        Town town = session.encounter().town();
        int origin = town.nearest(town.builtUp().centre());
        pulses.millis(() -> session.play(new CityCommand.PrepareCity(origin, null, null)));
        Map<RollKey, Answer> twelve = Map.of(RollKey.inOrder(RollPurpose.CITY_FIRE, "", 0), Answer.faces(12));
        double[] hours = new double[12];
        double[] pictures = new double[12];
        double[] engine = new double[12];
        for (int i = 0; i < hours.length; i++) {
            long start = System.nanoTime();
            Engine.step(session.rules(), session.encounter(), new CityCommand.NextHour(), twelve);
            engine[i] = (System.nanoTime() - start) / 1e6;
            hours[i] = pulses.millis(() -> session.play(new CityCommand.NextHour(), twelve));
            awaitPicture();
            pictures[i] = (System.nanoTime() - start) / 1e6;
        }
        System.out.printf(
                "  an hour: median %.1f ms, longest %.1f ms (the engine alone at most %.1f ms); its picture follows in a median %.0f ms%n",
                Pulses.quantile(hours, 0.5),
                Pulses.quantile(hours, 0.99),
                Pulses.quantile(engine, 0.99),
                Pulses.quantile(pictures, 0.5));
    }

    private void pan() {
        double[] frames = new double[PANS];
        Arrays.setAll(frames, i -> pulses.millis(() -> map().frame(map().frame().moved(i / 25 % 2 == 0 ? 7 : -7, 0))));
        System.out.printf(
                "  panning: median %.1f ms, p99 %.1f ms%n",
                Pulses.quantile(frames, 0.5), Pulses.quantile(frames, 0.99));
        awaitPicture();
    }

    private void goIn() {
        int building = session.encounter().city().caught().get(11).get(0);
        System.out.printf(
                "  going in: %.0f ms%n",
                pulses.millis(() -> session.play(CityPlan.goIn(session.rules(), session.encounter(), building))));
    }

    private TownMap map() {
        return (TownMap) stage.getScene().lookup("#town-map");
    }

    private void awaitPicture() {
        while (!Pulses.onUiThread(() -> map().painted())) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
    }
}
