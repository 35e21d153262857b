package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesFolderTest {
    @TempDir
    Path folder;

    private RulesFolder with(String name, String json) throws IOException {
        Files.writeString(folder.resolve(name), json.replace('\'', '"'));
        return RulesFolder.list(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "house.sync-conflict-20270102-101500-ABCDEFG.json",
                "house (Laptop's conflicted copy 2027-01-02).json",
                "house (In Konflikt stehende Kopie von Laptop 2027-01-02).json",
                "house (conflicted copy 2027-01-02 101500).json",
                "house_conflict-20270102-101500.json",
                "house-DESKTOP-4F2K9QX.json",
                "house-MacBook Pro.json",
                "house 2.json",
                "house (1).json",
                "house[Conflict].json"
            })
    void aConflictCopyIsLeftOutAndNamed(String name) throws IOException {
        HouseRules meant = with("house.json", "{'fire': {'save': {'dc': 15}}}").read();
        RulesFolder both = with(name, "{'fire': {'save': {'dc': 20}, 'damage': 'cold'}}");
        assertThat(both.read().rules()).isEqualTo(meant.rules());
        assertThat(both.warnings()).singleElement().asString().contains(name, "left out");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "house-extra.json",
                "house2.json",
                "conflict.json",
                "war (conflict rules).json",
                "act 2.json",
                "zz (1).json"
            })
    void aFileNamedOnPurposeIsInForce(String name) throws IOException {
        with("house.json", "{'fire': {'save': {'dc': 15}}}");
        RulesFolder both = with(name, "{'fire': {'damage': 'cold'}}");
        assertThat(both.read().differencesFrom(HouseRules.NONE)).hasSize(2);
        assertThat(both.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"house 2.json", "house-GAMESROOM.json"})
    void aNameThatCouldBeEitherIsInForceAndPointedOut(String name) throws IOException {
        with("house.json", "{'fire': {'save': {'dc': 15}}}");
        RulesFolder both = with(name, "{'fire': {'damage': 'cold'}}");
        assertThat(both.files()).hasSize(2);
        assertThat(both.warnings()).singleElement().asString().contains(name, "may be a conflict copy of house.json");
    }

    @Test
    void differencesNameTheEntryAndBothValues() throws IOException {
        HouseRules house = with(
                        "house.json",
                        "{'fire': {'save': {'dc': 15}}, 'dangers': [{'id': 'hot', 'name': 'Hot', 'fromLevel': 7, 'dice': '9d4', 'engulfed': '9d6'}]}")
                .read();
        assertThat(house.differencesFrom(HouseRules.NONE))
                .containsExactly(
                        "fire, save, dc: 15 in this encounter, "
                                + Json.MAPPER.valueToTree(Table.RULES).at("/fire/save/dc") + " in the folder",
                        "dangers, hot: only in this encounter");
    }

    @Test
    void everyItemCopiedOutIsAHouseRuleThatChangesNothingUntilItIsEdited() throws IOException {
        Home home = new Home(folder);
        List<RulesListing.Table> tables = RulesListing.of(Table.RULES);
        tables.forEach(table -> table.items().forEach(item -> home.writeCopy(table, item)));
        assertThat(home.ruleFiles().warnings()).isEmpty();
        assertThat(home.ruleFiles().read().differencesFrom(HouseRules.NONE)).isEmpty();

        Path edited = Files.writeString(
                home.copyAsHouseRule(tables.get(0), tables.get(0).items().get(0)), "{}");
        assertThat(home.copyAsHouseRule(tables.get(0), tables.get(0).items().get(0)))
                .isEqualTo(edited)
                .hasContent("{}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        fire    | save | {'fire': {'save': {'dc': 15}}}                     | 15   | 18
        fire    | save | {'FIRE': {'Save': {'dc': 15}}}                     | 15   | 18
        dangers | some | {'dangers': [{'ID': 'Some', 'engulfed': '17d6'}]}  | 17d6 | 18d6
        """)
    void editingWhatIsCopiedOutTakesEffectThoughALaterFileSetsIt(
            String tableId, String name, String json, String was, String now) throws IOException {
        Home home = new Home(folder);
        Files.createDirectories(home.rulesFolder());
        for (String file : List.of("a.json", "house.json")) {
            Files.writeString(home.rulesFolder().resolve(file), json.replace('\'', '"'));
        }
        Files.writeString(home.rulesFolder().resolve("z.json"), "{\"fire\": {\"damage\": \"cold\"}}");
        RulesListing.Table table = Lists.minus(
                        RulesListing.of(home.rules()), it -> !it.id().equals(tableId))
                .get(0);
        RulesListing.Item item = Lists.minus(table.items(), it -> !it.name().equalsIgnoreCase(name))
                .get(0);
        HouseRules before = home.ruleFiles().read();
        Path file = home.copyAsHouseRule(table, item);
        Files.writeString(file, Files.readString(file).replace(was, now));
        assertThat(home.ruleFiles().read().differencesFrom(before))
                .singleElement()
                .asString()
                .contains(now + " in this encounter");
    }
}
