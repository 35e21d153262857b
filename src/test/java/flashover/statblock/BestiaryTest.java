package flashover.statblock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.grid.Square;
import flashover.narration.LogLine;
import flashover.play.Command;
import flashover.play.FeatureUse;
import flashover.play.FightCommand;
import flashover.play.Game;
import flashover.play.Outcome;
import flashover.play.RosterCommand;
import flashover.play.TurnCommand;
import flashover.rules.Bestiary;
import flashover.rules.Edition;
import flashover.rules.Feature;
import flashover.rules.Monster;
import flashover.rules.MonsterEntry;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Size;
import flashover.storage.BadFile;
import flashover.storage.SaveFile;
import flashover.storage.Scenes;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BestiaryTest {
    @TempDir
    Path folder;

    private static Sheet sheet(Rules rules, Edition edition, String name) {
        return rules.in(edition).bestiary().find(name).sheet();
    }

    @ParameterizedTest
    @EnumSource
    void everyFeatureOfEveryMonsterCanBeUsedAndSurvivesASave(Edition edition) throws IOException {
        Rules rules = Table.RULES.in(edition);
        Table table = Table.on(
                        "'edition': '" + edition + "'",
                        Collections.nCopies(9, ".........").toArray(String[]::new))
                .add("Ayla", "F3", 5, "'hp': 9000, 'ac': 1");
        Encounter empty = table.encounter();
        assertThat(rules.bestiary().monsters()).hasSize(edition == Edition.E2014 ? 322 : 330);
        for (Monster monster : rules.bestiary().monsters()) {
            Bestiary.check(monster.sheet(), rules);
            Game game = new Game(rules, empty);
            play(game, new RosterCommand.Add(monster.sheet(), Square.parse("B2"), null, 20, null, false));
            play(game, new TurnCommand.Start());
            Creature user = game.encounter().find(monster.name());
            for (Feature feature : monster.sheet().features()) {
                FightCommand.Use use = FightCommand.Use.of(user, feature);
                Game used = new Game(rules, game.encounter());
                play(used, feature.area() == null ? use.withTargets(List.of("Ayla")) : use.withAt(Square.parse("F3")));
                assertThat(used.encounter().log().ofStep(used.encounter().steps()))
                        .as("%s: %s", monster.name(), feature.name())
                        .isNotEmpty()
                        .allSatisfy(
                                entry -> assertThat(LogLine.of(entry).plain()).isNotBlank());
                feature.spells().forEach(spell -> rules.spellbook().find(spell.id()));
                feature.multiattack()
                        .forEach(way -> assertThat(FeatureUse.parts(user, way)).hasSameSizeAs(way));
                game = used;
            }
            play(game, new TurnCommand.NextRound());
            Table.save(folder.resolve("saved.json"), game.encounter());
            assertThat(SaveFile.read(folder.resolve("saved.json")).creatures())
                    .as(monster.name())
                    .isEqualTo(game.encounter().creatures());
        }
    }

    private static void play(Game game, Command command) {
        assertThat(game.play(command, Map.of())).as("%s", command).isInstanceOf(Outcome.Done.class);
    }

    @Test
    void aCastersSheetHasItsNumbers() {
        assertThat(sheet(Table.RULES, Edition.E2014, "mage"))
                .extracting("spellDc", "spellAttack", "slots")
                .containsExactly(14, 6, List.of(4, 3, 3, 3, 1));
        assertThat(sheet(Table.RULES, Edition.E2014, "dust mephit").spellDc()).isEqualTo(10);
    }

    @Test
    void everyMonsterOf2014IsFoundIn2024() {
        Bestiary later = Table.RULES.in(Edition.E2024).bestiary();
        assertThat(Table.RULES.bestiary().monsters())
                .allSatisfy(it -> assertThat(later.find(it.id())).isSameAs(later.find(it.name())));
        assertThat(Stream.of("Azer", "cult-fanatic", "Orc").map(later::find).map(Monster::name))
                .containsExactly("Azer Sentinel", "Cultist Fanatic", "Orc");
        assertThatThrownBy(() -> later.find("Azer Sentinal")).hasMessageContaining("did you mean \"Azer Sentinel\"");
    }

    @ParameterizedTest
    @EnumSource
    void aHouseRuleChangesAMonsterOrAddsOne(Edition edition) {
        Rules rules = Table.houseRules(folder, """
                {'monsters': [{'id': 'Azer', 'sheet': {'hp': 77}}, {'id': 'orc', 'sheet': {'hp': 33}}, {'id': 'goblin-boss', 'sheet': {'hp': 44}},
                  {'id': 'newt', 'challenge': 1, 'sheet': {'name': 'Newt', 'side': 'enemy', 'size': 'Small', 'type': 'beast', 'speed': 20},
                   'Actions': [{'name': 'Spit (Recharge 6)', 'text': 'Ranged Attack Roll: +4, range 20 ft. Hit: 3 (1d6) Fire damage.'}]}]}""");
        assertThat(Stream.of("azer", "orc", "goblin boss").map(it -> sheet(rules, edition, it)))
                .allSatisfy(it -> assertThat(it.features()).isNotEmpty())
                .map(Sheet::hp)
                .containsExactly(77, 33, 44);
        assertThat(sheet(rules, edition, "newt").features().get(0).attack().damage())
                .hasToString("[1d6 fire]");
        assertThat(rules.in(edition).bestiary().find("newt"))
                .extracting(Monster::size, Monster::challenge)
                .containsExactly(Size.SMALL, 1.0);
        assertThat(rules.in(edition).bestiary().find("newt").text()).contains("fire damage");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `{'id': 'orc', 'sheet': {'hp': 0}}` | hp must be from 1
            `{'id': 'orc', 'sheet': {'immune': ['fyre']}}` | did you mean "fire"
            `{'id': 'orc', 'actions': [{'name': 'Axe'}]}` | a value is missing
            `{'id': 'newt', 'challenge': 1}` | a value is missing
            """)
    void aMistakeInAHouseMonsterShowsAtOnce(String entry, String message) {
        assertThatThrownBy(() -> Table.houseRules(folder, "{'monsters': [\n" + entry + "]}"))
                .isInstanceOf(BadFile.class)
                .hasMessageContainingAll("house.json, line 2", message);
    }

    @Test
    void listingAMonsterDoesNotReadIt() {
        Monster monster = new Monster(
                new Monster.Heading("newt", null, "Newt", 1, "beast", Size.TINY),
                () -> "Spit",
                () -> {
                    throw new AssertionError("read");
                },
                MonsterEntry::sheet);
        assertThat(new Bestiary(List.of(monster), List.of(), List::of)
                        .find("NEWT")
                        .text())
                .isEqualTo("spit");
    }

    @Test
    void aScenesPreviewHasItsMonstersWithoutTheirStatBlocks() {
        List<Creature> whole = Scenes.readyMade(Scenes.TAVERN, Table.RULES, 1).creatures();
        assertThat(whole).anyMatch(it -> it.sheet().statBlock() != null);
        assertThat(Scenes.preview(Scenes.TAVERN, Table.RULES).creatures())
                .map(Creature::sheet)
                .isEqualTo(
                        whole.stream().map(it -> it.sheet().withStatBlock(null)).toList());
    }

    @Test
    void everyRewordingIsOfSomethingPrinted() {
        List<String> texts = Stream.of(Edition.values())
                .flatMap(it -> Table.RULES.in(it).bestiary().monsters().stream())
                .map(Monster::text)
                .toList();
        assertThat(Table.RULES.bestiary().rewordings())
                .hasSizeBetween(1, 30)
                .allSatisfy(it -> assertThat(texts.stream()
                                .anyMatch(text -> text.contains(it.printed().toLowerCase(Locale.ROOT))))
                        .as(it.id())
                        .isTrue());
    }
}
