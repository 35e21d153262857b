package flashover.cli;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.encounter.Settings;
import flashover.grid.Area;
import flashover.storage.Maps;
import flashover.storage.OpenedFile;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShowTest {
    @TempDir
    Path folder;

    @Test
    void showCountsAMapAndAScriptPlaysOnIt() throws IOException {
        Path map = Files.writeString(folder.resolve("house.uvtt"), Maps.house(Maps.picture("png", 80, 50)));
        assertThat(Run.of(folder, "show", map.toString(), "--json").out())
                .contains("\"width\":8,\"height\":5,\"rooms\":2,\"doors\":1,\"windows\":0,\"stairs\":0,\"art\":true");
        Path script = Files.writeString(folder.resolve("script.json"), """
                {"map": "house.uvtt", "edges": {"A3|B3": "portcullis"}, "off": ["events"], "steps": [
                  {"do": "add", "name": "Ayla", "at": "A3", "initiative": 1}, {"do": "move", "who": "Ayla", "path": ["B3"]},
                  {"do": "hazard", "kind": "fiery-explosion", "origin": "C3", "initiative": 9, "speed": 10},
                  {"do": "start", "dice": {"surge:Fiery Explosion": [1]}}]}""");
        Path saved = folder.resolve("saved.json");
        assertThat(Run.of(folder, "play", script.toString(), "--save", saved.toString())
                        .out())
                .contains("a portcullis is in the way");
        OpenedFile game = OpenedFile.read(saved, Table.RULES, 1, Settings.FOR_SCRIPTS);
        assertThat(game.encounter().hazards().get(0).covered()).isEqualTo(Area.parse("B2:D4 A3"));
        assertThat(game.picture()).isNotNull();
        assertThat(Run.of(folder, "show", saved.toString()).out()).startsWith("Script · Round 1 · 8 × 5 squares");
    }

    @Test
    void aBadFileIsOneLineAndStatusTwo() throws IOException {
        Path empty = Files.createFile(folder.resolve("empty.dd2vtt"));
        Run run = Run.of(folder, "show", empty.toString());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err().lines()).containsExactly(empty + ": the file is empty");
    }
}
