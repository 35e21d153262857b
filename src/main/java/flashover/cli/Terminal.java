package flashover.cli;

import flashover.storage.BadFile;
import flashover.storage.Home;
import flashover.storage.RulesFiles;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The top of the command line. With no subcommand it opens the window. */
@CommandLine.Command(
        name = "flashover",
        description =
                "A game master's companion for burning buildings, outrun hazards, battlefield events and city fires. With no command, opens the window.",
        subcommands = {
            Play.class,
            Show.class,
            Check.class,
            Creatures.class,
            CityFireCommand.class,
            ForecastCommand.class
        })
public final class Terminal implements Callable<Integer> {
    public static final int BAD_INPUT = 2;

    private final Windows windows;

    @CommandLine.Option(
            names = "--home",
            paramLabel = "DIR",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Use this folder in place of Flashover in your home folder.")
    private @Nullable Path home;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Terminal(Windows windows) {
        this.windows = windows;
    }

    /** Returns the exit status. */
    public static int execute(Windows windows, PrintWriter out, PrintWriter err, String... args) {
        // Every command needs the rules, which take as long to read as the parser takes to build.
        var unused = CompletableFuture.runAsync(RulesFiles::builtIn);
        Terminal terminal = new Terminal(windows);
        CommandLine line = new CommandLine(terminal)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, SystemLocale::path)
                .setParameterExceptionHandler((wrong, given) -> {
                    String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
                    err.println(
                            wrong.getCause() instanceof BadFile name
                                    ? name.getMessage()
                                    : wrong.getMessage() + ". See: " + command + " --help");
                    return BAD_INPUT;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof BadFile)) {
                        terminal.home().errorLog().add(failure);
                        throw failure;
                    }
                    out.flush();
                    err.println(failure.getMessage());
                    return BAD_INPUT;
                });
        int status = line.execute(args);
        out.flush();
        err.flush();
        return status;
    }

    @Override
    public Integer call() {
        return windows.open(home());
    }

    Windows windows() {
        return windows;
    }

    Home home() {
        return home == null ? SystemLocale.usualHome() : new Home(home);
    }
}
