package flashover.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import flashover.common.OperatingSystem;
import org.junit.jupiter.api.Test;

class KeyNamesTest {
    private static final String HELP = "Ctrl+Shift+S, Alt+Shift+C, Ctrl+0 or Shift+drag. Hold Shift. 2d6+1";

    @Test
    void aMacShowsItsSymbolsInItsOrder() {
        assertThat(KeyNames.inText(HELP, OperatingSystem.MACOS)).isEqualTo("⇧⌘S, ⌥⇧C, ⌘0 or ⇧-drag. Hold Shift. 2d6+1");
    }

    @Test
    void otherSystemsShowTheNames() {
        assertThat(KeyNames.inText(HELP, OperatingSystem.WINDOWS)).isEqualTo(HELP);
    }
}
