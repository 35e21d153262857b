package flashover.effect;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Square;
import flashover.rules.Rules;
import flashover.storage.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EffectInterpreterTest {
    @TempDir
    Path folder;

    /** Ayla and Bram in round 1, under house rules that may add an event called "test". */
    private Table table(String effects, String otherRules) {
        Rules rules = Table.houseRules(
                folder,
                "{'events': [{'id': 'test', 'name': 'Test', 'text': '', 'summary': '', 'effects': [" + effects + "]}], "
                        + otherRules + "}");
        return Table.on(rules, "'off': ['spread', 'smoke']", ".......", ".......", ".......")
                .add("Ayla", "B2", 20, "'hp': 50, 'resist': ['fire']")
                .add("Bram", "F2", 10, "'hp': 50")
                .play("start");
    }

    @Test
    void eachPartOfTheDamageMeetsDefencesByItselfAndTheWholeIsOneHit() {
        Table table = table(
                        "{'does': 'everyone'}, {'does': 'save', 'save': {'ability': 'dex', 'dc': 12}, 'half': true, 'damage': ['2d8 piercing', '2d6 Fire']}",
                        "")
                .play("condition", "'who': 'Ayla', 'add': 'concentrating'")
                .play(
                        "event",
                        "'id': 'test', 'dice': {'event-save:Ayla': [1], 'event-save:Bram': [12], 'event-damage': [15, 11], 'concentration:Ayla': [10]}");
        assertThat(table.said()).contains("Ayla takes 15 piercing, 5 fire", "Bram takes 7 piercing, 5 fire");
        assertThat(table.said().lines().filter(line -> line.contains("concentration")))
                .hasSize(1);
    }

    @Test
    void aRepeatedSaveEndsAConditionAsTheTurnEnds() {
        Table table = table(
                        "{'does': 'everyone'}, {'does': 'condition', 'condition': 'paralyzed', 'rounds': 10, 'repeatSave': {'ability': 'wis', 'dc': 13}}",
                        "")
                .play("event", "'id': 'test'");
        assertThat(table.play("next", "'dice': {'repeat-save:Ayla': [12]}").conditions("Ayla"))
                .contains("paralyzed");
        assertThat(table.play("next", "'dice': {'repeat-save:Bram': [13]}").conditions("Bram"))
                .isEmpty();
        assertThat(table.said()).contains("Bram is no longer paralyzed");
    }

    @Test
    void conditionsThatCameTogetherShareOneRepeatedSave() {
        String lasting = "{'does': 'condition', 'condition': '%s', 'repeatSave': {'ability': 'con', 'dc': 15}}";
        Table table = table(
                        "{'does': 'everyone'}, " + lasting.formatted("blinded") + ", " + lasting.formatted("poisoned"),
                        "")
                .play("event", "'id': 'test'")
                .play("next", "'dice': {'repeat-save:Ayla': [2]}");
        assertThat(table.said().lines().filter(line -> line.contains("Ayla is")))
                .hasSize(1);
        assertThat(table.conditions("Ayla")).containsExactly("blinded", "poisoned");
    }

    @Test
    void escapingAHazardRepeatsTheSaveThatLetItHold() {
        String hazard =
                "'hazards': [{'id': 'raging-river', 'traits': {'effect': {'damage': null, 'save': null, 'effects': ["
                        + "{'does': 'save', 'save': {'ability': 'con', 'dc': 11}, 'damage': '1 cold'}, "
                        + "{'does': 'save', 'save': {'ability': 'str', 'dc': 17}, 'failed': [{'does': 'hold'}]}]}}}]";
        Table table = table("", hazard)
                .play("hazard", "'kind': 'raging-river', 'origin': 'B2', 'dice': {'hazard-save:Ayla': [1, 1]}")
                .play("escape", "'who': 'Ayla', 'dice': {'hazard-save:Ayla': [12]}");
        assertThat(table.rolled().get("hazard-save:Ayla").dc()).isEqualTo(17);
    }

    @Test
    void aConditionCanBringItsOwnDamageAtItsOwnMoment() {
        Table table = table(
                        "{'does': 'everyone'}, {'does': 'condition', 'condition': 'on-fire', 'triggers': [{'on': ['turn-end'], 'effects': [{'does': 'damage', 'damage': '6 fire'}]}]}",
                        "")
                .play("event", "'id': 'test'");
        assertThat(table.play("next").hp("Bram")).isEqualTo(50);
        assertThat(table.play("next").hp("Bram")).isEqualTo(44);
    }

    @Test
    void aLastingAreaActsOnceATurnAndEndsWithItsTime() {
        Table table = table(
                        "{'does': 'area', 'side': 10}, {'does': 'zone', 'name': 'Thorns', 'rounds': 2, 'once': 'a-turn', 'triggers': [{'on': ['enters', 'turn-start'], 'effects': [{'does': 'damage', 'damage': '3'}]}]}",
                        "")
                .play("event", "'id': 'test', 'at': 'C1'")
                .play("move", "'who': 'Ayla', 'path': ['C2', 'D2']");
        assertThat(table.hp("Ayla")).isEqualTo(47);
        assertThat(table.rounds(1).hp("Ayla")).isEqualTo(44);
        assertThat(table.rounds(1).hp("Ayla")).isEqualTo(44);
        assertThat(table.encounter().zones()).isEmpty();
    }

    @Test
    void numbersAndDiceAddUpAndTheLogSaysWhy() {
        String exhaustion =
                "'exhaustion': [{'id': '1', 'effects': [], 'modifiers': [{'on': ['saves'], 'add': -2}, {'on': ['speed'], 'add': -5}]}]";
        Table table = table("{'does': 'everyone'}, {'does': 'save', 'save': {'ability': 'dex', 'dc': 12}}", exhaustion);
        Stream.of("exhaustion", "blessed", "blessed", "restrained")
                .forEach(it -> table.play("condition", "'who': 'Bram', 'add': '" + it + "'"));
        table.play("condition", "'who': 'Ayla', 'add': 'exhaustion'")
                .play("event", "'id': 'test', 'dice': {'event-save:Ayla': [13], 'event-save:Bram': [13]}");
        assertThat(table.creature("Ayla").speed(table.game().rules())).isEqualTo(25);
        assertThat(table.said())
                .contains(
                        "Ayla is caught by the test (Dex 11",
                        "Bram withstands the test",
                        "disadvantage: restrained; exhaustion −2; blessed +1d4)");
    }

    @Test
    void whatAZoneHidesIsItsRuleAndNotItsLook() {
        Table table = table("{'does': 'zone', 'name': 'Haze', 'look': 'fog', 'obscures': 'none'}", "")
                .play("event", "'id': 'test'");
        assertThat(Perception.view(Table.RULES, table.encounter(), table.creature("Ayla"), Square.parse("F2")))
                .isEqualTo(Perception.View.CLEAR);
        table = table("{'does': 'zone', 'name': 'Sand', 'look': 'dust', 'obscures': 'heavy'}", "")
                .play("event", "'id': 'test'");
        assertThat(Perception.view(Table.RULES, table.encounter(), table.creature("Ayla"), Square.parse("F2")))
                .isEqualTo(Perception.View.HAZY);
    }

    @Test
    void aHazardCanBeWrittenInEffects() {
        String boulder =
                "'hazards': [{'id': 'raging-river', 'traits': {'effect': {'damage': null, 'save': null, 'effects': [{'does': 'save', 'save': {'ability': 'dex', 'dc': 15}, 'damage': '10d10 bludgeoning', 'failed': [{'does': 'condition', 'condition': 'prone'}]}]}}}]";
        Table table = table("", boulder)
                .play(
                        "hazard",
                        "'kind': 'raging-river', 'origin': 'A2:G2', 'dice': {'hazard-save:Ayla': [14], 'hazard-save:Bram': [15], 'hazard-damage': [30]}");
        assertThat(List.of(table.hp("Ayla"), table.hp("Bram"))).containsExactly(20, 50);
        assertThat(table.conditions("Ayla")).containsExactly("prone");
    }
}
