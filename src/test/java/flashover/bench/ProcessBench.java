package flashover.bench;

import flashover.faults.Scratch;
import flashover.storage.Home;
import flashover.storage.Preferences;
import flashover.storage.Table;
import java.awt.Robot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Launch, memory and idle cost of the packaged app on the usual scene, beside a bare window on the same runtime. It needs Linux, an
 * empty display with a window manager, and xdotool. Arguments are a command to measure in place of the package.
 */
public final class ProcessBench {
    private static final String PACKAGE = "target/dist/Flashover-app";
    private static final String LAUNCHER = PACKAGE + "/bin/Flashover";
    private static final int LAUNCHES = 7;
    private static final int SETTLE_SECONDS = 5;
    private static final int IDLE_SECONDS = 8;

    private final Robot robot;
    private final Home home;
    private final ProcessBuilder app;
    private final ProcessBuilder bare;

    private ProcessBench(Robot robot, Path user, List<String> command) throws IOException {
        this.robot = robot;
        home = new Home(user.resolve("Flashover"));
        Path folder = Files.createDirectories(home.library().newFolder().path());
        Table.save(folder.resolve("encounter.json"), Crowded.usual(home.rules()));
        bare = bareWindow();
        app = quiet(command);
        // A GM starts it with no arguments, so this does too.
        app.environment().put("JAVA_TOOL_OPTIONS", "-Duser.home=" + user);
    }

    public static void main(String[] args) throws Exception {
        try (Scratch user = new Scratch()) {
            new ProcessBench(new Robot(), user.folder(), args.length > 0 ? List.of(args) : List.of(LAUNCHER)).run();
        }
    }

    private void run() throws Exception {
        int[] bareRow;
        double bareMemory;
        double bareIdle;
        try (Launch launch = new Launch(robot, bare)) {
            bareIdle = idle(launch);
            bareRow = launch.finishedRow();
            bareMemory = launch.residentMegabytes();
        }
        // Smoke drifts, so the picture to wait for is the first frame, which is the one that stays with animation off.
        int[] appRow;
        home.keep(Preferences.DEFAULT.withStill(true));
        try (Launch launch = new Launch(robot, app)) {
            share("Idle, animation off", idle(launch), bareIdle, 1);
            appRow = launch.finishedRow();
        }
        home.keep(Preferences.DEFAULT);
        try (Launch launch = new Launch(robot, app)) {
            share("Idle, animated", idle(launch), bareIdle, 15);
            ratio("Resident memory, MB", launch.residentMegabytes(), bareMemory, "1.5x");
            launch.minimise();
            share("Idle, minimised", launch.percentOfCore(IDLE_SECONDS), bareIdle, 1);
        }
        launches(appRow, bareRow);
    }

    private void launches(int[] appRow, int[] bareRow) throws Exception {
        double[][] seconds = new double[2][LAUNCHES];
        double[][] cpu = new double[2][LAUNCHES];
        for (int i = 0; i < 2 * LAUNCHES; i++) {
            int side = i % 2;
            try (Launch launch = new Launch(robot, side == 0 ? app : bare)) {
                seconds[side][i / 2] = launch.secondsUntil(side == 0 ? appRow : bareRow);
                cpu[side][i / 2] = launch.cpuSeconds();
            }
        }
        ratio("Launch to drawn, s", median(seconds[0]), median(seconds[1]), "1.3x");
        ratio("CPU time to drawn, s", median(cpu[0]), median(cpu[1]), "none");
    }

    private static double idle(Launch launch) throws InterruptedException {
        launch.awaitWindow();
        TimeUnit.SECONDS.sleep(SETTLE_SECONDS);
        return launch.percentOfCore(IDLE_SECONDS);
    }

    private static void ratio(String what, double ours, double bare, String goal) {
        System.out.printf("%-22s %7.2f   bare %7.2f   %.2fx   goal %s%n", what, ours, bare, ours / bare, goal);
    }

    private static void share(String what, double ours, double bare, int goal) {
        System.out.printf("%-22s %6.1f%%   bare %6.1f%%   of a core, goal %d%%%n", what, ours, bare, goal);
    }

    private static double median(double[] values) {
        return Pulses.quantile(values, 0.5);
    }

    /** On the package's runtime, with its class-data archive and its launcher's options. */
    private static ProcessBuilder bareWindow() throws IOException {
        List<String> command = new ArrayList<>(List.of(PACKAGE + "/lib/runtime/bin/java"));
        Pattern.compile(" (-X\\S+)")
                .matcher(Files.readString(Path.of(LAUNCHER)))
                .results()
                .forEach(option -> command.add(option.group(1)));
        command.addAll(List.of("-cp", "target/test-classes", BareWindow.class.getName()));
        return quiet(command);
    }

    private static ProcessBuilder quiet(List<String> command) {
        return new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }
}
