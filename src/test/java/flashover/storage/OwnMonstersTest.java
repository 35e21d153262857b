package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.rules.Edition;
import flashover.rules.MonsterEntry;
import flashover.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnMonstersTest {
    private static final String SUMMONS = "{\"Summons\": [{\"id\": \"%s\", \"counts\": [\"1\", \"1\", \"1\", \"1\"]}]}";

    @TempDir
    Path folder;

    private static MonsterEntry monster(String name, int hp) {
        MonsterEntry wolf = RulesFiles.builtIn().bestiary().find("wolf").entry();
        return wolf.withSheet(wolf.sheet().withName(name).withHp(hp));
    }

    private OwnMonsters own() {
        return new Home(folder).ownMonsters();
    }

    private static void keep(OwnMonsters own, String name, int hp) {
        own.keep(List.of(new OwnMonsters.Addition(monster(name, hp), null)));
    }

    private static List<String> listed(List<OwnMonsters.Kept> monsters) {
        return monsters.stream()
                .map(it -> it.entry().id() + " " + it.entry().sheet().hp())
                .toList();
    }

    private HouseRules rules(String text) throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("rules")).resolve("0.json"), text);
        return new Home(folder).ruleFiles().read();
    }

    @Test
    void anotherOfTheSameNameIsKeptBesideItButTheSameOneIsNotKeptTwice() {
        OwnMonsters own = own();
        keep(own, "Ash Hound", 10);
        keep(own, "Ash Hound", 20);
        keep(own, "Ash Hound", 10);
        assertThat(listed(own().read().monsters())).containsExactly("my-ash-hound 10", "my-ash-hound-2 20");
    }

    @Test
    void everyMonsterOfBothEditionsIsReadBackAsItWasKept() {
        for (Edition edition : Edition.values()) {
            Path place = folder.resolve(edition.name());
            List<MonsterEntry> all =
                    RulesFiles.builtIn().in(edition).bestiary().tables().monsters();
            List<OwnMonsters.Addition> additions =
                    all.stream().map(it -> new OwnMonsters.Addition(it, null)).toList();
            new OwnMonsters(place).keep(additions);
            new OwnMonsters(place).keep(additions);
            assertThat(new OwnMonsters(place).read().monsters())
                    .map(it -> it.entry().withId("x"))
                    .isEqualTo(all.stream()
                            .map(it -> it.withId("x").withFormerly(null))
                            .toList());
        }
    }

    @Test
    void whatIsReplacedOrRemovedCanBeBroughtBack() {
        OwnMonsters own = own();
        keep(own, "Ash Hound", 10);
        own.keep(List.of(
                new OwnMonsters.Addition(monster("Ember Hound", 20), own.read().named("ash hound"))));
        assertThat(listed(own.read().monsters())).containsExactly("my-ash-hound 20");
        own.remove(own.read().monsters());
        assertThat(listed(own().read().removed())).containsExactly("my-ash-hound 20", "my-ash-hound 10");
        own.bringBack(own.read().removed().subList(1, 2));
        assertThat(listed(own().read().monsters())).containsExactly("my-ash-hound 10");
        assertThat(listed(own().read().removed())).containsExactly("my-ash-hound 20");
    }

    @Test
    void twoComputersThatEditOneMonsterBothKeepTheirWork() {
        keep(own(), "Ash Hound", 10);
        OwnMonsters.Kept seenByBoth = own().read().named("Ash Hound");
        own().keep(List.of(new OwnMonsters.Addition(monster("Ash Hound", 20), seenByBoth)));
        own().keep(List.of(new OwnMonsters.Addition(monster("Ash Hound", 30), seenByBoth)));
        assertThat(own().read().monsters()).map(it -> it.entry().sheet().hp()).containsExactlyInAnyOrder(20, 30);
        assertThat(own().read().monsters()).map(it -> it.entry().id()).doesNotHaveDuplicates();
    }

    @Test
    void aDamagedFileIsNamedAndLeftAloneAndTheRestAreRead() throws IOException {
        keep(own(), "Ash Hound", 10);
        Path damaged = Files.writeString(folder.resolve("my-monsters/half.json"), "{\"format\": 2, \"add");
        keep(own(), "Soot Bat", 3);
        assertThat(own().read().monsters()).hasSize(2);
        assertThat(own().read().problems()).singleElement().asString().contains("half.json");
        assertThat(damaged).hasContent("{\"format\": 2, \"add");
    }

    @Test
    void houseRulesCarryOnlyTheMonstersThatTheyName() throws IOException {
        keep(own(), "Ash Hound", 10);
        HouseRules before = rules(SUMMONS.formatted("my-ash-hound"));
        keep(own(), "Soot Bat", 3);
        assertThat(rules(SUMMONS.formatted("my-ash-hound"))).isEqualTo(before);
        Path shared = folder.resolve("shared.json");
        SaveFile.export(shared, Scenes.quickRoom(20, 20, 1, 0), before, null);
        Rules carried = OpenedFile.encounter(shared).houseRules().rules();
        for (Edition edition : Edition.values()) {
            assertThat(carried.in(edition)
                            .bestiary()
                            .find("my-ash-hound")
                            .sheet()
                            .hp())
                    .isEqualTo(10);
        }
        assertThat(carried.bestiary().has("my-soot-bat")).isFalse();
    }

    @Test
    void aHouseRuleFindsOneByNameEvenOnceItIsRemovedButNeverInPlaceOfTheSrds() throws IOException {
        keep(own(), "Ash Hound", 10);
        keep(own(), "Goblin", 99);
        own().remove(List.of(own().read().named("Ash Hound")));
        assertThat(rules(SUMMONS.formatted("Ash Hound"))
                        .rules()
                        .bestiary()
                        .find("ash-hound")
                        .sheet()
                        .hp())
                .isEqualTo(10);
        assertThat(rules(SUMMONS.formatted("goblin"))
                        .rules()
                        .in(Edition.E2024)
                        .bestiary()
                        .find("goblin")
                        .sheet()
                        .hp())
                .isEqualTo(10);
    }
}
