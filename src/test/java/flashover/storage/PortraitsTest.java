package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.art.Picture;
import flashover.art.Tiles;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.rules.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PortraitsTest {
    @TempDir
    Path folder;

    private final Table table = Table.room("").play("add", "'from': 'goblin', 'at': 'D4', 'count': 2, 'initiative': 3");
    private Home home;
    private String face;

    @BeforeEach
    void keepOne() throws IOException {
        home = new Home(folder.resolve("home"));
        face = keep("face.jpg", Maps.picture("jpeg", 900, 1700));
    }

    private String keep(String name, byte[] bytes) throws IOException {
        return home.artStore().keepPortrait(Files.write(folder.resolve(name), bytes));
    }

    @Test
    void onePictureIsStoredOnceAndOneOfAnyShapeWillDo() throws IOException {
        assertThat(keep("again.jpg", Maps.picture("jpeg", 900, 1700))).isEqualTo(face);
        assertThat(home.folder().resolve("art").toFile().list()).containsExactly(face);
        Tiles sliver = home.artStore().tiles(keep("sliver.png", Maps.picture("png", 500, 1)), part -> {});
        assertThat(sliver.width()).isEqualTo(sliver.height());
    }

    @Test
    void aFileThatIsNoPictureIsNamed() {
        assertThatThrownBy(() -> keep("notes.png", new byte[] {1, 2, 3}))
                .isInstanceOf(BadFile.class)
                .hasMessageContainingAll("notes.png", "not a PNG, JPEG or WebP");
    }

    @Test
    void itGoesToTheWholeKindAndToTheNextOfItAndIsUndone() {
        table.add("Ayla", "A1", 9, "").play("portrait", "'who': 'Goblin 2', 'portrait': '" + face + "'");
        table.play("add", "'from': 'goblin', 'at': 'G7', 'initiative': 3");
        assertThat(table.encounter().creatures())
                .extracting(it -> it.sheet().portrait())
                .containsExactly(face, face, null, face);
        table.game().undo();
        table.game().undo();
        assertThat(ArtStore.portraitIds(table.encounter())).isEmpty();
    }

    @Test
    void aMonsterThatTheFireSummonsHasTheKeptOne() {
        home.monsterPortraits().keep("Magmin 4", face);
        table.game().use(home.keptPortraits());
        table.play("ignite", "'at': 'A7'").play("summon", "'monster': 'magmin'");
        assertThat(table.creature("Magmin 1").sheet().portrait()).isEqualTo(face);
        assertThat(table.creature("Goblin 1").sheet().portrait()).isNull();
    }

    @Test
    void aDamagedListStopsNoMonsterAndIsNotWrittenOver() throws IOException {
        Files.writeString(home.monsterPortraits().file(), "{\"format\": 2, \"portr");
        assertThat(home.monsterPortraits().find("Goblin")).isNull();
        assertThatThrownBy(() -> home.monsterPortraits().keep("Goblin", face)).isInstanceOf(BadFile.class);
        assertThat(home.monsterPortraits().file()).content().endsWith("portr");
    }

    @Test
    void aKeptMemberWhoIsReplacedKeepsTheirs() {
        home.party().keep(Sheet.of("Ayla").withPortrait(face));
        home.party().keep(Sheet.of("Ayla").withLevel(6));
        assertThat(home.party().read())
                .containsExactly(Sheet.of("Ayla").withLevel(6).withPortrait(face));
    }

    @Test
    void anExportCarriesItToAnotherComputer() {
        Encounter sent = table.play("portrait", "'who': 'Goblin 1', 'portrait': '" + face + "'")
                .encounter();
        Path file = folder.resolve("sent.json");
        SaveFile.export(file, sent, HouseRules.NONE, null, home.artStore().portraitsOf(sent));
        OpenedFile received = OpenedFile.read(file, Table.RULES, 1, Settings.FOR_SCRIPTS);
        assertThat(received.encounter()).isEqualTo(sent);
        assertThat(received.portraits()).extracting(Picture::id).containsExactly(face);
    }
}
