package flashover.ui.map;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.audience.TokenPosition;
import flashover.grid.Board;
import flashover.grid.BoardBuilder;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlidePathTest {
    private static final TokenPosition START = new TokenPosition(0.5, 0.5, 0.4);
    private static final TokenPosition END = new TokenPosition(0.5, 2.5, 0.4);

    private static SlidePath on(Board board) {
        return SlidePath.between(board, board.all(), START, END);
    }

    private static Board board(String middleRow) {
        return BoardBuilder.of(List.of(".....", middleRow, ".....")).build();
    }

    @Test
    void inTheOpenItGoesStraight() {
        assertThat(on(board(".....")).at(0.25)).isEqualTo(new TokenPosition(0.5, 1, 0.4));
    }

    @Test
    void itGoesRoundABendAndNeverThroughRock() {
        Board board = board("####.");
        SlidePath path = on(board);
        assertThat(List.of(path.at(0), path.at(1))).containsExactly(START, END);
        assertThat(IntStream.range(0, 100).mapToObj(i -> path.at(i / 100.0)))
                .noneMatch(it -> board.solid(new MapPoint(it.x(), it.y()).square()))
                .anyMatch(it -> it.x() > 4);
    }

    @Test
    void withNoWayRoundItIsThereAtOnce() {
        assertThat(on(board("#####")).at(0)).isEqualTo(END);
    }
}
