package flashover.faults;

import static java.util.stream.Collectors.joining;

import com.code_intelligence.jazzer.Jazzer;
import flashover.common.Names;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The long run: {@code Fuzz [SECONDS [TARGET...]]}. Jazzer takes over a process, so each target gets its own. */
public final class Fuzz {
    static final String CORPUS = "corpus";

    private static final Path KEPT = Path.of("target/fuzz");
    private static final String READERS = list(
            "flashover.%s**",
            "storage.", "importers.", "town.", "art.", "rules.", "dice.", "grid.", "ui.creature.QuickEntryParser");

    /** These would steer the input towards paths outside the fuzzer's folder, and slow every regular expression. */
    private static final String UNWANTED = list(
            "com.code_intelligence.jazzer.sanitizers.%s", "FilePathTraversal", "RegexInjection", "RegexRoadblocks");

    private static final Pattern COVERED = Pattern.compile("(\\w+)\\.java: (\\d+)/(\\d+)");

    /** Every save is forced to the disk, which takes as long as all the rest of a try. */
    private static final Path MEMORY = Path.of("/dev/shm");

    private Fuzz() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 150;
        List<Target> targets = args.length > 1
                ? Stream.of(args)
                        .skip(1)
                        .map(name -> Names.pick(name, "target", List.of(Target.values()), Names::id))
                        .toList()
                : List.of(Target.values());
        Files.createDirectories(KEPT);
        boolean clean = true;
        for (Target target : targets) {
            try (Scratch scratch = Files.isWritable(MEMORY)
                    ? new Scratch(Files.createTempDirectory(MEMORY, "flashover"))
                    : new Scratch()) {
                clean &= run(target, seconds, scratch.folder());
            }
        }
        System.exit(clean ? 0 : 1);
    }

    private static boolean run(Target target, int seconds, Path folder) throws IOException, InterruptedException {
        Path findings = Files.createDirectory(folder.resolve("findings"));
        Path log = KEPT.resolve(Names.id(target) + ".log");
        Path coverage = KEPT.resolve(Names.id(target) + "-coverage.txt");
        int status = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx1g",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+EnableDynamicAgentLoading",
                        "-Djava.awt.headless=true",
                        "-Dfuzz.target=" + target,
                        "-Dfuzz.folder=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Jazzer.class.getName(),
                        "--target_class=" + Harness.class.getName(),
                        "--instrumentation_includes=" + READERS,
                        "--custom_hook_includes=" + READERS,
                        "--disabled_hooks=" + UNWANTED,
                        "--trace=cov",
                        "--keep_going=20",
                        "--coverage_report=" + coverage,
                        "--reproducer_path=" + findings,
                        "-artifact_prefix=" + findings + File.separator,
                        "-max_total_time=" + seconds,
                        "-keep_seed=1",
                        "-timeout=120",
                        "-report_slow_units=120",
                        "-entropic_scale_per_exec_time=1",
                        Files.createDirectory(folder.resolve(CORPUS)).toString())
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .redirectError(log.toFile())
                .start()
                .waitFor();
        if (status == 0) {
            System.out.println("  " + branches(target, Files.readString(coverage)));
        } else if (Files.exists(folder.resolve(Target.INPUT))) {
            keep(target, folder.resolve(Target.INPUT), "last");
        }
        try (Stream<Path> found = Files.list(findings)) {
            if (status == 0 && found.findAny().isEmpty()) {
                return true;
            }
        }
        System.out.println(Names.id(target) + " has faults: see " + log);
        return false;
    }

    private static String branches(Target target, String report) {
        List<MatchResult> files = COVERED.matcher(StringUtils.substringBefore(report, "Line coverage"))
                .results()
                .filter(file -> target.classes.contains(file.group(1)))
                .toList();
        IntUnaryOperator sum = group -> files.stream()
                .mapToInt(file -> Integer.parseInt(file.group(group)))
                .sum();
        return "%d of %d branches in %s"
                .formatted(
                        sum.applyAsInt(2),
                        sum.applyAsInt(3),
                        files.stream().map(file -> file.group(1)).toList());
    }

    private static String list(String format, String... names) {
        return Stream.of(names).map(format::formatted).collect(joining(File.pathSeparator));
    }

    static void keep(Target target, Path input, String kind) throws IOException {
        Files.copy(input, KEPT.resolve(Names.id(target) + "-" + kind), StandardCopyOption.REPLACE_EXISTING);
    }
}
