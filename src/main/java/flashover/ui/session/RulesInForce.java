package flashover.ui.session;

import static java.util.stream.Collectors.joining;

import flashover.common.Graphemes;
import flashover.storage.BadFile;
import flashover.storage.HouseRules;
import flashover.storage.RulesFolder;
import flashover.storage.SavedGame;
import java.util.List;

/** The house rules in the GM's folder, which new encounters take, beside those that the open encounter carries. */
public final class RulesInForce {
    private static final int MOST_LINES = 3;

    private final Session session;
    private HouseRules inFolder;

    RulesInForce(Session session, HouseRules inFolder) {
        this.session = session;
        this.inFolder = inFolder;
    }

    /** As they were when they were last read without a mistake. */
    public HouseRules inFolder() {
        return inFolder;
    }

    /** How the folder's differ from the open encounter's, a value to a line. */
    public List<String> differences() {
        return session.saving().holdsAGame()
                ? session.saving().game().houseRules().differencesFrom(inFolder)
                : List.of();
    }

    /** Reads the folder again, and returns what is wrong in it: a mistake, or conflict copies. */
    public List<String> readFolder() {
        try {
            return read();
        } catch (BadFile mistake) {
            return List.of("Your house rules have a mistake. " + mistake.getMessage());
        }
    }

    /** Gives the open encounter the folder's rules, as a step that can be undone. After a mistake, the rules stay as they are. */
    public void reload() {
        if (session.game().question() != null) {
            session.notices().warn("Answer or cancel the roll that is waiting, then reload the rules.");
            return;
        }
        session.notices().attempt(() -> {
            read();
            SavedGame game = session.saving().game();
            if (game.houseRules().equals(inFolder) || session.apply(() -> game.playBy(inFolder))) {
                session.notices().say("The rules are reloaded.");
            }
        });
    }

    /** For a change that the GM makes from the window. An encounter that played by the folder's rules takes it too, unless that would bring in other edits. */
    public void changeFolder(Runnable change) {
        readFolder();
        boolean inStep = session.saving().holdsAGame()
                && session.game().question() == null
                && differences().isEmpty();
        change.run();
        if (inStep) {
            reload();
        } else {
            readFolder();
        }
    }

    /** Says so if the open encounter's house rules are not the folder's. */
    public void pointOutDifferences() {
        List<String> lines = differences();
        if (!lines.isEmpty()) {
            session.notices()
                    .alertAlso("This encounter plays by the house rules that it was saved with. Your folder's differ:\n"
                            + lines.stream()
                                    .limit(MOST_LINES)
                                    .map(line -> "• " + Graphemes.abbreviate(line, 140) + "\n")
                                    .collect(joining())
                            + (lines.size() > MOST_LINES ? "• and " + (lines.size() - MOST_LINES) + " more\n" : "")
                            + "To take the folder's, choose Tables > The rules in force, then Reload.");
        }
    }

    private List<String> read() {
        RulesFolder folder = session.home().ruleFiles();
        inFolder = folder.readOrReuse(inFolder);
        return folder.warnings();
    }
}
