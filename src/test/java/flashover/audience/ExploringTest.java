package flashover.audience;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Area;
import flashover.grid.Edge;
import flashover.grid.Square;
import flashover.play.ActionCommand;
import flashover.play.Command;
import flashover.play.FogCommand;
import flashover.play.MapCommand;
import flashover.play.RosterCommand;
import flashover.storage.Table;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExploringTest {
    private static final Command WALK = new ActionCommand.Move("Ayla", List.of(Square.parse("B1")));
    private static final Command OPEN = new MapCommand.Door(Edge.parse("C1|D1"), true);

    private final Table table = Table.on("'edges': {'C1|D1': 'door'}", "......")
            .add("Ayla", "A1", 20, "'hp': 30")
            .add("Ogre", "F1", 10, "'side': 'enemy'");
    private final EventHold hold = new EventHold(() -> false);

    private PlayersView watched(Command command) {
        table.game().play(FogCommand.Explore.watched(table.encounter(), command), Map.of());
        return view();
    }

    private PlayersView view() {
        hold.follow(table.game());
        return PlayersViewFilter.of(Table.RULES, hold.forPlayers());
    }

    @Test
    void walkingAndOpeningADoorShowAndRememberWhatThePartySees() {
        assertThat(watched(WALK).seen()).hasToString("A1:C1");
        assertThat(watched(OPEN).tokens()).hasSize(2);
        assertThat(watched(new MapCommand.Door(Edge.parse("C1|D1"), false)).remembered())
                .hasToString("D1:F1");
        assertThat(view().order()).extracting(PlayersView.Place::name).containsExactly("Ayla");
        table.play("start");
        assertThat(view().remembered()).hasToString("D1:F1");
    }

    @Test
    void nothingIsExploredUnwatchedOrBySettingTheSceneUp() {
        table.game().play(WALK, Map.of());
        table.game().play(OPEN, Map.of());
        watched(new RosterCommand.Place("Ayla", Square.parse("A1")));
        assertThat(watched(new ActionCommand.Move("Ogre", List.of(Square.parse("E1")))))
                .isNull();
        assertThat(table.encounter().fog().explored()).isEmpty();
    }

    @Test
    void theGmsEditsAreNeitherShownNorRemembered() {
        PlayersView before = watched(WALK);
        table.play("draw-edges", "'edges': ['C1|D1'], 'kind': 'none'")
                .play("terrain", "'squares': 'C1', 'kind': 'pit'")
                .play("ignite", "'at': 'A1'")
                .add("Assassin", "C1", 5, "'side': 'enemy'");
        assertThat(view()).isEqualTo(before);

        // With no history to go back to, they have their memory alone.
        PlayersView remembered = PlayersViewFilter.of(Table.RULES, table.encounter());
        assertThat(remembered.remembered()).isEqualTo(Area.parse("A1:C1"));
        assertThat(remembered.board()).isEqualTo(before.board());
        assertThat(remembered.scenery().fire()).isEmpty();
        assertThat(remembered.tokens()).hasSize(1);
    }

    @Test
    void forgettingOrUndoingBlanksTheScreenAgain() {
        watched(WALK);
        assertThat(watched(new FogCommand.ResetFog())).isNull();
        table.play("undo");
        assertThat(view()).isNotNull();
        table.play("undo");
        assertThat(view()).isNull();
    }
}
