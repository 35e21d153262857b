package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.art.Picture;
import flashover.art.Tiles;
import flashover.encounter.BuildingState;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.grid.Art;
import flashover.grid.Barrier;
import flashover.grid.Board;
import flashover.grid.Edge;
import flashover.grid.Note;
import flashover.grid.Room;
import flashover.grid.Square;
import flashover.grid.Terrain;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenedFileTest {
    private static final byte[] PNG = Maps.picture("png", 80, 50);

    private static final String DUNGEON = """
            {"version": "1.2.5", "title": "The Old Well", "story": "It is damp.",
             "rects": [{"x":0,"y":0,"w":1,"h":1}, {"x":-5,"y":-2,"w":5,"h":5,"rotunda":true}, {"x":-6,"y":-2,"w":1,"h":1}, {"x":-9,"y":-3,"w":3,"h":3}],
             "doors": [{"x":0,"y":0,"dir":{"x":-1,"y":0},"type":3}, {"x":-6,"y":-2,"dir":{"x":-1,"y":0},"type":%d}],
             "notes": [{"text":"A key.","ref":"1","pos":{"x":-7.5,"y":-1.5}}], "columns": [{"x":-2.3,"y":0.1}],
             "water": [{"x":-3,"y":0}, {"x":-3,"y":3}, {"x":-300,"y":0}]}""";

    @TempDir
    Path folder;

    private OpenedFile read(String name, byte[] bytes) throws IOException {
        return OpenedFile.read(Files.write(folder.resolve(name), bytes), Table.RULES, 1, Settings.FOR_SCRIPTS);
    }

    private OpenedFile read(String text) throws IOException {
        return read("map.txt", text.getBytes(UTF_8));
    }

    @Test
    void artOfEachKindIsKnownByItsBytes() throws IOException {
        for (byte[] art : List.of(
                PNG, Maps.picture("jpeg", 80, 50), java.util.Base64.getDecoder().decode(Maps.WEBP))) {
            OpenedFile map = read(Maps.house(art));
            assertThat(map.picture().bytes()).isEqualTo(art);
            assertThat(map.encounter().board().extras().art())
                    .isEqualTo(new Art(map.picture().id(), 0, 0, 8, 5));
            Tiles tiles = Tiles.of(map.picture(), part -> {});
            assertThat(tiles.pixels(tiles.top())[0] >> 16 & 255).isGreaterThan(240);
        }
    }

    @Test
    void theSameMapComesFromAFileHoweverItIsSpelled() throws IOException {
        String clean = Maps.house(PNG);
        Board board = read(clean).encounter().board();
        for (String text : List.of(
                "\ufeff" + clean.replace("\n", "\r\n"),
                clean.replace("\"format\": 0.3,", "\"software\": \"Other\","),
                clean.replace("line_of_sight", "Line_Of_Sight").replace("/", "\\/"),
                clean.replace("\"image\": \"", "\"image\": \"data:image/png;base64,"))) {
            assertThat(read(text).encounter().board()).isEqualTo(board);
        }
        assertThat(read("wide.png", clean.getBytes(StandardCharsets.UTF_16))
                        .encounter()
                        .board())
                .isEqualTo(board);
        assertThat(read("plain.dd2vtt", PNG).kind()).isEqualTo(OpenedFile.Kind.PICTURE);
    }

    @Test
    void aPathInPlaceOfThePictureIsNeverOpened() throws IOException {
        Files.write(folder.resolve("art.png"), PNG);
        for (String image :
                List.of("art.png", folder.resolve("art.png").toString().replace('\\', '/'), "", "AAAA")) {
            OpenedFile map = read(Maps.HOUSE.formatted(image));
            assertThat(map.picture()).isNull();
            assertThat(map.encounter().board().extras().art()).isNull();
            assertThat(map.encounter().board().flammable()).isEqualTo(Area.parse("B2:G4"));
            assertThat(map.notice() == null).isEqualTo(image.isEmpty());
        }
    }

    @Test
    void aPictureLongerThanJacksonsLimitOnTextIsRead() throws IOException {
        byte[] padded = Arrays.copyOf(PNG, 16_000_000);
        assertThat(read(Maps.house(padded)).picture().bytes()).hasSameSizeAs(padded);
    }

    @Test
    void badFilesAreRefusedWithTheirCause() throws IOException {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(archive)) {
            zip.putNextEntry(new ZipEntry("../escaped.json"));
        }
        byte[] vast = PNG.clone();
        ByteBuffer.wrap(vast).putInt(16, 20_000).putInt(20, 10_001);
        byte[] jpeg = Maps.picture("jpeg", 400, 400);
        String house = Maps.house(PNG);
        List.of(
                        Map.entry(new byte[0], "the file is empty"),
                        Map.entry(house.substring(0, house.length() - 40).getBytes(UTF_8), "it ends too soon"),
                        Map.entry("{\"name\": \"left-pad\"}".getBytes(UTF_8), "not a map or an encounter"),
                        Map.entry("%PDF-1.7".getBytes(UTF_8), "not a map or an encounter"),
                        Map.entry(house.replace("8.0", "5000").getBytes(UTF_8), "not 5000 x 5"),
                        Map.entry(
                                house.replace("\"x\":7,", "\"x\":\"far\",").getBytes(UTF_8),
                                "line 2 (lineOfSight #1 #2, x): expected a number"),
                        Map.entry(
                                DUNGEON.formatted(1)
                                        .replace("\"x\":-9", "\"x\":-2000000000")
                                        .getBytes(UTF_8),
                                "500 squares a side"),
                        Map.entry(archive.toByteArray(), "It is an archive"),
                        Map.entry(Arrays.copyOf(PNG, PNG.length - 20), "cut short"),
                        Map.entry(Arrays.copyOf(jpeg, jpeg.length - 200), "cut short"),
                        Map.entry(vast, "past the limit of 200 megapixels"),
                        Map.entry(Maps.house(vast).getBytes(UTF_8), "past the limit of 200 megapixels"))
                .forEach(bad -> assertThatThrownBy(() -> read("bad.dd2vtt", bad.getKey()))
                        .isInstanceOf(BadFile.class)
                        .hasMessageStartingWith(folder.resolve("bad.dd2vtt").toString())
                        .hasMessageContaining(bad.getValue()));
        try (RandomAccessFile huge = new RandomAccessFile(folder.resolve("huge").toFile(), "rw")) {
            huge.setLength(JsonDocument.LARGEST_FILE + 1);
        }
        assertThatThrownBy(() -> OpenedFile.read(folder.resolve("huge"), Table.RULES, 1, Settings.FOR_SCRIPTS))
                .hasMessageContaining("limit of 200 MB");
    }

    @Test
    void aDungeonHasItsRoundRoomWaterNotesAndWayOut() throws IOException {
        Encounter dungeon = read(DUNGEON.formatted(1)).encounter();
        Board board = dungeon.board();
        assertThat(board.flammable()).as("it is stone").isEmpty();
        assertThat(BoardFile.of(board).map())
                .containsExactly(
                        "##############",
                        "##############",
                        "##...#########",
                        "##........####",
                        "##...#.....###",
                        "######......,#",
                        "######.....###",
                        "#######...####",
                        "##############",
                        "##############");
        assertThat(board.where(Terrain.WATER::equals)).isEqualTo(Area.parse("I6"));
        assertThat(board.extras().notes()).containsExactly(new Note(Square.parse("D4"), "A key."));
        assertThat(List.of(dungeon.name(), dungeon.brief())).containsExactly("The Old Well", "It is damp.");
    }

    @ParameterizedTest
    @CsvSource({
        "0,DOORWAY,",
        "1,DOOR,",
        "2,DOORWAY,",
        "4,PORTCULLIS,",
        "5,DOOR,LOCKED",
        "6,SECRET_DOOR,",
        "7,DOOR,BARRED",
        "9,DOORWAY,",
        "42,DOOR,"
    })
    void eachTypeOfDungeonDoorIsKnown(int type, Barrier barrier, BuildingState.Jam.How how) throws IOException {
        Encounter dungeon = read(DUNGEON.formatted(type)).encounter();
        Edge door = Edge.parse("F4|G4");
        assertThat(dungeon.board().barrier(door)).isEqualTo(barrier);
        assertThat(dungeon.building().jams().stream().map(BuildingState.Jam::how))
                .isEqualTo(Stream.ofNullable(how).toList());
    }

    @Test
    void aTitleKeepsTheJoinersThatItsWritingNeeds() throws IOException {
        String title = "\u0686\u0627\u0647\u200c\u0647\u0627 \ud83e\uddd9\u200d\u2640";
        assertThat(read(DUNGEON.formatted(1).replace("The Old Well", title))
                        .encounter()
                        .name())
                .isEqualTo(title);
    }

    @Test
    void aDwellingsStoreysLieSideBySideJoinedByTheirStairs() throws IOException {
        String hall =
                "\"rooms\": [{\"name\": \"Hall\", \"cells\": [{\"i\":0,\"j\":0}]}, {\"cells\": [{\"i\":0,\"j\":1}]}]";
        Board board = read("""
                {"floors": [
                  {"level": 0, %1$s, "doors": [{"edge": {"cell": {"i":0,"j":0}, "dir": "e"}, "type": "REGULAR"}],
                   "windows": [{"cell": {"i":0,"j":1}, "dir": "n"}], "stairs": [{"cell": {"i":0,"j":0}, "dir": "s", "up": false}]},
                  {"level": 1, %1$s, "doors": [{"edge": {"cell": {"i":0,"j":0}, "dir": "e"}, "type": "NULL"}]},
                  {"level": -1, %1$s, "doors": [{"edge": {"cell": {"i":0,"j":1}, "dir": "w"}}], "stairs": [{"cell": {"i":0,"j":0}, "dir": "w", "up": true}]}],
                 "exit": {"cell": {"i":0,"j":0}, "dir": "w"}, "spiral": {"cell": {"i":0,"j":1}, "dir": "e"}}""".formatted(hall)).encounter().board();
        assertThat(board.rooms().all().stream()
                        .filter(Room::indoors)
                        .map(room -> room.name() + " " + room.area() + " " + room.height()))
                .containsExactly(
                        "Hall D4:E5 0",
                        "Room at F4 F4:G5 0",
                        "Hall L4:M5 10",
                        "Room at N4 N4:O5 10",
                        "Hall (cellar) R4:S5 -10",
                        "Cellar T4:U5 -10");
        assertThat(board.stairs().stream().map(flight -> flight.a() + "-" + flight.b()))
                .containsExactly("S5-E5", "F5-N5");
        assertThat(Stream.of("C4|D4", "E4|F4", "G3|G4", "M4|N4", "M5|N5", "S4|T4", "S5|T5")
                        .map(Edge::parse)
                        .map(board::barrier))
                .containsExactly(
                        Barrier.DOOR,
                        Barrier.DOOR,
                        Barrier.WINDOW,
                        Barrier.DOORWAY,
                        Barrier.DOORWAY,
                        Barrier.DOORWAY,
                        Barrier.WALL);
    }

    @Test
    void artIsKeptOnceAndTravelsInAnExport() throws IOException {
        OpenedFile map = read(Maps.house(PNG));
        ArtStore artStore = new Home(folder.resolve("home")).artStore();
        artStore.keep(map.picture());
        artStore.keep(read("same.png", PNG).picture());
        Files.delete(folder.resolve("map.txt"));
        assertThat(folder.resolve("home/art").toFile().list())
                .containsExactly(map.picture().id());
        Path sent = folder.resolve("sent.json");
        SaveFile.export(sent, map.encounter(), HouseRules.NONE, artStore.pictureOf(map.encounter()));
        OpenedFile received = OpenedFile.read(sent, Table.RULES, 2, Settings.FOR_THE_TABLE);
        assertThat(received.encounter()).isEqualTo(map.encounter()).isEqualTo(SaveFile.read(sent));
        assertThat(received.picture().bytes()).isEqualTo(PNG);
    }

    @Test
    void tilesAreCachedAndMadeAgainIfTheCacheIsDamaged() throws IOException {
        Picture picture = new Picture(Maps.picture("png", 1100, 600));
        ArtStore artStore = new Home(folder).artStore();
        artStore.keep(picture);
        List<Double> progress = new ArrayList<>();
        artStore.tiles(picture.id(), progress::add);
        assertThat(progress).isNotEmpty().isSorted();
        progress.clear();
        Tiles tiles = artStore.tiles(picture.id(), progress::add);
        assertThat(progress).isEmpty();
        assertThat(tiles.top()).isEqualTo(new Tiles.Place(2, 0, 0));
        assertThat(tiles.pixels(new Tiles.Place(0, 2, 1))[0] & 255).isGreaterThan(240);
        Path cached = folder.resolve("cache").resolve(picture.id() + ".zip");
        Files.write(cached, Arrays.copyOf(Files.readAllBytes(cached), 9000));
        assertThat(artStore.tiles(picture.id(), progress::add).width()).isEqualTo(1100);
        assertThat(progress).isNotEmpty();
    }

    @Test
    void cuttingStopsWhenItsThreadIsInterrupted() {
        Picture picture = new Picture(Maps.picture("png", 1100, 600));
        assertThatThrownBy(
                        () -> Tiles.of(picture, part -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
