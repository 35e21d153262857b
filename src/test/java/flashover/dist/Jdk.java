package flashover.dist;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tools of the JDK that runs the build. */
final class Jdk {
    static final Path HOME = Path.of(System.getProperty("java.home"));
    static final String CLASS_PATH = System.getProperty("java.class.path");

    private Jdk() {}

    static void tool(String name, Object... arguments) {
        ToolProvider tool = ToolProvider.findFirst(name)
                .orElseThrow(() -> new IllegalStateException("The JDK in " + HOME + " has no " + name));
        if (tool.run(System.out, System.err, words(arguments).toArray(String[]::new)) != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    /** Runs a runtime's java, and says whether it ended well and in time. */
    static boolean java(Path runtime, Path log, Object... arguments) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(Stream.concat(words(runtime.resolve("bin/java")), words(arguments))
                        .toList())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (!process.waitFor(3, TimeUnit.MINUTES)) {
            process.destroyForcibly();
        }
        return process.waitFor() == 0;
    }

    static String path(List<Path> jars) {
        return jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private static Stream<String> words(Object... arguments) {
        return Stream.of(arguments).map(Object::toString);
    }
}
