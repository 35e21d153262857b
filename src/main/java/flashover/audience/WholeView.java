package flashover.audience;

import flashover.building.GrowingFire;
import flashover.encounter.Encounter;
import flashover.encounter.Turn;
import flashover.encounter.Vision;
import flashover.grid.Area;
import flashover.rules.Rules;
import java.util.List;
import java.util.Map;

/** A scene with nothing kept back, in the form that the players' screen can draw. It is for the GM's own replay. */
public final class WholeView {
    private WholeView() {}

    public static PlayersView of(Rules rules, Encounter encounter) {
        Area all = encounter.board().all();
        VisibleCreatures creatures = new VisibleCreatures(rules, encounter, all, row -> true);
        List<Token> tokens = Token.of(rules, encounter, creature -> true);
        Map<String, TokenPosition> places = creatures.places(List.of());
        Map<Integer, TokenPosition> positions = TokenPosition.of(encounter);
        encounter.creatures().forEach(it -> places.put(it.name(), positions.get(it.id())));
        SceneNews news = new SceneNews(encounter, Vision.clear(all), places.keySet());
        boolean prepared = encounter.turn().phase() == Turn.Phase.PREP;
        Captions captions = new Captions(rules, encounter, prepared ? Map.of() : places);
        return new PlayersView(
                SceneryAreas.of(encounter, LightMap.of(rules, encounter)),
                all,
                Area.NONE,
                Area.NONE,
                Area.NONE,
                Area.NONE,
                encounter.board().storeys().levels().stream()
                        .filter(level -> level.height() != 0)
                        .map(level -> new PlayersView.StoreySign(level.squares(), level.height()))
                        .toList(),
                encounter.fire().fresh(),
                GrowingFire.warnings(rules, encounter).stream()
                        .map(PlayersView.Warning::of)
                        .toList(),
                tokens,
                encounter.round(),
                encounter.turn().phase() == Turn.Phase.ENDED,
                creatures.order(),
                prepared ? List.of() : news.cards(rules),
                List.of(),
                new Story(
                        captions.captions(),
                        captions.attacks(),
                        prepared ? List.of() : news.notices(hazard -> true),
                        List.of(),
                        news.counts(all, !encounter.board().extras().exits().isEmpty())));
    }
}
