package flashover.cli;

import flashover.common.Lists;
import flashover.common.Names;
import flashover.encounter.Settings;
import flashover.importers.ImportedCreature;
import flashover.narration.Words;
import flashover.rules.Edition;
import flashover.rules.Feature;
import flashover.rules.Monster;
import flashover.rules.Rewording;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.statblock.StatBlockParser;
import flashover.storage.CreatureFiles;
import flashover.storage.Json;
import flashover.storage.OpenedFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "creatures", description = "Prints the creatures in a file or, with no file, the bestiary.")
final class Creatures extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "A saved encounter, stat blocks as text, or another program's creatures.")
    private @Nullable Path file;

    @CommandLine.Option(
            names = "--edition",
            paramLabel = "YEAR",
            description = "Whose bestiary: 2014, by default, or 2024.")
    private String edition = Edition.E2014.toString();

    @CommandLine.Option(names = "--json", description = "Print JSON, one creature a line.")
    private boolean json;

    @Override
    public void run() {
        Edition year;
        try {
            year = Edition.parse(edition);
        } catch (IllegalArgumentException wrong) {
            throw new CommandLine.ParameterException(spec.commandLine(), "--edition must be 2014 or 2024", wrong);
        }
        List<Map.Entry<String, Sheet>> creatures = file == null
                ? houseRules(null).rules().in(year).bestiary().monsters().stream()
                        .map(it -> Map.entry(it.id(), it.sheet()))
                        .toList()
                : CreatureFiles.recognises(file)
                        ? imported(file, houseRules(null).rules().in(year))
                        : saved(file);
        creatures.forEach(it ->
                out().println(json ? Json.line(CreatureReport.of(it.getKey(), it.getValue())) : line(it.getValue())));
        if (!json) {
            List<Feature> features = creatures.stream()
                    .flatMap(it -> it.getValue().features().stream())
                    .toList();
            out().println(Words.count(creatures.size(), "creature"));
            printCoverage("Actions", Lists.minus(features, it -> it.section() == Feature.Section.TRAIT));
            printCoverage("Traits", Lists.minus(features, it -> it.section() != Feature.Section.TRAIT));
            printCoverage("Together", features);
        }
    }

    private List<Map.Entry<String, Sheet>> saved(Path encounter) {
        return OpenedFile.read(encounter, terminal.home()::rules, 1, Settings.FOR_SCRIPTS)
                .encounter()
                .creatures()
                .stream()
                .map(it -> Map.entry(Names.id(it.name()), it.sheet()))
                .toList();
    }

    /** Whatever was guessed or left out goes to the standard error. */
    private List<Map.Entry<String, Sheet>> imported(Path foreign, Rules rules) {
        List<ImportedCreature> creatures = CreatureFiles.read(foreign, rules, part -> {});
        PrintWriter err = spec.commandLine().getErr();
        for (ImportedCreature creature : creatures) {
            for (ImportedCreature.Doubt doubt : creature.doubts()) {
                String name = Names.isolated(creature.entry().sheet().name());
                String about = doubt.about().isEmpty() ? name : name + ", " + doubt.about();
                err.println(
                        doubt.about().equals(CreatureFiles.LEFT_OUT)
                                ? doubt.sentence()
                                : about + ": " + doubt.sentence());
            }
        }
        List<Rewording> rewordings = rules.bestiary().rewordings();
        return creatures.parallelStream()
                .map(it -> Map.entry(it.entry().id(), StatBlockParser.parse(it.entry(), rewordings)))
                .toList();
    }

    private static String line(Sheet sheet) {
        return Words.joinWithDots(List.of(
                Names.isolated(sheet.name()),
                Names.title(sheet.size()) + " " + sheet.type(),
                sheet.statBlock() == null
                        ? ""
                        : "CR " + Monster.rating(sheet.statBlock().challenge()),
                sheet.ac() == null ? "" : "AC " + sheet.ac(),
                sheet.hp() == null ? "" : sheet.hp() + " hp",
                sheet.features().stream()
                        .filter(it -> it.section() == Feature.Section.ACTION)
                        .map(Feature::name)
                        .collect(Collectors.joining(", "))));
    }

    private void printCoverage(String title, List<Feature> features) {
        if (!features.isEmpty()) {
            ToDoubleFunction<Feature.Coverage> share = coverage -> 100.0
                    * features.stream().filter(it -> it.coverage() == coverage).count()
                    / features.size();
            out().printf(
                            Locale.ROOT,
                            "%s: %d, of which %.1f%% carried out in full, %.1f%% in part and %.1f%% left as text%n",
                            title,
                            features.size(),
                            share.applyAsDouble(Feature.Coverage.ALL),
                            share.applyAsDouble(Feature.Coverage.PART),
                            share.applyAsDouble(Feature.Coverage.NONE));
        }
    }
}
