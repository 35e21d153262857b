package flashover.faults;

import com.code_intelligence.jazzer.api.FuzzedDataProvider;
import com.code_intelligence.jazzer.instrumentor.CoverageRecorder;
import flashover.common.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** What Jazzer calls, by these names. An input's last byte says whether the rest is a whole file, or the choices for some edits. */
public final class Harness {
    /** Many choices make the same file, which is neither tried nor counted twice. A run that is stopped counts them on another thread. */
    private static final Map<UUID, Boolean> VERDICTS = new ConcurrentHashMap<>();

    private static Target target;
    private static Trial trial;

    private Harness() {}

    /** Writes what Jazzer starts from: the samples, and some random edits. */
    private static void seed(Path corpus) throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        trial.samples().files().forEach(file -> seeds.add(Arrays.copyOf(file, file.length + 1)));
        Random random = new Random();
        for (int i = 0; i < 100; i++) {
            byte[] choices = new byte[40];
            random.nextBytes(choices);
            choices[choices.length - 1] = 1;
            seeds.add(choices);
        }
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
    }

    public static void fuzzerInitialize() throws IOException {
        Path folder = Path.of(System.getProperty("fuzz.folder"));
        target = Target.valueOf(System.getProperty("fuzz.target"));
        trial = target.in(folder);
        seed(folder.resolve(Fuzz.CORPUS));
    }

    public static void fuzzerTestOneInput(FuzzedDataProvider data) throws IOException {
        byte[] file = data.consumeBoolean()
                ? trial.samples().edits().apply(Choices.of(data))
                : data.consumeRemainingAsBytes();
        UUID key = UUID.nameUUIDFromBytes(file);
        try {
            if (!VERDICTS.containsKey(key)) {
                VERDICTS.put(key, trial.run(file));
                // Left to itself, Jazzer's report covers only what ran before the first input.
                CoverageRecorder.updateCoveredIdsWithCoverageMap();
            }
        } catch (RuntimeException | Error fault) {
            Fuzz.keep(
                    target,
                    trial.input(),
                    Integer.toHexString(
                            Arrays.hashCode(ExceptionUtils.getRootCause(fault).getStackTrace())));
            throw fault;
        }
    }

    public static void fuzzerTearDown() {
        System.out.printf(
                "%s: %d accepted, %d refused, in %d s of processor time%n",
                Names.id(target),
                Collections.frequency(VERDICTS.values(), true),
                Collections.frequency(VERDICTS.values(), false),
                ProcessHandle.current().info().totalCpuDuration().orElseThrow().toSeconds());
    }
}
