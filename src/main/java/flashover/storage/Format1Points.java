package flashover.storage;

import flashover.encounter.Encounter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The restore points that version 0.1.0 wrote. It numbered all play-throughs in one series, so they are told apart by their counts of steps. */
final class Format1Points {
    private static final String PREPARED = "prepared.json";
    private static final Pattern ROUND = Pattern.compile("\\d{6}-round-\\d+\\.json");

    private record Point(String name, int steps, int round) {}

    /** Highest number first. */
    private final List<Point> rounds = new ArrayList<>();

    private @Nullable Point prepared;

    Format1Points(Path folder, List<String> names) {
        for (String name : names.stream().sorted(Comparator.reverseOrder()).toList()) {
            SaveSummary summary = SaveSummary.of(folder.resolve(name));
            if (summary != null && name.equals(PREPARED)) {
                prepared = new Point(name, summary.steps(), 0);
            } else if (summary != null) {
                rounds.add(new Point(name, summary.steps(), summary.turn().round()));
            }
        }
    }

    static boolean isOne(String name) {
        return name.equals(PREPARED) || ROUND.matcher(name).matches();
    }

    /** The points of the play-through that an encounter is in, oldest first. */
    List<String> leadingTo(Encounter encounter) {
        return leadingTo(rounds, encounter.steps(), encounter.round());
    }

    /** Each play-through that has points other than these, with its points oldest first. */
    List<List<String>> playThroughsBesides(Set<String> points) {
        Set<String> claimed = new HashSet<>(points);
        List<List<String>> games = new ArrayList<>();
        for (int i = 0; i < rounds.size(); i++) {
            Point end = rounds.get(i);
            if (!claimed.contains(end.name())) {
                List<String> game = leadingTo(rounds.subList(i, rounds.size()), end.steps(), end.round());
                claimed.addAll(game);
                games.add(game);
            }
        }
        return games;
    }

    List<String> newestFirst() {
        List<String> names = new ArrayList<>(rounds.stream().map(Point::name).toList());
        if (prepared != null) {
            names.add(preparedAgainSince(prepared) ? 0 : names.size(), PREPARED);
        }
        return names;
    }

    /** The latest play-through can't have started from a scene that has had as many steps as its first round. */
    private boolean preparedAgainSince(Point scene) {
        int first = 0;
        while (first + 1 < rounds.size()
                && rounds.get(first + 1).steps() < rounds.get(first).steps()) {
            first++;
        }
        return !rounds.isEmpty()
                && rounds.get(first).round() == 1
                && scene.steps() >= rounds.get(first).steps();
    }

    private List<String> leadingTo(List<Point> among, int steps, int round) {
        List<String> names = new ArrayList<>();
        Point later = new Point("", steps + 1, round);
        for (Point point : among) {
            if (point.steps() < later.steps() && point.round() <= later.round()) {
                names.add(0, point.name());
                later = point;
            }
        }
        if (prepared != null) {
            names.add(0, PREPARED);
        }
        return names;
    }
}
