package flashover.importers;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.grid.Art;
import flashover.grid.Board;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureGridTest {
    private static final String ID = "0".repeat(64);

    @ParameterizedTest
    @CsvSource({
        "inn_30x20.jpg,3000,2000,30,20",
        "Inn [20 X 30].png,3000,2000,30,20",
        "inn_2800x1400.jpg,2800,1400,20,10",
        "inn_1920x1080_32×18.webp,1920,1080,32,18",
        "photo.jpg,1001,667,30,20"
    })
    void theGridIsGuessedFromTheNameOrThePixels(String name, int width, int height, int columns, int rows) {
        Board board = PictureGrid.map(ID, name, width, height).board();
        assertThat(List.of(board.width(), board.height())).containsExactly(columns, rows);
    }

    @Test
    void aRoughBoxOverOneSquareFindsTheWholeNumberAcross() {
        // The picture has 24 x 16 squares and lies 30 wide, so each is 1.25. The box is drawn 3% too large.
        assertThat(PictureGrid.bySquare(new Art(ID, 0, 0, 30, 20), 8.77, 6.22, 1.29))
                .isEqualTo(new Art(ID, 0, 0, 24, 16));
    }

    @Test
    void aPictureWithAMarginIsShiftedSoThatTheBoxBecomesASquare() {
        Art art = PictureGrid.bySquare(new Art(ID, 0, 0, 30, 20), 0.8, 0.6, 2);
        assertThat(art.width()).isEqualTo(15);
        assertThat(art.x()).isCloseTo(-0.4, Offset.offset(1e-9));
        assertThat(art.y()).isCloseTo(-0.3, Offset.offset(1e-9));
    }
}
