package flashover.storage;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import flashover.common.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The {@code restore} folder of one encounter. Each save lists the points of its own play-through, so several
 * play-throughs share the folder. Only {@code latest.json}, which is for recovery alone, is ever rewritten.
 */
record RestorePoints(Path folder) {
    static final String LATEST = "latest.json";

    private static final String LEFT = "left-";
    private static final Pattern ROUND = Pattern.compile("(\\d{6,9})-round-\\d+(-\\w+)?\\.json");
    private static final int ALL_KEPT = 8;

    static String preparedName(SavedState state) {
        return "prepared-" + state.id() + ".json";
    }

    static String leftName(SavedState state) {
        return LEFT + state.id() + ".json";
    }

    /** Whether the point of this name was made from this state. */
    static boolean holds(String name, SavedState state) {
        return name.endsWith("-" + state.id() + ".json");
    }

    /** The list with the start of one more round, and with fewer of the others the further back they lie. */
    static List<String> plusRound(List<String> points, int round, String id) {
        int newest = points.stream().mapToInt(RestorePoints::number).max().orElse(0) + 1;
        return Lists.plus(
                Lists.minus(points, name -> {
                    // Each doubling of age keeps every second one of those that are left.
                    int spacing = Math.max(1, Integer.highestOneBit(2 * (newest - number(name)) / ALL_KEPT));
                    return number(name) > 0 && !Format1Points.isOne(name) && (number(name) - 1) % spacing != 0;
                }),
                String.format(Locale.ROOT, "%06d-round-%d-%s.json", newest, round, id));
    }

    /** The place of a round's point in its play-through, from 1. Any other file has 0. */
    static int number(String name) {
        Matcher round = ROUND.matcher(name);
        return round.matches() ? Integer.parseInt(round.group(1)) : 0;
    }

    void write(String name, SaveFile.Contents contents, LogText log) throws IOException {
        Files.createDirectories(folder);
        SafeWrite.replace(folder.resolve(name), Json.readable(contents, log));
    }

    void discard(String name) {
        SafeWrite.discard(folder.resolve(name));
    }

    /** The points of a play-through that can be read, newest first. */
    List<RestorePoint> of(List<String> points) {
        List<RestorePoint> found = new ArrayList<>();
        for (int i = points.size(); i > 0; i--) {
            point(points.get(i - 1), points.subList(0, i)).ifPresent(found::add);
        }
        return found;
    }

    /** The one that was left last comes first. {@code current} are the points of the game in play and its undo history. */
    List<LeftGame> leftGames(Collection<String> current) {
        List<RestorePoint> ends = newestFirst(name -> name.startsWith(LEFT));
        Set<String> claimed = new HashSet<>(current);
        ends.forEach(end -> claimed.addAll(end.earlierPoints()));
        for (List<String> game : format1().playThroughsBesides(claimed)) {
            point(game.get(game.size() - 1), game.subList(0, game.size() - 1)).ifPresent(ends::add);
        }
        return ends.stream()
                .map(end -> new LeftGame(end, of(end.earlierPoints())))
                .toList();
    }

    /** Deletes those of these points that no play-through has. */
    void discardUnused(Collection<String> points, List<String> current) {
        Set<String> unused = new HashSet<>(points);
        current.forEach(unused::remove);
        if (!unused.isEmpty()) {
            newestFirst(name -> name.startsWith(LEFT))
                    .forEach(end -> end.earlierPoints().forEach(unused::remove));
            unused.forEach(this::discard);
        }
    }

    /** Every file that could replace a damaged save, the best first. They are ordered by what they hold. */
    List<Path> forRecovery() {
        return Stream.of(
                        newestFirst(name -> !name.startsWith(LEFT)).stream().map(RestorePoint::file),
                        format1().newestFirst().stream().map(folder::resolve),
                        newestFirst(name -> name.startsWith(LEFT)).stream().map(RestorePoint::file))
                .flatMap(files -> files)
                .toList();
    }

    Format1Points format1() {
        return new Format1Points(folder, Lists.minus(names(), name -> !Format1Points.isOne(name)));
    }

    List<String> names() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(".json"))
                    .toList();
        } catch (IOException failure) {
            throw BadFile.of(folder, failure);
        }
    }

    private List<RestorePoint> newestFirst(Predicate<String> named) {
        List<RestorePoint> points = new ArrayList<>();
        for (String name : Lists.minus(names(), named.negate())) {
            SaveSummary summary = SaveSummary.of(folder.resolve(name));
            if (summary != null && summary.history() != null) {
                points.add(new RestorePoint(
                        folder.resolve(name),
                        summary.turn().round(),
                        summary.hourly(),
                        summary.history().time(),
                        summary.history().restorePoints()));
            }
        }
        points.sort(
                comparing((RestorePoint point) -> requireNonNull(point.made())).reversed());
        return points;
    }

    private Optional<RestorePoint> point(String name, List<String> earlierPoints) {
        return Optional.ofNullable(SaveSummary.of(folder.resolve(name)))
                .map(it -> new RestorePoint(
                        folder.resolve(name),
                        it.turn().round(),
                        it.hourly(),
                        it.history() == null ? null : it.history().time(),
                        List.copyOf(earlierPoints)));
    }
}
