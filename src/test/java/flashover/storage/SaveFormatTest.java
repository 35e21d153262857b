package flashover.storage;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.encounter.Encounter;
import flashover.play.Game;
import flashover.play.Outcome;
import flashover.play.TurnCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each fixture is a game that a released version saved. Never regenerate one: add a migration instead. */
class SaveFormatTest {
    @Test
    void formatOneOpensWholeAndPlaysOn(@TempDir Path folder) throws IOException {
        Path saved = Path.of("src/test/resources/saves/format-1.json");
        Encounter encounter = SaveFile.read(saved);
        Path again = folder.resolve("again.json");
        SaveFile.write(again, encounter);
        JsonNode written = Json.MAPPER.readTree(again.toFile());
        assertThat(((ObjectNode) written.get("encounter")).remove("fog")).isEmpty();
        assertThat(written).isEqualTo(Json.MAPPER.readTree(saved.toFile()));
        assertThat(new Game(Table.RULES, encounter).play(new TurnCommand.Next(), Map.of()))
                .isNotInstanceOf(Outcome.Refused.class);
    }
}
