package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.effect.Perception;
import flashover.encounter.ActiveCondition;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Source;
import flashover.grid.Square;
import flashover.rules.Condition;
import flashover.rules.Sheet;
import flashover.storage.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmokeTest {
    private final Table table = Table.room("'off': ['spread']").play("ignite", "'at': 'A1'");

    @Test
    void aRoomClearsTenRoundsAfterItsLastSource() {
        table.play("start").play("douse", "'at': 'A1'");
        assertThat(table.rounds(9).smoke()).isEqualTo("A1:G7");
        assertThat(table.rounds(1).smoke()).isEmpty();
        assertThat(table.encounter().smoke().visibility()).isNull();
    }

    @Test
    void smokeTakesTheStairsButNotAShutWindowOrTheOutdoors() {
        Table house =
                Table.on("'off': ['spread'], 'edges': {'B1|C1': 'window'}, 'stairs': [['A1', 'E1']]", "...#.", ",####");
        assertThat(house.play("ignite", "'at': 'B1'").play("start").smoke()).isEqualTo("A1:B1 E1");
    }

    @Test
    void aRoomIsSmokyAsSoonAsFireSpreadsIntoIt() {
        Table house = Table.on("'edges': {'A1|B1': 'door'}", "...")
                .add("Ayla", "C1", 25, "")
                .play("ignite", "'at': 'A1'")
                .play("start");
        house.play("door", "'edge': 'A1|B1', 'open': true").play("next", "'dice': {'spread': [3]}");
        assertThat(house.smoke()).isEqualTo("A1:C1");
    }

    @Test
    void windTakesThePlumesToo() {
        table.play("ignite", "'at': 'D4'")
                .play("start")
                .play("douse", "'at': 'D4'")
                .play("wind", "'at': 'B2'");
        assertThat(table.encounter().smoke().all()).isEmpty();
    }

    @Test
    void visibilityIsMeasuredFromTheViewer() {
        Encounter encounter = table.play("start", "'dice': {'visibility': [2]}").encounter();
        Creature viewer = Creature.of(99, Sheet.of("Viewer"), Square.parse("B2"), 1);
        assertThat(Perception.view(Table.RULES, encounter, viewer, Square.parse("D2")))
                .isEqualTo(Perception.View.DIM);
        assertThat(Perception.view(Table.RULES, encounter, viewer, Square.parse("D4")))
                .isEqualTo(Perception.View.DIM);
        assertThat(Perception.view(Table.RULES, encounter, viewer, Square.parse("E2")))
                .isEqualTo(Perception.View.HAZY);
        assertThat(Perception.view(
                        Table.RULES,
                        encounter,
                        viewer.plus(ActiveCondition.of(Condition.BLINDED, Source.GM)),
                        Square.parse("D2")))
                .isEqualTo(Perception.View.BLOCKED);
    }

    @ParameterizedTest
    @CsvSource({"6, 5", "10, 10", "14, 30"})
    void breathLastsAMinuteAndOneForEachPointOfConstitution(int constitution, int rounds) {
        table.add("Ayla", "D4", 25, "'abilities': {'con': " + constitution + "}")
                .play("hold-breath", "'who': 'Ayla'")
                .play("start");
        assertThat(table.rounds(rounds - 1).rolled()).doesNotContainKey("fumes-save:Ayla");
        assertThat(table.rounds(1).rolled()).containsKey("fumes-save:Ayla");
    }

    @Test
    void crawlingDoesNotUseUpTheTurnsSave() {
        table.add("Ayla", "D4", 25, "")
                .play("condition", "'who': 'Ayla', 'add': 'prone'")
                .play("start");
        assertThat(table.play("stand", "'who': 'Ayla'").rolled()).containsKey("fumes-save:Ayla");
        table.play("undo").play("condition", "'who': 'Ayla', 'remove': 'prone'");
        assertThat(table.play("move", "'who': 'Ayla', 'path': ['D5']").rolled()).containsKey("fumes-save:Ayla");
    }

    @Test
    void poisonImmunityStopsTheDamageButNotTheChoking() {
        table.add("Ayla", "D4", 25, "'hp': 9, 'immune': ['poison']").play("start", "'dice': {'fumes-save:Ayla': [1]}");
        assertThat(table.hp("Ayla")).isEqualTo(9);
        assertThat(table.conditions("Ayla")).containsExactly("suffocating");
        assertThat(table.refusal("hold-breath", "'who': 'Ayla'")).contains("suffocating");
    }

    @Test
    void suffocationEndsOnASaveOrWhenWindClearsTheAir() {
        table.add("Ayla", "D4", 25, "'hp': 30").play("start", "'dice': {'fumes-save:Ayla': [1]}");
        assertThat(table.play("wind", "'at': 'D4'").conditions("Ayla")).isEmpty();
        table.play("undo").play("next-round", "'dice': {'fumes-save:Ayla': [13]}");
        assertThat(table.conditions("Ayla")).isEmpty();
    }

    @Test
    void whoeverSuffocatesMakesNoDeathSaveOnThatTurn() {
        table.add("Ayla", "D4", 25, "'hp': 30").play("start", "'dice': {'fumes-save:Ayla': [1]}");
        table.play("next-round", "'dice': {'fumes-save:Ayla': [1]}");
        assertThat(table.rounds(1).rolled()).containsOnlyKeys("visibility");
        assertThat(table.conditions("Ayla")).containsExactlyInAnyOrder("dying", "unconscious", "prone");
    }

    @Test
    void engulfingDoesNotRaiseTheFumesDiceAndSomeNeverSave() {
        table.add("Ayla", "D4", 25, "")
                .add("Golem", "E4", 24, "'needsNoAir': true")
                .play("engulf");
        assertThat(table.play("start", "'dice': {'fumes-save:Ayla': [1]}")
                        .rolled()
                        .get("fumes-damage")
                        .dice())
                .hasToString("1d4");
        assertThat(table.play("next").rolled()).doesNotContainKey("fumes-save:Golem");
    }

    @Test
    void fumesCanBeOffWithTheSmokeStillThere() {
        table.add("Ayla", "D4", 25, "").play("configure", "'off': ['fumes', 'events']");
        assertThat(table.play("start").rolled()).containsOnlyKeys("visibility");
        assertThat(table.play("configure", "'off': ['smoke']").smoke()).isEmpty();
    }
}
