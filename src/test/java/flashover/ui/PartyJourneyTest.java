package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Graphemes;
import flashover.encounter.Creature;
import flashover.play.HealthCommand;
import flashover.play.TurnCommand;
import flashover.rules.Ability;
import flashover.rules.Edition;
import flashover.rules.Sheet;
import flashover.storage.EncounterFolder;
import flashover.storage.Home;
import flashover.ui.library.LibraryActions;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Typing a party, running two tables, and going from one scene to the next. */
class PartyJourneyTest extends Journey {
    @Test
    void aPartyIsTypedInAGridAndGoesWoundedToAPreparedScene() {
        gm.choose("Party…")
                .choose("Type their numbers…")
                .enter("Ana\t3\t15\t24\t1\t5")
                .enter("Bo\t3\t18\t30")
                .keys(KeyCode.ENTER);
        List<Sheet> kept = new Home(home).party().read();
        assertThat(kept).map(Sheet::ac).containsExactly(15, 18);
        assertThat(kept.get(0).saveBonus(Ability.DEX)).isEqualTo(5);

        gm.keys(KeyCode.ESCAPE)
                .chord(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N)
                .keys(KeyCode.ENTER);
        String prepared = gm.encounter().name();
        gm.keys(KeyCode.A).enter("ana");
        assertThat(gm.creature("Ana").sheet()).isEqualTo(kept.get(0));

        gm.chord(KeyCode.SHORTCUT, KeyCode.N)
                .choose("Dice")
                .choose("The app rolls all")
                .choose("Play this")
                .keys(KeyCode.SPACE);
        int left = woundAndEnd();
        gm.choose("Next encounter…").choose(prepared);
        assertThat(gm.encounter().name()).isEqualTo(prepared);
        assertThat(gm.encounter().party()).map(Creature::name).containsExactly("Ana", "Bo");
        assertThat(gm.creature("Ana").health().hp()).isEqualTo(left).isLessThan(24);

        gm.choose("Short rest…").enter("4");
        assertThat(gm.creature("Ana").health().hp()).isEqualTo(left + 4);
        assertThat(gm.choose("Long rest").creature("Ana").health().hp()).isEqualTo(24);
        assertThat(new Home(home).party().read()).isEqualTo(kept);
    }

    @Test
    void anEndingIsCarriedOnlyOnRequestAndNotOnceItIsUndone() {
        new Home(home).party().add(Sheet.of("Ana").withHp(40));
        gm.choose("New encounter")
                .choose("Dice")
                .choose("The app rolls all")
                .choose("Play this")
                .keys(KeyCode.SPACE);
        int left = woundAndEnd();
        gm.choose("Next encounter…").choose("Any other building…").choose("Play this");
        assertThat(gm.creature("Ana").health().hp()).isEqualTo(left);

        gm.keys(KeyCode.SPACE);
        left = woundAndEnd();
        String ending = "Carry over from " + Graphemes.abbreviate(gm.encounter().name(), 24);
        gm.chord(KeyCode.SHORTCUT, KeyCode.N).choose("Play this");
        assertThat(gm.creature("Ana").health().hp()).isEqualTo(40);
        assertThat(gm.choose(ending).creature("Ana").health().hp()).isEqualTo(left);
        assertThat(gm.sees()).doesNotContain(ending);
        assertThat(gm.chord(KeyCode.SHORTCUT, KeyCode.Z).sees()).contains(ending);

        gm.keys(KeyCode.SPACE);
        woundAndEnd();
        gm.chord(KeyCode.SHORTCUT, KeyCode.Z).chord(KeyCode.SHORTCUT, KeyCode.N).choose("Play this");
        assertThat(gm.sees()).contains("Ready to start").doesNotContain("Carry over");
    }

    @Test
    void theSampleHeroesAreNotOfferedToTheGmsOwnParty() {
        gm.choose("The Gilded Kettle").keys(KeyCode.SPACE, KeyCode.A).chord(KeyCode.SHORTCUT, KeyCode.E);
        assertThat(gm.choose("Done").sees()).contains("The encounter has ended");
        new Home(home).party().add(Sheet.of("Ana"));

        gm.chord(KeyCode.SHORTCUT, KeyCode.N).choose("Play this");
        assertThat(gm.sees()).contains("Ready to start", "Ana").doesNotContain("Carry over");
    }

    @Test
    void charactersImportedOnTheNewEncounterPageAreInTheEncounter() throws IOException {
        Files.writeString(home.resolve("shared.json"), """
                {"name": "Ana", "type": "character", "items": [],
                 "system": {"abilities": {"str": {"value": 10}}, "attributes": {"hp": {"value": 20, "max": 20}}}}""");
        gm.choose("New encounter")
                .choose("Import characters…")
                .until(() -> gm.sees().contains("joins the kept party"));
        gm.choose("Keep").keys(KeyCode.ESCAPE).choose("Play this");

        assertThat(gm.encounter().party()).map(Creature::name).containsExactly("Ana");
    }

    /** Returns the hit points that Ana has left. */
    private int woundAndEnd() {
        gm.interact(() -> {
            gm.session().play(new HealthCommand.Damage("Ana", 10, null, false));
            gm.session().play(new TurnCommand.End());
            gm.session().panels().close();
        });
        return gm.creature("Ana").health().hp();
    }

    @Test
    void eachEncounterKeepsToItsOwnPartyAndEachPartyToItsEdition() {
        new Home(home).party().add(Sheet.of("Ana"));
        gm.choose("New encounter").choose("Play this");
        EncounterFolder first = gm.session().saving().folder();
        gm.chord(KeyCode.SHORTCUT, KeyCode.N).choose("Add another party…").enter("Friday");
        gm.choose("Add to the party")
                .enter("Zed")
                .choose("Edition")
                .choose("2024 rules")
                .choose("Play this");
        assertThat(gm.encounter().party()).map(Creature::name).containsExactly("Zed");
        String friday = gm.encounter().settings().party();
        gm.restart();
        assertThat(gm.session().home().party().read()).map(Sheet::name).containsExactly("Zed");

        gm.interact(() -> new LibraryActions(gm.session(), null, null).open(first));
        gm.keys(KeyCode.A).write("Eve", 0);
        gm.choose("Keep in the party for later encounters").choose("Add");
        assertThat(new Home(home).party().read()).map(Sheet::name).containsExactly("Ana", "Eve");
        assertThat(new Home(home).parties().get(friday).read()).map(Sheet::name).containsExactly("Zed");
        assertThat(gm.session().folderRules().edition()).isEqualTo(Edition.E2014);

        gm.chord(KeyCode.SHORTCUT, KeyCode.N).choose("Party").choose("Friday").choose("Play this");
        assertThat(gm.encounter().party()).map(Creature::name).containsExactly("Zed");
        assertThat(gm.session().rules().edition()).isEqualTo(Edition.E2024);
    }
}
