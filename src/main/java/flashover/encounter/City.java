package flashover.encounter;

import flashover.common.Bounds;
import flashover.common.Lists;
import flashover.grid.Direction;
import flashover.town.Shape;
import flashover.town.Town;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fire in the encounter's town. Buildings go by their numbers there. {@code caught} lists those that caught in each hour so far, and
 * {@code rolls} are the faces of the published dice. The party has {@code acted} this hour, holds the street by the building {@code held},
 * or is {@code inside} a building, whose fire is then the rest of the encounter.
 */
@RecordBuilder
public record City(
        int modifier,
        boolean onlyEscalates,
        Wind wind,
        Direction towards,
        @Nullable Integer origin,
        List<Town.Landmark> landmarks,
        List<Integer> rolls,
        List<List<Integer>> caught,
        int rallies,
        boolean acted,
        @Nullable Integer held,
        List<Firebreak> firebreaks,
        List<Visit> visits,
        @Nullable Integer inside,
        boolean out)
        implements CityBuilder.With {
    public static final City UNLIT = new City(
            0,
            false,
            Wind.CALM,
            Direction.EAST,
            null,
            List.of(),
            List.of(),
            List.of(),
            0,
            false,
            null,
            List.of(),
            List.of(),
            null,
            false);

    public enum Wind {
        CALM,
        MODERATE,
        STRONG
    }

    /** The line that was cleared, and the buildings that were pulled down along it. */
    public record Firebreak(Shape line, List<Integer> buildings) {}

    /** How the party left a building, and how many of the {@code people} in it they {@code saved}. */
    public record Visit(int building, Left left, int saved, int people) {
        public Visit {
            Bounds.check("people", people, 0, 10_000_000);
            Bounds.check("saved", saved, 0, people);
        }
    }

    public enum Left {
        PUT_OUT,
        BURNING,
        COLLAPSED
    }

    public City {
        Bounds.check("modifier", modifier, -100, 0);
        Bounds.check("rallies", rallies, 0, 100);
        Bounds.check("the number of hours", caught.size(), 0, 100);
        rolls.forEach(face -> Bounds.check("a die", face, 1, 100));
        caught = caught.stream().map(List::copyOf).toList();
    }

    /** From 1, or 0 before it starts. */
    public int hour() {
        return caught.size();
    }

    public boolean burning() {
        return hour() > 0 && !out;
    }

    /** In the order in which they caught, up to the end of this hour. */
    public List<Integer> caughtBy(int hour) {
        return caught.stream().limit(hour).flatMap(List::stream).toList();
    }

    public List<Integer> pulledDown() {
        return firebreaks.stream().flatMap(it -> it.buildings().stream()).toList();
    }

    public @Nullable String nameOf(int building) {
        return landmarks.stream()
                .filter(it -> it.building() == building)
                .map(Town.Landmark::name)
                .findFirst()
                .orElse(null);
    }

    /** The turn that stands for this hour, so that restore points and the library count hours as they do rounds. */
    public Turn turn() {
        return Turn.idle(out ? Turn.Phase.ENDED : hour() == 0 ? Turn.Phase.PREP : Turn.Phase.PLAYING, hour());
    }

    /** Throws IllegalArgumentException unless it could be a fire in that town. */
    public void mustFit(Town town) {
        Stream.of(
                        Stream.of(origin, held, inside),
                        landmarks.stream().map(Town.Landmark::building),
                        visits.stream().map(Visit::building),
                        caughtBy(hour()).stream(),
                        pulledDown().stream())
                .flatMap(numbers -> numbers)
                .forEach(number -> Bounds.check("a building's number", number, 0, town.size() - 1));
        List<Integer> gone = Lists.concat(caughtBy(hour()), pulledDown());
        Set<Integer> distinct = new HashSet<>(gone);
        boolean agrees = hour() == 0
                ? rolls.isEmpty() && gone.isEmpty() && inside == null && !out
                : !rolls.isEmpty() && origin != null && caught.get(0).equals(List.of(origin));
        if (!agrees || distinct.size() < gone.size()) {
            throw new IllegalArgumentException("the city fire's dice, hours and buildings don't agree");
        }
    }
}
