package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Lists;
import flashover.dice.Advantage;
import flashover.encounter.Answer;
import flashover.encounter.Encounter;
import flashover.encounter.LogEntry;
import flashover.encounter.LogKind;
import flashover.encounter.RollKey;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.grid.Square;
import flashover.play.RosterCommand;
import flashover.rules.Ability;
import flashover.rules.AreaShape;
import flashover.rules.AttackEffect;
import flashover.rules.Condition;
import flashover.rules.CreatureEffect;
import flashover.rules.Damage;
import flashover.rules.Feature;
import flashover.rules.Save;
import flashover.rules.Sheet;
import flashover.rules.Side;
import flashover.rules.Size;
import flashover.rules.StatBlock;
import flashover.storage.Scenes;
import flashover.ui.session.Session;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A GM runs monsters' turns with no book. Those here always hit, short of a natural 1, so that no journey leans on the dice. */
class FightJourneyTest extends Journey {
    private static final Feature BITE = attack("Bite", "1d4 piercing");
    private static final Feature CLAW = attack("Claw", "1d4 slashing");
    private static final Feature BREATH = Feature.of("Fire Breath", Feature.Section.ACTION, "It exhales fire.")
            .withUses(new Feature.Uses(5, null, null, false, null))
            .withArea(AreaShape.of(AreaShape.Kind.CONE, 15))
            .withEffects(
                    List.of(CreatureEffect.SavingThrow.forHalf(new Save(Ability.DEX, 12), Damage.parse("6d6 fire"))));
    private static final Feature MULTIATTACK = Feature.of(
                    "Multiattack", Feature.Section.ACTION, "It bites and claws twice.")
            .withMultiattack(List.of(List.of("Bite", "Claw", "Claw")));
    private static final Feature HOWL = Feature.of("Howl", Feature.Section.ACTION, "Every dog within a mile answers.");
    private static final Feature SNAP = attack("Snap", "1d4 piercing").withSection(Feature.Section.LEGENDARY);
    private static final Feature NOSE = Feature.of("Keen Smell", Feature.Section.TRAIT, "It smells fear.");

    private static Feature attack(String name, String damage) {
        return Feature.of(name, Feature.Section.ACTION, "A melee attack.")
                .withEffects(List.of(new AttackEffect(
                        20, 5, null, null, false, List.of(Damage.parse(damage)), List.of(), List.of(), List.of())));
    }

    /** Two hounds share the first turn. Ayla has an AC and Bram has none. */
    @BeforeEach
    void start() {
        gm.interact(() -> {
            Session session = gm.session();
            session.navigation().openNew(() -> Scenes.quickRoom(60, 50, 1, 7));
            session.configure(it -> it.withDice(Settings.DiceMode.APP));
            Sheet hound = Sheet.token("Hound", Side.ENEMY, Size.MEDIUM, 45)
                    .withAc(15)
                    .withStatBlock(new StatBlock(
                            3, 700, Map.of(), 2, List.of(NOSE, BITE, BREATH, MULTIATTACK, CLAW, HOWL, SNAP)));
            add(hound.withName("Hound 1"), "D4", 20);
            add(hound.withName("Hound 2"), "D6", 20);
            add(Sheet.of("Ayla").withHp(90).withAc(10), "E4", 10);
            add(Sheet.of("Bram").withHp(90), "E5", 5);
        });
        gm.keys(KeyCode.V, KeyCode.SPACE);
    }

    private void add(Sheet sheet, String at, int initiative) {
        gm.session().play(new RosterCommand.Add(sheet, Square.parse(at), initiative, null, null, false));
    }

    private List<LogEntry> latest(LogKind kind) {
        Encounter encounter = gm.encounter();
        return Lists.minus(encounter.log().ofStep(encounter.steps()), it -> it.what() != kind);
    }

    private int hp(String name) {
        return gm.creature(name).health().hp();
    }

    private void number(String digit) {
        gm.write(digit, 0);
        gm.settle();
    }

    private void shiftClick(String square) {
        gm.press(KeyCode.SHIFT);
        gm.click(square).release(KeyCode.SHIFT);
    }

    private void attackFace(int face) {
        RollKey key = latest(LogKind.ATTACKED).get(0).rolls().get(0).key();
        gm.interact(() -> gm.session().revise(key, was -> Answer.faces(face)));
    }

