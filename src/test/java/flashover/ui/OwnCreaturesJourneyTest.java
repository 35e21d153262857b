package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.encounter.Settings;
import flashover.grid.Square;
import flashover.play.RosterCommand;
import flashover.rules.Feature;
import flashover.rules.Sheet;
import flashover.storage.Home;
import flashover.storage.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A GM brings in monsters and characters of their own. */
class OwnCreaturesJourneyTest extends Journey {
    private static final String HOUND = """
            Ash Hound
            Medium fiend, lawful evil
            Armor Class 14 (natural armor)
            Hit Points 26 (4d8 + 8)
            Speed 40 ft.
            STR DEX CON INT WIS CHA
            15 (+2) 12 (+1) 14 (+2) 6 (-2) 13 (+1) 6 (-2)
            Damage Immunities fire
            Senses darkvision 60 ft., passive Perception 11
            Challenge 1 (200 XP)
            Actions
            Bite. Melee Weapon Attack: +20 to hit, reach 5 ft., one
            target. Hit: 6 (1d8 + 2) piercing damage.
            """;

    @BeforeEach
    void start() {
        gm.interact(() -> {
            gm.session().navigation().openNew(() -> Scenes.quickRoom(60, 50, 1, 7));
            gm.session().configure(it -> it.withDice(Settings.DiceMode.APP));
        });
    }

    private void paste(Map<DataFormat, Object> content) {
        gm.interact(() -> Clipboard.getSystemClipboard().setContent(content));
        gm.chord(KeyCode.SHORTCUT, KeyCode.V);
    }

    private void paste(String text) {
        paste(Map.of(DataFormat.PLAIN_TEXT, text));
        waitFor("Review");
    }

    private void waitFor(String text) {
        gm.until(() -> gm.sees().contains(text));
    }

    private void retype(String old, String replacement) {
        TextArea text = gm.lookup(".review-text").query();
        gm.interact(() -> {
            int at = text.getText().indexOf(old);
            text.requestFocus();
            text.selectRange(at, at + old.length());
        });
        gm.write(replacement, 0);
    }

    private Set<Node> doubted() {
        return gm.lookup((Node it) -> it.getPseudoClassStates().contains(PseudoClass.getPseudoClass("doubted")))
                .queryAll();
    }

    private List<String> mine() {
        return new Home(home)
                .ownMonsters().read().monsters().stream()
                        .map(it -> it.name() + " " + it.entry().sheet().hp())
                        .toList();
    }

    private Path character(String name, int level, int hp) throws IOException {
        return Files.writeString(home.resolve(name + ".xml"), """
                <characters version="5"><pc><label>%s</label><name>Human Fighter</name><level>%d</level><size>M</size><ac>17</ac><hp>%d</hp>
                <speed>30 ft.</speed><str>16</str><dex>12</dex><con>14</con><int>10</int><wis>10</wis><cha>8</cha></pc></characters>
                """.formatted(name, level, hp));
    }

    private void pasteFiles(Path... files) {
        paste(Map.of(DataFormat.FILES, Stream.of(files).map(Path::toFile).toList()));
        waitFor("Review");
    }

    @Test
    void aPastedMonsterIsOnTheMapInTwoKeysAndAClickAndBites() {
        gm.interact(() -> gm.session()
                .play(new RosterCommand.Add(
                        Sheet.of("Ayla").withHp(90).withAc(10), Square.parse("E4"), -5, null, null, false)));
        paste(HOUND);
        gm.keys(KeyCode.ENTER).click("D4");
        assertThat(mine()).containsExactly("Ash Hound 26");
        gm.interact(() -> gm.session()
                .play(new RosterCommand.Edit(
                        "Ash Hound", gm.session().encounter().find("Ash Hound").sheet(), 30)));
        gm.keys(KeyCode.SPACE).write("1", 0);
        gm.click("E4");
        assertThat(gm.sees()).contains("Ash Hound's Bite hits Ayla");
        assertThat(gm.creature("Ayla").health().hp()).isLessThan(90);
        gm.restart();
        assertThat(gm.session().notices().current().get()).isNull();
    }

