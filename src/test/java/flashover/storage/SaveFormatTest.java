package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.faults.Workout;
import flashover.play.FireCommand;
import flashover.play.Game;
import flashover.rules.Sheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each fixture is a game that a released version saved. Never regenerate one: add to Format1 instead. */
class SaveFormatTest {
    private static final Path SAVES = Path.of("src/test/resources/saves");

    private static final Path RELEASED_HOME = SAVES.resolve("format-1-home");

    /** Saves, an export, and the save and restore points of a whole home folder. */
    static List<Path> fixtures() throws IOException {
        try (Stream<Path> loose = Files.list(SAVES);
                Stream<Path> kept = Files.walk(RELEASED_HOME.resolve("encounters"))) {
            return Stream.concat(loose, kept)
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void everyFixtureOpensWithAllThatItHoldsAndPlaysOn(Path file, @TempDir Path temp) throws IOException {
        Encounter encounter = SaveFile.read(file);
        JsonNode released = Json.MAPPER.readTree(file.toFile());
        assertThat(released.get("format").asInt()).isEqualTo(1);
        assertHolds(Json.MAPPER.valueToTree(encounter), upgraded(file).get("encounter"), "encounter");
        // The step itself must lose nothing, so these are compared with the file as it was written.
        assertThat(encounter.name()).isEqualTo(released.at("/encounter/name").asText());
        assertThat(encounter.round())
                .isEqualTo(released.at("/encounter/turn/round").asInt());
        assertThat(encounter.log()).hasSize(released.at("/encounter/log").size());
        assertThat(encounter.hazards())
                .hasSize(released.at("/encounter/hazards").size());
        assertThat(encounter.zones()).hasSize(released.at("/encounter/zones").size());
        assertThat(encounter.creatures())
                .map(Creature::name)
                .isEqualTo(released.at("/encounter/creatures")
                        .valueStream()
                        .map(it -> it.at("/sheet/name").asText())
                        .toList());
        Workout.give(Table.RULES, encounter, new Random(1), temp);
        assertThat(Json.MAPPER
                        .readTree(temp.resolve("again.json").toFile())
                        .get("format")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aReleasedHomeHasItsEncounterPartyAndHouseRules() {
        Home home = new Home(RELEASED_HOME);
        assertThat(home.library().folders()).map(folder -> folder.read().name()).containsExactly("The Granary");
        assertThat(home.party().read()).map(Sheet::name).containsExactly("Ayla");
        assertThat(Json.MAPPER.valueToTree(home.rules()).at("/fire/save/dc").asInt())
                .isEqualTo(15);
    }

    @Test
    void aReleasedSaveKeepsOnePairOfClocksForItsWholeMap() {
        Encounter old = OpenedFile.read(SAVES.resolve("format-1.json"), Table.RULES, 1, Settings.FOR_THE_TABLE)
                .encounter();
        assertThat(old.structures()).singleElement().satisfies(it -> {
            assertThat(it.squares()).isEqualTo(old.board().open());
            assertThat(List.of(it.burned(), it.roundsToEngulf(), it.roundsToCollapse()))
                    .containsExactly(4, 4, 9);
        });
        Game game = new Game(Table.RULES, old.with(old.settings().withDice(Settings.DiceMode.APP)));
        game.play(new FireCommand.Engulf(null), Map.of());
        assertThat(game.encounter().flammable().minus(game.encounter().fire().burning()))
                .isEmpty();
    }

    @Test
    void anExportBringsItsPicture() {
        OpenedFile sent =
                OpenedFile.read(SAVES.resolve("format-1-export.json"), Table.RULES, 1, Settings.FOR_THE_TABLE);
        assertThat(sent.picture().id())
                .isEqualTo(sent.encounter().board().extras().art().id());
        assertThat(sent.picture().width()).isEqualTo(120);
    }

    @Test
    void thePartyPreferencesAndOwnHazardsOfAHomeAreStillRead() throws IOException {
        Home home = new Home(SAVES.resolve("home"));
        assertHolds(
                Json.MAPPER.valueToTree(home.party().read()),
                upgraded(home.party().file()).get("party"),
                "party");
        assertHolds(
                Json.MAPPER.valueToTree(home.preferences()),
                Json.MAPPER.readTree(home.folder().resolve("preferences.json").toFile()),
                "preferences");
        assertThat(home.rules().hazard("my-molasses").speed()).isEqualTo(10);
    }

    private static JsonNode upgraded(Path file) throws IOException {
        ObjectNode tree = (ObjectNode) Json.MAPPER.readTree(file.toFile());
        Format1.upgradeFile(tree);
        return tree;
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
