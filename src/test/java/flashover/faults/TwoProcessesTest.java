package flashover.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flashover.storage.EncounterFolder;
import flashover.storage.Home;
import flashover.ui.Startup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TwoProcessesTest {
    @Test
    void aSecondProcessPlaysACopyAndAKilledOneLetsGo(@TempDir Path folder) throws IOException, InterruptedException {
        Home home = new Home(folder);
        Process player = Player.start(folder, 0);
        List<String> lines = new ArrayList<>();
        EncounterFolder theirs;
        try {
            lines.addAll(Player.untilSaved(player));
            theirs = home.library().folders().get(0);
            Startup second = Startup.from(home);
            assertThat(second.notices()).singleElement().asString().contains("open in another window");
            assertThat(second.opened().folder().path()).isNotEqualTo(theirs.path());
            assertThatThrownBy(() -> home.trash().moveHere(theirs)).hasMessageContaining("open in another window");
            assertThatThrownBy(() -> theirs.rename("Mine")).hasMessageContaining("open in another window");
        } finally {
            lines.addAll(Player.kill(player));
        }
        Kills.check(folder, lines);
        theirs.rename("Mine");
        assertThat(theirs.read().name()).isEqualTo("Mine");
    }
}
