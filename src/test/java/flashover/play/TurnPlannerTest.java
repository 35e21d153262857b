package flashover.play;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Encounter;
import flashover.narration.TurnPlanWords;
import flashover.storage.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnPlannerTest {
    private final Table table = Table.on(
            "'off': ['spread', 'smoke', 'fumes', 'clocks']",
            Collections.nCopies(7, ".".repeat(20)).toArray(String[]::new));

    private void hero(String name, String at) {
        table.add(name, at, 1, "'hp': 200, 'ac': 10");
    }

    private void monster(String id, String at) {
        table.add("It", at, 20, "'from': '" + id + "'").play("start");
    }

    private List<TurnPlan> plans() {
        return TurnPlanner.plan(Table.RULES, table.encounter(), TurnPlanner.waiting(Table.RULES, table.encounter()));
    }

    private String proposed() {
        return TurnPlanWords.of(plans().get(0));
    }

    @Test
    void itGoesForTheNearestFoeAndPlayingItIsOneStep() {
        hero("Ayla", "F4");
        hero("Bram", "L4");
        monster("wolf", "A4");
        assertThat(proposed()).isEqualTo("It moves to E4: Bite on Ayla.");
        Encounter before = table.encounter();
        table.play("play-turn", "'dice': {'attack:It': [15], 'attack-damage': [4], 'action-save:Ayla': [20]}");
        assertThat(table.creature("It").at()).hasToString("E4");
        assertThat(table.hp("Ayla")).isEqualTo(194);
        assertThat(table.refusal("play-turn", "")).contains("No monster");
        assertThat(table.play("undo").encounter()).isEqualTo(before);
    }

    @Test
    void itGoesRoundFireUnlessFireDoesItNoHarm() {
        hero("Ayla", "E4");
        table.play("ignite", "'at': 'C3'").play("ignite", "'at': 'C4'").play("ignite", "'at': 'C5'");
        monster("wolf", "B4");
        assertThat(plans().get(0).path())
                .isNotEmpty()
                .noneMatch(table.encounter().fire().burning()::contains);
        table.play("edit", "'who': 'It', 'immune': ['fire']");
        assertThat(plans().get(0).path()).hasSize(2);
    }

    @Test
    void itDashesWhenNobodyIsInReach() {
        hero("Ayla", "T4");
        monster("zombie", "A4");
        assertThat(proposed()).isEqualTo("It dashes to I4, after Ayla.");
    }

    @Test
    void anArcherShootsFromWhereItStands() {
        hero("Ayla", "L4");
        monster("skeleton", "A4");
        assertThat(proposed()).isEqualTo("It: Shortbow on Ayla.");
    }

    @Test
    void itBreathesOnlyWhenThatCatchesMoreFoesThanFriends() {
        hero("Ayla", "B4");
        hero("Bram", "C4");
        monster("hell-hound", "A4");
        assertThat(proposed()).isEqualTo("It: Fire Breath on Ayla and Bram.");
        table.play("remove", "'who': 'Bram'")
                .add("Orc", "C4", 1, "'from': 'orc'")
                .play("condition", "'who': 'It', 'add': 'grappled'");
        assertThat(proposed()).isEqualTo("It: Bite on Ayla.");
    }

    @Test
    void aMageCastsItsBestSpellWhileItHasTheSlotsAndNeverOnItself() {
        hero("Ayla", "P4");
        hero("Bram", "Q4");
        monster("mage", "A4");
        List<String> cast = new ArrayList<>();
        for (int round = 0; round < 5; round++) {
            cast.add(plans().get(0).action().name());
            table.play("play-turn")
                    .play("heal", "'who': 'Ayla', 'amount': 200")
                    .play("heal", "'who': 'Bram', 'amount': 200")
                    .play("next-round");
        }
        assertThat(cast).containsExactlyInAnyOrder("Cone of Cold", "Fireball", "Fireball", "Fireball", "Ice Storm");
        assertThat(table.hp("It")).isEqualTo(40);
    }

    @Test
    void itStandsUpFirstAndLeavesTheFallenAlone() {
        hero("Ayla", "B4");
        hero("Bram", "D4");
        monster("wolf", "A4");
        table.play("damage", "'who': 'Ayla', 'amount': 200").play("condition", "'who': 'It', 'add': 'prone'");
        assertThat(proposed()).startsWith("It stands up and moves to C").endsWith("Bite on Bram.");
    }

    @Test
    void aRowSpreadsOutRoundItsFoe() {
        hero("Ayla", "F4");
        table.play("configure", "'sharedRows': true")
                .play("add", "'from': 'wolf', 'count': 4, 'together': true, 'at': 'B4', 'initiative': 20")
                .play("start");
        assertThat(plans())
                .hasSize(4)
                .allMatch(plan -> plan.action() != null)
                .map(TurnPlan::destination)
                .doesNotHaveDuplicates();
        assertThat(table.play("play-turn").said().lines().filter(line -> line.contains("'s Bite")))
                .hasSize(4);
    }

    @Test
    void thePartyIsNeverPlayed() {
        table.add("Wolf", "A4", 20, "'from': 'wolf', 'side': 'party'")
                .add("Orc", "B4", 1, "'from': 'orc'")
                .play("start");
        assertThat(plans()).isEmpty();
    }
}
