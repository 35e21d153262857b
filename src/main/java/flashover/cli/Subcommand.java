package flashover.cli;

import java.io.PrintWriter;
import picocli.CommandLine;

/** What every subcommand is given by the command line above it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields before it calls run()
abstract class Subcommand implements Runnable {
    @CommandLine.ParentCommand
    Terminal terminal;

    @CommandLine.Spec
    CommandLine.Model.CommandSpec spec;

    PrintWriter out() {
        return spec.commandLine().getOut();
    }
}
