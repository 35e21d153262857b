package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.common.Lists;
import flashover.rules.HazardTraits;
import flashover.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesFilesTest {
    @Test
    void theBestiaryAndTheSpellsAreReadOnlyWhenTheyAreWanted() {
        List<String> read = new ArrayList<>();
        Rules rules = RulesFiles.with(
                file -> {
                    read.add(file);
                    return RulesFiles.shipped(file);
                },
                List.of());
        assertThat(read).contains("core.json").doesNotContain("monsters.json", "spells-2014.json");
        assertThat(rules.bestiary().find("orc")).isSameAs(rules.bestiary().find("Orc"));
        assertThat(read).containsOnlyOnce("monsters.json").doesNotContain("spells-2014.json");
    }

    @TempDir
    Path folder;

    private Rules with(String json) throws IOException {
        Files.writeString(folder.resolve("house.json"), json.replace('\'', '"'));
        return RulesFiles.with(folder);
    }

    @Test
    void everyFileInRulesDataIsLoaded() {
        assertThat(RulesFiles.houseFiles(Path.of("rules-data")))
                .map(file -> file.getFileName().toString())
                .containsExactlyInAnyOrderElementsOf(Lists.concat(
                        RulesFiles.BUILT_IN,
                        List.of(
                                "edition-2024.json",
                                "spells-2014.json",
                                "spells-2024.json",
                                "monsters.json",
                                "monsters-2024.json",
                                "rewordings.json")));
    }

    @Test
    void aHouseRuleChangesPlayWithNoJava() throws IOException {
        Rules rules = with("{'fire': {'save': {'dc': 18}}, 'dangers': [{'id': 'minimal', 'dice': '3d10'}]}");
        Table table = Table.on(rules, "'off': ['smoke']", "..")
                .add("Ayla", "A1", 25, "'hp': 40")
                .play("ignite", "'at': 'A1'");
        assertThat(table.play("start", "'dice': {'fire-save:Ayla': [17], 'fire-damage': [30]}")
                        .hp("Ayla"))
                .isEqualTo(10);
    }

    @Test
    void aNewIdAddsAnEntry() throws IOException {
        Rules rules =
                with("{'dangers': [{'id': 'hot', 'name': 'Hot', 'fromLevel': 7, 'dice': '9d4', 'engulfed': '9d6'}]}");
        assertThat(Stream.of(6, 7, 9, 10).map(level -> rules.dangerAt(level).id()))
                .containsExactly("moderate", "hot", "hot", "serious");
    }

    @Test
    void aFileAsPeopleSaveItMeansTheSame() throws IOException {
        Rules clean =
                with("{'dangers': [{'id': 'some', 'fromLevel': 3, 'dice': '2d6+1'}], 'fire': {'damage': 'cold'}}");
        assertThat(
                        with(
                                "\uFEFF// mine\r\n{'Dangers': [{'ID': ' Some', 'from_level': '3', 'Dice': '2D6 + 1',},],\r\n'FIRE': {'damage': 'Cold'}}"))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `'dangers': [{'id': 'some', 'dice': '0d6'}]`   | (dangers #1, dice): 0d6 can't be rolled
            `'dangers': [{'id': 'some', 'dices': '1d6'}]`  | unknown field "dices"; did you mean "dice"?
            `'dangers': [{'id': 'new', 'name': 'New'}]`    | (dangers #1, fromLevel): a value is missing
            `'dangers': [{'id': 'some', 'fromLevel': 5}]`  | (dangers): two entries have fromLevel 5
            `'dangers': [{'dice': '1d6'}]`                 | an entry needs an "id"
            `'fire': {'save': {'dc': 'hard'}}`             | (fire, save, dc): expected a whole number
            `'fire': {'save': {'dc': 400}}`                | dc must be from 1 to 40, not 400
            `'fire': {'damage': 'fyre'}`                   | unknown damage type "fyre"; did you mean "fire"?
            `'fire': null`                                 | (fire): a value is missing
            `'fire': {]`                                   | not valid JSON
            """)
    void aMistakeNamesTheFileTheLineAndTheCause(String table, String message) {
        assertThatThrownBy(() -> with("{\n\n" + table + "\n}"))
                .isInstanceOf(BadFile.class)
                .hasMessageContainingAll("house.json, line 3", message);
    }

    @Test
    void aHazardKeptFromTheWindowIsAHouseRule() {
        HazardTraits mine = Table.RULES.hazard("lava-river").withName("../Hot \"mud\"");
        OwnHazards own = new OwnHazards(folder.resolve("my-hazards.json"));
        own.keep(mine);
        own.keep(mine);
        assertThat(RulesFiles.with(folder).hazards())
                .hasSize(Table.RULES.hazards().size() + 1)
                .last()
                .extracting(HazardTraits.Preset::traits)
                .isEqualTo(mine);
    }

    @Test
    void aChaseTableIsRolledAsEachTurnEndsWhileAHazardRuns() throws IOException {
        String rows =
                "[{'from': 1, 'to': 3, 'text': 'clear going'}, {'from': %d, 'to': 4, 'text': 'loose gravel', 'condition': 'prone'}]";
        String file =
                "{'tables': [{'id': 'mine', 'name': 'Mine', 'dice': '1d4', 'chase': true, 'rows': " + rows + "}]}";
        Table table = Table.on(with(file.formatted(4)), "", ".#.")
                .add("Ayla", "A1", 25, "")
                .play("hazard", "'kind': 'poison-mist', 'origin': 'C1'")
                .play("start");
        assertThat(table.play("next", "'dice': {'chase:Ayla': [4]}").conditions("Ayla"))
                .containsExactly("prone");
        assertThatThrownBy(() -> with(file.formatted(3))).hasMessageContaining("3 is covered twice");
    }
}
