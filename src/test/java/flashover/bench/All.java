package flashover.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Every benchmark in turn, each in a process of its own. It needs a display, a window manager and the package. */
public final class All {
    /** Maven starts this program with the options that the package has. */
    private static final List<String> AS_SHIPPED =
            ManagementFactory.getRuntimeMXBean().getInputArguments();

    private static final String JMH = "org.openjdk.jmh.Main";

    private All() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String shipped = String.join(" ", AS_SHIPPED);
        run(ProcessBench.class.getName());
        run(TerminalBench.class.getName());
        run(FrameBench.class.getName());
        run(WindowBench.class.getName());
        run(CityBench.class.getName());
        run(ReplayBench.class.getName());
        run(LongGame.class.getName());
        run(ManyEncounters.class.getName());
        run(JMH, "Dragging", "Forecasting", "Growth", "HazardTurn", "Proposing", "-jvmArgs", shipped);
        run(JMH, "FieldOfView.(field|squidLib)$", "Flooding.(flood|squidLib)$", "-p", "side=100", "-jvmArgs", shipped);
    }

    private static void run(String... program) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(AS_SHIPPED);
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(program));
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException(program[0] + " failed");
        }
    }
}
