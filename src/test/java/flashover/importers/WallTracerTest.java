package flashover.importers;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import flashover.audience.PlayersView;
import flashover.audience.PlayersViewFilter;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Square;
import flashover.grid.Tracing;
import flashover.play.FireCommand;
import flashover.play.Game;
import flashover.play.TurnCommand;
import flashover.storage.RulesFiles;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WallTracerTest {
    private final Board diamond =
            new Drawing(10, 10).wall(5, 1.2, 8.8, 5, 5, 8.8, 1.2, 5, 5, 1.2).boardWithArt();

    private static double length(Tracing tracing) {
        return tracing.lines().values().stream()
                .flatMap(List::stream)
                .mapToDouble(it -> Math.hypot(it.x2() - it.x1(), it.y2() - it.y1()) / Tracing.Line.SQUARE)
                .sum();
    }

    @Test
    void aSlantingWallIsKeptWholeAndSharedAmongItsSteps() {
        Tracing tracing = diamond.extras().tracing();
        assertThat(tracing.lines().keySet()).isEqualTo(diamond.barriers().keySet());
        assertThat(length(tracing)).isCloseTo(4 * Math.hypot(3.8, 3.8), within(0.2));
    }

    @Test
    void theLinesMoveWithTheMapAndSurviveBeingWrittenDown() {
        Board moved = diamond.resized(2, 3, 0, 0, Ground.OUTDOORS);
        Tracing tracing = moved.extras().tracing();
        assertThat(tracing.lines().keySet()).isEqualTo(moved.barriers().keySet());
        assertThat(Tracing.parse(tracing.text())).isEqualTo(tracing);
        assertThatThrownBy(() -> Tracing.parse(Map.of(Edge.parse("A1|B1"), "0 0 9e9")))
                .hasMessageContaining("four whole numbers");
    }

    @Test
    void thePlayersAreHandedOnlyTheLinesOfTheRoomThatTheyAreShown() {
        Board board = new Drawing(12, 6).box(1, 1, 5, 5).box(7, 1, 11, 5).boardWithArt();
        Game game = new Game(RulesFiles.builtIn(), Encounter.on(board, "Test", 1, Settings.FOR_SCRIPTS));
        game.play(new FireCommand.Ignite(Square.parse("C3"), null), Map.of());
        game.play(new TurnCommand.Start(), Map.of());

        PlayersView shown = requireNonNull(PlayersViewFilter.of(game.rules(), game.encounter()));
        assertThat(shown.board().extras().tracing().lines().keySet())
                .hasSize(16)
                .allMatch(edge -> edge.a().x() < 6);
    }

    @Test
    void onlyTheNearFaceOfAKnownWallIsSeen() {
        Tracing all = new Drawing(8, 4)
                .wall(2.8, 0, 2.8, 4)
                .wall(3.2, 0, 3.2, 4)
                .wall(6, 0, 6, 4)
                .boardWithArt()
                .extras()
                .tracing();
        Tracing seen = all.seenFrom(Area.parse("A1:C2"), edge -> true);
        assertThat(seen.text())
                .isEqualTo(Map.of(Edge.parse("C1|D1"), "-20 0 -20 100", Edge.parse("C2|D2"), "-20 0 -20 100"));
    }
}
