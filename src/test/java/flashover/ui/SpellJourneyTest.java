package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Settings;
import flashover.encounter.Zone;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.narration.Words;
import flashover.play.RosterCommand;
import flashover.rules.Condition;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SpellJourneyTest extends Journey {
    @BeforeEach
    void setTheScene() {
        gm.choose("The Gilded Kettle")
                .chord(KeyCode.SHIFT, KeyCode.A)
                .enter("ogre")
                .click("H14");
        gm.interact(() -> gm.session().configure(it -> it.withDice(Settings.DiceMode.APP)));
    }

    private String caster() {
        String name = gm.encounter().party().get(0).name();
        gm.interact(() -> gm.session().selection().set(gm.session().encounter().find(name)));
        return name;
    }

    private Gm find(String typed) {
        return gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S).enter(typed);
    }

    @Test
    void aPartyMemberCastsASphereWithTheirDcAskedOnceAndRollsItIntoAFoe() {
        String caster = caster();
        gm.interact(() -> gm.session()
                .play(new RosterCommand.Edit(
                        caster,
                        gm.session()
                                .encounter()
                                .find(caster)
                                .sheet()
                                .withSpellDc(null)
                                .withSpellAttack(null),
                        null)));
        gm.chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S).write("flaming sph", 0);
        assertThat(gm.sees()).contains("A 5-foot-diameter sphere of fire", "Flashover carries it out.");
        gm.keys(KeyCode.ENTER).enter("30").click("F14");
        assertThat(gm.creature(caster).has(Condition.CONCENTRATING)).isTrue();
        gm.choose("Move Flaming Sphere").click("H14");
        assertThat(gm.encounter().zones().get(0).squares()).hasToString("G14");
        assertThat(gm.creature("Ogre").health().hp()).isLessThan(59);
        find("web").click("F14");
        assertThat(gm.encounter().zones())
                .extracting(Zone::name)
                .contains("Web")
                .doesNotContain("Flaming Sphere");
    }

    @Test
    void aWallIsDrawnFromCornerToCornerAndEndedFromItsChip() {
        caster();
        Board before = gm.encounter().board();
        find("wall of force").click("E13").click("E15");
        assertThat(gm.encounter().board().barriers()).containsValue(Barrier.FORCE);
        gm.choose("Wall of Force · " + Words.countdown(100 + 1 - gm.encounter().round()));
        assertThat(gm.encounter().board()).isEqualTo(before);
    }

    @Test
    void targetsAreClickedOneAfterAnother() {
        String caster = caster();
        find("bless").click("H14").click(gm.creature(caster).at().toString()).choose("Cast");
        assertThat(List.of(gm.creature("Ogre"), gm.creature(caster))).allMatch(it -> it.has(new Condition("blessed")));
    }

    @Test
    void anAreaOfTheGmsOwnIsKeptAsAPreset() {
        gm.choose("Area").choose("Ignites").choose("Keep…").enter("Powder keg");
        assertThat(gm.sees()).contains("Powder keg is now in the Area tool's list.");
        gm.restart();
        assertThat(gm.session().folderRules().spellbook().find("my-powder-keg").ignites())
                .isTrue();
    }

    @Test
    void theMapStaysStillWhileASpellOrAFireIsAimedAndTheOptionsMoveAside() {
        caster();
        Point2D before = gm.settle().at("H14");
        assertThat(find("web").at("H14")).isEqualTo(before);
        Node options = gm.lookup(".floating-options").query();
        Bounds covered = options.getBoundsInParent();
        gm.choose(gm.sees().contains("↓") ? "↓" : "↑");
        assertThat(options.getBoundsInParent().intersects(covered)).isFalse();
        assertThat(gm.keys(KeyCode.ESCAPE, KeyCode.I).sees()).contains("By room size");
        assertThat(gm.at("H14")).isEqualTo(before);
    }

    @Test
    void theHintInsideASpellsAreaKeepsToTwoLines() {
        gm.interact(() -> gm.session().selection().set(gm.session().encounter().find("Ogre")));
        find("sleet storm").enter("1").click("H14").click("H14");
        Label hint = gm.lookup(".hint").query();
        assertThat(hint.getText()).contains("Ogre", "Sleet Storm", "drag or M");
        assertThat(hint.lookup(".text").getLayoutBounds().getHeight())
                .isLessThan(3 * hint.getFont().getSize());
        assertThat(((Text) hint.lookup(".text")).getText()).isEqualTo(hint.getText());
    }
}
