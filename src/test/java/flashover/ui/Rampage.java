package flashover.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import flashover.encounter.Encounter;
import flashover.faults.Scratch;
import flashover.play.RandomGm;
import flashover.play.RandomScenes;
import flashover.storage.Maps;
import flashover.ui.forecast.ForecastPane;
import flashover.ui.session.Session;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.StreamHandler;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Lets a {@link Clicker} loose, and collects what goes wrong on any thread. The long run is {@code Rampage [ACTIONS [SEED...]]}. */
public final class Rampage {
    private static final int REMEMBERED = 6;
    private static final int ACTIONS_A_SCENE = 100;
    private static final int BURST = 25;
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final List<String> IMPORTED = List.of(
            "maps/keep.dd2vtt",
            "maps/crypt.json",
            "maps/cottage.json",
            "maps/hamlet.json",
            "maps/mill-scene.json",
            "creatures/beyond.json",
            "creatures/5etools.json",
            "creatures/compendium.xml",
            "saves/format-1.json");
    private static final Rectangle2D TV = new Rectangle2D(1400, 0, 480, 270);

    /** Each kind of fault once, with the actions that led up to it. */
    final Map<String, String> faults = new ConcurrentHashMap<>();

    /** How many actions changed the encounter, or were made with something on show. */
    final Map<String, Integer> reached = new TreeMap<>();

    private final Deque<String> lately = new ConcurrentLinkedDeque<>();
    private final Novelty novelty = new Novelty();
    private final Census census;
    private final Random random;
    private final Path home;
    private Stage stage;
    private Clicker clicker;
    private Encounter before;

    Rampage(long seed, Path home, Census census) {
        this.census = census;
        random = new Random(seed);
        this.home = home;
    }

    public static void main(String[] args) throws IOException {
        Map.of(
                        "testfx.robot",
                        "glass",
                        "testfx.headless",
                        "true",
                        "prism.order",
                        "sw",
                        "headless.geometry",
                        "1880x840-32",
                        "java.awt.headless",
                        "true")
                .forEach(System::setProperty);
        int actions = args.length > 0 ? Integer.parseInt(args[0]) : 5000;
        int faults = 0;
        Census census = new Census();
        for (String seed : args.length > 1 ? List.of(args).subList(1, args.length) : List.of("1")) {
            try (Scratch scratch = new Scratch()) {
                Rampage rampage = new Rampage(Long.parseLong(seed), scratch.folder(), census);
                rampage.run(actions);
                System.out.printf(
                        "Seed %s: %d actions, %d faults, %s%n", seed, actions, rampage.faults.size(), rampage.reached);
                faults += rampage.faults.size();
            } catch (RuntimeException stuck) {
                stuck.printStackTrace();
                System.exit(1);
            }
        }
        System.out.println("Opened " + census);
        System.exit(faults == 0 ? 0 : 1);
    }

