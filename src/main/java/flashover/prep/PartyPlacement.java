package flashover.prep;

import flashover.common.Lists;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.play.Game;
import flashover.play.Outcome;
import flashover.play.RosterCommand;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Brings the GM's own party into a new encounter. */
public final class PartyPlacement {
    private PartyPlacement() {}

    /** It takes the places of a ready-made scene's sample party. */
    public static Encounter inPlaceOfTheSample(Rules rules, Encounter scene, List<Sheet> party) {
        List<Creature> sample = scene.party();
        if (party.isEmpty() || sample.isEmpty()) {
            return scene;
        }
        Game game = new Game(rules, scene.with(Lists.minus(scene.creatures(), sample::contains)));
        for (int i = 0; i < party.size(); i++) {
            add(game, party.get(i), i < sample.size() ? sample.get(i).at() : null);
        }
        Encounter made = game.encounter().withNewSeed(scene.seed());
        boolean levelled = party.stream().anyMatch(member -> member.level() != null);
        return levelled ? made : made.with(made.settings().withPartyLevel(scene.partyLevel()));
    }

    /** Outside a door of a map that has come with nobody on it. */
    public static Encounter outside(Rules rules, Encounter map, List<Sheet> party) {
        Game game = new Game(rules, map);
        party.forEach(member -> add(game, member, null));
        return game.encounter().withNewSeed(map.seed());
    }

    /** One who is too big for that square goes wherever there is room. */
    static void add(Game game, Sheet member, @Nullable Square at) {
        if (game.play(new RosterCommand.Add(member, at, null, null, null, false), Map.of()) instanceof Outcome.Refused
                && at != null) {
            add(game, member, null);
        }
    }
}
