package flashover.outrun;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Area;
import flashover.grid.Barrier;
import flashover.grid.Edge;
import flashover.grid.Terrain;
import flashover.storage.Table;
import org.junit.jupiter.api.Test;

class HazardsAndFireTest {
    private static final String ROW = "............";

    private static Table release(Table table, String kind, String more) {
        return table.play(
                "hazard",
                "'kind': '%s', 'initiative': 25, 'surge': 7, 'heading': 'east', 'origin': 'A1', %s"
                        .formatted(kind, more));
    }

    private static Barrier barrier(Table table, String edge) {
        return table.encounter().board().barrier(Edge.parse(edge));
    }

    @Test
    void waterPutsOutSquaresAndCreaturesAndNothingCatchesUnderIt() {
        Table table = Table.on("'off': ['smoke', 'fumes']", ROW)
                .add("Ayla", "B1", 1, "")
                .play("condition", "'who': 'Ayla', 'add': 'on-fire'")
                .play("ignite", "'at': 'C1'")
                .play("ignite", "'at': 'L1'");
        release(table, "rising-water", "'speed': 15").play("start");
        assertThat(table.fire()).isEqualTo("L1");
        assertThat(table.conditions("Ayla")).isEmpty();
        assertThat(table.refusal("ignite", "'at': 'C1'")).contains("under water");
        assertThat(table.play("engulf").fire()).isEqualTo("E1:L1");
    }

    @Test
    void lavaLightsOneSquareBesideItselfInARoomThatHasNoFire() {
        Table table = release(Table.on("", ROW), "lava-river", "'speed': 10").play("start");
        assertThat(table.fire()).isEqualTo("D1");
        table.play("next", "'dice': {'spread': [1]}").play("next");
        assertThat(table.fire()).isEqualTo("D1");
    }

    @Test
    void lavaLightsNothingInStoneOrWithSpreadOff() {
        Table stone = Table.on("", ROW).play("room", "'at': 'A1', 'burns': false");
        assertThat(release(stone, "lava-river", "'speed': 10").play("start").fire())
                .isEmpty();
        Table off = Table.on("'off': ['spread'], 'edges': {'E1|F1': 'door'}", ROW);
        assertThat(release(off, "lava-river", "'speed': 10")
                        .play("start")
                        .rounds(4)
                        .fire())
                .isEmpty();
        assertThat(barrier(off, "E1|F1")).isEqualTo(Barrier.DOOR);
    }

    @Test
    void lavaBurnsThroughADoorOnTheTurnAfterItReachesIt() {
        Table table = release(Table.on("'edges': {'A1|B1': 'door'}", ROW), "lava-river", "'speed': 10")
                .play("start");
        assertThat(barrier(table, "A1|B1")).isEqualTo(Barrier.DOOR);
        assertThat(table.rounds(1).hazard().covered()).hasToString("A1:C1");
        assertThat(barrier(table, "A1|B1")).isEqualTo(Barrier.DOORWAY);
    }

    @Test
    void aFieryExplosionBreaksWindowsAndLeavesItsRoomsAlightAndBare() {
        Table table = Table.on("'edges': {'D1|E1': 'window', 'H1|I1': 'wall'}", ROW)
                .play("terrain", "'squares': 'B1 K1', 'kind': 'table'")
                .play("terrain", "'squares': 'C1', 'kind': 'hearth'");
        release(table, "fiery-explosion", "").play("start");
        assertThat(barrier(table, "D1|E1")).isEqualTo(Barrier.OPEN_WINDOW);
        assertThat(table.rounds(2).fire()).isEmpty();
        Area burning = table.play("end-hazard", "'hazard': 'Fiery Explosion'")
                .encounter()
                .fire()
                .burning();
        assertThat(burning.within(Area.parse("A1:D1"))).hasSize(1);
        assertThat(burning.within(Area.parse("E1:H1"))).hasSize(1);
        assertThat(burning).hasSize(2);
        assertThat(table.encounter().board().where(Terrain::difficult)).hasToString("C1 K1");
    }

    @Test
    void lightningStartsNoFire() {
        assertThat(release(Table.on("", ROW), "lightning-explosion", "")
                        .play("start")
                        .rounds(4)
                        .fire())
                .isEmpty();
    }
}
