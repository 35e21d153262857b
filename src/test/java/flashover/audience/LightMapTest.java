package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.effect.Lighting;
import flashover.encounter.Encounter;
import flashover.encounter.TimeOfDay;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Square;
import flashover.play.Game;
import flashover.play.RandomGm;
import flashover.play.TurnCommand;
import flashover.storage.Table;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LightMapTest {
    private static Table twoRooms() {
        return Table.on("'time': 'night'", ".".repeat(20), ".".repeat(20), ".".repeat(20))
                .play("draw-edges", "'kind': 'wall', 'edges': ['E1|F1', 'E3|F3']")
                .play("draw-edges", "'kind': 'door', 'edges': ['E2|F2']");
    }

    private static Area glowing(LightMap light, Board board) {
        int per = Glow.perSquare(board);
        return board.all().filter(it -> light.glow().at(it.x() * per + per / 2, it.y() * per + per / 2) != 0);
    }

    private static PlayersView players(Table table) {
        return PlayersViewFilter.of(Table.RULES, table.encounter());
    }

    @Test
    void aLampBehindAShutDoorTellsThePlayersNothing() {
        Table table = twoRooms().add("Ayla", "B2", 10, "'darkvision': 60").play("start");
        PlayersView before = players(table);
        assertThat(before.scenery().light().grey()).isEqualTo(Area.parse("A1:E3"));
        assertThat(players(table.play("lamp", "'at': 'G1'"))).isEqualTo(before);

        LightMap light = players(table.play("door", "'edge': 'E2|F2', 'open': true"))
                .scenery()
                .light();
        assertThat(glowing(light, table.encounter().board()))
                .contains(Square.parse("D3"))
                .doesNotContain(Square.parse("D1"), Square.parse("G1"));
        assertThat(light.lamps()).isEmpty();
    }

    @Test
    void nothingByDayTellsOfADarkRoomThatIsOutOfSight() {
        Table table = twoRooms()
                .play("configure", "'time': 'day'")
                .play("lamp", "'at': 'A1'")
                .add("Ayla", "B2", 10, "'hp': 9")
                .play("start");
        PlayersView before = players(table);
        assertThat(players(table.play("room", "'at': 'G1', 'dark': true"))).isEqualTo(before);
    }

    @Property(tries = 12, seed = "5")
    void lightThatIsKeptUpToDateIsTheSameAsLightCastAfresh(@ForAll long seed) {
        Game game = RandomGm.scene(seed);
        RandomGm gm = new RandomGm(game, seed);
        gm.play(new TurnCommand.Configure(game.encounter().settings().withTime(TimeOfDay.NIGHT), null));
        Encounter elsewhere = twoRooms().play("lamp", "'at': 'A1'").encounter();
        for (int i = 1; i <= 30; i++) {
            gm.play(gm.command());
            LightMap kept = LightMap.of(Table.RULES, game.encounter());
            Lighting rule = Lighting.of(Table.RULES, game.encounter());
            if (i % 6 == 0) {
                LightMap.of(Table.RULES, elsewhere);
                assertThat(LightMap.of(Table.RULES, game.encounter())).isEqualTo(kept);
                assertThat(Lighting.of(Table.RULES, game.encounter()))
                        .returns(rule.dim(), Lighting::dim)
                        .returns(rule.dark(), Lighting::dark);
            }
        }
    }
}
