package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.faults.Workout;
import flashover.play.Game;
import flashover.play.Outcome;
import flashover.play.TurnCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fixture is a game that a released version saved. Never regenerate one: add a migration instead. */
class SaveFormatTest {
    private static final Path SAVES = Path.of("src/test/resources/saves");

    @Test
    void formatOneOpensWholeAndPlaysOn(@TempDir Path folder) throws IOException {
        Path saved = SAVES.resolve("format-1.json");
        Encounter encounter = SaveFile.read(saved);
        Path again = folder.resolve("again.json");
        Table.save(again, encounter);
        JsonNode written = Json.MAPPER.readTree(again.toFile());
        assertThat(((ObjectNode) written.get("encounter")).remove("fog")).isEmpty();
        assertThat(written).isEqualTo(Json.MAPPER.readTree(saved.toFile()));
        assertThat(new Game(Table.RULES, encounter).play(new TurnCommand.Next(), Map.of()))
                .isNotInstanceOf(Outcome.Refused.class);
    }

    static List<Path> fixtures() throws IOException {
        try (Stream<Path> files = Files.list(SAVES)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void everyFixtureOpensWithAllThatItHoldsAndPlaysOn(Path file, @TempDir Path folder) throws IOException {
        Encounter encounter = SaveFile.read(file);
        assertHolds(Json.MAPPER.valueToTree(encounter), encounterIn(file), "encounter");
        Workout.give(Table.RULES, encounter, new Random(1), folder);
    }

    /** When this fails, keep one more fixture: a save that uses the new names. */
    @Test
    void everyNameThatASaveCanHoldIsInSomeFixture() throws IOException {
        Set<String> unkept = Vocabulary.of(Encounter.class);
        for (Path file : fixtures()) {
            unkept.removeAll(Vocabulary.in(encounterIn(file), Encounter.class));
        }
        // An edge with nothing on it is never written.
        assertThat(unkept).containsExactly("Barrier none");
    }

    @Test
    void anExportBringsItsPicture() {
        Incoming sent = Incoming.read(SAVES.resolve("format-1-export.json"), Table.RULES, 1, Settings.FOR_THE_TABLE);
        assertThat(sent.picture().id())
                .isEqualTo(sent.encounter().board().dressing().art().id());
        assertThat(sent.picture().width()).isEqualTo(120);
    }

    @Test
    void thePartyPreferencesAndOwnHazardsOfAHomeAreStillRead() throws IOException {
        Home home = new Home(SAVES.resolve("home"));
        assertHolds(
                Json.MAPPER.valueToTree(home.party().read()),
                Json.MAPPER.readTree(home.party().file().toFile()).get("party"),
                "party");
        assertHolds(
                Json.MAPPER.valueToTree(home.preferences()),
                Json.MAPPER.readTree(home.folder().resolve("preferences.json").toFile()),
                "preferences");
        assertThat(home.rules().hazard("my-molasses").speed()).isEqualTo(10);
    }

    private static JsonNode encounterIn(Path file) throws IOException {
        return Json.MAPPER.readTree(file.toFile()).get("encounter");
    }

    /** A later version may write more, but nothing less or different. */
    private static void assertHolds(JsonNode now, JsonNode kept, String place) {
        if (kept.isObject()) {
            kept.forEachEntry((field, value) -> assertHolds(now.path(field), value, place + "." + field));
        } else if (kept.isArray()) {
            assertThat(now.size()).as(place).isEqualTo(kept.size());
            IntStream.range(0, kept.size()).forEach(i -> assertHolds(now.get(i), kept.get(i), place + "#" + i));
        } else {
            assertThat(now.asText()).as(place).isEqualTo(kept.asText());
        }
    }
}
