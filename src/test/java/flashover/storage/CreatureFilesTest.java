package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.encounter.Settings;
import flashover.importers.ImportedCreature;
import flashover.importers.ImportedCreature.Doubt;
import flashover.rules.Ability;
import flashover.rules.DamageType;
import flashover.rules.Edition;
import flashover.rules.Feature;
import flashover.rules.Monster;
import flashover.rules.MonsterEntry;
import flashover.rules.MonsterEntry.Printed;
import flashover.rules.MovementMode;
import flashover.rules.Sheet;
import flashover.rules.Size;
import flashover.rules.Skill;
import flashover.statblock.StatBlockParser;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CreatureFilesTest {
    private static final Path SAMPLES = Path.of("src/test/resources/creatures");
    private static final String RAT =
            "{'name':'Rat','source':'X','str':2,'ac':[10],'hp':{'average':1},'trait':[{'name':'Squeak','entries':['%s']}]}"
                    .formatted("a".repeat(60));

    @TempDir
    Path folder;

    private static List<ImportedCreature> sample(String name) {
        return CreatureFiles.read(SAMPLES.resolve(name), Table.RULES, part -> {});
    }

    private static List<ImportedCreature> pasted(String text) {
        return CreatureFiles.read(text.replace('\'', '"'), Table.RULES);
    }

    private static List<String> doubts(ImportedCreature creature) {
        return creature.doubts().stream().map(Doubt::sentence).toList();
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("file"), text.replace('\'', '"'));
    }

    @Test
    void aFiveToolsCreatureIsPrintedAndPlayed() {
        MonsterEntry witch = sample("5etools.json").get(0).entry();
        Sheet sheet = StatBlockParser.parse(witch, List.of());
        assertThat(sheet)
                .extracting(
                        Sheet::size,
                        Sheet::type,
                        Sheet::ac,
                        Sheet::hp,
                        Sheet::speed,
                        Sheet::hovers,
                        Sheet::initiativeBonus,
                        Sheet::spellDc,
                        Sheet::slots)
                .containsExactly(Size.SMALL, "fey", 13, 44, 25, true, 5, 14, List.of(3));
        assertThat(sheet.speeds()).isEqualTo(Map.of(MovementMode.CLIMB, 25, MovementMode.FLY, 40));
        assertThat(sheet.skills()).isEqualTo(Map.of(Skill.SLEIGHT_OF_HAND, 5));
        assertThat(sheet.resist()).containsExactly(DamageType.COLD);
        assertThat(sheet.weaponDefences()).hasSize(1);
        assertThat(witch)
                .extracting(MonsterEntry::challenge, MonsterEntry::xp, MonsterEntry::legendaryUses)
                .containsExactly(5.0, 1800, 2);
        assertThat(witch.traits().get(1).text())
                .endsWith("spells:\nAt will: light\n1/day each: fly\n1st level (3 slots): burning hands");
        assertThat(witch.actions())
                .containsExactly(
                        new Printed(
                                "Poker",
                                "Melee or Ranged Weapon Attack: +5 to hit, reach 5 ft. or range 20/60 ft., one target. Hit: 5 (1d6 + 2) piercing damage."),
                        new Printed("Breaths (Recharge 5-6)", """
                        The witch uses one of the following breaths.
                        Hot Breath. Dexterity Saving Throw: DC 14, each creature in a 15-foot Cone. Failure: 10 (3d6) Fire damage. Success: Half damage.
                        Ash Breath. Nobody can see."""));
    }

    @Test
    void aCopyChangesItsBaseAndReportsWhatItCannot() {
        List<ImportedCreature> all = sample("5etools.json");
        MonsterEntry crone = all.get(1).entry();
        assertThat(crone.sheet())
                .extracting(Sheet::hp, Sheet::ac, Sheet::resist)
                .containsExactly(60, 13, List.of(DamageType.COLD, DamageType.ACID));
        assertThat(crone.sheet().immuneTo(DamageType.FIRE)).isFalse();
        assertThat(crone.traits().get(0).text()).isEqualTo("The crone leaves a trail of soot.");
        assertThat(crone.actions()).extracting(Printed::name).containsExactly("Cackle", "Poker");
        assertThat(crone.actions().get(0).text()).isEqualTo("The kiln crone laughs.");
        assertThat(crone.legendaryActions()).isEmpty();
        assertThat(doubts(all.get(1))).singleElement().asString().contains("addSkills");
        assertThat(all.get(2).entry().sheet().hp()).isEqualTo(58);
        assertThat(all.get(2).entry().actions())
                .extracting(Printed::name)
                .containsExactly("Multiattack", "Bite", "Bark (Recharge 6)");
    }

    @ParameterizedTest
    @EnumSource
    void aPlainCopyOfAnSrdMonsterIsThatMonster(Edition edition) {
        for (Monster monster : Table.RULES.in(edition).bestiary().monsters()) {
            Map<String, String> base =
                    Map.of("name", monster.name(), "source", edition == Edition.E2014 ? "MM" : "XMM");
            MonsterEntry copy = CreatureFiles.read(
                            Json.line(Map.of("name", monster.name(), "source", "X", "_copy", base)), Table.RULES)
                    .get(0)
                    .entry();
            assertThat(copy.sheet())
                    .usingRecursiveComparison()
                    .ignoringCollectionOrder()
                    .isEqualTo(monster.entry().sheet());
            assertThat(copy.challenge()).isEqualTo(monster.challenge());
            for (Feature.Section section : Feature.Section.values()) {
                assertThat(copy.in(section))
                        .containsExactlyInAnyOrderElementsOf(monster.entry().in(section));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'name':'Bad','_copy':{'name':'Beholder','source':'MM'}}          | copy of "Beholder" (MM)
            {'name':'A','_copy':{'name':'B'}},{'name':'B','_copy':{'name':'A'}} | copy of itself
            {'str':3}                                                         | Creature 1 can't be imported: it has no name
            {'name':'Bad','_copy':{'name':'Rat','source':'X','_mod':{'*':{'mode':'replaceTxt','replace':'(.*a){20}b'}}}} | too intricate
            """)
    void aBadCreatureIsReportedAndTheRestAreRead(String bad, String cause) {
        List<ImportedCreature> read = pasted("[" + bad + "," + RAT + "]");
        assertThat(read).extracting(it -> it.entry().id()).containsExactly("rat");
        assertThat(read.get(0).doubts().get(0).about()).isEqualTo(CreatureFiles.LEFT_OUT);
        assertThat(read.get(0).doubts().get(0).sentence()).contains(cause);
    }

    @Test
    void aDefenceWithAConditionIsLeftToTheGm() {
        ImportedCreature shade = pasted(
                        "```json\n{'name':'Shade','source':'X','str':9,'ac':[12.0],'resist':['acid',{'resist':['cold','fire'],'note':'while in darkness'}]}\n```")
                .get(0);
        assertThat(shade.entry().sheet().resist()).containsExactly(DamageType.ACID);
        assertThat(shade.entry().lines())
                .containsExactly(Map.entry("Resistances", "acid; cold and fire while in darkness"));
    }

    @Test
    void noNumberIsSilentlyInvented() {
        ImportedCreature spirit = pasted(
                        "{'name':'Spirit','source':'X','str':99,'ac':[{'special':'11 + the spell level'}],'hp':{'special':'half yours'}}")
                .get(0);
        assertThat(spirit.entry().sheet()).extracting(Sheet::ac, Sheet::hp).containsExactly(11, null);
        assertThat(spirit.doubts())
                .extracting(Doubt::about)
                .contains("Armor Class", "Hit Points", "Strength", "Speed", "Type", "Challenge");
    }

    @Test
    void anImprovedInitiativeExportMixesOldAndNewEntries() {
        List<ImportedCreature> all = sample("improved-initiative.json");
        assertThat(all).extracting(ImportedCreature::character).containsExactly(true, false);
        assertThat(all.get(0).entry().sheet())
                .extracting(Sheet::hp, Sheet::level, Sheet::saves)
                .containsExactly(27, 4, Map.of());
        assertThat(doubts(all.get(0))).anyMatch(it -> it.contains("Ref +6"));
        MonsterEntry slag = all.get(1).entry();
        assertThat(slag.sheet())
                .extracting(Sheet::size, Sheet::speed, Sheet::initiativeBonus, Sheet::resist, Sheet::saves)
                .containsExactly(Size.LARGE, 10, 0, List.of(DamageType.FIRE), Map.of(Ability.CON, 5, Ability.DEX, -1));
        assertThat(slag.actions())
                .containsExactly(new Printed(
                        "Splash (Recharge 6)",
                        "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) fire damage."));
        assertThat(all.get(1).doubts()).isEmpty();
    }

    @Test
    void aCompendiumGivesItsMonstersAndPlayersWithProgress() {
        List<Double> progress = new ArrayList<>();
        List<ImportedCreature> all = CreatureFiles.read(SAMPLES.resolve("compendium.xml"), Table.RULES, progress::add);
        assertThat(progress).isSorted().endsWith(1.0);
        assertThat(all).extracting(ImportedCreature::character).containsExactly(false, true);
        MonsterEntry drake = all.get(0).entry();
        assertThat(drake.sheet())
                .extracting(Sheet::ac, Sheet::hp, Sheet::resist, Sheet::saves)
                .containsExactly(16, 68, List.of(DamageType.COLD), Map.of(Ability.DEX, 4, Ability.CON, 6));
        assertThat(List.of(drake.traits(), drake.actions(), drake.bonusActions(), drake.legendaryActions()))
                .extracting(it -> it.stream().map(Printed::name).toList())
                .containsExactly(
                        List.of("Embers"), List.of("Breath (Recharge 5-6)"), List.of("Flare"), List.of("Detect"));
        assertThat(drake.legendaryUses()).isEqualTo(2);
        assertThat(pasted(
                                "<characters><pc><label>Dov</label><name>Elf Bard 6</name><hp>33/40 (6d6)</hp></pc></characters>")
                        .get(0)
                        .entry()
                        .sheet())
                .extracting(Sheet::name, Sheet::hp)
                .containsExactly("Dov", 40);
    }

    @Test
    void aPlayersOwnExportIsAddedUp() {
        Sheet cora = sample("fight-club-character.xml").get(0).entry().sheet();
        assertThat(cora)
                .extracting(
                        Sheet::level,
                        Sheet::hp,
                        Sheet::ac,
                        Sheet::speed,
                        Sheet::darkvision,
                        Sheet::saves,
                        Sheet::skills)
                .containsExactly(5, 42, 18, 25, 60, Map.of(Ability.STR, 6, Ability.CON, 5), Map.of(Skill.ATHLETICS, 6));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5etools.json",
                "improved-initiative.json",
                "compendium.xml",
                "fight-club-character.xml",
                "stat-blocks.md"
            })
    void aFileIsKnownByItsContentHoweverItWasSavedOrPasted(String name) throws IOException {
        String text = Files.readString(SAMPLES.resolve(name));
        Path saved = Files.writeString(folder.resolve("map.png"), "\uFEFF\r\n" + text.replace("\n", "\r\n"));
        assertThat(CreatureFiles.recognises(saved)).isTrue();
        assertThat(List.of(
                        CreatureFiles.read(saved, Table.RULES, part -> {}),
                        CreatureFiles.read("\n " + text, Table.RULES)))
                .allSatisfy(read -> assertThat(read)
                        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("source")
                        .isEqualTo(sample(name)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            %PDF-1.7 Armor Class 12 Hit Points 7                  | It is a PDF
            <!DOCTYPE html><html>AC 12 HP 7</html>                | a web page
            <?xml version='1.0'?><collection><doc/></collection>  | Fight Club collection
            <?xml version='1.0'?><svg/>                           | XML, but not
            {'id':0,'success':false,'data':{'errorCode':'x'}}     | private character
            {'name':'Axe','type':'weapon','system':{}}            | Foundry item of the type "weapon"
            {'name':'Inn','walls':[],'grid':{}}                   | Foundry scene
            [{'name':'Spark','source':'X','school':'V'}]          | list of spells
            {'item':[{'name':'Axe','source':'X'}]}                | no monsters, only: item
            [{'name':'Rat','source':'X','str':                    | line 1: not valid JSON
            Milk, eggs and flour                                  | no stat block
            """)
    void anotherFileIsToldWhatItSeemsToBe(String text, String guess) throws IOException {
        Path file = file(text);
        assertThat(CreatureFiles.recognises(file)).isFalse();
        assertThatThrownBy(() -> OpenedFile.read(file, Table.RULES, 1, Settings.FOR_SCRIPTS))
                .isInstanceOf(BadFile.class)
                .hasMessageContaining(guess);
        assertThatThrownBy(() -> CreatureFiles.read(file, Table.RULES, part -> {}))
                .isInstanceOf(BadFile.class)
                .hasMessageContaining(guess);
    }

    @Test
    void mapsAndCreaturesAreNotTakenForEachOther() throws IOException {
        assertThat(CreatureFiles.recognises(file("{'encounter':[],'monster':[" + RAT + "]}")))
                .isTrue();
        Path map = Path.of("src/test/resources/maps/keep.dd2vtt");
        assertThat(CreatureFiles.recognises(map)).isFalse();
        assertThatThrownBy(() -> CreatureFiles.read(map, Table.RULES, part -> {}))
                .hasMessageContaining("seems to be a map");
    }

    @Test
    void badXmlGivesItsLineAndNoEntityIsExpanded() throws IOException {
        assertThatThrownBy(() -> pasted("<compendium>\n<monster>\n<name>Rat</monster>"))
                .hasMessageContaining("line 3: not valid XML");
        assertThatThrownBy(() -> pasted("<compendium><spell/></compendium>"))
                .hasMessageContaining("no monsters or characters, only: spell");
        assertThatThrownBy(() -> pasted("<!DOCTYPE compendium [\1]><compendium/>"))
                .hasMessageContaining("not valid XML");
        Path other = Files.writeString(folder.resolve("other.txt"), "Private");
        for (String entity : List.of("SYSTEM '" + other.toUri() + "'", "'Private'")) {
            Path file = file("<!DOCTYPE compendium [<!ENTITY e " + entity
                    + ">]><compendium><monster><name>&e;</name><hp>1</hp></monster></compendium>");
            assertThatThrownBy(() -> CreatureFiles.read(file, Table.RULES, part -> {}))
                    .hasMessageContaining("not valid XML")
                    .hasMessageNotContaining("Private");
        }
    }

    @Test
    void whatIsPastALimitIsRefused() throws IOException {
        assertThatThrownBy(() -> pasted("[".repeat(101) + "]".repeat(101))).hasMessageContaining("nested 100 deep");
        assertThatThrownBy(() -> pasted("<compendium>" + "<a>".repeat(101))).hasMessageContaining("nested 100 deep");
        assertThatThrownBy(() -> pasted("[" + "{},".repeat(20_000) + RAT + "]"))
                .hasMessageContaining("limit of 20000 creatures");
        Path large = file("[" + RAT + "]");
        try (RandomAccessFile grown = new RandomAccessFile(large.toFile(), "rw")) {
            grown.setLength(65 << 20);
        }
        assertThat(CreatureFiles.recognises(large)).isTrue();
        assertThatThrownBy(() -> CreatureFiles.read(large, Table.RULES, part -> {}))
                .hasMessageContaining("limit of 64 MB");
    }
}
