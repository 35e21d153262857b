package flashover.cli;

import flashover.rules.Rules;
import flashover.storage.BadFile;
import flashover.storage.Home;
import flashover.storage.OpenedFile;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One run of the command line. */
record Run(int status, String out, String err) {
    static Run of(Path home, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] all = Stream.concat(Stream.of("--home", home), Stream.of(args))
                .map(String::valueOf)
                .toArray(String[]::new);
        int status = Terminal.execute(
                new Windows() {
                    @Override
                    public int open(Home it) {
                        return 99;
                    }

                    @Override
                    public void draw(Home it, Rules rules, OpenedFile opened, Path png) {
                        throw new BadFile("no display");
                    }
                },
                new PrintWriter(out),
                new PrintWriter(err),
                all);
        return new Run(status, out.toString(), err.toString());
    }
}
