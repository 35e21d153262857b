package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.art.Tiles;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Ground;
import flashover.grid.Lamp;
import flashover.grid.Light;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.grid.Storey;
import flashover.grid.Storeys;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoundrySceneFileTest {
    private static final Path MILL = Path.of("src/test/resources/maps/mill-scene.json");
    private static final Path HUT = Path.of("src/test/resources/maps/old-scene.json");

    @TempDir
    Path folder;

    private static OpenedFile open(Path file) {
        return OpenedFile.read(file, Table.RULES, 1, Settings.FOR_THE_TABLE);
    }

    private OpenedFile hutWith(String was, String now) throws IOException {
        return open(Files.writeString(
                folder.resolve("scene.json"), Files.readString(HUT).replace(was, now)));
    }

    private static Room room(Board board, String square) {
        return board.rooms().at(Square.parse(square));
    }

    @Test
    void wallsDoorsWindowsAndLightsKeepTheirKinds() {
        Encounter mill = open(MILL).encounter();
        Board board = mill.board();
        assertThat(mill.name()).isEqualTo("The mill");
        assertThat(Stream.of("D2|D3", "D6|D7", "E4|F4", "E5|F5", "E6|F6").map(it -> board.barrier(Edge.parse(it))))
                .containsExactly(Barrier.WINDOW, Barrier.DOOR, Barrier.OPEN_DOOR, Barrier.SECRET_DOOR, Barrier.WALL);
        assertThat(mill.building().jams())
                .singleElement()
                .matches(jam -> jam.edge().equals(Edge.parse("D6|D7")));
        assertThat(board.extras().lamps()).containsExactly(new Lamp(Square.parse("D4"), new Light(10, 20, "#ff9900")));
    }

    @Test
    void theFrameAFenceAndACurtainMakeNoRoomsAndARockIsSolid() {
        Board board = open(MILL).encounter().board();
        assertThat(room(board, "A1").indoors()).isFalse();
        assertThat(room(board, "A1").area())
                .isEqualTo(Area.parse("A1:L10").minus(Area.parse("C3:H6")).minus(Area.parse("K3")));
        assertThat(room(board, "F3").area()).isEqualTo(Area.parse("F3:H6"));
    }

    @Test
    void levelsBecomeStoreysJoinedByTheirStairsOrByAGuess() {
        OpenedFile opened = open(MILL);
        Board board = opened.encounter().board();
        assertThat(board.stairs()).hasSize(2);
        Room loft = board.rooms().at(board.stairsFrom(Square.parse("H3")).get(0));
        assertThat(List.of(loft.height(), loft.area().size())).containsExactly(15, 24);
        assertThat(board.extras().storeys()).extracting(Storey::name).containsExactly("Loft", "Cellar");
        Square cellar = board.storeys().below(Square.parse("C3"));
        assertThat(board.rooms().at(cellar))
                .matches(it ->
                        it.height() == -10 && it.label().stone() && it.area().overlaps(board.landings()));
        assertThat(opened.notice()).contains("stairs");
    }

    @Test
    void eachStoreyShowsItsOwnPictureIfAllAreGivenAndOtherwiseOnlyTheGroundDoes() throws IOException {
        OpenedFile opened = open(MILL);
        ArtStore store = new Home(folder).artStore();
        List<Path> files = List.of(
                picture("The Loft.png", Color.RED),
                picture("the mill.png", Color.GREEN),
                picture("The Cellar.png", Color.BLUE));
        assertThat(opened.scenePictures().chosen(files.subList(0, 2))).containsExactly(files.get(1));
        assertThat(opened.scenePictures().keep(files.subList(0, 2), store).width())
                .isEqualTo(12);
        Art art = opened.scenePictures().keep(files, store);
        int[] pixels = store.tiles(art.id(), part -> {}).pixels(new Tiles.Place(0, 0, 0));
        Function<Square, Color> shown = at -> new Color(pixels[(at.y() * 10 + 5) * Tiles.SIDE + at.x() * 10 + 5]);
        Storeys storeys = opened.encounter().board().storeys();
        Square hall = Square.parse("D4");
        assertThat(shown.apply(storeys.above(hall)).getRed()).isGreaterThan(240);
        assertThat(shown.apply(hall).getGreen()).isGreaterThan(240);
        assertThat(shown.apply(storeys.below(hall)).getBlue()).isGreaterThan(240);
    }

    private Path picture(String name, Color colour) throws IOException {
        BufferedImage image = new BufferedImage(120, 100, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(colour);
        pen.fillRect(20, 20, 60, 40);
        pen.dispose();
        ImageIO.write(image, "png", folder.resolve(name).toFile());
        return folder.resolve(name);
    }

    @Test
    void anOldSceneIsPaddedByAQuarterAndItsOffsetMovesOnlyThePicture() {
        OpenedFile opened = open(HUT);
        Board board = opened.encounter().board();
        assertThat(board.all()).isEqualTo(Area.parse("A1:H6"));
        assertThat(board.all(Ground.FLOOR)).isEqualTo(Area.parse("B2:E4"));
        assertThat(board.all(Ground.SOLID)).isEqualTo(Area.parse("G5"));
        assertThat(board.barrier(Edge.parse("E2|F2"))).isEqualTo(Barrier.WINDOW);
        assertThat(opened.scenePictures().wanted().get(0).place().getX()).isCloseTo(0.2, Offset.offset(1e-9));
        assertThat(opened.scenePictures().wanted().get(0).place().getY()).isCloseTo(-0.2, Offset.offset(1e-9));
        assertThat(opened.notice()).isNull();
    }

    @Test
    void versionTenKeepsTheSameNumbersElsewhere() throws IOException {
        OpenedFile newer = hutWith(
                "\"grid\": 50", "\"grid\": {\"size\": \"50\", \"type\": 0}, \"background\": {\"offsetX\": -10}");
        assertThat(newer.encounter().board().all(Ground.FLOOR)).isEqualTo(Area.parse("C2:F4"));
    }

    @Test
    void aBrokenWallOrAnotherScaleIsToldOf() throws IOException {
        assertThat(hutWith("\"walls\": [", "\"walls\": [{\"c\": [1, null, 2, 2]},")
                        .notice())
                .contains("Walls left out");
        assertThat(hutWith("\"gridDistance\": 5", "\"gridDistance\": 10").notice())
                .contains("not 5 ft");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "grid": 50   | "grid": 50, "gridType": 4       | hex grid
            "grid": 50   | "grid": {"size": 50, "type": 2} | hex grid
            "grid": 50   | "grid": 0                       | grid: expected a number of pixels
            "width": 400 | "width": null                   | width: this Foundry scene doesn't
            "width": 400 | "width": 40000                  | from 1 to 500 squares
            """)
    void whatCannotBePlayedIsRefusedWithItsCause(String was, String now, String message) {
        assertThatThrownBy(() -> hutWith(was, now)).isInstanceOf(BadFile.class).hasMessageContaining(message);
    }
}
