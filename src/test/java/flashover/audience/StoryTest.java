package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.Question;
import flashover.encounter.Settings;
import flashover.encounter.Turn;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.play.ActionCommand;
import flashover.play.TurnCommand;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StoryTest {
    private static final String BOW = "'who': 'Scout', 'action': 'longbow', 'targets': ['Ayla'], 'dice': ";
    private static final String ACID = "'kind': 'acid-river', 'name': 'Acid', 'heading': 'west', 'initiative': 1, ";

    /** Ayla is in A1:C3, and D1:G3 lies beyond the door. */
    private static Table twoRooms(String door) {
        return Table.on(
                        "'edges': {'C1|D1': 'wall', 'C2|D2': '%s', 'C3|D3': 'wall'}, 'off': ['spread', 'fumes', 'smoke']"
                                .formatted(door),
                        ".......",
                        ".......",
                        ".......")
                .add("Ayla", "A2", 20, "'hp': 90, 'ac': 15");
    }

    private static PlayersView view(Table table) {
        return PlayersViewFilter.of(Table.RULES, table.encounter());
    }

    private static List<String> captions(Table table) {
        return view(table).story().captions().stream()
                .map(it -> new Square((int) it.at().x(), (int) it.at().y()) + " " + it.hitPoints() + " "
                        + it.lines().stream().map(Story.Line::text).toList())
                .toList();
    }

    private static List<String> notices(Table table) {
        return view(table).story().notices().stream()
                .map(it -> (it.title() + " " + it.detail()).strip())
                .toList();
    }

    @Test
    void theOrderGivesTemporaryHitPointsAndDoesNotSayThatTheDyingAreUnconscious() {
        Table table = twoRooms("door")
                .add("Bram", "A1", 10, "'hp': 20")
                .play("start")
                .play("heal", "'who': 'Ayla', 'amount': 5, 'temporary': true")
                .play("condition", "'who': 'Bram', 'add': 'poisoned'")
                .play("damage", "'who': 'Bram', 'amount': 20");
        assertThat(view(table).order().stream().map(it -> it.detail() + " " + it.conditions()))
                .containsExactly("90/90 +5 []", "Dying [Poisoned]");
    }

    @Test
    void twoSavesThatGoTheSameWayAreToldOnce() {
        Table table = twoRooms("open-door")
                .add("Cora", "A1", 10, "'hp': 90, 'saves': {'dex': 20}")
                .play("start");
        table.play("cast", "'who': 'Ayla', 'from': 'grease', 'at': 'C1'")
                .play("cast", "'who': 'Ayla', 'from': 'sleet-storm', 'at': 'G2'")
                .play("next")
                .play("move", "'who': 'Cora', 'path': ['B1', 'C1']");

        assertThat(captions(table)).containsExactly("C1 0 [Save made]");
    }

    @Test
    void thePartysOwnFogHasNoHolesWhereTheyHaveBeen() {
        Table table = twoRooms("open-door")
                .play("start")
                .play("move", "'who': 'Ayla', 'path': ['B2', 'C2', 'D2', 'E2']")
                .play("move", "'who': 'Ayla', 'path': ['D2', 'C2', 'B2', 'A1']")
                .play("cast", "'who': 'Ayla', 'from': 'fog-cloud', 'at': 'E2'");

        assertThat(view(table).scenery().weather().get(0).area())
                .isEqualTo(table.encounter().zones().get(0).squares());
    }

    @Test
    void aHitAndAMissAreToldAtTheTargetAndPointFromAnAttackerWhoIsSeen() {
        Table table =
                twoRooms("door").play("add", "'from': 'Scout', 'at': 'C1'").play("start");
        assertThat(captions(table.play("use", BOW + "{'attack:Scout': [2]}"))).containsExactly("A2 0 [Miss]");
        assertThat(view(table).story().attacks()).extracting(Story.Attack::hit).containsExactly(false);

        table.play("place", "'who': 'Scout', 'at': 'G1'").play("use", BOW + "{'attack:Scout': [19]}");
        assertThat(captions(table)).containsExactly("A2 " + (table.hp("Ayla") - 90) + " [Hit]");
        assertThat(view(table).story().attacks()).isEmpty();
    }

    @Test
    void aLineThatComesAgainIsCountedAndOnlyTheLastThreeAreKept() {
        List<Story.Line> lines = Stream.of("Save failed", "Hit", "On fire", "Hit", "Down")
                .map(text -> new Story.Line(text, Story.Tone.HARM))
                .toList();
        assertThat(new Story.Caption(new TokenPosition(0.5, 0.5, 0.4), 0, lines).shortened())
                .extracting(Story.Line::text)
                .containsExactly("Hit × 2", "On fire", "Down");
    }

    @Test
    void thatSomeoneIsDownIsNeverCrowdedOut() {
        Table table = twoRooms("door")
                .play("start")
                .play("condition", "'who': 'Ayla', 'add': 'suffocating'")
                .play("ignite", "'at': 'A2'");
        for (int turns = 0; turns < 10 && table.hp("Ayla") > 0; turns++) {
            table.play("next");
        }

        assertThat(captions(table).get(0)).contains("Out of air", "Down", "Burned", "Death save failed");
        assertThat(view(table).story().captions().get(0).shortened())
                .extracting(Story.Line::text)
                .hasSize(3)
                .startsWith("Down");
    }

    @Test
    void nothingIsToldOfWhatTheGmPreparesOnAMapThatThePartyRemembers() {
        Table table = twoRooms("door").play("start").play("ignite", "'at': 'B2'");
        Encounter prepared = table.encounter().with(Turn.PREP);

        PlayersView shown = PlayersViewFilter.of(Table.RULES, prepared);

        assertThat(shown.story().captions()).isEmpty();
        assertThat(shown.remembered().contains(Square.parse("A1"))).isTrue();
    }

    @Test
    void nothingIsToldOfSomeoneUnseenOrOfWhatAMonsterRegains() {
        Table table = twoRooms("door")
                .add("Ogre", "G2", 10, "'side': 'enemy', 'hp': 59")
                .play("start");
        assertThat(captions(table.play("damage", "'who': 'Ogre', 'amount': 9"))).isEmpty();
        assertThat(captions(table.play("door", "'edge': 'C2|D2', 'open': true")))
                .isEmpty();
        assertThat(captions(table.play("heal", "'who': 'Ogre', 'amount': 50"))).containsExactly("G2 0 [Healed]");
        assertThat(captions(table.play("damage", "'who': 'Ogre', 'amount': 70")))
                .containsExactly("G2 -70 [Dead]");
    }

    @Test
    void conditionsAreNamedButNotAMonstersInwardOnesOrTheGmsNotes() {
        Table table = twoRooms("door").add("Ogre", "B1", 10, "'side': 'enemy'").play("start");
        assertThat(captions(table.play("condition", "'who': 'Ayla', 'add': 'charmed'")))
                .containsExactly("A2 0 [Charmed]");
        assertThat(captions(table.play("condition", "'who': 'Ogre', 'add': 'charmed'")))
                .isEmpty();
        assertThat(captions(table.play("condition", "'who': 'Ayla', 'add': 'reminder', 'note': 'Poisoned'")))
                .isEmpty();
        table.play("condition", "'who': 'Ogre', 'add': 'stunned'");
        assertThat(view(table).order())
                .extracting(PlayersView.Place::conditions)
                .containsExactly(List.of("Charmed"), List.of("Stunned"));
    }

    @Test
    void aPlayersRollIsAskedForByNameAndNobodyUnseenIsNext() {
        Table table = twoRooms("door")
                .add("Ogre", "G2", 15, "'side': 'enemy'")
                .add("Bram", "A1", 10, "")
                .play("ignite", "'at': 'B2'")
                .play("start");
        assertThat(view(table).order())
                .filteredOn(PlayersView.Place::next)
                .extracting(PlayersView.Place::name)
                .containsExactly("Bram");
        table.game()
                .play(
                        new TurnCommand.Configure(table.encounter().settings().withDice(Settings.DiceMode.TYPED), null),
                        Map.of());
        table.game().play(new ActionCommand.Move("Ayla", List.of(Square.parse("B2"))), Map.of());
        Question question = table.game().question();
        assertThat(PlayersViewFilter.of(Table.RULES, question.draft(), question.asks())
                        .story()
                        .rolls())
                .containsExactly(new Story.WantedRoll("Dexterity save", List.of("Ayla")));
    }

    @Test
    void aHeadStartCountsDownUntilTheRiverSurgesAndSweepsHerAway() {
        Table table = twoRooms("open-door").play("start").play("hazard", ACID + "'origin': 'G2', 'delay': 2");
        assertThat(notices(table)).containsExactly("Acid is coming in 2 rounds");
        assertThat(notices(table.play("next"))).containsExactly("Acid is coming in 2 rounds");
        assertThat(notices(table.play("next"))).containsExactly("Acid is coming next round");
        assertThat(notices(table.play("next").play("next"))).containsExactly("Acid is coming this round");
        table.play("next", "'dice': {'surge:Acid': [6], 'hazard-save:Ayla': [1]}");
        assertThat(notices(table)).containsExactly("Acid surges!");
        assertThat(captions(table)).singleElement().asString().endsWith("[Save failed, Swept away]");
    }

    @Test
    void aHazardOutOfSightIsHeardButNotNamedAndOneThatIsShutOffIsNeither() {
        String corner = ACID + "'origin': 'D1', 'delay': 1";
        assertThat(notices(twoRooms("open-door").play("start").play("hazard", corner)))
                .containsExactly("Something is coming next round");
        assertThat(notices(twoRooms("door").play("start").play("hazard", corner)))
                .isEmpty();
    }

    @Test
    void anExitShowsOnceItIsSeenAndTheLastOneOutUncoversNothing() {
        Table table = twoRooms("door")
                .play("exits", "'squares': 'A1 G1'")
                .play("ignite", "'at': 'G3'")
                .play("start");
        assertThat(view(table).board().extras().exits()).hasToString("A1");
        assertThat(view(table).story().counts()).containsExactly("0 of 1 out");
        table.play("move", "'who': 'Ayla', 'path': ['A1']");
        assertThat(captions(table)).containsExactly("A1 0 [Out]");
        assertThat(view(table).story().counts()).containsExactly("1 of 1 out");
        assertThat(view(table).known()).isEqualTo(Area.parse("A1:C3"));
    }

    @Test
    void theSavedAreCountedWithoutSayingHowManyAreLeft() {
        Table table = Table.on("'edges': {'D1|E1': 'door'}", ",,...")
                .add("Ayla", "C1", 20, "")
                .add("Cook", "D1", 1, "'side': 'bystander'")
                .add("Child", "E1", 1, "'side': 'bystander'")
                .add("Onlooker", "A1", 1, "'side': 'bystander'")
                .play("door", "'edge': 'D1|E1', 'open': false")
                .play("draw-edges", "'edges': ['B1|C1'], 'kind': 'doorway'")
                .play("start");
        assertThat(view(table).story().counts()).isEmpty();
        table.play("place", "'who': 'Cook', 'at': 'B1'");
        assertThat(captions(table)).containsExactly("B1 0 [Safe]");
        assertThat(view(table).story().counts()).containsExactly("1 saved");
    }

    @Test
    void theRoofGroansOverThoseUnderItButNotOverAnotherBuildingOutOfSight() {
        Table table = twoRooms("door").play("ignite", "'at': 'G1'").play("start");
        Encounter groaning = table.encounter()
                .with(table.encounter()
                        .log()
                        .plus(List.of(LogEntry.of(LogKind.CREAKS).withRound(1))));
        assertThat(PlayersViewFilter.of(Table.RULES, groaning).story().notices())
                .extracting(Story.Notice::title)
                .containsExactly("The roof groans");
        LogEntry elsewhere = LogEntry.of(LogKind.CREAKS).withRound(1).withWhere(Area.parse("F1:G3"));
        Encounter nextDoor = table.encounter().with(table.encounter().log().plus(List.of(elsewhere)));
        assertThat(PlayersViewFilter.of(Table.RULES, nextDoor).story().notices())
                .isEmpty();
    }

    @Test
    void anEventHasACardOnlyIfTheyCouldNoticeIt() {
        String arrival = "'id': 'innocent', 'at': '%s'";
        assertThat(view(twoRooms("door").play("start").play("event", arrival.formatted("G1")))
                        .cards())
                .isEmpty();
        assertThat(view(twoRooms("door").play("start").play("event", arrival.formatted("B1")))
                        .cards())
                .hasSize(1);
    }
}
