package flashover.storage;

import flashover.encounter.Encounter;
import flashover.encounter.Turn;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Earlier states of one encounter: as it was prepared, and as rounds began, fewer the further back they lie. */
record RestorePoints(Path folder, LogText log) {
    private static final Pattern ROUND = Pattern.compile("(\\d{6})-round-(\\d{1,9})\\.json");
    private static final int ALL_KEPT = 8;

    void add(Encounter encounter) throws IOException {
        Files.createDirectories(folder);
        if (encounter.turn().phase() == Turn.Phase.PREP) {
            SaveFile.write(prepared(), encounter, log);
            return;
        }
        NavigableMap<Integer, RestorePoint> rounds = rounds();
        int newest = rounds.isEmpty() ? 1 : rounds.lastKey() + 1;
        SaveFile.write(
                folder.resolve(String.format(Locale.ROOT, "%06d-round-%d.json", newest, encounter.round())),
                encounter,
                log);
        for (Map.Entry<Integer, RestorePoint> point : rounds.entrySet()) {
            // Each doubling of age keeps every second one of those that are left.
            int spacing = Math.max(1, Integer.highestOneBit(2 * (newest - point.getKey()) / ALL_KEPT));
            if ((point.getKey() - 1) % spacing != 0) {
                SafeWrite.discard(point.getValue().file());
            }
        }
    }

    List<RestorePoint> newestFirst() {
        List<RestorePoint> points;
        try {
            points = new ArrayList<>(rounds().descendingMap().values());
        } catch (IOException failure) {
            throw BadFile.of(folder, failure);
        }
        if (Files.exists(prepared())) {
            // The scene may have been reset and prepared again since those rounds were played.
            RestorePoint prepared = new RestorePoint(prepared(), 0);
            boolean newer =
                    !points.isEmpty() && prepared.made().isAfter(points.get(0).made());
            points.add(newer ? 0 : points.size(), prepared);
        }
        return points;
    }

    private Path prepared() {
        return folder.resolve("prepared.json");
    }

    private NavigableMap<Integer, RestorePoint> rounds() throws IOException {
        NavigableMap<Integer, RestorePoint> rounds = new TreeMap<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
                for (Path file : files) {
                    Matcher parts = ROUND.matcher(file.getFileName().toString());
                    if (parts.matches()) {
                        rounds.put(
                                Integer.parseInt(parts.group(1)),
                                new RestorePoint(file, Integer.parseInt(parts.group(2))));
                    }
                }
            }
        }
        return rounds;
    }
}