    @Test
    void aMonstersAttackTakesTwoInputsAndTheNextOfItsRowComesUp() {
        assertThat(gm.sees()).contains("HOUND 1", "+20 · 1d4 piercing", "recharge 5–6", "Yours to apply: Keen Smell");
        number("1");
        gm.click("E4");

        assertThat(gm.sees()).contains("Hound 1's Bite hits Ayla", "HOUND 2");
        assertThat(hp("Ayla")).isLessThan(90);
    }

    @Test
    void theKeyboardStartsOnTheNearestFoeAndEscapePutsTheActionDown() {
        number("1");
        gm.keys(KeyCode.ESCAPE);
        assertThat(latest(LogKind.ATTACKED)).isEmpty();
        number("1");
        gm.keys(KeyCode.ENTER);

        assertThat(latest(LogKind.ATTACKED)).extracting(LogEntry::subject).containsExactly("Ayla");
    }

    @Test
    void aNumberIsDamageOnceTheActingMonsterIsSelectedOrAfterH() {
        gm.keys(KeyCode.H).enter("1");
        assertThat(hp("Hound 1")).isEqualTo(44);
        assertThat(gm.click("D6").sees()).contains("a number is damage");
        gm.enter("2");

        assertThat(hp("Hound 2")).isEqualTo(43);
    }

