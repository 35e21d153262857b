package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Creature;
import flashover.encounter.Health;
import flashover.encounter.Structure;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.grid.Terrain;
import flashover.rules.Condition;
import flashover.storage.Table;
import java.util.List;
import org.junit.jupiter.api.Test;

class CollapseTest {
    private static final String QUIET = "'off': ['smoke', 'spread'], ";
    private static final String[] TWO_STOREYS = {",,,,#####", ",..,##..#", ",,,,#####"};

    private static Table house() {
        return Table.on(QUIET + "'stairs': [['B2', 'G2']], 'edges': {'H1|H2': 'window'}", TWO_STOREYS)
                .play("room", "'at': 'G2', 'height': 20");
    }

    private static Table ruin(String ayla) {
        Table table = Table.on(QUIET + "'edges': {'E1|F1': 'wall'}", ".....,")
                .add("Ayla", "D1", 15, "'hp': 200, " + ayla)
                .add("Bram", "F1", 10, "'hp': 200");
        return table.play("ignite", "'at': 'A1'").play("start").play("collapse", "'dice': {'collapse-save:Ayla': [1]}");
    }

    @Test
    void theClocksPauseWhileNothingBurns() {
        Table table = Table.room(QUIET)
                .play("building", "'structure': 'small-house', 'dice': {'engulf': [1], 'collapse': [1]}")
                .play("start")
                .rounds(4);
        table.play("ignite", "'at': 'A1'").rounds(9);
        assertThat(table.encounter().building().structures().get(0).engulfed()).isFalse();
        assertThat(table.rounds(1).encounter().building().structures().get(0).engulfed())
                .isTrue();
    }

    @Test
    void clocksRolledLateStillCountFromTheStartOfTheFire() {
        Table table =
                Table.room(QUIET).play("ignite", "'at': 'A1'").play("start").rounds(4);
        table.play("building", "'structure': 'small-house', 'dice': {'engulf': [1], 'collapse': [2]}");
        assertThat(table.encounter().building().structures().get(0).roundsToEngulf())
                .isEqualTo(6);
        assertThat(table.encounter().building().structures().get(0).roundsToCollapse())
                .isEqualTo(196);
    }

    @Test
    void withTheClocksOffSkippingNeverStopsEarly() {
        Table table = Table.room("'off': ['clocks']")
                .play("ignite", "'at': 'A1'")
                .play("set-clocks", "'engulfIn': 2")
                .play("start");
        assertThat(table.play("skip", "'minutes': 2").encounter().round()).isEqualTo(21);
    }

    @Test
    void skippingPlaysWhatIsLeftOfTheRoundForTheFireAndNoCreaturesTurn() {
        Table table = Table.on("'off': ['smoke']", ".".repeat(20))
                .add("Ayla", "B1", 25, "'hp': 50")
                .play("ignite", "'at': 'A1'")
                .play("start");
        table.play("condition", "'who': 'Ayla', 'add': 'blinded', 'rounds': 4");
        table.play(
                "skip",
                "'minutes': 1, 'dice': {'spread': [3, 3, 3, 3, 3, 3, 3, 3, 3, 3], 'fire-save:Ayla': [1], 'fire-damage': [4]}");
        assertThat(table.fire()).isEqualTo("A1:K1");
        assertThat(table.hp("Ayla")).isEqualTo(46);
        assertThat(table.said().lines())
                .hasSize(3)
                .contains("Ayla: Blinded ends", "1 minute passes (The fire gains 10 squares)");
    }

    @Test
    void aCinematicBuildingWarnsTheRoundBeforeItFalls() {
        Table table = Table.room(QUIET).play("configure", "'pace': 'cinematic'").play("set-alight");
        table.play("building", "'structure': 'large-tavern', 'dice': {'engulf': [1], 'collapse': [1]}")
                .play("start");
        assertThat(table.encounter().fire().fires()).hasSize(2);
        assertThat(table.rounds(5).said()).contains("engulfed");
        assertThat(table.rounds(2).said()).contains("falls next round");
        assertThat(table.rounds(1).encounter().building().structures().get(0).collapsed())
                .isTrue();
    }

