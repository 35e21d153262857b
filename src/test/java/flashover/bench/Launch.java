package flashover.bench;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** One run of a program with a window, watched from outside: by the screen's pixels and by Linux's accounts of it. */
final class Launch implements AutoCloseable {
    private static final int POLL_MILLIS = 10;
    /** Short of all, as flames flicker. */
    private static final double ALIKE = 0.7;

    private static final int SHADES_APART = 8;

    private final Robot robot;
    private final int[] desktop;
    private final long started;
    private final Process process;

    Launch(Robot robot, ProcessBuilder program) throws IOException {
        this.robot = robot;
        desktop = row();
        started = System.nanoTime();
        process = program.start();
    }

    void awaitWindow() throws InterruptedException {
        await("a window", () -> !alike(row(), desktop));
    }

    /** A row of pixels to know the finished picture by, taken once there has been ample time to draw it. */
    int[] finishedRow() {
        int[] row = row();
        if (alike(row, desktop)) {
            throw new IllegalStateException("The window can't be told from the desktop behind it");
        }
        return row;
    }

    double secondsUntil(int[] finished) throws InterruptedException {
        await("the finished picture", () -> alike(row(), finished));
        return (System.nanoTime() - started) / 1e9;
    }

    double cpuSeconds() {
        return process.info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
    }

    double percentOfCore(int seconds) throws InterruptedException {
        double before = cpuSeconds();
        SECONDS.sleep(seconds);
        return 100 * (cpuSeconds() - before) / seconds;
    }

    double residentMegabytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                .findFirst()
                .orElseThrow();
    }

    /** It takes xdotool and a window manager. */
    void minimise() throws IOException, InterruptedException {
        new ProcessBuilder("xdotool", "getactivewindow", "windowminimize")
                .inheritIO()
                .start()
                .waitFor();
        await("the window being minimised", () -> alike(row(), desktop));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        robot.delay(200);
    }

    private void await(String what, BooleanSupplier seen) throws InterruptedException {
        long deadline = System.nanoTime() + SECONDS.toNanos(60);
        while (!seen.getAsBoolean()) {
            if (!process.isAlive() || System.nanoTime() > deadline) {
                throw new IllegalStateException("No sign of " + what);
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** It lies within Flashover's map, so the panes around an empty map don't count. */
    private int[] row() {
        Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
        Rectangle row = new Rectangle(screen.width / 2 - 350, screen.height / 2 + 25, 600, 1);
        return robot.createScreenCapture(row).getRGB(0, 0, row.width, 1, null, 0, row.width);
    }

    private static boolean alike(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                        .filter(x -> near(one[x], other[x]))
                        .count()
                >= ALIKE * one.length;
    }

    private static boolean near(int one, int other) {
        return IntStream.of(0, 8, 16)
                .allMatch(shift -> Math.abs((one >> shift & 255) - (other >> shift & 255)) <= SHADES_APART);
    }
}
