package flashover.bench;

import flashover.faults.Scratch;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The packaged command line, from start to exit. {@code --help} is the baseline: the runtime and the parser, and no work. */
public final class TerminalBench {
    private static final String PROGRAM = "target/dist/Flashover-app/bin/flashover-cli";
    private static final int RUNS = 5;

    private TerminalBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (Scratch scratch = new Scratch()) {
            Path usual = scratch.folder().resolve("usual.json");
            Path large = scratch.folder().resolve("large.json");
            Table.save(usual, Crowded.usual(Table.RULES));
            Table.save(large, Crowded.large(Table.RULES));
            for (List<String> command : List.of(
                    List.of("--help"),
                    List.of("play", "src/main/resources/flashover/scenes/tavern.json"),
                    List.of("show", usual.toString()),
                    List.of("show", large.toString()),
                    List.of("forecast", usual.toString(), "--rounds", "10"))) {
                double[] seconds = new double[RUNS];
                for (int i = 0; i < RUNS; i++) {
                    seconds[i] = seconds(scratch.folder(), command);
                }
                System.out.printf(
                        "%5.2f s  flashover-cli %s%n", Pulses.quantile(seconds, 0.5), String.join(" ", command));
            }
        }
    }

    private static double seconds(Path home, List<String> command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int status = new ProcessBuilder(Stream.concat(Stream.of(PROGRAM, "--home", home.toString()), command.stream())
                        .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IllegalStateException(command + " exited with " + status);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
