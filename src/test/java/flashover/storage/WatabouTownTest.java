package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.encounter.Settings;
import flashover.town.Neighbours;
import flashover.town.Shape;
import flashover.town.Town;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatabouTownTest {
    private static final Path HAMLET = Path.of("src/test/resources/maps/hamlet.json");

    @TempDir
    Path folder;

    private static Town read(Path file) {
        return OpenedFile.read(file, Table.RULES, 1, Settings.FOR_SCRIPTS)
                .encounter()
                .town();
    }

    private Town read(String json) throws IOException {
        return read(Files.writeString(folder.resolve("town.json"), json));
    }

    @Test
    void metresBecomeFeetNorthIsUpAndEvenASliverKeepsItsNumber() {
        Town town = read(HAMLET);

        assertThat(town.size()).isEqualTo(6);
        assertThat(town.building(0)).isEqualTo(Shape.parse("0 0 0 -300 200 -300 200 0"));
        assertThat(town.districtOf(1)).isEqualTo("West Bank");
        assertThat(town.districtOf(5)).isNull();
        assertThat(town.walls()).extracting(it -> it.path().size()).containsExactly(5, 2);
    }

    @Test
    void gapsAreBetweenOutlinesAndKnowWhatLiesInThem() {
        Neighbours neighbours = Neighbours.of(read(HAMLET));

        assertThat(neighbours.of(0)).contains(new Neighbours.Link(1, 0, false, false, false));
        assertThat(neighbours.of(5)).isNotEmpty().allMatch(Neighbours.Link::water);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "id": "buildings"      | "id": "houses"                  | the town has no buildings
            [0, 9.144]             | [0, "north"]                    | expected a point, as two numbers
            [0, 9.144]             | [0, 9e99]                       | from the middle of the town
            , [22.02, 1]           | ''                              | from 3 to 200 corners, not 2
            "width": 10            | "width": "wide"                 | expected a number
            "id": "values"         | "geometry": {}, "id": "values"  | Export the town again
            """)
    void aMistakeIsNamedWithItsPlace(String good, String bad, String message) throws IOException {
        String spoiled = Files.readString(HAMLET).replace(good, bad);

        assertThatThrownBy(() -> read(spoiled))
                .isInstanceOf(BadFile.class)
                .hasMessageContainingAll("town.json", "features", message);
    }

    @Test
    void aTownPastTheLimitIsRefusedWithBothNumbers() {
        String houses = String.join(",", Collections.nCopies(Town.MOST_BUILDINGS + 1, "[[[0,0],[0,9],[9,0]]]"));

        assertThatThrownBy(() -> read("{\"features\": [{\"id\": \"buildings\", \"coordinates\": [" + houses + "]}]}"))
                .hasMessageContaining("the town has 20001 buildings, and Flashover plays up to 20000");
    }
}
