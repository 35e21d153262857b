package flashover.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A window for each test, under a house rule that lets no battlefield event come unbidden. */
abstract class Journey {
    @TempDir
    Path home;

    Gm gm;

    @BeforeEach
    void launch() throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("rules")).resolve("calm.json"),
                "{\"battlefield\": {\"check\": \"1d20\", \"eventOn\": 21, \"mostEvents\": 6}}");
        gm = new Gm(home);
    }

    @AfterEach
    void quit() {
        gm.close();
    }
}
