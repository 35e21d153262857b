package flashover.battlefield;

import static flashover.battlefield.Choices.choose;
import static org.assertj.core.api.Assertions.assertThat;

import flashover.storage.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FumbleTest {
    private static Table pair(String bram) {
        return Table.room("'off': ['events']")
                .add("Ayla", "A1", 15, "")
                .add("Bram", "G7", 10, bram)
                .play("start");
    }

    private static Table bramFumbles(Table table, int face) {
        return table.play(
                "event",
                "'number': 16, 'dice': {'event-pick:Ayla': [8], 'event-pick:Bram': [9], 'fumble:Bram': [" + face
                        + "]}");
    }

    @ParameterizedTest
    @CsvSource({"1, prone", "2, disarmed"})
    void aFallOrADroppedWeaponStays(int face, String condition) {
        Table table = bramFumbles(pair(""), face);
        assertThat(table.said()).contains("Bram fumbles");
        assertThat(table.conditions("Ayla")).isEmpty();
        assertThat(table.rounds(2).conditions("Bram")).containsExactly(condition);
    }

    @ParameterizedTest
    @CsvSource({"3, restrained", "5, stunned", "6, blinded"})
    void oneRoundRunsToTheStartOfTheNext(int face, String condition) {
        Table table = bramFumbles(pair(""), face);
        assertThat(table.conditions("Ayla")).isEmpty();
        assertThat(table.play("next").conditions("Bram")).containsExactly(condition);
        assertThat(table.play("next").conditions("Bram")).isEmpty();
    }

    @Test
    void withEmptyHandsItIsRestrainedInstead() {
        Table table = choose(bramFumbles(pair(""), 2), "Loses its grip", "Empty-handed");
        assertThat(table.conditions("Bram")).containsExactly("restrained");
        assertThat(table.rounds(1).conditions("Bram")).isEmpty();
    }

    @Test
    void oneWhoIsYetToActIsExposedUntilItsTurnThisRound() {
        Table table = bramFumbles(pair(""), 4);
        assertThat(table.conditions("Bram")).containsExactly("exposed");
        assertThat(table.play("next").conditions("Bram")).isEmpty();
    }

    @Test
    void oneWhoHasActedIsExposedUntilItsTurnNextRound() {
        Table table = bramFumbles(pair("").play("next"), 4);
        assertThat(table.play("next").conditions("Bram")).containsExactly("exposed");
        assertThat(table.play("next").conditions("Bram")).isEmpty();
    }

    @Test
    void aFumbleAsTheRoundStartsExposesUntilThatRoundsTurn() {
        Table table = Table.room("'about': 'events'")
                .add("Ayla", "A1", 15, "")
                .add("Bram", "G7", 10, "")
                .play(
                        "start",
                        "'dice': {'event-check': [20], 'event': [16], 'event-pick:Ayla': [8], 'event-pick:Bram': [9], 'fumble:Bram': [4]}");
        assertThat(table.conditions("Bram")).containsExactly("exposed");
        assertThat(table.play("next").conditions("Bram")).isEmpty();
    }

    @Test
    void allWhoTieRollTheirOwnFumble() {
        Table table = pair("").play(
                        "event",
                        "'number': 16, 'dice': {'event-pick:Ayla': [8], 'event-pick:Bram': [8], 'fumble:Ayla': [1], 'fumble:Bram': [6]}");
        assertThat(table.conditions("Ayla")).containsExactly("prone");
        assertThat(table.conditions("Bram")).containsExactly("blinded");
    }

    @Test
    void anImmunityHolds() {
        assertThat(bramFumbles(pair("'immune': ['stunned']"), 5).conditions("Bram"))
                .isEmpty();
    }
}
