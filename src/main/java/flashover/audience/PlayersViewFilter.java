package flashover.audience;

import static java.util.Objects.requireNonNull;

import flashover.building.GrowingFire;
import flashover.common.Lists;
import flashover.effect.Perception;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.FogOfWar;
import flashover.encounter.Hazard;
import flashover.encounter.InitiativeRow;
import flashover.encounter.LastSeen;
import flashover.encounter.Question;
import flashover.encounter.Source;
import flashover.encounter.Turn;
import flashover.encounter.Vision;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Room;
import flashover.rules.MapEffect;
import flashover.rules.Obscurement;
import flashover.rules.Rules;
import flashover.rules.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one filter between an encounter and the players. It copies what they may know, and never starts from a copy of the whole. */
public final class PlayersViewFilter {
    private final Rules rules;
    private final Encounter encounter;
    private final Vision vision;
    private final LastSeen memory;
    private final Area known;
    private final Area flames;
    private final LightMap light;

    private PlayersViewFilter(Rules rules, Encounter encounter) {
        this.rules = rules;
        this.encounter = encounter;
        FogOfWar fog = FogOfWar.of(encounter);
        Vision party = encounter.wholeParty().isEmpty()
                ? Vision.clear(dangers())
                : fog.off() ? Vision.clear(Area.NONE) : Perception.ofParty(rules, encounter);
        vision = encounter.beingPrepared() ? Vision.clear(Area.NONE) : fog.shown(party, encounter.board());
        light = LightMap.seen(
                rules,
                encounter,
                vision.seen(),
                encounter.party().isEmpty() || encounter.beingPrepared() ? Area.NONE : party.seen());
        FogOfWar now = encounter.beingPrepared() ? fog : fog.seeing(encounter, vision);
        memory = requireNonNull(now.memory());
        known = vision.seen().plus(fog.off() ? Area.NONE : fog.explored().minus(fog.hidden()));
        flames = now.dangers().within(known.plus(vision.inLine()));
    }

    public static @Nullable PlayersView of(Rules rules, Encounter encounter) {
        return of(rules, encounter, List.of());
    }

    /**
     * {@code asks} are the rolls that are awaited. While the GM prepares, the players have only what they remember, and the result is
     * null if that is nothing.
     */
    public static @Nullable PlayersView of(Rules rules, Encounter encounter, List<Question.Ask> asks) {
        return encounter.beingPrepared() && encounter.fog().explored().isEmpty()
                ? null
                : new PlayersViewFilter(rules, encounter).playersView(asks);
    }

    /** With the party's minis on the table and no tokens for them, nobody has a line of sight, so the danger itself is shown. */
    private Area dangers() {
        return Area.union(encounter.board().rooms().holding(encounter.fire().burning()), Room::area)
                .plus(Area.union(encounter.hazards(), Hazard::covered));
    }

    private PlayersView playersView(List<Question.Ask> asks) {
        Board whole = KnownBoard.of(encounter.board(), memory.map(), known);
        Area glimpsed = Glimpses.in(
                whole, known.plus(vision.hazy()), Area.union(encounter.party(), it -> it.squares(encounter.board())));
        Board knownBoard = withOwnWalls(
                glimpsed.isEmpty() ? whole : KnownBoard.of(encounter.board(), memory.map(), known.minus(glimpsed)));
        // A danger that is shown for want of a party gives away nobody who stands in it.
        Area watched = encounter.wholeParty().isEmpty() && !encounter.beingPrepared()
                ? encounter
                        .fog()
                        .shown(Vision.clear(Area.NONE), encounter.board())
                        .seen()
                : vision.seen();
        VisibleCreatures creatures = new VisibleCreatures(rules, encounter, watched, this::inView);
        List<Token> tokens = creatures.tokens(knownBoard);
        Map<String, TokenPosition> places = creatures.places(tokens);
        SceneNews news = new SceneNews(encounter, vision, places.keySet());
        Captions captions = new Captions(rules, encounter, encounter.beingPrepared() ? Map.of() : places);
        return new PlayersView(
                new SceneryAreas(
                        knownBoard,
                        flames,
                        smothered(knownBoard),
                        memory.scorched().within(known),
                        encounter.smoke().rooms().within(vision.seen()),
                        encounter.smoke().plume().within(vision.seenOrHazy()),
                        flows(),
                        weather(),
                        light),
                vision.seen(),
                known.minus(vision.seen()),
                vision.hazy(),
                glimpsed,
                memory.map().stairs().within(known).minus(glimpsed),
                storeys(known.minus(glimpsed)),
                encounter.fire().fresh().within(vision.inLine()),
                warnings(),
                tokens,
                encounter.round(),
                encounter.turn().phase() == Turn.Phase.ENDED,
                creatures.order(),
                encounter.turn().phase() == Turn.Phase.PREP ? List.of() : news.cards(rules),
                facts(),
                new Story(
                        captions.captions(),
                        captions.attacks(),
                        encounter.beingPrepared() ? List.of() : news.notices(this::inView),
                        WantedRolls.of(asks),
                        news.counts(known, !knownBoard.extras().exits().isEmpty())));
    }

