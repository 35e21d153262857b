package flashover.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.art.Picture;
import flashover.art.Tiles;
import flashover.common.Names;
import flashover.dice.Dice;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.grid.Area;
import flashover.narration.LogLine;
import flashover.rules.RollTable;
import flashover.rules.Rules;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What the fuzzer has found. */
class SpoiledFilesTest {
    @TempDir
    Path folder;

    private final Table table = Table.room("")
            .add("Ayla", "G7", 10, "'hp': 50")
            .play(
                    "hazard",
                    "'kind': 'raging-river', 'origin': 'A1:A2', 'heading': 'east', 'speed': 10, 'initiative': 15")
            .play("ignite", "'at': 'D6'")
            .play("douse", "'at': 'D6'")
            .play("ignite", "'at': 'D6'")
            .play("start")
            .rounds(1);

    private Encounter spoiled(String pattern, String replacement) throws IOException {
        Path file = folder.resolve("save.json");
        String good = "{\"format\":2,\"encounter\":" + Json.line(table.encounter()) + "}";
        assertThat(good).containsPattern(pattern.replace('\'', '"'));
        return SaveFile.read(
                Files.writeString(file, good.replaceFirst(pattern.replace('\'', '"'), replacement.replace('\'', '"'))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'parents':.0.                    | 'parents':[1]                    | doesn't join up
            'span':1                         | 'span':4                         | off the map
            'round':2                        | 'round':2147483647               | the round must be from 0
            """)
    void aSaveThatCouldNotBePlayedIsRefused(String good, String bad, String cause) {
        assertThatThrownBy(() -> spoiled(good, bad)).isInstanceOf(BadFile.class).hasMessageContaining(cause);
    }

    @Test
    void fogBeyondTheMapIsDropped() throws IOException {
        assertThat(spoiled("'explored':'[^']*'", "'explored':'F7:Z9'").fog().explored())
                .isEqualTo(Area.parse("F7:G7"));
    }

    @Test
    void anImpossibleRollInTheLogIsStillPutIntoWords() throws IOException {
        Encounter odd = spoiled("('dice':'1d8'.*?'total':)\\d", "$120");
        assertThat(String.join("\n", LogLine.transcript(odd.log(), -1))).contains("d8: 20, nowhere");
    }

    @Test
    void aLeverOffTheMapIsRefused() {
        assertThat(table.refusal(
                        "hazard",
                        "'kind': 'raging-river', 'origin': 'G1', 'trigger': {'kind': 'lever', 'lever': 'H3'}"))
                .isEqualTo("The lever at H3 is off the map.");
    }

    @Test
    void aMessageIsOneShortLineWhateverItQuotes() {
        assertThatThrownBy(() -> spoiled("'at':'G7'", "'at':'a\\\\nb" + "x".repeat(5000) + "'"))
                .message()
                .hasLineCount(1)
                .hasSizeLessThan(1000);
        assertThatThrownBy(() -> spoiled("Ayla", "Ay\u0001la")).hasMessageEndingWith("or an invisible character");
    }

    @Test
    void aWebpThatNeedsMoreBytesThanItHasIsRefused() {
        Picture picture =
                new Picture(java.util.Base64.getDecoder().decode("UklGRhwAAABXRUJQVlA4TBAAAAAvAAAAAAcQ/dR//wMR0f8A"));
        assertThatThrownBy(() -> Tiles.of(picture, part -> {})).hasMessageContaining("damaged");
    }

    @ParameterizedTest
    @CsvSource({"0-0-0.jpg, x-1-0.jpg", "0-1-0.jpg, 0-0-0.jpg"})
    void aCacheWithMisnamedTilesCountsAsDamaged(String left, String right) throws IOException {
        byte[] packed =
                Tiles.of(new Picture(Maps.picture("png", 600, 8)), part -> {}).packed();
        assertThat(Tiles.unpack(new ByteArrayInputStream(packed)).width()).isEqualTo(600);
        byte[] renamed = StringUtils.replaceEach(
                        new String(packed, ISO_8859_1),
                        new String[] {"0-0-0.jpg", "0-1-0.jpg"},
                        new String[] {left, right})
                .getBytes(ISO_8859_1);
        assertThatThrownBy(() -> Tiles.unpack(new ByteArrayInputStream(renamed)))
                .hasMessageContaining("misnamed");
    }

    @Test
    void aLongRunOfSpacesIsNotDice() {
        assertThatThrownBy(() -> Dice.parse(" ".repeat(10_000) + "x")).hasMessageContaining("not a dice expression");
    }

    @Test
    void diceThatAreAcceptedCanBeReadBackAsTheyAreSaved() {
        for (Dice dice : List.of(
                Dice.parse("d6" + "+d6".repeat(99) + "+1"),
                Dice.parse("d6+999999").times(3),
                Dice.parse("d6-999999").times(3000))) {
            assertThat(Dice.parse(dice.toString())).isEqualTo(dice);
        }
        assertThatThrownBy(() -> Dice.parse("d6" + "+d6".repeat(100))).hasMessageContaining("100 groups of dice");
        assertThatThrownBy(() -> Dice.parse("999999+1")).hasMessageContaining("limit of 999999");
    }

    @Test
    void aSliverOfAPictureIsRefusedBeforeItIsCut() {
        assertThat(new Picture(Maps.picture("png", 65_535, 1)).width()).isEqualTo(65_535);
        assertThatThrownBy(() -> new Picture(Maps.picture("png", 1, 65_536))).hasMessageContaining("65535 a side");
    }

    private Rules house(String json) throws IOException {
        Files.writeString(folder.resolve("house.json"), json.replace('\'', '"'));
        return RulesFiles.with(folder);
    }

    @Test
    void aLongTextIsShortenedInTheTableThatIsMadeFromIt() throws IOException {
        Rules rules = house("{'hooks': [{'id': 'saga', 'name': 'Saga', 'text': '%s'}]}".formatted("x".repeat(2000)));
        RollTable hooks = Names.pick("hooks", "table", rules.dieTables(), RollTable::id);
        assertThat(hooks.result(rules.hooks().size()).text())
                .startsWith("Saga. xxx")
                .endsWith("x…");
    }

    @Test
    void aTableWithMoreEntriesThanAnyDieHasFacesIsRefused() {
        String hooks = IntStream.range(0, 1000)
                .mapToObj("{'id': 'h%d', 'name': 'A', 'text': 'B'}"::formatted)
                .collect(joining(","));
        assertThatThrownBy(() -> house("{'hooks': [" + hooks + "]}"))
                .isInstanceOf(BadFile.class)
                .hasMessageContaining("their number must be from 2 to 1000");
    }

    @ParameterizedTest
    @EnumSource(LogKind.class)
    void anEntryWithNothingInItIsStillPutIntoWords(LogKind what) {
        assertThat(LogLine.of(LogEntry.of(what)).plain()).doesNotContain("null");
    }
}
