package flashover.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder, for the programs that run outside JUnit. */
public record Scratch(Path folder) implements AutoCloseable {
    public Scratch() throws IOException {
        this(Files.createTempDirectory("flashover"));
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