    /** Their heights, and not their names, which would tell how many others there are. */
    private List<PlayersView.StoreySign> storeys(Area charted) {
        return encounter.board().storeys().levels().stream()
                .filter(level ->
                        level.height() != 0 && level.squares().within(charted).overlaps(vision.seen()))
                .map(level -> new PlayersView.StoreySign(level.squares().within(charted), level.height()))
                .toList();
    }

    /** Flames that glow through smoke look as low as they are, though the rubble over them can't be seen. */
    private Area smothered(Board knownBoard) {
        return SceneryAreas.smothered(knownBoard, flames, memory.stage())
                .plus(SceneryAreas.smothered(encounter.board(), flames.within(vision.inLine()), memory.stage()));
    }

    /** A door is known to be hot only while one of them stands at it. */
    private List<PlayersView.Warning> warnings() {
        Area inView = vision.seen().plus(flames.within(vision.inLine()));
        Area touching = Area.union(encounter.party(), it -> it.squares(encounter.board()))
                .within(vision.seen());
        return GrowingFire.warnings(rules, encounter).stream()
                .map(it -> new PlayersView.Warning(
                        it.kind(),
                        it.label(),
                        it.squares().within(it.kind() == GrowingFire.Warning.Kind.HOT_DOOR ? touching : inView)))
                .filter(it -> !it.squares().isEmpty())
                .toList();
    }

    /** A row that stayed while out of sight would tell, by going, that its fire or hazard had ended. */
    private boolean inView(InitiativeRow row) {
        return switch (row.kind()) {
            case CREATURES -> true;
            case FIRE -> encounter.fire().burnsIn(vision.inLine()) || smokeInView();
            case HAZARD -> encounter.hazards().stream().anyMatch(it -> row.isOf(it) && inView(it));
        };
    }

    private boolean inView(Hazard hazard) {
        return hazard.covered().overlaps(looks(hazard).showsIn(vision));
    }

    private boolean smokeInView() {
        return encounter.smoke().all().overlaps(vision.seenOrHazy());
    }

    private LastSeen.SeenHazard looks(Hazard hazard) {
        return LastSeen.SeenHazard.of(encounter.board(), hazard);
    }

    private List<SceneryAreas.Flow> flows() {
        List<SceneryAreas.Flow> shown = new ArrayList<>();
        for (LastSeen.SeenHazard flow : memory.flows()) {
            Area inView = flow.showsIn(vision);
            Area fresh = Area.union(
                    encounter.hazards(),
                    it -> looks(it).looksLike(flow) ? it.flow().fresh() : Area.NONE);
            Area front = Area.union(
                    encounter.hazards(),
                    it -> looks(it).looksLike(flow) && it.covered().overlaps(inView)
                            ? it.flow().front()
                            : Area.NONE);
            shown.add(SceneryAreas.Flow.of(flow, flow.area().within(known.plus(inView)), fresh.within(inView), front));
        }
        return Lists.minus(shown, flow -> flow.area().isEmpty());
    }

    private List<SceneryAreas.Weather> weather() {
        return encounter.zones().stream()
                .filter(zone -> ours(zone) || !zone.effect().has(MapEffect.LastingArea.Property.UNSEEN))
                .map(this::weather)
                .filter(it -> !it.area().isEmpty() && it.look() != MapEffect.LastingArea.Look.NONE)
                .toList();
    }

    /** The players see what another's spell looks like, but are not told its name. */
    private SceneryAreas.Weather weather(Zone zone) {
        Obscurement obscures = zone.effect().obscures();
        Area inView = obscures == Obscurement.HEAVY
                ? vision.seenOrHazy()
                : obscures == Obscurement.MAGICAL_DARKNESS ? known.within(vision.inLine()) : vision.seen();
        // The party knows where its own fog is, which would otherwise have holes wherever it hides itself.
        boolean ownFog =
                obscures == Obscurement.HEAVY && ours(zone) && !zone.squares().isEmpty();
        SceneryAreas.Weather shown = SceneryAreas.Weather.of(zone, ownFog ? inView.plus(known) : inView);
        boolean named = zone.cause().source() != Source.SPELL
                || (ours(zone) && zone.squares().overlaps(vision.seen()));
        return named ? shown : new SceneryAreas.Weather(shown.look(), shown.area(), "");
    }

    private boolean ours(Zone zone) {
        Creature caster =
                zone.cause().user() == null ? null : encounter.find(zone.cause().user());
        return caster != null && caster.side() == Side.PARTY;
    }

    /** A wall of force can't be seen, but the party knows where its own is. */
    private Board withOwnWalls(Board knownBoard) {
        Board walled = knownBoard;
        for (Zone zone : encounter.zones()) {
            if (zone.effect().wall() == Barrier.FORCE && ours(zone)) {
                walled = zone.mapped(area -> area.within(known))
                        .lining(walled, before -> before.transparent() ? Barrier.FORCE : Barrier.WALL);
            }
        }
        return walled;
    }

    private List<String> facts() {
        Integer feet = encounter.smoke().visibility();
        return Stream.of(
                        switch (memory.stage()) {
                            case STANDING -> "";
                            case ENGULFED -> "The building is engulfed";
                            case COLLAPSED -> "The building has collapsed";
                        },
                        encounter.wind().blows() ? encounter.wind().title() : "",
                        feet != null && smokeInView() ? "Smoke: you see " + feet + " ft" : "")
                .filter(fact -> !fact.isEmpty())
                .toList();
    }
}
