package flashover.forecast;

import flashover.encounter.Encounter;
import flashover.rules.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The chance that each square is burning, or is under each hazard, once they have all had so many more turns. */
public record Cover(Chances fire, Map<String, Chances> hazards) {
    public static Cover after(Rules rules, Encounter encounter, int turns, int futures) {
        List<Tally> tallies =
                Tally.several(encounter.board(), 1 + encounter.hazards().size());
        Premise.ofEnvironment(rules, encounter, () -> false).play(0, futures, future -> {
            List<Trail> trails = Trail.follow(future, turns);
            for (int i = 0; i < trails.size(); i++) {
                tallies.get(i).add(trails.get(i).after(turns));
            }
        });
        Map<String, Chances> hazards = new LinkedHashMap<>();
        for (int i = 0; i < encounter.hazards().size(); i++) {
            hazards.put(encounter.hazards().get(i).name(), tallies.get(i + 1).outOf(futures));
        }
        return new Cover(tallies.get(0).outOf(futures), hazards);
    }
}
