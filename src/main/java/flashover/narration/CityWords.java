package flashover.narration;

import static java.util.Objects.requireNonNullElse;

import flashover.cityfire.CityClock;
import flashover.cityfire.Fate;
import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.City;
import flashover.encounter.LogEntry;
import flashover.encounter.Roll;
import flashover.encounter.RollRequest;
import flashover.rules.CityFireRules;
import flashover.rules.CityMapRules;
import flashover.rules.Rules;
import java.util.List;

/** The words for a city fire on a map. */
public final class CityWords {
    private CityWords() {}

    public static String wind(City city) {
        return city.wind() == City.Wind.CALM
                ? "No wind"
                : Names.title(city.wind()) + " wind to the " + Names.id(city.towards());
    }

    /** What to read aloud. It is the same whether or not this hour turns out to be the last, so that it gives nothing away. */
    public static String scene(Rules rules, City city) {
        CityFireRules.Result row = CityClock.row(rules, city.hour());
        if (!city.out()) {
            return requireNonNullElse(row.during(), row.text());
        }
        return (row.arson() == null ? "At its height: " : "") + row.text();
    }

    /** "12 burning", "30 lost" and so on, leaving out what there is none of. */
    public static List<String> counts(List<Fate> fates) {
        return Lists.minus(
                List.of(
                        fates.stream().filter(Fate.BURNING::equals).count() + " burning",
                        fates.stream().filter(Fate::lost).count() + " lost",
                        fates.stream().filter(Fate.DAMAGED::equals).count() + " damaged"),
                it -> it.startsWith("0 "));
    }

    public static String fate(Fate fate) {
        return Names.id(fate).replace('-', ' ');
    }

    /** "DC 13 Athletics or Survival". */
    public static String check(CityMapRules.Check check) {
        return "DC " + check.dc() + " "
                + String.join(" or ", check.skills().stream().map(Names::title).toList());
    }

    public static String leader(RollRequest request) {
        return request.roller() == null ? "The party" : Names.isolated(request.roller());
    }

    static String headline(LogEntry entry) {
        String who = entry.who() == null ? "The party" : Names.isolated(entry.who());
        String subject = Names.isolated(requireNonNullElse(entry.subject(), ""));
        boolean passed = entry.rolls().stream().anyMatch(Roll::succeeded);
        return switch (entry.what()) {
            case HELD_STREET ->
                who + (passed ? " holds" : " can't hold") + " the street" + (subject.isEmpty() ? "" : " by " + subject);
            case FIREBREAK ->
                passed
                        ? who + " pulls down " + Words.count(entry.amount(), "building") + " for a firebreak"
                        : who + " can't clear a firebreak in time";
            case RALLIED -> who + (passed ? " rallies" : " can't rally") + " the townsfolk";
            case WENT_IN -> "The party goes into " + subject;
            case CAME_OUT -> "The party comes out: " + left(subject) + saved(entry);
            default -> hour(entry);
        };
    }

    private static String hour(LogEntry entry) {
        String places = Words.names(entry.names());
        if (entry.round() == 1) {
            return "Fire breaks out" + (entry.names().isEmpty() ? "" : " in " + places);
        }
        return entry.amount() == 0
                ? "The fire burns on"
                : "The fire takes " + Words.count(entry.amount(), "more building")
                        + (entry.names().isEmpty() ? "" : ", with " + places);
    }

    private static String left(String how) {
        return how.equals(Names.id(City.Left.PUT_OUT))
                ? "the building stands"
                : how.equals(Names.id(City.Left.COLLAPSED)) ? "the building has fallen" : "the building burns on";
    }

    private static String saved(LogEntry entry) {
        int people = requireNonNullElse(entry.count(), 0);
        return people == 0 ? "" : ", " + entry.amount() + " of " + people + " saved";
    }
}
