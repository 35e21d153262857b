package flashover.ui;

import flashover.rules.Rules;
import flashover.storage.BadFile;
import flashover.storage.Home;
import flashover.storage.Library;
import flashover.storage.Preferences;
import flashover.storage.RulesFiles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that has to be read from disk before the window can show a game. Nothing that goes wrong here stops it opening. */
public record Startup(
        Home home, Rules rules, Preferences preferences, Library.@Nullable Opened opened, List<String> notices) {
    public static Startup from(Home home) {
        List<String> notices = new ArrayList<>();
        Rules rules;
        try {
            rules = home.rules();
        } catch (BadFile mistake) {
            notices.add("Your house rules have a mistake, so the built-in rules are in force. " + mistake.getMessage());
            rules = RulesFiles.builtIn();
        }
        Library.Opened opened = null;
        try {
            opened = home.library().slots().stream()
                    .findFirst()
                    .map(home.library()::open)
                    .orElse(null);
        } catch (BadFile unusable) {
            notices.add("The last encounter could not be opened. " + unusable.getMessage());
        }
        if (opened != null && opened.notice() != null) {
            notices.add(opened.notice());
        }
        return new Startup(home, rules, home.preferences(), opened, notices);
    }
}