    @Test
    void aHeadStartHurtsNobodyAndStopsShortOfTheCollapse() {
        Table table = Table.room("")
                .add("Ayla", "A1", 1, "'hp': 5")
                .play("ignite", "'at': 'A1'")
                .play("set-clocks", "'engulfIn': 3, 'collapseIn': 8");
        table.play("already-burning", "'rounds': 50");
        assertThat(table.encounter().building().stage()).isEqualTo(Structure.Stage.ENGULFED);
        assertThat(table.encounter().round()).isZero();
        assertThat(table.hp("Ayla")).isEqualTo(5);
    }

    @Test
    void fireAndBludgeoningAreOneHit() {
        Table table = Table.room(QUIET).add("Ayla", "A1", 1, "'hp': 10").play("damage", "'who': 'Ayla', 'amount': 7");
        table.play("collapse", "'dice': {'collapse-save:Ayla': [1], 'collapse-damage': [4]}");
        assertThat(table.creature("Ayla").health()).isEqualTo(Health.of(0));
        assertThat(table.conditions("Ayla")).contains("dying", "grappled");
    }

    @Test
    void whoeverIsUpstairsComesDownWithTheFloor() {
        Table table = house().add("Ayla", "H2", 1, "").play("collapse");
        assertThat(table.creature("Ayla").at()).hasToString("C2");
        assertThat(table.fire()).isEqualTo("B2:C2");
    }

    @Test
    void escapingUsesTheBetterSkillAndEndsOnlyThePin() {
        Table table = ruin("'skills': {'acrobatics': 6}")
                .play("next")
                .play("condition", "'who': 'Ayla', 'add': 'restrained'");
        assertThat(table.play("escape", "'who': 'Ayla', 'dice': {'escape:Ayla': [8]}")
                        .conditions("Ayla"))
                .contains("grappled");
        assertThat(table.play("escape", "'who': 'Ayla', 'dice': {'escape:Ayla': [9]}")
                        .conditions("Ayla"))
                .containsExactly("restrained");
        assertThat(table.refusal("move", "'who': 'Ayla', 'path': ['E1']")).contains("rubble");
    }

    @Test
    void anAllyDigsThroughWhereTheWallStoodAndFreesWhoeverItReaches() {
        Table table = ruin("").play("edit", "'who': 'Bram', 'abilities': {'str': 14}")
                .play("next")
                .play("next");
        assertThat(table.refusal("dig", "'who': 'Bram', 'squares': ['D1']")).contains("not beside");
        table.play("dig", "'who': 'Bram', 'squares': ['E1', 'D1', 'C1'], 'dice': {'dig:Bram': [13]}");
        assertThat(table.encounter().building().dug()).hasToString("D1:E1");
        assertThat(table.conditions("Ayla")).isEmpty();
        table.rounds(1)
                .play("next")
                .play("move", "'who': 'Ayla', 'path': ['E1', 'F1']")
                .rounds(1);
        assertThat(table.encounter().board().where(Terrain.RUBBLE::equals)).hasToString("A1:E1");
        assertThat(table.conditions("Ayla")).isEmpty();
    }

    @Test
    void theSummonedAreAtHomeInTheBlazeButNotProofAgainstOtherFire() {
        Table table = Table.room("'off': ['spread']")
                .play("ignite", "'at': 'C3', 'size': 'huge'")
                .play("start");
        table.play("summon", "'dice': {'summon': [3], 'summon-count': [2]}");
        Creature beetle = table.creature("Giant Fire Beetle 2");
        assertThat(table.encounter().fire().burning()).contains(beetle.at());
        assertThat(beetle.initiative())
                .isEqualTo(table.creature("Giant Fire Beetle 1").initiative());
        assertThat(table.rounds(2).hp(beetle.name())).isEqualTo(4);
        assertThat(table.play("damage", "'who': 'Giant Fire Beetle 2', 'amount': 1, 'type': 'fire'")
                        .hp(beetle.name()))
                .isEqualTo(3);
        assertThat(table.play("summon", "'dice': {'summon': [2]}").said())
                .contains("Fire Elemental", "above the party's level");
    }

