package flashover.bench;

import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import flashover.dice.Luck;
import flashover.encounter.Answer;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Question;
import flashover.grid.Square;
import flashover.play.ActionCommand;
import flashover.play.Gait;
import flashover.play.HealthCommand;
import flashover.play.TurnCommand;
import flashover.rules.Rules;
import flashover.storage.Home;
import flashover.storage.Scenes;
import flashover.ui.Desk;
import flashover.ui.Look;
import flashover.ui.Startup;
import flashover.ui.library.FileDialogs;
import flashover.ui.players.Displays;
import flashover.ui.session.Session;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

/**
 * Times commands in a real window: the command itself, then the next pulse's styling, layout and rendering, without
 * the wait for that pulse. It needs a display. Arguments name the scenes to run; the default is all of them.
 */
public final class WindowBench {
    private static final int WARM_UP = 600;
    private static final int MEASURED = 600;
    private static final int STEPS_A_GAME = 60;

    private final Desk desk;
    private final Session session;
    private long commandNanos;
    private long pulseStart;
    private CompletableFuture<Long> waiting;

    private WindowBench(Home home) {
        Stage stage = new Stage();
        desk = new Desk(stage, Startup.from(home), FileDialogs.over(stage), Displays.attached());
        session = desk.session();
        Scene scene = desk.map().getScene();
        scene.addPreLayoutPulseListener(() -> pulseStart = System.nanoTime());
        scene.addPostLayoutPulseListener(this::pulsed);
    }

    public static void main(String[] args) throws Exception {
        Look.tuneRendering();
        Home home = new Home(Files.createTempDirectory("flashover-bench"));
        Platform.startup(() -> {});
        WindowBench bench = CompletableFuture.supplyAsync(() -> new WindowBench(home), Platform::runLater)
                .get();
        Rules rules = bench.session.rules();
        for (String name : args.length > 0 ? List.of(args) : List.of("tavern", "usual", "large")) {
            bench.run(
                    name,
                    switch (name) {
                        case "usual" -> Crowded.usual(rules);
                        case "large" -> Crowded.large(rules);
                        default -> Scenes.readyMade(name, rules, 1);
                    });
        }
        System.exit(0);
    }

    private void run(String name, Encounter start) throws Exception {
        Luck luck = new Luck(1);
        double[] millis = new double[WARM_UP + MEASURED];
        for (int i = 0; i < millis.length; i++) {
            if (i % STEPS_A_GAME == 0) {
                time(() -> session.openNew(() -> start));
            }
            millis[i] = time(() -> act(luck)) / 1e6;
        }
        System.out.printf(
                "%-8s first 60: %s | warm: %s%n",
                name, summary(millis, 0, STEPS_A_GAME), summary(millis, WARM_UP, millis.length));
    }

    private static String summary(double[] all, int from, int to) {
        double[] millis = Arrays.copyOfRange(all, from, to);
        Arrays.sort(millis);
        return "median %.1f, p90 %.1f, p99 %.1f ms"
                .formatted(millis[millis.length / 2], millis[millis.length * 9 / 10], millis[millis.length * 99 / 100]);
    }

    /** What a GM does, in about the proportions that they do it. */
    private void act(Luck luck) {
        Encounter encounter = session.encounter();
        Question question = session.game().question();
        List<Square> fire = encounter.blaze().burning().squares();
        Creature actor = session.focus();
        int choice = luck.below(10);
        if (question != null) {
            session.answer(question.asks().stream().collect(Collectors.toMap(Question.Ask::key, ask -> Answer.ROLL)));
        } else if (!encounter.turn().playing()) {
            session.play(new TurnCommand.Start());
        } else if (choice == 0) {
            session.undo();
        } else if (choice == 1 && !fire.isEmpty()) {
            session.play(new ActionCommand.Douse(fire.get(luck.below(fire.size())), null));
        } else if (choice == 2 && actor != null) {
            session.play(new HealthCommand.Damage(actor.name(), 1, null, false));
        } else if (choice < 6 && actor != null && !actor.dead()) {
            Square goal = actor.at().plus(luck.below(7) - 3, -luck.below(5));
            List<Square> path = new Gait(session.rules(), encounter, actor)
                    .routesFrom(actor.at(), true)
                    .to(goal);
            session.play(
                    path == null || path.isEmpty()
                            ? new TurnCommand.Next()
                            : new ActionCommand.Move(actor.name(), path));
        } else {
            session.play(new TurnCommand.Next());
        }
    }

    private long time(Runnable command) throws Exception {
        CompletableFuture<Long> done = new CompletableFuture<>();

        Platform.runLater(() -> {
            long start = System.nanoTime();
            command.run();
            commandNanos = System.nanoTime() - start;
            waiting = done;
            Platform.requestNextPulse();
        });
        long nanos = done.get();
        Thread.sleep(30);
        return nanos;
    }

    private void pulsed() {
        CompletableFuture<Long> done = waiting;
        long start = pulseStart - commandNanos;
        waiting = null;
        if (done != null) {
            // JavaFX has no public way to hear that a frame is finished, so this queues behind it on the render thread.
            Platform.runLater(() -> {
                var unused = Toolkit.getToolkit()
                        .addRenderJob(new RenderJob(() -> done.complete(System.nanoTime() - start)));
            });
        }
    }
}
