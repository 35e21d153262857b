package flashover.forecast;

import flashover.encounter.Encounter;
import flashover.rules.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The chance that each square is burning, or is under each hazard, once they have all had so many more turns. */
public record CoverageForecast(SquareChances fire, Map<String, SquareChances> hazards) {
    public static CoverageForecast after(Rules rules, Encounter encounter, int turns, int futures) {
        List<SquareCounts> tallies =
                SquareCounts.several(encounter.board(), 1 + encounter.hazards().size());
        ForecastStart.ofEnvironment(rules, encounter, () -> false).play(0, futures, future -> {
            List<CoverageByTurn> trails = CoverageByTurn.follow(future, turns);
            for (int i = 0; i < trails.size(); i++) {
                tallies.get(i).add(trails.get(i).after(turns));
            }
        });
        Map<String, SquareChances> hazards = new LinkedHashMap<>();
        for (int i = 0; i < encounter.hazards().size(); i++) {
            hazards.put(encounter.hazards().get(i).name(), tallies.get(i + 1).outOf(futures));
        }
        return new CoverageForecast(tallies.get(0).outOf(futures), hazards);
    }
}
