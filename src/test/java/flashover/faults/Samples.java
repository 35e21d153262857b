package flashover.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.encounter.Lists;
import flashover.play.Game;
import flashover.play.RandomGm;
import flashover.storage.Maps;
import flashover.storage.SaveFile;
import flashover.storage.Script;
import flashover.storage.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Good input of every kind, for the fuzzer to spoil. */
final class Samples {
    static final Path MAPS = Path.of("src/test/resources/maps");

    private Samples() {}

    static Mutator map(String name) throws IOException {
        return of(List.of(MAPS.resolve(name)));
    }

    static Mutator scripts() throws IOException {
        List<JsonNode> scripts = new ArrayList<>(goodScripts());
        scripts.add(Mutator.tree("""
                {"map": "crypt.json", "notes": [{"at": "D4", "text": "Ash"}], "exits": "D5", "steps": [
                 {"do": "add", "name": "Ayla", "at": "E5"}, {"do": "ignite", "at": "F5"}, {"do": "start"}, {"do": "next-round"}]}""".getBytes(UTF_8)));
        return new Mutator(scripts);
    }

    /** Each table of the built-in rules is a sample of its own. */
    static Mutator rules() throws IOException {
        return new Mutator(trees(files(Path.of("rules-data"))).stream()
                .flatMap(JsonNode::propertyStream)
                .filter(table -> !table.getKey().startsWith("$"))
                .map(table -> Mutator.JSON.createObjectNode().<JsonNode>set(table.getKey(), table.getValue()))
                .toList());
    }

    /** The kept saves, and where each script ends after a random GM has played on a little. */
    static Mutator saves(Path folder) throws IOException {
        List<Path> saves = new ArrayList<>(files(Path.of("src/test/resources/saves")));
        for (JsonNode script : goodScripts()) {
            Game game = Script.parse("sample", script.toString(), Table.RULES).play((played, outcome) -> {});
            RandomGm gm = new RandomGm(game, saves.size());
            for (int i = 0; i < 8; i++) {
                gm.play(gm.command());
            }
            saves.add(folder.resolve("sample-" + saves.size() + ".json"));
            SaveFile.write(saves.get(saves.size() - 1), game.encounter());
        }
        return of(saves);
    }

    static List<byte[]> pictures() {
        return List.of(
                Maps.picture("png", 90, 60),
                Maps.picture("jpeg", 90, 60),
                Maps.picture("png", 600, 8),
                java.util.Base64.getDecoder().decode(Maps.WEBP));
    }

    static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    private static List<JsonNode> goodScripts() throws IOException {
        List<JsonNode> scripts = trees(Lists.concat(
                files(Path.of("src/test/resources/cases")), files(Path.of("src/main/resources/flashover/scenes"))));
        scripts.forEach(script -> script.findParents("expect").forEach(step -> ((ObjectNode) step).remove("expect")));
        return scripts;
    }

    private static Mutator of(List<Path> files) throws IOException {
        return new Mutator(trees(files));
    }

    private static List<JsonNode> trees(List<Path> files) throws IOException {
        List<JsonNode> trees = new ArrayList<>();
        for (Path file : files) {
            trees.add(Mutator.JSON.readTree(file.toFile()));
        }
        return trees;
    }
}
