package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.ActiveCondition;
import flashover.encounter.Encounter;
import flashover.narration.Difficulty;
import flashover.rules.Condition;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BetweenEncountersTest {
    private static Table room(String header) {
        return Table.on("'off': ['smoke']" + header, "......", "......", "......");
    }

    private static Table inn() {
        return room("").add("Ayla", "A1", 20, "'side': 'party', 'hp': 20, 'level': 3")
                .add("Bram", "B1", 10, "'side': 'party', 'hp': 10")
                .play("start")
                .play("damage", "'who': 'Ayla', 'amount': 12")
                .play("condition", "'who': 'Ayla', 'add': 'exhaustion'")
                .play("condition", "'who': 'Ayla', 'add': 'poisoned', 'rounds': 1000");
    }

    @Test
    void woundsAndLastingConditionsGoOnAndTheRestStayBehind() {
        Table inn = inn().play("condition", "'who': 'Ayla', 'add': 'prone'")
                .play("condition", "'who': 'Ayla', 'add': 'charmed', 'rounds': 1")
                .play("damage", "'who': 'Bram', 'amount': 99")
                .play("end");
        Table sewers = room("").add("Ayla", "C3", 5, "'side': 'party', 'hp': 9");
        Encounter prepared = sewers.encounter();
        for (int twice = 0; twice < 2; twice++) {
            sewers.game().play(new CarryOver(inn.encounter(), List.of()), Map.of());
        }
        assertThat(sewers.hp("Ayla")).isEqualTo(8);
        assertThat(sewers.creature("Ayla").at()).hasToString("C3");
        assertThat(sewers.creature("Ayla").statuses())
                .map(ActiveCondition::condition)
                .containsExactly(Condition.EXHAUSTION, Condition.POISONED);
        assertThat(sewers.creature("Ayla").status(Condition.POISONED).until().round())
                .isEqualTo(1000);
        assertThat(sewers.creature("Bram").dead()).isTrue();
        sewers.game().undo();
        sewers.game().undo();
        assertThat(sewers.encounter().creatures()).isEqualTo(prepared.creatures());
    }

    @Test
    void aLevelGainedSinceKeepsTheDamage() {
        Table inn = inn().play("end");
        Table sewers = room("");
        sewers.game()
                .play(
                        new CarryOver(
                                inn.encounter(),
                                List.of(inn.creature("Ayla")
                                        .sheet()
                                        .withLevel(4)
                                        .withHp(27))),
                        Map.of());
        assertThat(sewers.hp("Ayla")).isEqualTo(15);
    }

    @Test
    void anotherPartysEncounterIsRefused() {
        Encounter from = inn().play("end").encounter();
        assertThat(room("").game()
                        .play(new CarryOver(from.with(from.settings().withParty("0123abcd")), List.of()), Map.of()))
                .isInstanceOf(Outcome.Refused.class);
    }

    @Test
    void aShortRestPassesAnHourAndALongOneRestores() {
        Table inn = inn().play("condition", "'who': 'Ayla', 'add': 'exhaustion'")
                .play("condition", "'who': 'Ayla', 'add': 'blinded', 'rounds': 100")
                .play("damage", "'who': 'Bram', 'amount': 10");
        assertThat(inn.refusal("rest", "'length': 'long'")).contains("End the encounter");
        assertThat(inn.play("end").refusal("rest", "'length': 'long'")).contains("is dying");
        inn.play("condition", "'who': 'Bram', 'add': 'stable'").play("rest", "'length': 'short'");
        assertThat(inn.creature("Ayla").conditions()).containsExactly(Condition.EXHAUSTION, Condition.POISONED);
        assertThat(inn.hp("Ayla")).isEqualTo(8);
        inn.play("rest", "'length': 'long'");
        assertThat(inn.creature("Ayla").statuses())
                .map(ActiveCondition::condition)
                .containsExactly(Condition.EXHAUSTION);
        assertThat(List.of(inn.hp("Ayla"), inn.hp("Bram"))).containsExactly(20, 10);
        assertThat(inn.creature("Bram").down()).isFalse();
    }

    @Test
    void difficultyIsByBudgetIn2024AndByXpIn2014() {
        assertThat(difficulty("2014")).isEqualTo("450 XP of enemies.");
        assertThat(difficulty("2024"))
                .isEqualTo("Moderate difficulty: 450 XP of enemies. Budgets: low 400, moderate 600, high 900.");
    }

    private static String difficulty(String edition) {
        Table table = room(", 'edition': '" + edition + "'")
                .add("Ayla", "A1", 20, "'side': 'party', 'level': 3")
                .add("Bram", "B1", 10, "'side': 'party', 'level': 4")
                .play("add", "'from': 'ogre', 'at': 'D1'");
        return Difficulty.inPrep(table.game().rules(), table.encounter());
    }
}
