package flashover.ui.players;

import static java.util.Objects.requireNonNull;

import flashover.audience.TownView;
import flashover.encounter.City;
import flashover.encounter.Encounter;
import flashover.encounter.Log;
import flashover.encounter.LogKind;
import flashover.encounter.Question;
import flashover.encounter.RollRequest;
import flashover.narration.Aftermath;
import flashover.narration.CityWords;
import flashover.narration.LogLine;
import flashover.narration.Words;
import flashover.rules.Rules;
import java.util.List;
import java.util.Set;

/** All that the players are given of a city fire: what they can see of the town, and the words for it. It never holds the dice or the result. */
public record TownStory(TownView view, String headline, String counts, String scene, String news, String facts) {
    private static final Set<LogKind> DEEDS =
            Set.of(LogKind.HELD_STREET, LogKind.FIREBREAK, LogKind.RALLIED, LogKind.CAME_OUT);

    static TownStory of(Rules rules, Encounter encounter, List<Question.Ask> asks) {
        TownView view = TownView.of(rules, encounter);
        City city = requireNonNull(encounter.city());
        if (city.hour() == 0) {
            return new TownStory(view, "All is quiet", "", "", "", CityWords.wind(city));
        }
        String news = asks.stream()
                .map(Question.Ask::request)
                .filter(request -> request.hand() == RollRequest.Hand.PLAYER)
                .map(request -> CityWords.leader(request) + " rolls " + request.about())
                .findFirst()
                .orElseGet(() -> city.acted() && !city.out() ? latestDeed(encounter.log()) : "");
        return new TownStory(
                view,
                city.out() ? "The fire is out" : Words.round(city.hour(), true),
                String.join("\n", CityWords.counts(view.fates())),
                CityWords.scene(rules, city),
                news,
                city.out() ? Aftermath.of(rules, encounter).homeless() : "");
    }

    private static String latestDeed(Log log) {
        for (int i = log.size() - 1; i >= 0; i--) {
            if (DEEDS.contains(log.get(i).what())) {
                return LogLine.of(log.get(i)).text();
            }
        }
        return "";
    }
}
