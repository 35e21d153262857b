package flashover.cli;

import flashover.storage.BadFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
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

    static void refuseToOverwrite(Path read, Path written, String why) {
        try {
            if (Files.exists(written) && Files.isSameFile(written, read)) {
                throw new BadFile(written + ": " + why);
            }
        } catch (IOException failure) {
            throw BadFile.of(read, failure);
        }
    }
}
