package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import flashover.encounter.Answer;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.RollKey;
import flashover.encounter.RollPurpose;
import flashover.encounter.Settings;
import flashover.grid.Edge;
import flashover.grid.Room;
import flashover.storage.Table;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where one rule meets another, or meets a change that the GM makes. */
class CrossingsTest {
    private static final String STILL = "'off': ['spread', 'smoke']";
    private static final String MIST = "'kind': 'insanity-mist', 'origin': 'G7', 'speed': 5, ";

    @Test
    void aDurationSetOnTheFiresTurnRunsToItsNextTurn() {
        Table table = Table.room(STILL)
                .add("Ayla", "A1", 25, "'hp': 20")
                .play("ignite", "'at': 'G7'")
                .play("start")
                .play("next")
                .play("condition", "'who': 'Ayla', 'add': 'stunned', 'rounds': 1");
        assertThat(table.play("next").turn()).isEqualTo("Ayla");
        assertThat(table.conditions("Ayla")).containsExactly("stunned");
        assertThat(table.play("next").conditions("Ayla")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void aBreathHeldAtTheLastMomentLeavesTheOtherDiceAsTheyFell(int seed) {
        Table table =
                Table.room("'seed': " + seed).add("Ayla", "A1", 25, "'hp': 20").play("ignite", "'at': 'D4'");
        Game game = new Game(
                Table.RULES, table.encounter().with(table.encounter().settings().withDice(Settings.DiceMode.PLAYERS)));
        game.play(new TurnCommand.Start(), Map.of());
        Encounter seen = game.question().draft();
        Encounter played = ((Outcome.Done) game.precede(new ActionCommand.HoldBreath("Ayla"))).encounter();
        assertThat(played.smoke().visibility())
                .isNotNull()
                .isEqualTo(seen.smoke().visibility());
    }

    @Test
    void aRenamedVillainsDeathStillSetsItsHazardOff() {
        Table table = Table.room(STILL)
                .add("Boss", "A1", 5, "'hp': 5, 'side': 'enemy'")
                .play("hazard", MIST + "'trigger': {'kind': 'death', 'victim': 'boss'}")
                .play("edit", "'who': 'Boss', 'name': 'Count'")
                .play("damage", "'who': 'Count', 'amount': 5");
        assertThat(table.hazard().running()).isTrue();
    }

    @Test
    void aFireSetAfreshHasItsWholeClock() {
        Table table = Table.room(STILL)
                .play("set-alight")
                .play("building", "'structure': 'small-house', 'dice': {'engulf': [2], 'collapse': [6]}")
                .play("already-burning", "'rounds': 12")
                .play("set-alight", "'afresh': true");
        assertThat(table.encounter().building().structures().get(0).roundsToEngulf())
                .isEqualTo(20);
    }

    @Test
    void cinematicDoorsBurnThroughInAnEngulfedBuildingToo() {
        Table table = Table.on("'edges': {'A1|B1': 'door'}", "..")
                .play("configure", "'pace': 'cinematic', 'off': ['events']")
                .play("engulf")
                .play("start");
        assertThat(table.rounds(1)
                        .encounter()
                        .board()
                        .barrier(Edge.parse("A1|B1"))
                        .passable())
                .isFalse();
        assertThat(table.rounds(1)
                        .encounter()
                        .board()
                        .barrier(Edge.parse("A1|B1"))
                        .passable())
                .isTrue();
    }

    @Test
    void aHazardEditedUnderALooseNameStaysWhatItWas() {
        Table table = Table.room(STILL)
                .play("hazard", "'kind': 'lava-river', 'origin': 'A1:A7'")
                .play("edit-hazard", "'hazard': 'lava-river', 'speed': 10");
        assertThat(table.hazard().name()).isEqualTo("Lava River");
        assertThat(table.hazard().traits().speed()).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "wind | 'at': 'A1'",
                "event | 'id': 'gust'",
                "cast | 'from': 'gust-of-wind', 'at': 'B7', 'degrees': 0"
            })
    void everyWindThinsAMist(String verb, String fields) {
        assertThat(Table.room(STILL)
                        .play("hazard", MIST + "'initiative': 5")
                        .play(verb, fields)
                        .said())
                .contains("Wind will clear Insanity Mist");
    }

    @Test
    void theNearestFoeIsMeasuredFromItsNearestSquare() {
        Table table = Table.room(STILL)
                .add("Ayla", "D4", 15, "'hp': 20")
                .add("Giant", "A1", 5, "'size': 'huge', 'side': 'enemy'")
                .add("Goblin", "F4", 4, "'side': 'enemy'")
                .play(
                        "event",
                        "'number': 19, 'dice': {'event-pick:Ayla': [20], 'event-pick:Giant': [1], 'event-pick:Goblin': [1]}");
        assertThat(table.said()).contains("Giant lands a critical hit on Ayla");
    }

    @Test
    void rubbleThatNeverBurnedOnlyCrushes() {
        Table table = Table.room(STILL + ", 'terrain': {'rubble': 'B1'}")
                .add("Ayla", "A1", 15, "'hp': 40")
                .play("start")
                .play("dig", "'who': 'Ayla', 'squares': ['B1'], 'dice': {'dig:Ayla': [20]}")
                .play("move", "'who': 'Ayla', 'path': ['B1']")
                .play("next")
                .play("next", "'dice': {'collapse-save:Ayla': [1], 'collapse-damage': [6]}");
        assertThat(table.hp("Ayla")).isEqualTo(34);
    }

    @Test
    void aFlierPassesOverALeverAndFallsWhenItGoesDown() {
        Table table = Table.room(STILL)
                .add("Ayla", "A1", 15, "'hp': 9, 'elevation': 25")
                .play("hazard", MIST + "'trigger': {'kind': 'lever', 'lever': 'B1'}")
                .play("start")
                .play("move", "'who': 'Ayla', 'path': ['B1']");
        assertThat(table.hazard().stage()).isEqualTo(Hazard.Stage.ARMED);
        assertThat(table.play("damage", "'who': 'Ayla', 'amount': 9").said()).contains("Ayla falls 25 ft");
    }

    @Test
    void aHazardWhoseDurationIsSkippedRunsOn() {
        Game game = Table.room(STILL)
                .play("hazard", "'kind': 'poison-mist', 'origin': 'A1', 'trigger': {'kind': 'button'}")
                .game();
        game.play(
                new HazardCommand.SetOff("Poison Mist"),
                Map.of(RollKey.inOrder(RollPurpose.HAZARD_DURATION, "", 0), Answer.SKIP));
        assertThat(game.encounter().hazards().get(0).course().turnsLeft()).isNull();
    }

    @Test
    void aHazardThatReplacesAnotherHasItsOwnTurn() {
        Table table = Table.room(STILL)
                .add("Ayla", "A1", 15, "'hp': 20")
                .play("hazard", MIST + "'initiative': 18")
                .play("start")
                .play("next")
                .play("remove-hazard", "'hazard': 'Insanity Mist'")
                .play("hazard", MIST + "'initiative': 3")
                .play("next");
        assertThat(table.encounter().round()).isOne();
        assertThat(table.turn()).isEqualTo("Insanity Mist");
    }

    @Test
    void aHazardThatIsWalledInEnds() {
        Table table = Table.room(STILL)
                .play("hazard", MIST + "'initiative': 18")
                .play("ground", "'squares': 'G7', 'kind': 'solid'")
                .play("start");
        assertThat(table.hazard().stage()).isEqualTo(Hazard.Stage.ENDED);
    }

    @Test
    void aHazardThatHasHadItsTurnHasNoSecondWhenTimeIsSkipped() {
        Table table = Table.room(STILL)
                .add("Ayla", "A1", 15, "'hp': 20")
                .play("hazard", MIST + "'initiative': 18, 'delay': 30")
                .play("start")
                .play("next")
                .play("edit-hazard", "'hazard': 'Insanity Mist', 'initiative': 3")
                .play("skip", "'minutes': 1");
        assertThat(table.hazard().course().delay()).isEqualTo(20);
    }

    @Test
    void aRunningHazardGivenOneMoreRoundMovesOnceMore() {
        Table table = Table.room(STILL)
                .play("hazard", "'kind': 'fiery-explosion', 'origin': 'A1', 'initiative': 5")
                .play("start")
                .rounds(1);
        assertThat(table.play("edit-hazard", "'hazard': 'Fiery Explosion', 'ending': {'after': 4}")
                        .hazard()
                        .course()
                        .turnsLeft())
                .isEqualTo(2);
        assertThat(table.play("edit-hazard", "'hazard': 'Fiery Explosion', 'ending': {'destroys': 'Hats'}")
                        .hazard()
                        .course()
                        .turnsLeft())
                .isEqualTo(2);
    }

    @Test
    void aRiverThatIsTurnedLiesAcrossItsNewHeading() {
        Table table = Table.room(STILL)
                .play(
                        "hazard",
                        "'kind': 'acid-river', 'origin': 'A1:A7', 'heading': 'east', 'trigger': {'kind': 'button'}");
        assertThat(table.play("edit-hazard", "'hazard': 'Acid River', 'heading': 'south'")
                        .hazard()
                        .origin())
                .hasToString("A4:G4");
    }

    @Test
    void aRoomThatIsSwappedOutdoorsAndBackKeepsItsName() {
        Table table = Table.room(STILL)
                .play("room", "'at': 'A1', 'name': 'Attic', 'height': 20")
                .play("recast-room", "'at': 'B2', 'kind': 'outdoors'")
                .play("recast-room", "'at': 'B2', 'kind': 'floor'");
        assertThat(table.encounter().board().rooms().all())
                .extracting(Room::name, Room::height)
                .containsExactly(tuple("Attic", 20));
    }

    @Test
    void forgettingWhatIsExploredLeavesTheFogOff() {
        assertThat(Table.room(STILL)
                        .play("fog", "'on': false")
                        .play("reset-fog")
                        .encounter()
                        .fog()
                        .off())
                .isTrue();
    }
}
