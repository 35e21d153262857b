package flashover.faults;

import static java.util.stream.Collectors.joining;

import flashover.rules.Names;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** The long run of the fuzzer: {@code Fuzz [SECONDS [TARGET...]]}. The input that first shows each fault is kept in {@code target/fuzz}. */
public final class Fuzz {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final long HANG_NANOS = TimeUnit.SECONDS.toNanos(20);

    private static final AtomicLong SEED = new AtomicLong(Long.getLong("seed", 0));
    private static volatile long began;

    private Fuzz() {}

    public static void main(String[] args) throws IOException {
        long seconds = args.length > 0 ? Long.parseLong(args[0]) : 120;
        List<Target> targets = args.length > 1
                ? Stream.of(args)
                        .skip(1)
                        .map(name -> Names.pick(name, "target", List.of(Target.values()), Names::id))
                        .toList()
                : List.of(Target.values());
        watch(Thread.currentThread());
        int faults = 0;
        for (Target target : targets) {
            faults += run(target, seconds);
        }
        System.exit(faults == 0 ? 0 : 1);
    }

    private static int run(Target target, long seconds) throws IOException {
        Set<String> kinds = new HashSet<>();
        int accepted = 0;
        int refused = 0;
        int faults = 0;
        long slowest = 0;
        try (Scratch scratch = new Scratch()) {
            began = THREADS.getCurrentThreadCpuTime();
            Target.Trial trial = target.in(scratch.folder());
            long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
            while (System.nanoTime() < end) {
                long seed = SEED.incrementAndGet();
                began = THREADS.getCurrentThreadCpuTime();
                try {
                    if (trial.run(new Random(new SplittableRandom(seed).nextLong()))) {
                        accepted++;
                    } else {
                        refused++;
                    }
                } catch (RuntimeException | AssertionError | VirtualMachineError fault) {
                    faults++;
                    if (kinds.add(fault.getClass() + place(fault.getCause() == null ? fault : fault.getCause()))) {
                        Path kept =
                                Files.createDirectories(Path.of("target/fuzz")).resolve(Names.id(target) + "-" + seed);
                        Files.copy(scratch.folder().resolve("input.json"), kept, StandardCopyOption.REPLACE_EXISTING);
                        System.out.printf("%s: %.400s%n%s%n", kept, fault, place(fault));
                    }
                }
                slowest = Math.max(slowest, THREADS.getCurrentThreadCpuTime() - began);
            }
        }
        System.out.printf(
                "%s: %d accepted, %d refused, %d faults; the slowest took %d ms%n",
                Names.id(target), accepted, refused, faults, slowest / 1_000_000);
        return faults;
    }

    public static String place(Throwable fault) {
        return Stream.of(fault.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("flashover"))
                .limit(5)
                .map(frame -> "    at " + frame)
                .collect(joining("\n"));
    }

    /** A hang is judged by processor time, so that a busy machine doesn't make one. */
    private static void watch(Thread fuzzing) {
        var unused = Executors.newSingleThreadScheduledExecutor()
                .scheduleWithFixedDelay(
                        () -> {
                            if (THREADS.getThreadCpuTime(fuzzing.getId()) - began > HANG_NANOS) {
                                System.out.println("Seed " + SEED + " hangs:");
                                Stream.of(fuzzing.getStackTrace())
                                        .limit(40)
                                        .forEach(frame -> System.out.println("    at " + frame));
                                System.exit(1);
                            }
                        },
                        1,
                        1,
                        TimeUnit.SECONDS);
    }
}
