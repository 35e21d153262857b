package flashover.effect;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.dice.Advantage;
import flashover.encounter.Creature;
import flashover.encounter.Health;
import flashover.encounter.RollReason;
import flashover.rules.Ability;
import flashover.rules.Modifier;
import flashover.storage.Table;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HitPointsTest {
    private final Table table = Table.room("'off': ['smoke', 'spread']").add("Ayla", "B2", 25, "'hp': 20");

    private void hit(int amount, String more) {
        table.play("damage", "'who': 'Ayla', 'amount': " + amount + ", " + more);
    }

    @Test
    void temporaryHitPointsGoFirst() {
        table.play("heal", "'who': 'Ayla', 'amount': 5, 'temporary': true");
        hit(7, "");
        assertThat(table.creature("Ayla").health()).isEqualTo(Health.of(18));
    }

    @Test
    void resistanceRoundsDownBeforeVulnerabilityDoubles() {
        table.play("edit", "'who': 'Ayla', 'resist': ['cold'], 'vulnerable': ['cold']");
        hit(7, "'type': 'cold'");
        assertThat(table.hp("Ayla")).isEqualTo(14);
    }

    @Test
    void damageLeftOverKillsOnlyWhenItReachesTheMaximum() {
        hit(39, "");
        assertThat(table.conditions("Ayla")).containsExactlyInAnyOrder("dying", "unconscious", "prone");
        table.play("undo");
        hit(40, "");
        assertThat(table.conditions("Ayla")).containsExactly("dead");
    }

    @Test
    void threeSuccessesStabilizeAndDamageUndoesIt() {
        hit(20, "");
        table.play("start", "'dice': {'death-save:Ayla': [10]}").play("next", "'dice': {'death-save:Ayla': [9]}");
        table.play("next", "'dice': {'death-save:Ayla': [19]}").play("next", "'dice': {'death-save:Ayla': [12]}");
        assertThat(table.conditions("Ayla")).contains("stable").doesNotContain("dying");
        assertThat(table.play("next").rolled()).isEmpty();
        hit(1, "'critical': true");
        assertThat(table.conditions("Ayla")).contains("dying").doesNotContain("stable");
        assertThat(table.creature("Ayla").health().failures()).isEqualTo(2);
    }

    @Test
    void aOneIsTwoFailuresAndATwentyRestoresAHitPoint() {
        hit(20, "");
        table.play("start", "'dice': {'death-save:Ayla': [1]}");
        assertThat(table.creature("Ayla").health().failures()).isEqualTo(2);
        table.play("next", "'dice': {'death-save:Ayla': [20]}");
        assertThat(table.creature("Ayla").health()).isEqualTo(Health.of(1));
        assertThat(table.conditions("Ayla")).containsExactly("prone");
    }

    @Test
    void healingWakesTheDyingButNotTheDead() {
        hit(20, "");
        table.play("heal", "'who': 'Ayla', 'amount': 50");
        assertThat(table.hp("Ayla")).isEqualTo(20);
        assertThat(table.conditions("Ayla")).containsExactly("prone");
        hit(40, "");
        assertThat(table.refusal("heal", "'who': 'Ayla', 'amount': 1")).contains("dead");
        assertThat(table.play("condition", "'who': 'Ayla', 'remove': 'dead'").hp("Ayla"))
                .isEqualTo(1);
    }

    @Test
    void concentrationIsAgainstTenOrHalfTheDamage() {
        table.play("edit", "'who': 'Ayla', 'hp': 99").play("condition", "'who': 'Ayla', 'add': 'concentrating'");
        hit(3, "'dice': {'concentration:Ayla': [10]}");
        assertThat(table.conditions("Ayla")).containsExactly("concentrating");
        hit(25, "'dice': {'concentration:Ayla': [11]}");
        assertThat(table.rolled().get("concentration:Ayla").dc()).isEqualTo(12);
        assertThat(table.conditions("Ayla")).isEmpty();
    }

    @Test
    void withNoHitPointsTheDamageIsOnlySaid() {
        table.add("Mini", "C3", 1, "").play("damage", "'who': 'Mini', 'amount': 500, 'type': 'fire'");
        assertThat(table.said()).isEqualTo("Mini takes 500 fire (hit points not tracked)");
        assertThat(table.conditions("Mini")).isEmpty();
    }

    @Test
    void exhaustionAddsUp() {
        List<String> states = new ArrayList<>();
        for (int level = 1; level <= 6; level++) {
            Creature ayla = table.play("condition", "'who': 'Ayla', 'add': 'exhaustion'")
                    .creature("Ayla");
            Advantage onSaves = RollReason.net(ayla.reasons(Table.RULES, Modifier.Target.SAVES, Ability.CON));
            states.add(
                    ayla.speed(Table.RULES) + " " + ayla.health().hp() + " " + (onSaves != null) + " " + ayla.dead());
        }
        assertThat(states)
                .containsExactly(
                        "30 20 false false",
                        "15 20 false false",
                        "15 20 true false",
                        "15 10 true false",
                        "0 10 true false",
                        "0 0 true true");
    }

    @Test
    void theRestrainedSaveWithDisadvantageAndTheStunnedFailWithoutARoll() {
        table.play("ignite", "'at': 'B2'")
                .play("condition", "'who': 'Ayla', 'add': 'restrained'")
                .play("start");
        assertThat(table.rolled().get("fire-save:Ayla").advantage()).isEqualTo(Advantage.DISADVANTAGE);
        int before = table.play("condition", "'who': 'Ayla', 'add': 'stunned'").hp("Ayla");
        table.play("next-round", "'dice': {'fire-damage': [3]}");
        assertThat(table.rolled()).containsOnlyKeys("fire-damage");
        assertThat(table.hp("Ayla")).isEqualTo(before - 3);
    }

    @Test
    void aRuleNeverGivesAConditionToTheImmune() {
        table.play("edit", "'who': 'Ayla', 'immune': ['Prone']");
        hit(20, "");
        assertThat(table.conditions("Ayla")).containsExactlyInAnyOrder("dying", "unconscious");
    }

    @Test
    void oneConditionFromTwoSourcesHasTwoDurations() {
        table.play("start").play("condition", "'who': 'Ayla', 'add': 'blinded', 'rounds': 3");
        table.play("condition", "'who': 'Ayla', 'add': 'blinded', 'rounds': 1");
        assertThat(table.rounds(2).conditions("Ayla")).containsExactly("blinded");
        assertThat(table.rounds(1).said()).isEqualTo("Ayla: Blinded ends");
    }

    @Test
    void aConditionCanLastToTheEndOfItsTurnOrOfTheEncounter() {
        table.add("Bram", "C3", 5, "").play("start");
        table.play("condition", "'who': 'Bram', 'add': 'charmed', 'until': 'end-of-its-turn'");
        table.play("condition", "'who': 'Bram', 'add': 'poisoned', 'until': 'end-of-encounter'");
        assertThat(table.play("next").conditions("Bram")).containsExactly("charmed", "poisoned");
        assertThat(table.play("next").conditions("Bram")).containsExactly("poisoned");
        assertThat(table.play("end").conditions("Bram")).isEmpty();
    }
}
