package flashover;

import static java.nio.charset.StandardCharsets.UTF_8;

import flashover.cli.Terminal;
import java.io.PrintWriter;

/** The entry point. It must not extend JavaFX's Application, or the plain jar would not start. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(System.out, false, UTF_8);
        PrintWriter err = new PrintWriter(System.err, false, UTF_8);
        System.exit(Terminal.execute(home -> {}, out, err, args));
    }
}