    @Test
    void aMultiattackIsSplitWithShiftAndUndoneAtOnce() {
        number("3");
        shiftClick("E5");
        gm.click("E4");
        assertThat(latest(LogKind.ATTACKED))
                .extracting(it -> it.title() + " " + it.subject())
                .containsExactly("Bite Bram", "Claw Ayla", "Claw Ayla");

        gm.chord(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(hp("Ayla")).isEqualTo(90);
    }

    @Test
    void aBreathShowsWhomItCatchesAndIsThenSpent() {
        number("2");
        gm.moveTo(gm.at("G5"));
        assertThat(gm.sees()).contains("catches Ayla, Bram");
        gm.click("G5");

        assertThat(List.of(hp("Ayla"), hp("Bram"))).allMatch(it -> it < 90);
        assertThat(gm.click("D4").sees()).contains("spent, 5–6");
    }

    @Test
    void aTargetWithNoArmorClassIsHitOnlyOnTheGmsWord() {
        number("1");
        gm.click("E5");
        attackFace(10);
        assertThat(gm.sees()).contains("hit or miss?");
        assertThat(hp("Bram")).isEqualTo(90);
        gm.keys(KeyCode.Y);

        assertThat(hp("Bram")).isLessThan(90);
        assertThat(gm.creature("Hound 2").has(Condition.HIDDEN)).isFalse();
    }

    @Test
    void shieldIsOneKey() {
        gm.interact(() -> gm.session()
                .play(new RosterCommand.Edit(
                        "Ayla", gm.session().encounter().find("Ayla").sheet().withAc(28), null)));
        number("1");
        gm.click("E4");
        attackFace(10);
        assertThat(gm.sees()).contains("Shield, +5 AC");

        assertThat(gm.keys(KeyCode.Y).sees()).contains("misses Ayla, 30 against AC 33");
        assertThat(hp("Ayla")).isEqualTo(90);
    }

    @Test
    void aVerdictIsOverruledBeforeTheRollAndCoverAddedAfter() {
        number("1");
        gm.chord(KeyCode.SHIFT, KeyCode.J).keys(KeyCode.ENTER);
        assertThat(latest(LogKind.ATTACKED).get(0).rolls().get(0).request().advantage())
                .isEqualTo(Advantage.ADVANTAGE);
        assertThat(gm.chord(KeyCode.SHIFT, KeyCode.U).sees()).contains("against AC 12");

        gm.choose("Change a ruling").choose("Miss");
        assertThat(hp("Ayla")).isEqualTo(90);
    }

    @Test
    void whatTheAppCannotCarryOutIsShownAsText() {
        number("5");
        assertThat(latest(LogKind.REMINDED)).hasSize(1);
        assertThat(gm.lookup(".ruling .muted").queryAllAs(Label.class))
                .extracting(Label::getText)
                .contains("Every dog within a mile answers.");
    }

    @Test
    void aPlayerIsToldWhyTheyHaveDisadvantageAndLegendaryActionsAreOffered() {
        gm.keys(KeyCode.SPACE, KeyCode.H).enter("poisoned").moveTo(gm.at("D4"));
        assertThat(gm.lookup("#map").query().getAccessibleHelp()).contains("5 ft · AC 15 · disadvantage: poisoned");
        assertThat(gm.sees()).contains("Hound 1, 2 legendary actions left").doesNotContain("disadvantage: poisoned");

        gm.chord(KeyCode.SHIFT, KeyCode.L).keys(KeyCode.ENTER, KeyCode.ENTER);
        assertThat(gm.sees()).contains("Hound 1's Snap", "Hound 1, 1 legendary action left");
    }

    @Test
    void theStatBlockIsOneKeyAwayAndBack() {
        assertThat(gm.keys(KeyCode.S).sees()).contains("It smells fear.", "Legendary actions · 2 a round", "700 XP");
        assertThat(gm.keys(KeyCode.S).sees()).doesNotContain("700 XP");
    }

    @Test
    void anySaveTakesTwoInputsAndUsesTheSheetsAdvantage() {
        gm.click("E4").keys(KeyCode.E).choose("Advantage on saves").enter("dex, poison");
        gm.chord(KeyCode.SHIFT, KeyCode.E).enter("dex 15");

        RollRequest save = latest(LogKind.TESTED).get(0).rolls().get(0).request();
        assertThat(save)
                .extracting(RollRequest::ability, RollRequest::dc, RollRequest::advantage)
                .containsExactly(Ability.DEX, 15, Advantage.ADVANTAGE);
        assertThat(gm.chord(KeyCode.SHIFT, KeyCode.E).choose("Stealth check").sees())
                .contains("Ayla, Stealth");
    }

    @Test
    void severalAreDamagedByOneRollAndGivenAConditionAsOneStep() {
        gm.click("E4");
        shiftClick("E5");
        gm.enter("10d6 fire");
        assertThat(hp("Ayla")).isLessThan(90).isEqualTo(hp("Bram"));
        gm.keys(KeyCode.C).choose("Prone");
        assertThat(gm.encounter().party()).allMatch(it -> it.has(Condition.PRONE));

        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z).encounter().party()).noneMatch(it -> it.has(Condition.PRONE));
    }

    @Test
    void aBoxSelectsSeveralWhoThenWalkTogether() {
        gm.press(KeyCode.SHIFT);
        gm.dragOver("C3", "D5", "D7").letGo().release(KeyCode.SHIFT);
        gm.dragOver("D4", "C4", "B4").letGo();

        assertThat(List.of(gm.creature("Hound 1").at(), gm.creature("Hound 2").at()))
                .containsExactly(Square.parse("B4"), Square.parse("B6"));
        assertThat(latest(LogKind.MOVED)).extracting(LogEntry::amount).containsExactly(10, 10);
    }

    @Test
    void theBestiaryFindsByTextAndTypeAndShowsTheStatBlock() {
        gm.chord(KeyCode.SHIFT, KeyCode.A).write("fire breath", 0);
        assertThat(gm.sees()).contains("Adult Red Dragon · CR 17");
        gm.keys(KeyCode.TAB, KeyCode.TAB).write("fi", 0);

        gm.until(() -> gm.sees().contains("Pack Tactics."));
        assertThat(gm.sees()).contains("Hell Hound · CR 3").doesNotContain("Adult Red Dragon");
    }

    @Test
    void aMagesSpellsAreListedWithTheirSlots() {
        gm.interact(() -> add(gm.session().rules().bestiary().find("mage").sheet(), "B2", 15));
        gm.keys(KeyCode.SPACE);
        number("2");
        assertThat(gm.sees()).contains("LEVEL 3 · 3 OF 3 SLOTS LEFT");

        gm.choose("Fireball").click("H5");
        assertThat(hp("Ayla")).isLessThan(90);

        number("2");
        gm.enter("cone of c");
        assertThat(gm.map().tool().get().name()).isEqualTo("Cone of Cold");
    }

    @Test
    void anyoneCanDodgeOrHelp() {
        gm.choose("Dodge").choose("Help…").click("D4");
        assertThat(gm.creature("Hound 1").conditions()).contains(Condition.DODGING, new Condition("helped"));
    }
}