    @Test
    void aJumpLandsProneUnderTheWindowWithWhoeverIsCarried() {
        Table table = house().add("Ayla", "H2", 5, "'hp': 20")
                .add("Cook", "G2", 1, "'hp': 20, 'side': 'bystander'")
                .play("start");
        assertThat(table.refusal("jump", "'who': 'Cook'")).contains("not at the window");
        table.play("carry", "'who': 'Ayla', 'whom': 'Cook'")
                .play("jump", "'who': 'Ayla', 'dice': {'fall-damage': [12]}");
        assertThat(table.encounter().creatures()).allSatisfy(creature -> {
            assertThat(creature.at()).hasToString("C1");
            assertThat(creature.health().hp()).isEqualTo(8);
            assertThat(creature.conditions()).containsExactly(Condition.PRONE);
        });
    }

    @Test
    void aBeamHurtsOneSquareAndLeavesItDifficult() {
        Table table = Table.room(QUIET).add("Ayla", "B2", 5, "'hp': 20, 'immune': ['fire']");
        table.play("beam", "'at': 'B2', 'dice': {'beam-save:Ayla': [13], 'beam-damage': [4]}");
        assertThat(table.hp("Ayla")).isEqualTo(18);
        assertThat(table.encounter().board().where(Terrain::difficult)).hasToString("B2");
    }

    @Test
    void aCreatureOnFireBurnsEachTurnUntilItReachesWater() {
        Table table = Table.room(QUIET + "'terrain': {'water': 'B1'}")
                .add("Ayla", "A1", 5, "'hp': 20")
                .play("condition", "'who': 'Ayla', 'add': 'on-fire'");
        assertThat(table.play("start", "'dice': {'on-fire-damage': [3]}").hp("Ayla"))
                .isEqualTo(17);
        assertThat(table.play("move", "'who': 'Ayla', 'path': ['B1', 'C1']").conditions("Ayla"))
                .isEmpty();
    }

    @Test
    void aJumpOpensTheWindowAndLandsBesideWhoeverIsUnderIt() {
        Table table = house().add("Ayla", "H2", 5, "'hp': 40")
                .add("Bram", "C1", 1, "'hp': 20")
                .play("start")
                .play("jump", "'who': 'Ayla'");
        assertThat(table.creature("Ayla").at().stepsTo(table.creature("Bram").at()))
                .isOne();
        assertThat(table.encounter().board().barriers()).containsValue(Barrier.OPEN_WINDOW);
    }

    @Test
    void aDigIsAimedInAStraightLineThatStopsAtTheEdgeOfTheMap() {
        Table table = ruin("'abilities': {'str': 16}");
        Board board = table.encounter().board();
        Creature ayla = table.creature("Ayla");
        assertThat(BuildingCollapse.towards(Table.RULES, board, ayla, new Square(2, 0)))
                .hasToString("[C1, B1, A1]");
        assertThat(BuildingCollapse.towards(Table.RULES, board, ayla, new Square(5, 0)))
                .hasToString("[E1, F1]");
        assertThat(BuildingCollapse.towards(Table.RULES, board, ayla, ayla.at()))
                .isEmpty();
    }

    @Test
    void partingFromABurdenGivesNoMovementBack() {
        for (boolean jumps : List.of(true, false)) {
            Table table = house().add("Ayla", "G2", 20, "'hp': 200")
                    .add("Cook", "H2", 5, "'hp': 200")
                    .play("start")
                    .play("move", "'who': 'Ayla', 'path': ['H2']");
            table.play("carry", "'who': 'Ayla', 'whom': 'Cook'")
                    .play(jumps ? "jump" : "place", jumps ? "'who': 'Ayla'" : "'who': 'Cook', 'at': 'A1'");
            assertThat(table.feetMoved("Ayla")).isEqualTo(10);
        }
    }
}
