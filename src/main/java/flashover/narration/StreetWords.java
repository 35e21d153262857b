package flashover.narration;

import static java.util.Objects.requireNonNullElse;

import flashover.building.BuildingClocks;
import flashover.building.FuelFront;
import flashover.common.Names;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.Settings;
import flashover.encounter.Structure;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Rules;
import flashover.rules.StreetRules;
import org.apache.commons.lang3.StringUtils;

/** Words for fire beyond one building. */
public final class StreetWords {
    private StreetWords() {}

    /** "grass: fire crosses 15 ft a round, and burns out after 2 rounds". */
    static String fuel(Rules rules, Terrain terrain) {
        StreetRules.Fuel kind = FuelFront.kind(rules, terrain);
        return Names.id(terrain) + ": "
                + (kind.rate() == null
                        ? "goes up all at once"
                        : "fire crosses " + kind.rate() * Square.FEET + " ft a round")
                + ", and burns out after " + Words.count(kind.rounds(), "round");
    }

    /** What comes next for a structure: "Engulfed in 3 rounds", or "Engulfed · falls in 2 min". */
    public static String next(Rules rules, Encounter encounter, Structure structure) {
        Structure paced = BuildingClocks.atItsPace(rules, encounter, structure);
        Integer left = !encounter.settings().on(Settings.Part.CLOCKS)
                ? null
                : structure.engulfed() ? paced.roundsToCollapse() : paced.roundsToEngulf();
        return switch (structure.stage()) {
            case STANDING ->
                !encounter.fire().burnsIn(structure.squares())
                        ? "No fire"
                        : left == null ? "Burning" : "Engulfed in " + Words.countdown(left);
            case ENGULFED -> left == null ? "Engulfed" : "Engulfed" + Words.DOT + "falls in " + Words.countdown(left);
            case COLLAPSED -> "Collapsed";
        };
    }

    /** A structure's name as it reads inside a sentence. */
    public static String inSentence(String title) {
        return Names.isolated(title.matches("(The|An?) .*") ? StringUtils.uncapitalize(title) : title);
    }

    static String headline(LogEntry entry, Subject who) {
        String subject = inSentence(requireNonNullElse(entry.subject(), ""));
        String squares = Words.count(entry.where().size(), "square");
        int amount = entry.amount();
        int count = requireNonNullElse(entry.count(), 0);
        return switch (entry.what()) {
            case LEAPT -> "The fire leaps to " + subject + ": " + entry.where() + " catches";
            case SPARKS -> "Sparks fall on " + subject + ", which holds: it takes a " + amount;
            case WETTED ->
                (entry.who() == null ? "Water wets" : who.does("wet")) + " " + subject + ": " + amount + " of " + count
                        + " gallons";
            case SOAKED ->
                (entry.who() == null ? "Water soaks" : who.does("soak")) + " " + subject
                        + ", which is safe from sparks until round " + amount;
            case LINE_IDLE ->
                count == 0
                        ? who.is() + " too few for a bucket line"
                        : who.does("find") + " nothing within " + amount + " ft that water would save";
            case WIND_CHANGED ->
                entry.subject() == null
                        ? "The wind drops"
                        : "A " + entry.title() + " wind blows to the " + entry.subject();
            case FRONT ->
                entry.subject() == null
                        ? "The fire's front takes " + squares
                        : "The " + entry.subject() + " goes up: " + squares;
            case BURNED_OUT -> "The fire burns out on " + squares;
            case HASTENED ->
                LogHeadline.building(entry) + " loses " + Words.count(amount, "more round")
                        + " to the creatures of the fire";
            case THINNED -> who.does("lose") + " " + amount + ", leaving " + count;
            default -> throw new IllegalArgumentException(entry.what() + " is worded elsewhere");
        };
    }
}