    void run(int actions) throws IOException {
        List<byte[]> files =
                new ArrayList<>(List.of(Maps.picture("png", 700, 500), "{\"format\": 1, \"enc".getBytes(UTF_8)));
        for (String file : IMPORTED) {
            files.add(Files.readAllBytes(RESOURCES.resolve(file)));
        }
        Files.write(home.resolve("portrait.png"), Maps.picture("png", 90, 120));
        String statBlocks = Files.readString(RESOURCES.resolve("creatures/stat-blocks.md"));
        Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
        // Whichever class logs it, a failure that the window apologises for is a fault.
        Logger logs = Logger.getLogger("flashover");
        Handler failures = new StreamHandler() {
            @Override
            public synchronized void publish(LogRecord entry) {
                if (entry.getLevel().equals(Level.SEVERE) && entry.getThrown() != null) {
                    note(entry.getThrown());
                }
            }
        };
        try (Gm gm = new Gm(home, random.nextLong())) {
            Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> note(fault));
            logs.addHandler(failures);
            onUiThread(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, statBlocks)));
            for (int action = 0; action < actions; action++) {
                if (action % 50 == 0) {
                    Files.write(home.resolve("shared.json"), files.get(random.nextInt(files.size())));
                }
                if (stage != null && !stage.isShowing()) {
                    count("restarts", true);
                    gm.restart();
                }
                int number = action;
                onUiThread(() -> act(gm, number));
                if (stage.isShowing() && action % ACTIONS_A_SCENE == ACTIONS_A_SCENE / 4) {
                    openScene(gm.session(), action / ACTIONS_A_SCENE);
                } else if (stage.isShowing() && random.nextInt(ACTIONS_A_SCENE) == 0) {
                    playFast(gm.session());
                }
                // A form takes a second layout to settle, and the next click must find it the same at every run.
                awaitPulse();
                awaitPulse();
            }
            onUiThread(() -> List.copyOf(Window.getWindows()).stream()
                    .filter(PopupWindow.class::isInstance)
                    .forEach(Window::hide));
        } finally {
            logs.removeHandler(failures);
            Thread.setDefaultUncaughtExceptionHandler(usual);
        }
    }

    /** Each kind in turn, since random clicks would seldom set up a fight or get far into a city. */
    private void openScene(Session session, int number) {
        long seed = (long) RandomScenes.Kind.values().length * random.nextInt(1_000_000) + number;
        Encounter scene = switch (random.nextInt(4)) {
            case 0 -> RandomScenes.prepared(seed).encounter();
            case 1 -> RandomScenes.ended(seed);
            default -> RandomScenes.underWay(seed);
        };
        remember("open scene " + seed);
        onUiThread(() -> {
            session.navigation().openNew(() -> scene);
            // Many menu items wait for a creature to be selected.
            session.selection()
                    .set(
                            scene.creatures().isEmpty()
                                    ? null
                                    : scene.creatures()
                                            .get(random.nextInt(
                                                    scene.creatures().size())));
        });
    }

    /** Commands with no pulse awaited between them, as when a key is held down. */
    private void playFast(Session session) {
        long seed = random.nextLong();
        remember("play fast " + seed);
        count("bursts", true);
        for (int i = 0; i < BURST; i++) {
            long next = seed + i;
            onUiThread(() -> {
                if (session.atTable()) {
                    session.cancel();
                    session.play(new RandomGm(session.game(), next).command());
                }
            });
        }
    }

    private void act(Gm gm, int number) {
        Session session = gm.session();
        if (stage == null || !stage.isShowing()) {
            stage = (Stage) gm.targetWindow();
            clicker = new Clicker(random, novelty, stage, session, gm.map());
            census.watch(session, gm.map());
        }
        if (random.nextInt(gm.displays.contains(TV) ? 300 : 100) == 0 && !gm.displays.remove(TV)) {
            gm.displays.add(TV);
        }
        count("changes", !session.game().encounter().equals(before));
        count("in play", session.atTable() && session.encounter().turn().playing());
        count("towns", session.atTable() && session.encounter().townOnTable());
        count("forms", session.panels().current().get() != null);
        count("pages", !session.atTable());
        count("replay", stage.getScene().lookup("#replay") != null);
        count("questions", session.game().question() != null);
        count("menus", Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance));
        count(
                "players' screen",
                Window.getWindows().stream().filter(Stage.class::isInstance).count() > 1);
        count(
                "forecast",
                stage.getScene().getRoot().lookupAll("*").stream()
                        .anyMatch(it -> it instanceof ForecastPane && it.isVisible()));
        before = session.game().encounter();
        remember(number + " " + clicker.act());
    }

    private void remember(String action) {
        lately.add(action);
        if (Boolean.getBoolean("trace")) {
            System.out.println(lately.getLast());
        }
        if (lately.size() > REMEMBERED) {
            lately.remove();
        }
    }

    private void count(String what, boolean now) {
        reached.merge(what, now ? 1 : 0, Integer::sum);
    }

    private void awaitPulse() {
        CompletableFuture<Void> laidOut = new CompletableFuture<>();
        Runnable listener = () -> laidOut.complete(null);
        // Twice, so that the robot's own events have been through the queue.
        onUiThread(() -> {});
        onUiThread(() -> {
            stage.getScene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        // A window that has been closed has no pulses.
        laidOut.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
        onUiThread(() -> stage.getScene().removePostLayoutPulseListener(listener));
    }

    private void onUiThread(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater)
                .exceptionally(fault -> {
                    note(fault.getCause());
                    return null;
                })
                .orTimeout(2, TimeUnit.MINUTES)
                .join();
    }

    private void note(Throwable fault) {
        StringWriter story = new StringWriter().append("After\n  " + String.join("\n  ", lately) + "\n");
        fault.printStackTrace(new PrintWriter(story));
        if (faults.putIfAbsent(fault.getClass() + place(fault), story.toString()) == null) {
            System.out.println(story);
        }
    }

    private static String place(Throwable fault) {
        return Stream.of(fault.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("flashover"))
                .limit(5)
                .toList()
                .toString();
    }
}
