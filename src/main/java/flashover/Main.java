package flashover;

import static java.nio.charset.StandardCharsets.UTF_8;

import flashover.cli.Terminal;
import flashover.storage.Home;
import flashover.ui.Launcher;
import java.io.PrintWriter;

/** The entry point. It must not extend JavaFX's Application, or the plain jar would not start. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // A plain launch skips the parser, which would hold the window back by a fifth of a second.
        System.exit(
                args.length == 0
                        ? Launcher.open(Home.usual())
                        : Terminal.execute(
                                home -> Launcher.open(home),
                                new PrintWriter(System.out, false, UTF_8),
                                new PrintWriter(System.err, false, UTF_8),
                                args));
    }
}
