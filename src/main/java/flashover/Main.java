package flashover;

import flashover.cli.ConsoleText;
import flashover.cli.SystemLocale;
import flashover.cli.Terminal;
import flashover.cli.Windows;
import flashover.rules.Rules;
import flashover.storage.BadFile;
import flashover.storage.Home;
import flashover.storage.OpenedFile;
import flashover.ui.Launcher;
import java.nio.file.Path;

/** The entry point. It must not extend JavaFX's Application, or the plain jar would not start. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Pictures are decoded with AWT, which must not start a second windowing system beside JavaFX.
        System.setProperty("java.awt.headless", "true");
        System.exit(SystemLocale.rerunIfNamesAreLost(args)
                .orElseGet(() -> args.length == 0 ? openWindow() : runCommand(args)));
    }

    /** A plain launch skips the parser, which would hold the window back by a fifth of a second. */
    private static int openWindow() {
        try {
            return Launcher.open(SystemLocale.usualHome());
        } catch (BadFile unreachable) {
            ConsoleText.err().printf("%s%n", unreachable.getMessage()).flush();
            return Terminal.BAD_INPUT;
        }
    }

    private static int runCommand(String[] args) {
        return Terminal.execute(
                new Windows() {
                    @Override
                    public int open(Home home) {
                        return Launcher.open(home);
                    }

                    @Override
                    public void draw(Home home, Rules rules, OpenedFile opened, Path png) {
                        Launcher.draw(home, rules, opened, png);
                    }
                },
                ConsoleText.out(),
                ConsoleText.err(),
                args);
    }
}
