package flashover.cli;

import flashover.rules.Rules;
import flashover.storage.BadFile;
import flashover.storage.HouseRules;
import flashover.storage.OpenedFile;
import flashover.storage.RulesFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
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

    /** The house rules in this folder or, with none, the user's own. Conflict copies among them are reported. */
    HouseRules houseRules(@Nullable Path folder) {
        RulesFolder listed = folder == null ? terminal.home().ruleFiles() : RulesFolder.list(folder);
        listed.warnings().forEach(spec.commandLine().getErr()::println);
        return listed.read();
    }

    /** A save plays by the house rules that it carries. Where the folder's differ, that is reported. */
    Rules rulesOf(OpenedFile opened) {
        HouseRules own = opened.houseRules();
        if (own == null) {
            return houseRules(null).rules();
        }
        Rules rules = own.rules();
        PrintWriter err = spec.commandLine().getErr();
        try {
            List<String> differences = own.differencesFrom(houseRules(null));
            if (!differences.isEmpty()) {
                err.println("This encounter plays by the house rules that it was saved with. The folder's differ:");
                differences.forEach(line -> err.println("  " + line));
            }
        } catch (BadFile mistake) {
            err.println("This encounter plays by its own house rules. The folder's have a mistake: "
                    + mistake.getMessage());
        }
        return rules;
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
