package flashover.storage;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Terrain;
import flashover.prep.EncounterPlan;
import flashover.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HouseRulesTest {
    private static final String GEYSER = """
            {'events': [{'id': 'geyser', 'face': 21, 'name': 'Geyser', 'text': 'It boils.', 'summary': 'Scalds.', 'effects': [
              {'does': 'area', 'side': 10},
              {'does': 'save', 'save': {'ability': 'con', 'dc': 13}, 'half': true, 'damage': '2d6+1', 'type': 'fire',
               'failed': [{'does': 'condition', 'condition': 'deafened', 'lasts': 'round'}]},
              {'does': 'terrain', 'terrain': 'water'}]}]}""";

    @TempDir
    Path folder;

    private Rules with(String json) throws IOException {
        Files.writeString(folder.resolve("house.json"), json.replace('\'', '"'));
        return RulesFiles.with(folder);
    }

    @Test
    void aNewEventTakesANewFaceOfTheDie() throws IOException {
        Table table = Table.on(with(GEYSER), "'off': ['events']", "....", "....")
                .add("Ayla", "A1", 15, "'hp': 20")
                .add("Bram", "B2", 10, "'hp': 20")
                .add("Cora", "C1", 5, "'hp': 20")
                .play("start")
                .play(
                        "event",
                        "'at': 'A1', 'dice': {'event': [21], 'event-save:Ayla': [12], 'event-save:Bram': [13], 'event-damage': [8]}");
        assertThat(table.said()).contains("Event: Geyser");
        assertThat(List.of(table.hp("Ayla"), table.hp("Bram"), table.hp("Cora")))
                .containsExactly(11, 16, 20);
        assertThat(table.encounter().board().where(it -> it == Terrain.WATER)).hasToString("A1:B2");
        assertThat(table.conditions("Ayla")).containsExactly("deafened");
        assertThat(table.conditions("Bram")).isEmpty();
        assertThat(table.rounds(1).conditions("Ayla")).isEmpty();
    }

    @Test
    void aNewHazardFlowsHurtsAndEnds() throws IOException {
        Rules rules = with("""
                {'hazards': [{'id': 'avalanche', 'traits': {
                  'name': 'Avalanche', 'look': 'water', 'flow': 'direct', 'source': {'width': 5, 'length': 5}, 'height': 10,
                  'initiativeBonus': 0, 'speed': 20, 'surge': 7,
                  'effect': {'damage': '3d8', 'type': 'cold', 'save': {'ability': 'dex', 'dc': 12},
                             'failure': 'condition', 'condition': 'prone'},
                  'ending': {'after': '2', 'unit': 'rounds'}}}]}""");
        Table table = Table.on(rules, "'off': ['events']", ".".repeat(20))
                .add("Ayla", "D1", 25, "'hp': 90")
                .play("hazard", "'kind': 'avalanche', 'origin': 'A1', 'heading': 'east', 'initiative': 20")
                .play("start")
                .play("next", "'dice': {'hazard-save:Ayla': [11], 'hazard-damage': [17]}");
        assertThat(table.hazard().covered()).hasToString("A1:E1");
        assertThat(table.hp("Ayla")).isEqualTo(73);
        assertThat(table.conditions("Ayla")).containsExactly("prone");
        assertThat(table.rounds(3).hazard().covered().squares()).isEmpty();
    }

    @Test
    void aChaseTableIsRolledByEachCreatureAndOnlyOnceAHazardRuns() throws IOException {
        Rules rules = with("""
                {'tables': [{'id': 'alleys', 'name': 'Alleys', 'dice': '2d4', 'chase': true, 'rows': [
                  {'from': 2, 'to': 7, 'text': 'clear going'}, {'from': 8, 'to': 8, 'text': 'a cart of onions'}]}]}""");
        Table table = Table.on(rules, "'off': ['events']", "..#.")
                .add("Ayla", "A1", 25, "")
                .add("Bram", "B1", 24, "")
                .play("start");
        assertThat(table.rounds(1).rolled()).isEmpty();
        table.play("hazard", "'kind': 'poison-mist', 'origin': 'D1', 'initiative': 1");
        assertThat(table.play("next", "'dice': {'chase:Ayla': [8]}").said()).contains("a cart of onions");
        assertThat(table.play("next", "'dice': {'chase:Bram': [2]}").said()).contains("clear going");
    }

    @Test
    void anArcaneFlashRollsTheGmsOwnTable() throws IOException {
        Rules rules = with("""
                {'tables': [{'id': 'Wild Magic', 'name': 'Surge', 'dice': '1d2', 'rows': [
                  {'from': 1, 'to': 1, 'text': 'sparks'}, {'from': 2, 'to': 2, 'text': 'frogs'}]}]}""");
        assertThat(Table.on(rules, "", ".")
                        .play("event", "'number': 14")
                        .play("cast", "'from': 'thaumaturgy', 'dice': {'table': [2]}")
                        .said())
                .contains("Surge: frogs");
    }

    @Test
    void anEventAsPeopleTypeItMeansTheSame() throws IOException {
        Rules clean = with(GEYSER);
        String typed = GEYSER.replace("'2d6+1'", "'2D6 + 1'")
                .replace("'does': 'condition'", "/* steam */ 'DOES': 'Condition'")
                .replace("'con'", "'CON'")
                .replace("'deafened'", "'Deafened'")
                .replace("'geyser'", "'GEYSER'")
                .replace("}]", ",},]")
                .replace("\n", " // a note\r\n");
        assertThat(with("\uFEFF" + typed)).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `'face': 21`     | `'face': 22`        | 1 | nothing has face 21
            `'face': 21`     | `'face': 4`         | 1 | two entries have face 4
            `'does': 'area'` | `'does': 'aria'`    | 2 | "aria"; did you mean "area"?
            `'side': 10`     | `'grounded': true`  | 2 | the effect "area" needs a radius or a side
            `'half'`         | `'hallf'`           | 3 | unknown field "hallf"; did you mean "half"?
            `2d6+1`          | `0d6`               | 3 | 0d6 can't be rolled
            `2d6+1`          | `1000000d6`         | 3 | limit
            `'lasts'`        | `'last'`            | 4 | unknown field "last"; did you mean "lasts"?
            `'water'`        | `'watter'`          | 5 | unknown terrain "watter"; did you mean "water"?
            """)
    void aMistakeInAnEventNamesTheFileTheLineAndTheCause(String right, String wrong, int line, String cause) {
        assertThatThrownBy(() -> with("\n\n" + GEYSER.replace(right, wrong)))
                .isInstanceOf(BadFile.class)
                .hasMessageContainingAll("house.json, line " + (line + 2) + " ", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 | 6 | nothing covers 4
            3 | 6 | 3 is covered twice
            4 | 5 | they end at 5, but 1d6 goes up to 6
            4 | 7 | they end at 7, but 1d6 goes up to 6
            """)
    void aTablesRowsMustCoverItsDieOnce(int from, int to, String cause) {
        String file = """
                {'tables': [
                  {'id': 'mine', 'name': 'Mine', 'dice': '1d6',
                   'rows': [{'from': 1, 'to': 3, 'text': 'low'}, {'from': %d, 'to': %d, 'text': 'high'}]}]}""".formatted(from, to);
        assertThatThrownBy(() -> with(file))
                .isInstanceOf(BadFile.class)
                .hasMessageContainingAll("house.json, line 3", cause);
    }

    @Test
    void aTableThatWouldRollItselfForEverIsAMistake() {
        String everyFace = Table.RULES.events().stream()
                .map(event -> "{'id': '" + event.id() + "', 'effects': [{'does': 'again'}]}")
                .collect(joining(", "));
        assertThatThrownBy(() -> with("{\n'events': [" + everyFace + "]}"))
                .isInstanceOf(BadFile.class)
                .hasMessageContainingAll("house.json, line 2 (events)", "for ever");
        assertThatThrownBy(() -> with("{\n'fumbles': [{'id': 'slips', 'effects': [{'does': 'fumble'}]}]}"))
                .isInstanceOf(BadFile.class)
                .hasMessageContainingAll("house.json, line 2 (fumbles)", "for ever");
    }

    @Test
    void aMistakeIsBlamedOnTheFileThatMadeIt() throws IOException {
        Files.writeString(folder.resolve("later.json"), "{\"events\": [{\"id\": \"gust\", \"name\": \"Squall\"}]}");
        assertThatThrownBy(() -> with(GEYSER.replace("deafened", "defened")))
                .isInstanceOf(BadFile.class)
                .hasMessageContainingAll("house.json, line ", "unknown condition \"defened\"");
    }

    @Test
    void whatFollowsAFailedSaveNeedsSomeoneToFail() throws IOException {
        Rules rules = with(
                "{'events': [{'id': 'ward', 'name': 'Ward', 'text': 't', 'summary': 's', 'effects': [{'does': 'everyone'},"
                        + " {'does': 'save', 'save': {'ability': 'dex', 'dc': 10}, 'failed': [{'does': 'spawn', 'monster': 'ghoul'}]}]}]}");
        Table table = Table.on(rules, "'seed': 1", "....")
                .add("Ayla", "A1", 15, "'hp': 20")
                .play("start");
        assertThat(table.play("event", "'id': 'ward', 'dice': {'event-save:Ayla': [10]}")
                        .encounter()
                        .creatures())
                .hasSize(1);
        assertThat(table.play("event", "'id': 'ward', 'dice': {'event-save:Ayla': [9]}")
                        .encounter()
                        .creatures())
                .hasSize(2);
    }

    @Test
    void aNewStructureWithNoBlueprintStillGetsABuildingThatBurns() throws IOException {
        Rules rules = with("{'structures': [{'id': 'barn', 'name': 'Barn', 'engulf': '2d4', 'collapse': '2d4'}]}");
        Encounter barn =
                new EncounterPlan("barn", 1, 1, List.of(), Settings.FOR_SCRIPTS, null, null, 0, null).make(rules);
        assertThat(barn.fire().alight()).isTrue();
        assertThat(barn.building().structures().get(0).size()).isEqualTo("barn");
    }

    @Test
    void aFieldThatItsEffectDoesNotHaveIsNamedForRemoval() {
        assertThatThrownBy(() -> with("""
            {'events': [{'id': 'gust', 'effects': [{'does': 'everyone'},
              {'does': 'damage', 'damage': '1d6', 'type': 'fire', 'half': false}]}]}"""))
                .isInstanceOf(BadFile.class)
                .hasMessageContainingAll("house.json, line 2 ", "unknown field \"half\"", "Remove it");
    }
}
