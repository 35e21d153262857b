package flashover.ui;

import flashover.storage.BadFile;
import flashover.storage.Home;
import flashover.storage.HouseRules;
import flashover.storage.Library;
import flashover.storage.Preferences;
import flashover.storage.RulesFolder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that has to be read from disk before the window can show a game. Nothing that goes wrong here stops it opening. */
public record Startup(
        Home home,
        HouseRules houseRules,
        Preferences preferences,
        Library.@Nullable Opened opened,
        List<String> notices) {
    public static Startup from(Home home) {
        List<String> notices = new ArrayList<>();
        HouseRules rules = HouseRules.NONE;
        try {
            RulesFolder folder = home.ruleFiles();
            notices.addAll(folder.warnings());
            rules = folder.read();
        } catch (BadFile mistake) {
            notices.add("Your house rules have a mistake, so the built-in rules are in force for new encounters. "
                    + mistake.getMessage());
        }
        Library.Opened opened = null;
        try {
            opened = home.library().openLastPlayed().orElse(null);
            // Bound here, while the window's thread has other work.
            var unused = rules.orRecorded(opened == null ? null : opened.houseRules())
                    .rules();
        } catch (BadFile unusable) {
            notices.add("The last encounter could not be opened. " + unusable.getMessage());
            if (opened != null) {
                opened.folder().release();
            }
            opened = null;
        }
        if (opened != null && opened.notice() != null) {
            notices.add(opened.notice());
        }
        return new Startup(home, rules, home.preferences(), opened, notices);
    }
}
