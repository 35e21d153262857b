package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.audience.EventHold;
import flashover.audience.PlayersView;
import flashover.audience.PlayersViewFilter;
import flashover.effect.EventPlay;
import flashover.encounter.Answer;
import flashover.encounter.GmChoice;
import flashover.forecast.CoverageForecast;
import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Rules;
import flashover.storage.Table;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FireEventsTest {
    private static final String NO_MORE = "'fire-event-check': [1]";

    /** Two storeys, A1 to E5 and G1 to K5, whose stairs join A1 and G1. Ayla acts after the fire. */
    private static Table house(Rules rules, String fire, String ayla) {
        return Table.on(
                        rules,
                        "'partyLevel': 5, 'off': ['smoke', 'spread']",
                        Collections.nCopies(5, ".....#.....").toArray(String[]::new))
                .play("configure", "'pace': {'fireEvents': true}")
                .play("room", "'at': 'G1', 'height': 10")
                .play("draw-stairs", "'at': 'A1', 'to': 'G1'")
                .add("Ayla", ayla, 5, "'hp': 40")
                .play("ignite", "'at': '" + fire + "'");
    }

    private static Table house(String fire, String ayla) {
        return house(Table.RULES, fire, ayla);
    }

    private static Table marked(Table table, int face) {
        return table.play("start", "'dice': {'fire-event-check': [3], 'fire-event': [" + face + "]}");
    }

    private static Table happened(Table table, int save, String damage) {
        return table.play("next-round", "'dice': {" + NO_MORE + ", 'event-save:Ayla': [" + save + "]" + damage + "}");
    }

    private static Table happened(Table table, int save) {
        return happened(table, save, ", 'event-damage': [6]");
    }

    private static void rule(Table table, String label, ToIntFunction<GmChoice> pick) {
        GmChoice choice = table.encounter().log().eventOfStep(table.encounter().steps()).get(0).choices().stream()
                .filter(it -> it.label().equals(label))
                .findFirst()
                .orElseThrow();
        table.game().revise(choice.key(), was -> Answer.total(pick.applyAsInt(choice)));
    }

    private static Table movedTo(Table table, String square) {
        rule(table, "Where", any -> GmChoice.number(Square.parse(square)));
        return table;
    }

    private static void veto(Table table) {
        rule(table, EventPlay.WHICH, choice -> choice.options().indexOf(EventPlay.VETO));
    }

    private static List<GrowingFire.Warning> marks(Table table) {
        return GrowingFire.warnings(table.game().rules(), table.encounter());
    }

    private static Area where(Table table, Terrain terrain) {
        return table.encounter().board().where(terrain::equals);
    }

    @Test
    void aBeamIsMarkedForARoundAndThenFalls() {
        Table table = movedTo(marked(house("B2", "D4"), 1), "D4");
        assertThat(table.said()).contains("Warning: Cracking beam", "It is marked on D4 to E5");
        assertThat(table.hp("Ayla")).isEqualTo(40);

        assertThat(happened(table, 2).hp("Ayla")).isEqualTo(34);
        assertThat(table.rolled().get("event-damage").dice()).hasToString("2d4");
        assertThat(where(table, Terrain.DIFFICULT)).hasToString("D4:E5");
        assertThat(marks(table)).extracting(GrowingFire.Warning::kind).containsExactly(GrowingFire.Warning.Kind.STRUCK);
        assertThat(marks(table.play("next"))).isEmpty();
    }

    @Test
    void aLowCheckBringsNothing() {
        assertThat(marks(house("B2", "D4").play("start", "'dice': {'fire-event-check': [2]}")))
                .isEmpty();
    }

    @Test
    void aFloorSagsAndBecomesAPitWhichASaveStepsClearOf() {
        Table table = happened(movedTo(marked(house("H2", "J4"), 2), "J4"), 20, "");

        assertThat(where(table, Terrain.PIT)).hasToString("J4:K5");
        assertThat(Area.parse("G1:K5").minus(Area.parse("J4:K5")))
                .contains(table.creature("Ayla").at());
    }

    @Test
    void whoeverFailsTheSaveGoesThroughTheFloor() {
        Table table = happened(movedTo(marked(house("H2", "J4"), 2), "J4"), 2, "");

        assertThat(table.creature("Ayla").at()).hasToString("D4");
        assertThat(table.hp("Ayla")).isLessThan(40);
    }

    @Test
    void stairsBecomeRubbleAtBothEnds() {
        Table table = happened(marked(house("B2", "G1"), 3), 2);

        assertThat(where(table, Terrain.RUBBLE)).isEqualTo(Area.parse("A1 G1"));
        assertThat(table.hp("Ayla")).isEqualTo(34);
        assertThat(table.creature("Ayla").at()).isNotEqualTo(Square.parse("G1"));
    }

    @Test
    void aWindowBlowsOut() {
        Table table = house("D3", "E4").play("draw-edges", "'kind': 'window', 'edges': ['E3|F3']");
        happened(marked(table, 4), 20);

        assertThat(table.encounter().board().barrier(Edge.parse("E3|F3"))).isEqualTo(Barrier.OPEN_WINDOW);
        assertThat(table.hp("Ayla")).isEqualTo(37);
    }

    @Test
    void casksGoUpAndAreGone() {
        Table table = happened(marked(house("C3", "E5").play("terrain", "'kind': 'barrels', 'squares': 'D4'"), 5), 2);

        assertThat(table.rolled().get("event-damage").dice()).hasToString("4d4");
        assertThat(table.fire()).isEqualTo("C3:E5");
        assertThat(where(table, Terrain.BARRELS)).isEmpty();
    }

    @Test
    void aFaceWithNoPlaceAtTheFirePassesToTheNext() {
        assertThat(marked(house("B2", "D4"), 2).said()).contains("Creaking stairs");
        assertThat(marked(house("B2", "D4"), 4).said()).contains("Cracking beam");
    }

    @Test
    void whatHasJustHappenedPassesToTheNextToo() {
        Table table =
                marked(house("B2", "D4"), 1).play("next-round", "'dice': {'fire-event-check': [3], 'fire-event': [1]}");

        assertThat(table.said()).contains("Event: Falling beam", "Warning: Creaking stairs");
    }

    @Test
    void itCanBeVetoedWhenItIsMarkedAndWhenItHappens() {
        Table early = marked(house("B2", "D4"), 1);
        veto(early);
        assertThat(marks(early)).isEmpty();

        Table late = happened(movedTo(marked(house("B2", "D4"), 1), "D4"), 2);
        veto(late);
        assertThat(late.hp("Ayla")).isEqualTo(40);
        assertThat(where(late, Terrain.DIFFICULT)).isEmpty();
    }

    @Test
    void theMarkGoesWithTheFire() {
        assertThat(marks(marked(house("B2", "D4"), 1).play("douse", "'at': 'B2'")))
                .isEmpty();
    }

    @Test
    void thePlayersSeeAMarkOnceItIsShownAndOnlyIfItIsInView() {
        Table table = marked(house("B2", "D4"), 1);
        EventHold hold = new EventHold(() -> false);
        hold.follow(table.game());
        assertThat(hold.forPlayers().building().buildUp().coming()).isEmpty();

        hold.show();
        PlayersView view = PlayersViewFilter.of(Table.RULES, hold.forPlayers());
        assertThat(view.warnings()).extracting(PlayersView.Warning::label).containsExactly("Cracking beam");
        assertThat(view.cards()).extracting(PlayersView.Card::title).containsExactly("Cracking beam");

        PlayersView below =
                PlayersViewFilter.of(Table.RULES, marked(house("J4", "D4"), 1).encounter());
        assertThat(below.warnings()).isEmpty();
        assertThat(below.cards()).isEmpty();
    }

    @Test
    void theForecastKnowsOfCasksThatAreAboutToGoUp() {
        Table table = marked(house("C3", "A5").play("terrain", "'kind': 'barrels', 'squares': 'D4'"), 5);

        assertThat(CoverageForecast.after(Table.RULES, table.encounter(), 1, 10)
                        .fire()
                        .above(0.999))
                .hasToString("C3:E5");
    }

    @Test
    void aHouseRuleAddsAnEventAsData(@TempDir Path folder) {
        Rules rules = Table.houseRules(folder, """
                {'fireEvents': [{'id': 'lamp', 'face': 6, 'name': 'Falling lamp', 'place': 'anywhere', 'side': 5,
                  'sign': 'Swinging lamp', 'warning': 'It swings.', 'text': 'It falls.', 'summary': 'On fire.',
                  'effects': [{'does': 'condition', 'condition': 'on-fire'}]}]}""");
        Table table =
                movedTo(marked(house(rules, "B2", "D4"), 6), "D4").play("next-round", "'dice': {" + NO_MORE + "}");

        assertThat(table.conditions("Ayla")).contains("on-fire");
    }
}
