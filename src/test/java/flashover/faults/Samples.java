package flashover.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Lists;
import flashover.play.Game;
import flashover.play.RandomGm;
import flashover.play.RandomScenes;
import flashover.storage.LeanRules;
import flashover.storage.Maps;
import flashover.storage.SavedGames;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Good input of one kind: files for Jazzer to change byte by byte, and edits that know their structure. */
record Samples(List<byte[]> files, Function<Choices, byte[]> edits) {
    static final Path MAPS = Path.of("src/test/resources/maps");
    static final Path CREATURES = Path.of("src/test/resources/creatures");

    static Samples typed(String... texts) {
        return new Samples(
                Stream.of(texts).map(text -> text.getBytes(UTF_8)).toList(),
                choices -> Mutator.text(choices, choices.any(List.of(texts))).getBytes(UTF_8));
    }

    static Samples binary(List<byte[]> files) {
        return new Samples(files, choices -> {
            byte[] file = choices.any(files);
            return Arrays.copyOf(file, choices.below(file.length));
        });
    }

    static Samples map(String... names) throws IOException {
        return json(trees(Stream.of(names).map(MAPS::resolve).toList()));
    }

    /** These readers make do with nearly any value, so some files are also cut short. */
    static Samples creatures(String... names) throws IOException {
        Samples whole = json(trees(Stream.of(names).map(CREATURES::resolve).toList()));
        return new Samples(
                whole.files(),
                choices -> (choices.below(10) == 0 ? binary(whole.files()) : whole)
                        .edits()
                        .apply(choices));
    }

    /** Text or XML, of which one line or one element's text is spoiled at a time. Some are also cut short. */
    static Samples lines(String... names) throws IOException {
        List<String> texts = new ArrayList<>();
        for (String name : names) {
            texts.add(Files.readString(CREATURES.resolve(name)));
        }
        return new Samples(texts.stream().map(text -> text.getBytes(UTF_8)).toList(), choices -> {
            String[] parts = choices.any(texts).split("(?<=[>\\n])|(?=<)", -1);
            int spoiled = choices.below(parts.length);
            parts[spoiled] = Mutator.text(choices, parts[spoiled]);
            int kept = choices.below(4) == 0 ? choices.below(parts.length) : parts.length;
            return String.join("", Arrays.copyOf(parts, kept)).getBytes(UTF_8);
        });
    }

    /** Any creature file as text, sometimes in a chat's code fence. */
    static Samples pasted() throws IOException {
        List<Samples> kinds = List.of(
                lines("stat-blocks.md", "fight-club-character.xml"),
                creatures("5etools.json", "improved-initiative.json"));
        return new Samples(kinds.get(0).files(), choices -> {
            String text = new String(choices.any(kinds).edits().apply(choices), UTF_8);
            return choices.any(List.of("%s", "```json\n%s\n```", "\uFEFF %s"))
                    .formatted(text)
                    .getBytes(UTF_8);
        });
    }

    /** Files that Flashover has written. */
    static Samples written(Path folder) throws IOException {
        return json(trees(in(folder)));
    }

    static Samples scripts() throws IOException {
        List<JsonNode> scripts = new ArrayList<>(goodScripts());
        scripts.add(Mutator.tree("""
                {"map": "crypt.json", "notes": [{"at": "D4", "text": "Ash"}], "exits": "D5", "steps": [
                 {"do": "add", "name": "Ayla", "at": "E5"}, {"do": "ignite", "at": "F5"}, {"do": "start"}, {"do": "next-round"}]}""".getBytes(UTF_8)));
        return json(scripts);
    }

    /** As in a GM's own file, each sample restates one table, or one entry of a table that has ids. */
    static Samples rules(LeanRules base) {
        return json(base.files().stream()
                .flatMap(JsonNode::propertyStream)
                .flatMap(table -> entries(table.getValue())
                        .map(it -> Mutator.JSON.createObjectNode().<JsonNode>set(table.getKey(), it)))
                .toList());
    }

    private static Stream<JsonNode> entries(JsonNode table) {
        return table.path(0).has("id")
                ? table.valueStream()
                        .map(entry -> Mutator.JSON.createArrayNode().add(entry))
                : Stream.of(table);
    }

    /** The kept saves, and each script and kind of scene after a random GM has played on a little. */
    static Samples saves() throws IOException {
        List<JsonNode> saves = trees(in(Path.of("src/test/resources/saves")));
        for (JsonNode script : goodScripts()) {
            Game game = Table.scripted(Table.RULES, script.toString());
            RandomGm gm = new RandomGm(game, saves.size());
            for (int i = 0; i < 8; i++) {
                gm.play(gm.command());
            }
            saves.add(Mutator.JSON.readTree(SavedGames.text(game.encounter())));
        }
        for (int seed = 0; seed < RandomScenes.Kind.values().length; seed++) {
            saves.add(Mutator.JSON.readTree(SavedGames.text(RandomScenes.underWay(seed))));
        }
        return json(saves);
    }

    static Samples pictures() {
        return binary(List.of(
                Maps.picture("png", 90, 60),
                Maps.picture("jpeg", 90, 60),
                Maps.picture("png", 600, 8),
                Base64.getDecoder().decode(Maps.WEBP)));
    }

    /** Only one of middling length is given as a file, since most changes to its bytes end in the parser. */
    private static Samples json(List<JsonNode> trees) {
        List<byte[]> files = trees.stream()
                .map(tree -> tree.toString().getBytes(UTF_8))
                .sorted(comparingInt(file -> file.length))
                .toList();
        return new Samples(List.of(files.get(files.size() / 2)), new Mutator(trees)::next);
    }

    static List<Path> in(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static List<JsonNode> goodScripts() throws IOException {
        List<JsonNode> scripts = trees(Lists.concat(
                in(Path.of("src/test/resources/cases")), in(Path.of("src/main/resources/flashover/scenes"))));
        scripts.forEach(script -> script.findParents("expect").forEach(step -> ((ObjectNode) step).remove("expect")));
        return scripts;
    }

    private static List<JsonNode> trees(List<Path> files) throws IOException {
        List<JsonNode> trees = new ArrayList<>();
        for (Path file : files) {
            trees.add(Mutator.JSON.readTree(file.toFile()));
        }
        return trees;
    }
}
