package flashover.battlefield;

import static flashover.battlefield.Choices.choose;
import static flashover.battlefield.Choices.moveTo;
import static flashover.battlefield.Choices.offered;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.effect.EventPlay;
import flashover.encounter.Answer;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.RollKey;
import flashover.encounter.Zone;
import flashover.grid.Area;
import flashover.grid.Terrain;
import flashover.narration.LogLine;
import flashover.rules.Condition;
import flashover.rules.Event;
import flashover.rules.Side;
import flashover.storage.Table;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class EventTest {
    private static final String CALLED_ONLY = "'off': ['events', 'smoke', 'spread']";
    private static final String CHECKED = "'about': 'events'";
    private static final String AYLA_IS_HIGHEST = "'event-pick:Ayla': [12], 'event-pick:Bram': [11]";

    /** From A1 to L12. */
    private static Table field(String header, String ground) {
        return Table.on(header, Collections.nCopies(12, ground.repeat(12)).toArray(String[]::new));
    }

    private static Table pair(Table table) {
        return table.add("Ayla", "F6", 15, "'hp': 50").add("Bram", "L12", 10, "'hp': 50");
    }

    private static Table hall() {
        return pair(field(CALLED_ONLY, ".")).play("start");
    }

    private static Table event(Table table, int number, String dice) {
        return table.play("event", "'number': %d, 'dice': {%s}".formatted(number, dice));
    }

    private static Table eventAt(Table table, int number, String at, String dice) {
        return table.play("event", "'number': %d, 'at': '%s', 'dice': {%s}".formatted(number, at, dice));
    }

    private static Table roam(Table table, int direction, int squares, String dice) {
        return table.play(
                "next-round",
                "'dice': {'event-direction': [%d], 'event-distance': [%d], %s}".formatted(direction, squares, dice));
    }

    private static List<String> zones(Table table) {
        return table.encounter().zones().stream().map(Zone::name).toList();
    }

    private static Area zone(Table table) {
        return table.encounter().zones().get(0).squares();
    }

    private static Area covered(Table table, Terrain terrain) {
        return table.encounter().board().where(it -> it == terrain);
    }

    private static List<LogEntry> events(Table table) {
        return table.encounter().log().ofStep(table.encounter().steps()).stream()
                .filter(entry -> entry.what() == LogKind.EVENT)
                .toList();
    }

    private static Creature newcomer(Table table) {
        List<Creature> all = table.encounter().creatures();
        return all.get(all.size() - 1);
    }

    @Test
    void onlyATwentyBringsAnEvent() {
        Table table = pair(field(CHECKED, ".")).play("start", "'dice': {'event-check': [19]}");
        assertThat(events(table)).isEmpty();
        table.play("next-round", "'dice': {'event-check': [20], 'event': [11]}");
        assertThat(zones(table)).containsExactly("Extreme favor");
    }

    @Test
    void theThresholdIsASetting() {
        Table table = pair(field(CHECKED, "."))
                .play("configure", "'pace': {'eventOn': 15}")
                .play("start", "'dice': {'event-check': [14]}");
        assertThat(events(table)).isEmpty();
        table.play("next-round", "'dice': {'event-check': [15], 'event': [11]}");
        assertThat(zones(table)).containsExactly("Extreme favor");
    }

    @Test
    void switchedOffThereIsNoCheck() {
        assertThat(hall().rounds(1).rolled()).doesNotContainKey("event-check");
    }

    @Test
    void aVetoTakesTheEventBackAndTheRoundStillStarts() {
        Table table = pair(field(CHECKED, ".")).play("start", "'dice': {'event-check': [20], 'event': [9]}");
        assertThat(covered(table, Terrain.PIT).squares()).isNotEmpty();
        choose(table, EventPlay.WHICH, EventPlay.VETO);
        assertThat(covered(table, Terrain.PIT).squares()).isEmpty();
        assertThat(table.said()).contains("Event: nothing happens");
        assertThat(table.turn()).isEqualTo("Ayla");
    }

    @Test
    void theGmCanPickAnotherEventAndUndoThat() {
        Table table = choose(event(hall(), 2, ""), EventPlay.WHICH, "Extreme favor");
        assertThat(zones(table)).containsExactly("Extreme favor");
        assertThat(table.conditions("Ayla")).isEmpty();
        assertThat(zones(table.play("undo"))).containsExactly("Darkness");
    }

    @Test
    void aReRollReplacesTheEvent() {
        Table table = hall().play("event", "'dice': {'event': [14]}");
        RollKey key = events(table).get(0).rolls().get(0).key();
        Set<Integer> faces = new HashSet<>();
        for (int i = 0; i < 8; i++) {
            table.game().revise(key, Answer::rerolled);
            int face = events(table).get(0).rolls().get(0).total();
            faces.add(face);
            assertThat(events(table).get(0).title())
                    .isEqualTo(Event.onFace(Table.RULES.events(), face).name());
            assertThat(zones(table).contains("Arcane flash"))
                    .isEqualTo(events(table).stream().anyMatch(it -> it.title().equals("Arcane flash")));
        }
        assertThat(faces).hasSizeGreaterThan(2);
    }

    @Test
    void theGmCanMoveWhereItStrikes() {
        Table table = moveTo(eventAt(hall(), 9, "F6", "'event-save:Ayla': [1]"), "C3");
        assertThat(covered(table, Terrain.PIT)).isEqualTo(Area.parse("B1:C4").plus(Area.parse("A2:D3")));
        assertThat(table.hp("Ayla")).isEqualTo(50);
    }

    @Test
    void anEventThatIsNotInTheTableIsRefused() {
        assertThat(hall().refusal("event", "'number': 21")).contains("unknown event number \"21\"");
        assertThat(hall().refusal("event", "'id': 'tremmor'")).contains("did you mean \"tremor\"?");
    }

    static IntStream faces() {
        return IntStream.rangeClosed(1, 20);
    }

    @ParameterizedTest
    @MethodSource("faces")
    void withNoTokensItStillTellsTheGmWhatToDo(int face) {
        Table table = event(field(CALLED_ONLY, ".").play("start"), face, "");
        Event event = Event.onFace(Table.RULES.events(), face);
        LogEntry entry = events(table).get(0);
        assertThat(LogLine.of(entry).plain()).contains("Event: " + event.name());
        // The event's card finds the summary by this id.
        assertThat(entry.subject()).isEqualTo(event.id());
        assertThat(table.said()).contains(event.summary()).doesNotContain("has no effect");
    }

    @Test
    void aGustClearsSmokeAndFansTheFireDownwind() {
        Table table =
                Table.room("'off': ['events']").play("ignite", "'at': 'D4'").play("start", "'dice': {'spread': [1]}");
        String smoky = table.smoke();
        event(table, 1, "'event-direction': [1], 'wind': [1]");
        assertThat(table.fire()).isEqualTo("D2:D4");
        assertThat(table.smoke()).isNotEqualTo(smoky).isEqualTo(hall().smoke());
    }

    @Test
    void darknessBlindsForARoundAndFogBeatsDarkvision() {
        Table table = hall().add("Elf", "A1", 5, "'darkvision': 60").add("Bat", "A2", 4, "'blindsight': 60");
        event(table, 2, "");
        assertThat(table.conditions("Ayla")).containsExactly("blinded");
        assertThat(table.conditions("Elf")).isEmpty();
        assertThat(table.conditions("Bat")).isEmpty();
        choose(table, "Visibility", "Fog");
        assertThat(zones(table)).containsExactly("Fog");
        assertThat(table.conditions("Elf")).containsExactly("blinded");
        assertThat(table.conditions("Bat")).isEmpty();
        assertThat(table.rounds(1).conditions("Elf")).isEmpty();
        assertThat(zones(table)).isEmpty();
    }

    @Test
    void anInnocentComesInAtAnEntrance() {
        Table table = Table.on(CALLED_ONLY + ", 'edges': {'F1|G1': 'door'}", "......,")
                .add("Ayla", "A1", 15, "")
                .play("start");
        Creature innocent = newcomer(event(table, 3, ""));
        assertThat(innocent.name()).startsWith("Innocent");
        assertThat(innocent.side()).isEqualTo(Side.BYSTANDER);
        assertThat(innocent.at()).hasToString("F1");
        assertThat(innocent.conditions()).isEmpty();
    }

    @Test
    void withNoEntranceAnInnocentTakesAFreeSquare() {
        Table table = Table.on(CALLED_ONLY, "..").add("Ayla", "A1", 15, "").play("start");
        assertThat(newcomer(event(table, 3, "")).at()).hasToString("B1");
    }

    @Test
    void aTremorTopplesCombatantsOnTheGround() {
        Table table = hall().add("Hawk", "A1", 5, "'elevation': 20").add("Cook", "A2", 4, "'side': 'bystander'");
        event(table, 4, "'event-save:Ayla': [14], 'event-save:Bram': [15]");
        assertThat(table.rolled()).containsOnlyKeys("event-save:Ayla", "event-save:Bram");
        assertThat(table.conditions("Ayla")).containsExactly("prone");
        assertThat(table.conditions("Bram")).isEmpty();
    }

    @Test
    void rainPutsOutFireOutdoorsOnlyAndLastsTheEncounter() {
        Table table = Table.on(CALLED_ONLY, "..#,,")
                .play("ignite", "'at': 'A1'")
                .play("ignite", "'at': 'E1'")
                .play("start");
        assertThat(event(table, 5, "").fire()).isEqualTo("A1");
        assertThat(zone(table)).hasToString("D1:E1");
        assertThat(zones(table.rounds(3))).containsExactly("Heavy rain");
        assertThat(zones(table.play("end"))).isEmpty();
    }

    @Test
    void weatherHasNoEffectIndoors() {
        Table table = event(hall(), 5, "");
        assertThat(table.said()).contains("Weather has no effect (nowhere here is outdoors");
        assertThat(zones(table)).isEmpty();
    }

    @Test
    void sleetTestsOnlyTheFirstMoveOnIt() {
        Table table = choose(event(pair(field(CALLED_ONLY, ",")).play("start"), 5, ""), "Weather", "Sleet");
        table.play("move", "'who': 'Ayla', 'path': ['G6'], 'dice': {'sleet:Ayla': [10]}");
        assertThat(table.conditions("Ayla")).isEmpty();
        table.play("next").play("move", "'who': 'Bram', 'path': ['K12'], 'dice': {'sleet:Bram': [9]}");
        assertThat(table.conditions("Bram")).containsExactly("prone");
        assertThat(table.rounds(1).play("move", "'who': 'Ayla', 'path': ['H6']").rolled())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 0.5", "2, 1", "5, 2", "6, 3"})
    void aMonsterOfHalfThePartysLevelJoins(int level, double challenge) {
        Table table =
                event(pair(field(CALLED_ONLY + ", 'partyLevel': " + level, ".")).play("start"), 6, "");
        assertThat(offered(table, "Monster").options())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(Table.RULES.bestiary().find(name).challenge())
                        .isEqualTo(challenge));
        for (String name : offered(table, "Monster").options()) {
            assertThat(newcomer(choose(table, "Monster", name)).name()).startsWith(name);
            assertThat(table.encounter().creatures()).hasSize(3);
        }
    }

    @Test
    void theMonsterIsGivenATargetOnItsTurn() {
        Table table = event(hall(), 6, "");
        String monster = newcomer(table).name();
        assertThat(newcomer(table).side()).isEqualTo(Side.ENEMY);
        for (int i = 0; i < 6 && !table.turn().equals(monster); i++) {
            table.play("next");
        }
        assertThat(table.said()).containsPattern(monster + " goes for (Ayla|Bram)");
    }

    @Test
    void allTheConsciousWhoTieForHighestAreFavored() {
        Table table = hall().add("Cora", "A1", 5, "")
                .add("Dain", "A2", 4, "'hp': 5")
                .play("damage", "'who': 'Dain', 'amount': 5");
        event(table, 7, "'event-pick:Ayla': [17], 'event-pick:Bram': [16], 'event-pick:Cora': [17]");
        assertThat(table.rolled()).doesNotContainKey("event-pick:Dain");
        assertThat(table.conditions("Ayla")).containsExactly("favored");
        assertThat(table.conditions("Bram")).isEmpty();
        assertThat(table.conditions("Cora")).containsExactly("favored");
    }

    @Test
    void aCeilingFallsAndLeavesDifficultTerrain() {
        Table table = hall().add("Cora", "G7", 5, "'hp': 50");
        eventAt(table, 8, "G7", "'event-damage': [23], 'event-save:Ayla': [14], 'event-save:Cora': [15]");
        assertThat(List.of(table.hp("Ayla"), table.hp("Bram"), table.hp("Cora")))
                .containsExactly(27, 50, 39);
        assertThat(covered(table, Terrain.DIFFICULT))
                .isEqualTo(Area.parse("E4:H9").plus(Area.parse("D5:I8")));
        assertThat(table.play("move", "'who': 'Ayla', 'path': ['F5']").feetMoved("Ayla"))
                .isEqualTo(10);
    }

    @Test
    void outdoorsATreeFallsAlongThirtyFeet() {
        Table table = pair(field(CALLED_ONLY, ",")).play("start");
        eventAt(table, 8, "F2", "'event-direction': [5], 'event-damage': [20], 'event-save:Ayla': [14]");
        assertThat(covered(table, Terrain.TREE)).hasToString("F2:F7");
        assertThat(table.hp("Ayla")).isEqualTo(30);
    }

    @Test
    void aPitSwallowsThoseWhoFailAndTheRestStepClear() {
        Table table = hall().add("Cora", "G7", 5, "'hp': 50").add("Hawk", "G6", 4, "'elevation': 20");
        eventAt(table, 9, "G7", "'event-damage': [14], 'event-save:Ayla': [14], 'event-save:Cora': [15]");
        Area pit = Area.parse("F5:G8").plus(Area.parse("E6:H7"));
        assertThat(covered(table, Terrain.PIT)).isEqualTo(pit);
        assertThat(table.rolled()).doesNotContainKey("event-save:Hawk");
        assertThat(List.of(table.hp("Ayla"), table.hp("Cora"))).containsExactly(36, 50);
        assertThat(table.conditions("Ayla")).containsExactly("prone");
        assertThat(table.creature("Ayla").at()).hasToString("F6");
        assertThat(table.creature("Cora").at()).hasToString("H8");
    }

    @Test
    void climbingOutOfThePitCostsSixtyFeet() {
        Table table = eventAt(hall(), 9, "G7", "'event-save:Ayla': [1]")
                .play("condition", "'who': 'Ayla', 'remove': 'prone'");
        int before = table.feetMoved("Ayla");
        table.play("move", "'who': 'Ayla', 'path': ['E5']");
        assertThat(table.feetMoved("Ayla") - before).isEqualTo(60);
    }

    @Test
    void aPressShiftsEveryoneLeadersFirstAndTripsTheBlocked() {
        Table table = hall().add("Cora", "E6", 5, "")
                .add("Dain", "J1", 4, "")
                .add("Held", "A9", 3, "")
                .play("condition", "'who': 'Held', 'add': 'restrained'");
        event(
                table,
                10,
                "'event-direction': [3], 'event-distance': [3], 'event-save:Bram': [15], 'event-save:Dain': [14]");
        assertThat(table.encounter().creatures())
                .map(it -> it.at().toString())
                .containsExactly("I6", "L12", "H6", "L1", "A9");
        assertThat(table.rolled()).doesNotContainKeys("event-save:Ayla", "event-save:Cora", "event-save:Held");
        assertThat(table.conditions("Bram")).isEmpty();
        assertThat(table.conditions("Dain")).containsExactly("prone");
        assertThat(table.feetMoved("Ayla")).isZero();
    }

    @Test
    void aPressLiftsNobodyOutOfAPitAndPassesUnderFliers() {
        Table table = Table.on("'terrain': {'pit': 'A2'}", ".....", ".....")
                .add("Walker", "A1", 9, "")
                .add("Fallen", "A2", 8, "")
                .add("Bat", "E1", 7, "'elevation': 30")
                .play("start");
        table.play("event", "'number': 10, 'dice': {'event-direction': [3], 'event-distance': [4]}");
        assertThat(table.encounter().creatures()).map(it -> it.at().toString()).containsExactly("E1", "A2", "E1");
    }

    @Test
    void extremeFavorLastsThisRound() {
        Table table = event(hall(), 11, "");
        assertThat(zones(table.play("next"))).containsExactly("Extreme favor");
        assertThat(zones(table.play("next"))).isEmpty();
        assertThat(table.said()).contains("No longer in force: Extreme favor");
    }

    @Test
    void verminRoamFromTheNextRoundAndStopAtWalls() {
        Table table = eventAt(hall(), 12, "C2", "");
        assertThat(zone(table)).hasToString("C2:D3");
        assertThat(zone(roam(table, 3, 4, ""))).hasToString("G2:H3");
        assertThat(zone(roam(table, 1, 6, ""))).hasToString("G1:H2");
        assertThat(zones(table.play("end"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Rats, 25", "Insects, 15", "Bats, 15"})
    void onlyRatsAreDifficultTerrain(String kind, int feet) {
        Table table = choose(eventAt(hall(), 12, "G6", ""), "Vermin", kind);
        assertThat(zones(table)).containsExactly(kind);
        table.play("move", "'who': 'Ayla', 'path': ['G6', 'H6', 'I6']");
        assertThat(table.feetMoved("Ayla")).isEqualTo(feet);
    }

    @Test
    void aDustDevilBlindsWhoeverItPassesOverForARound() {
        Table table = roam(eventAt(hall(), 13, "C5", ""), 3, 6, "'event-save:Ayla': [11]");
        assertThat(zone(table)).hasToString("I5:J6");
        assertThat(table.conditions("Ayla")).containsExactly("blinded");
        assertThat(roam(table, 1, 1, "").conditions("Ayla")).isEmpty();
    }

    @Test
    void aDustDevilCatchesACreatureOnceARound() {
        Table table = eventAt(hall(), 13, "F6", "'event-save:Ayla': [12]");
        assertThat(table.conditions("Ayla")).isEmpty();
        assertThat(table.play("move", "'who': 'Ayla', 'path': ['E6', 'F6', 'E6']")
                        .rolled())
                .isEmpty();
        roam(table, 1, 1, "").play("move", "'who': 'Ayla', 'path': ['F6'], 'dice': {'event-save:Ayla': [11]}");
        assertThat(table.conditions("Ayla")).containsExactly("blinded");
    }

    @Test
    void anArcaneFlashStaysUntilItIsDismissed() {
        Table table = event(hall(), 14, "");
        assertThat(zones(table.rounds(3))).containsExactly("Arcane flash");
        assertThat(zones(table.play("dismiss", "'name': 'arcane flash'"))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 1d10", "4, 1d10", "5, 2d10", "10, 2d10", "11, 4d10", "16, 4d10", "17, 10d10"})
    void aTrapGrowsWithThePartysLevel(int level, String dice) {
        Table table = pair(field(CALLED_ONLY + ", 'partyLevel': " + level, ".")).play("start");
        event(table, 15, AYLA_IS_HIGHEST + ", 'event-save:Ayla': [10], 'event-damage': [10]");
        assertThat(table.rolled())
                .extractingByKey("event-damage")
                .satisfies(request -> assertThat(request.dice()).hasToString(dice));
        assertThat(List.of(table.hp("Ayla"), table.hp("Bram"))).containsExactly(40, 50);
    }

    @Test
    void aTieForTheTrapIsRolledOff() {
        Table table = event(
                hall(),
                15,
                "'event-pick:Ayla': [9, 3], 'event-pick:Bram': [9, 4], 'event-save:Bram': [11], 'event-damage': [9]");
        assertThat(List.of(table.hp("Ayla"), table.hp("Bram"))).containsExactly(50, 46);
    }

    @Test
    void theHighestFumbles() {
        Table table = event(hall(), 16, AYLA_IS_HIGHEST + ", 'fumble:Ayla': [1]");
        assertThat(table.conditions("Ayla")).containsExactly("prone");
        assertThat(table.rolled()).doesNotContainKey("fumble:Bram");
    }

    @Test
    void fatigueEndsWithTheEncounterAndLeavesOlderExhaustion() {
        Table table = hall().play("condition", "'who': 'Ayla', 'add': 'exhaustion'");
        event(table, 17, "'event-save:Ayla': [14], 'event-save:Bram': [15]").rounds(2);
        assertThat(table.creature("Ayla").exhaustion()).isEqualTo(2);
        assertThat(table.creature("Bram").exhaustion()).isZero();
        assertThat(table.play("end").creature("Ayla").exhaustion()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"15, 7", "1, 1"})
    void evenTheDeadCanGetBetter(int most, int half) {
        Table table = hall().add("Orc", "A1", 5, "'side': 'enemy', 'hp': " + most)
                .play("damage", "'who': 'Orc', 'amount': 40")
                .play("damage", "'who': 'Bram', 'amount': 50");
        event(table, 18, "'event-pick:Orc': [12], 'event-pick:Bram': [11]");
        assertThat(table.rolled()).doesNotContainKey("event-pick:Ayla");
        assertThat(List.of(table.hp("Orc"), table.hp("Bram"))).containsExactly(half, 0);
        assertThat(table.conditions("Orc")).containsExactly("prone");
    }

    @Test
    void withNobodyDownNobodyGetsBetter() {
        assertThat(event(hall(), 18, "").said()).contains("Getting better has no effect (nobody is dead or dying");
    }

    @Test
    void aFatalMistakeNamesTheNearestFoeWithAClearLine() {
        Table table = Table.on(CALLED_ONLY, ".#.......")
                .add("Ayla", "C1", 15, "")
                .add("Walled", "A1", 9, "'side': 'enemy'")
                .add("Far", "I1", 8, "'side': 'enemy'")
                .add("Near", "G1", 7, "'side': 'enemy'")
                .play("start");
        event(
                table,
                19,
                "'event-pick:Ayla': [20], 'event-pick:Walled': [1], 'event-pick:Far': [1], 'event-pick:Near': [1]");
        assertThat(table.said()).contains("Near lands a critical hit on Ayla").doesNotContain("fumbles");
        assertThat(choose(table, "Ayla", "It can't strike").said())
                .contains("Ayla fumbles")
                .doesNotContain("critical hit");
    }

    @Test
    void withNoFoeAFatalMistakeIsAFumble() {
        assertThat(event(hall(), 19, AYLA_IS_HIGHEST + ", 'fumble:Ayla': [6]").conditions("Ayla"))
                .containsExactly("blinded");
    }

    @Test
    void aReallyBadDayRollsTwiceMore() {
        assertThat(zones(event(hall(), 20, "'event': [11, 14]"))).containsExactly("Extreme favor", "Arcane flash");
    }

    @Test
    void furtherTwentiesBringSixEventsAtMost() {
        Table table = event(hall(), 20, "'event': [20, 20, 20, 20, 20, 20, 11, 11, 11, 11, 11, 11]");
        assertThat(events(table))
                .filteredOn(it -> !it.subject().equals("bad-day"))
                .hasSize(6);
    }

    @Test
    void whatTheFirstTurnBringsIsNoPartOfTheEvent() {
        Table table = pair(field(CHECKED, "."))
                .play("ignite", "'at': 'F6', 'size': 'medium'")
                .play("start", "'dice': {'event-check': [20], 'event': [11]}");
        assertThat(table.encounter().log().eventOfStep(table.encounter().steps()))
                .extracting(LogEntry::what)
                .containsExactly(LogKind.EVENT, LogKind.IN_FORCE);
        assertThat(table.said()).contains("Smoke");
    }

    @Test
    void oneOfTwoSwarmsIsDismissed() {
        Table table =
                eventAt(eventAt(hall(), 12, "A1", ""), 12, "H1", "").play("dismiss", "'name': 'Rats', 'at': 'H1'");
        assertThat(zone(table)).hasToString("A1:B2");
    }

    @Test
    void aNewcomerWithNoRoomDoesNotHoldUpTheRound() {
        Table table = Table.on(CHECKED, ".")
                .add("Ayla", "A1", 15, "")
                .play("start", "'dice': {'event-check': [20], 'event': [6]}");
        assertThat(table.said()).contains("Monster has no effect (there is no room");
        assertThat(table.turn()).isEqualTo("Ayla");
    }

    @Test
    void aTokenThatAnEventBroughtDoesNotStandForThoseOnTheMat() {
        Table table = event(field(CALLED_ONLY, ".").play("start"), 6, "");
        assertThat(event(table, 7, "").said()).contains("Everyone rolls a d20");
        assertThat(table.encounter().creatures().get(0).conditions())
                .extracting(Condition::id)
                .containsExactly("rampaging");
    }

    @Test
    void rollingDiceForAnEventKeepsItInView() {
        Encounter after =
                event(hall(), 11, "").play("roll", "'expression': 'd20'").encounter();
        assertThat(after.log().eventOfStep(after.steps()))
                .extracting(LogEntry::what)
                .startsWith(LogKind.EVENT);
    }
}
