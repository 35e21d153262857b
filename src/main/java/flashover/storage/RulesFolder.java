package flashover.storage;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import flashover.common.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The files of a house-rule folder that are in force, in the order of their names, and a warning for each conflict copy in it. */
public record RulesFolder(List<Path> files, List<String> warnings) {
    public static final RulesFolder EMPTY = new RulesFolder(List.of(), List.of());

    /** Paths sort differently on Windows, and a save must play by the same rules on every computer. */
    static final Comparator<String> NAME_ORDER = Comparator.naturalOrder();

    /** Throws BadFile. */
    public static RulesFolder list(Path folder) {
        List<Path> all = jsonFiles(folder);
        List<Path> files = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (Path file : all) {
            Path original = ConflictCopies.original(file, all).orElse(null);
            if (ConflictCopies.hasConflictMarker(file) || (original != null && isCopy(file, original))) {
                warnings.add("The house rules in " + name(file)
                        + " are left out, because it is a conflict copy. Delete it, or rename it to use it.");
                continue;
            }
            files.add(file);
            if (original != null && mayBeCopy(file, original)) {
                warnings.add("The house rules in " + name(file) + " are in force, though it may be a conflict copy of "
                        + name(original) + ". Delete it if it is, or give it a name of its own.");
            }
        }
        return new RulesFolder(files, warnings);
    }

    /** In the order of their names. Throws BadFile. */
    static List<Path> jsonFiles(Path folder) {
        try (Stream<Path> listed = Files.list(folder)) {
            return listed.filter(file -> name(file).matches("(?i)[^.].*\\.json"))
                    .sorted(comparing(RulesFolder::name, NAME_ORDER))
                    .toList();
        } catch (IOException failure) {
            throw BadFile.of(folder, failure);
        }
    }

    /** Throws BadFile if they have a mistake. */
    public HouseRules read() {
        return readOrReuse(HouseRules.NONE);
    }

    /** Like {@link #read}, but returns {@code known} if the files still hold those rules, which saves loading them again. */
    public HouseRules readOrReuse(HouseRules known) {
        List<JsonDocument> documents =
                new ArrayList<>(files.stream().map(JsonDocument::read).toList());
        List<String> names =
                new ArrayList<>(files.stream().map(RulesFolder::name).toList());
        if (!files.isEmpty()) {
            Path folder = files.get(0).toAbsolutePath().normalize().getParent();
            MonstersInRules.file(documents, requireNonNull(folder).resolveSibling(OwnMonsters.FOLDER))
                    .ifPresent(own -> {
                        documents.add(0, own);
                        names.add(0, MonstersInRules.NAME);
                    });
        }
        return HouseRules.read(documents, names, known);
    }

    /** The last file that sets any part of this entry or field of a table. Throws BadFile. */
    Optional<Path> lastToSet(String table, String item) {
        return files.stream()
                .filter(file -> sets(field(JsonDocument.read(file).root(), table), item))
                .reduce((earlier, later) -> later);
    }

    private static boolean sets(JsonNode table, String item) {
        // The entries of a list without ids have no names, and a file that gives the list replaces all of them.
        return table.isArray()
                ? item.isEmpty()
                        || table.valueStream()
                                .anyMatch(entry ->
                                        Names.id(field(entry, "id").asText()).equals(Names.id(item)))
                : !field(table, item).isMissingNode();
    }

    private static JsonNode field(JsonNode object, String name) {
        return object.propertyStream()
                .filter(field -> Names.alike(field.getKey(), name))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    /** iCloud adds a number, and so may a GM: but a GM's second file is about other things than the first. */
    private static boolean isCopy(Path file, Path original) {
        return ConflictCopies.namedByAService(file, original)
                || (ConflictCopies.suffix(file, original).matches(" \\d+") && overlap(file, original));
    }

    /** OneDrive adds the computer's name, which can be anything. A GM may have meant such a name, so the file counts. */
    private static boolean mayBeCopy(Path file, Path original) {
        return ConflictCopies.suffix(file, original).matches(" \\d+|-\\p{Lu}.*") || overlap(file, original);
    }

    private static boolean overlap(Path one, Path other) {
        return setTheSameValue(
                JsonDocument.read(one).root().without("$schema"),
                JsonDocument.read(other).root());
    }

    private static boolean setTheSameValue(JsonNode one, JsonNode other) {
        if (one.isObject()) {
            return one.propertyStream()
                    .anyMatch(field -> !field.getKey().equals("id")
                            && setTheSameValue(field.getValue(), other.path(field.getKey())));
        }
        if (one.path(0).has("id")) {
            return one.valueStream()
                    .anyMatch(entry -> other.valueStream()
                            .anyMatch(it -> Names.alike(
                                            it.path("id").asText(),
                                            entry.path("id").asText())
                                    && setTheSameValue(entry, it)));
        }
        return !other.isMissingNode();
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
