package flashover.cli;

import flashover.rules.Rules;
import flashover.storage.Home;
import flashover.storage.OpenedFile;
import java.nio.file.Path;

/** What the command line needs JavaFX for. It is loaded only if one of these is called. */
public interface Windows {
    /** Runs the GM's window until it is closed, and returns the exit status. */
    int open(Home home);

    /** Draws a map to a PNG file. Throws BadFile. */
    void draw(Home home, Rules rules, OpenedFile opened, Path png);
}