    @Test
    void aGuessIsMarkedUntilItIsCorrected() {
        paste(HOUND.replace("Speed 40 ft.", ""));
        assertThat(doubted()).hasSize(1);
        retype("STR", "Speed 50 ft.\nSTR");
        gm.until(() -> doubted().isEmpty());
        gm.keys(KeyCode.ESCAPE);
        assertThat(gm.sees()).contains("Your corrections are not kept yet", "Speed 50 ft.");
        gm.chord(KeyCode.SHORTCUT, KeyCode.ENTER).click("D4");
        assertThat(gm.creature("Ash Hound").sheet().speed()).isEqualTo(50);
    }

    @Test
    void oneOfTheSameNameReplacesMineOnlyIfITickTheBox() {
        paste(HOUND);
        gm.choose("Keep only").keys(KeyCode.ESCAPE);
        paste(HOUND.replace("26 (4d8 + 8)", "39 (6d8 + 12)"));
        gm.choose("Keep only").keys(KeyCode.ESCAPE);
        assertThat(mine()).containsExactly("Ash Hound 26", "Ash Hound 39");
        paste(HOUND.replace("26 (4d8 + 8)", "52 (8d8 + 16)"));
        gm.choose("Replace my Ash Hound").choose("Keep only");
        assertThat(mine()).containsExactly("Ash Hound 26", "Ash Hound 52");
        gm.choose("Remove all 2");
        assertThat(mine()).isEmpty();
    }

    @Test
    void inTheLibraryAMonsterIsCopiedChangedRemovedAndBroughtBack() {
        gm.chord(KeyCode.SHORTCUT, KeyCode.O).chord(KeyCode.SHORTCUT, KeyCode.B).write("ogre", 0);
        gm.choose("Copy…");
        retype("Ogre", "Bog Ogre");
        gm.choose("Keep");
        assertThat(gm.sees()).contains("In house rules: my-bog-ogre");
        gm.choose("Edit…");
        retype("59", "70");
        gm.choose("Keep");
        assertThat(mine()).containsExactly("Bog Ogre 70");
        gm.choose("Remove");
        assertThat(mine()).isEmpty();
        gm.choose("Show").choose("Removed").choose("Bring back");
        assertThat(mine()).containsExactly("Bog Ogre 70");
    }

    @Test
    void aNewMonsterIsTypedOverAnExample() {
        gm.chord(KeyCode.SHIFT, KeyCode.A).choose("New…");
        retype("New monster", "Dock Thug");
        gm.chord(KeyCode.SHORTCUT, KeyCode.ENTER).click("C3");
        assertThat(gm.creature("Dock Thug").sheet().features())
                .extracting(Feature::name)
                .containsExactly("Spear");
    }

    @Test
    void aPartyComesFromSeveralFilesAndImportingAgainLevelsItUpAndKeepsTheNotes() throws IOException {
        pasteFiles(
                character("Ayla", 3, 28),
                character("Bram", 3, 31),
                character("Cole", 3, 20),
                Files.writeString(home.resolve("shopping.json"), "{\"eggs\": 6}"));
        assertThat(gm.sees()).contains("Review 3 creatures", "shopping.json");
        gm.choose("Keep Cole").choose("Keep 2 and put on the map");
        assertThat(gm.encounter().party()).extracting(Creature::name).containsExactly("Ayla", "Bram");
        gm.interact(() ->
                gm.session().withParty(party -> party.keep(party.find("Ayla").withNotes("Owes the guild"))));
        pasteFiles(character("Ayla", 4, 36));
        assertThat(gm.sees()).contains("Ayla is updated in the kept party");
        gm.keys(KeyCode.ENTER);
        assertThat(new Home(home).party().read())
                .map(it -> it.name() + " " + it.level() + " " + it.hp())
                .containsExactly("Ayla 4 36", "Bram 3 31");
        assertThat(new Home(home).party().find("Ayla").notes()).isEqualTo("Owes the guild");
        assertThat(gm.encounter().party()).map(it -> it.sheet().hp()).containsExactly(36, 31);
    }

    @Test
    void textThatIsNoStatBlockIsRefusedAndAFieldStillTakesAPaste() {
        paste(Map.of(DataFormat.PLAIN_TEXT, "Brother Aldous"));
        gm.until(() -> gm.session().notices().current().get() != null);
        assertThat(gm.session().panels().current().get()).isNull();
        gm.keys(KeyCode.A).chord(KeyCode.SHORTCUT, KeyCode.V).keys(KeyCode.ENTER);
        assertThat(gm.creature("Brother Aldous")).isNotNull();
    }
}
