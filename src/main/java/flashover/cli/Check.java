package flashover.cli;

import flashover.rules.Edition;
import flashover.rules.Rules;
import flashover.storage.RulesFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "check", description = "Validates the built-in rules with house rules laid over them.")
final class Check extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "DIR",
            arity = "0..1",
            description = "The house rules. By default, the rules folder in your Flashover folder.")
    private @Nullable Path folder;

    @Override
    public void run() {
        Path house = folder != null ? folder : terminal.home().rulesFolder();
        Rules rules = houseRules(folder).rules();
        for (Edition edition : Edition.values()) {
            rules.in(edition).bestiary();
            rules.in(edition).spellbook();
        }
        List<Path> files = Files.exists(house) ? RulesFiles.houseFiles(house) : List.of();
        out().println("The rules are sound: built-in"
                + (files.isEmpty() ? ", with no house rules in " + house : ", with"));
        files.forEach(file -> out().println("  " + file));
    }
}
