package flashover.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class RampageTest {
    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void randomClicksAndKeysBreakNothing(@TempDir Path home) throws IOException {
        Census census = new Census();
        Rampage rampage = new Rampage(1, home, census);
        rampage.run(300);
        assertThat(rampage.faults.values()).isEmpty();
        assertThat(rampage.reached.get("changes")).isGreaterThan(5);
        assertThat(rampage.reached.get("menus")).isPositive();
        assertThat(census.size() - census.unseen().size()).as("%s", census).isGreaterThan(5);
    }
}
