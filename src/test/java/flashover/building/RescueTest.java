package flashover.building;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.Names;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.FireState;
import flashover.floorplan.Floorplan;
import flashover.grid.Barrier;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.rules.Site;
import flashover.storage.Table;
import org.junit.jupiter.api.Test;

class RescueTest {
    private final Table table = Table.on("'edges': {'C1|D1': 'door'}", "...,,", "...##")
            .add("Ayla", "B1", 15, "'hp': 9")
            .play("add", "'name': 'Guests', 'at': 'A1', 'side': 'bystander', 'crowd': 4, 'speed': 20")
            .play("add", "'from': 'cat', 'at': 'A2', 'side': 'bystander'")
            .play("start");

    private int feetLeft() {
        return table.encounter().feetLeft(Table.RULES, table.creature("Ayla"));
    }

    @Test
    void bystandersShareARowAndStartProne() {
        assertThat(table.order()).contains("Cat, Guests");
        assertThat(table.conditions("Guests")).containsExactly("prone");
    }

    @Test
    void carryingHalvesSpeedAndACrowdCountsAsSavedOnceOutdoors() {
        table.play("carry", "'who': 'Ayla', 'whom': 'Guests'").play("door", "'edge': 'C1|D1', 'open': true");
        assertThat(feetLeft()).isEqualTo(15);
        assertThat(table.play("move", "'who': 'Ayla', 'path': ['C1', 'D1']").said())
                .contains("Guests are safe outside (Saved 4 of 5)");
        table.play("let-go", "'who': 'Ayla'").play("move", "'who': 'Ayla', 'path': ['E1']");
        assertThat(table.creature("Guests").at()).hasToString("D1");
    }

    @Test
    void theLedWalkAtTheirOwnSpeedAndAreLeftWhenTheLeaderFalls() {
        table.play("lead", "'who': 'Ayla', 'whom': 'Guests'");
        assertThat(feetLeft()).isEqualTo(20);
        assertThat(table.conditions("Guests")).isEmpty();
        assertThat(table.play("damage", "'who': 'Ayla', 'amount': 9")
                        .creature("Guests")
                        .tether())
                .isNull();
    }

    @Test
    void thePinnedHaveToBeFreedFirst() {
        table.play("pin", "'who': 'Guests'");
        assertThat(table.refusal("carry", "'who': 'Ayla', 'whom': 'Guests'")).contains("pinned");
        table.play("escape", "'who': 'Guests', 'by': 'Ayla', 'dice': {'escape:Ayla': [15]}");
        assertThat(table.conditions("Guests")).containsExactly("prone");
    }

    @Test
    void aBarredDoorTakesACheckAndAnyWallCanBeBroken() {
        Edge door = Edge.parse("C1|D1");
        table.play("jam-door", "'edge': 'C1|D1', 'how': 'barred', 'dc': 14")
                .play("force", "'who': 'Ayla', 'edge': 'C1|D1', 'dice': {'force:Ayla': [13]}");
        assertThat(table.encounter().board().barrier(door)).isEqualTo(Barrier.DOOR);
        table.play("force", "'who': 'Ayla', 'edge': 'C1|D1', 'dice': {'force:Ayla': [14]}");
        assertThat(table.encounter().board().barrier(door)).isEqualTo(Barrier.OPEN_DOOR);
        assertThat(table.encounter().building().jams()).isEmpty();
        table.play("draw-edges", "'edges': ['C1|D1'], 'kind': 'wall'").play("break", "'edge': 'C1|D1'");
        assertThat(table.encounter().board().barrier(door)).isEqualTo(Barrier.DOORWAY);
    }

    @Test
    void atACinematicPaceDoorsBurnThroughAndEnemiesIgnoreFumes() {
        Table inn = Table.on("'edges': {'A1|B1': 'door'}", "..")
                .play("configure", "'pace': 'cinematic'")
                .add("Orc", "A1", 5, "'side': 'enemy'")
                .play("ignite", "'at': 'A1'")
                .play("start");
        assertThat(inn.rounds(1).rolled()).containsKey("fire-save:Orc").doesNotContainKey("fumes-save:Orc");
        assertThat(inn.encounter().board().barriers()).containsValue(Barrier.DOOR);
        assertThat(inn.rounds(1).said()).contains("A door burns through");
    }

    @Test
    void aBurdenSlowsOnlyTheMovementThatIsLeft() {
        table.play("move", "'who': 'Ayla', 'path': ['C1', 'B1']").play("carry", "'who': 'Ayla', 'whom': 'Guests'");
        assertThat(feetLeft()).isEqualTo(10);
        table.play("move", "'who': 'Ayla', 'path': ['C1']").play("let-go", "'who': 'Ayla'");
        assertThat(feetLeft()).isEqualTo(10);
    }

    @Test
    void standingUpWithABurdenCostsHalfOfTheSlowerSpeed() {
        table.play("condition", "'who': 'Ayla', 'add': 'prone'")
                .play("carry", "'who': 'Ayla', 'whom': 'Guests'")
                .play("stand", "'who': 'Ayla'");
        assertThat(feetLeft()).isEqualTo(8);
    }

    @Test
    void aShipsDeckIsNotSafeButTheQuayIs() {
        Floorplan ship = Floorplan.draw(Table.RULES, Names.pick("ship", "site", Table.RULES.sites(), Site::id), 1);
        Encounter scene = table.encounter().with(ship.board()).with(FireState.NONE);
        Creature guests = table.creature("Guests");
        Square gangplank = ship.doorstep().plus(0, -1);

        assertThat(Rescue.saved(scene, guests.withAt(gangplank.plus(0, -1)))).isFalse();
        assertThat(Rescue.saved(scene, guests.withAt(gangplank))).isTrue();
        assertThat(Rescue.saved(scene, guests.withAt(ship.doorstep()))).isTrue();
    }

    @Test
    void nobodyIsSavedWhileStandingInBurningGrass() {
        table.play("terrain", "'squares': 'E1', 'kind': 'grass'").play("place", "'who': 'Guests', 'at': 'E1'");
        assertThat(Rescue.tally(table.encounter()).saved()).isEqualTo(4);
        assertThat(Rescue.tally(table.play("ignite", "'at': 'E1'").encounter()).saved())
                .isZero();
    }
}
