package flashover.storage;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.art.Picture;
import flashover.common.Bounds;
import flashover.encounter.BuildingState;
import flashover.encounter.Encounter;
import flashover.encounter.Settings;
import flashover.encounter.TimeOfDay;
import flashover.grid.Board;
import flashover.play.Game;
import flashover.play.Outcome;
import flashover.rules.Edition;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene in a few lines: a map, and steps to play on it. */
public final class Script {
    record Header(
            @Nullable String about,
            @Nullable String name,
            @Nullable Integer partyLevel,
            @Nullable Long seed,
            @Nullable Edition edition,
            @Nullable TimeOfDay time,
            List<Settings.Part> off,
            Settings.@Nullable Chase chase) {
        Header {
            Bounds.check("partyLevel", partyLevel, 1, 30);
            name = name == null ? null : Bounds.line("name", name, Sheet.LONGEST_NAME);
        }
    }

    private static final JsonPointer TOP = JsonPointer.empty();

    private final Encounter start;
    private final Rules rules;
    private final @Nullable Picture picture;
    private final List<ScriptStep> steps = new ArrayList<>();

    /** A map file that it names is looked for beside {@code file}. */
    Script(JsonDocument document, Path file, Rules rules) {
        this.rules = rules;
        ObjectNode root = document.root();
        document.normalizeFields(
                root,
                TOP,
                Stream.of(JsonDocument.fields(BoardFile.class), JsonDocument.fields(Header.class), List.of("steps"))
                        .flatMap(List::stream)
                        .toList());
        if (!root.has("map") || !root.path("steps").isArray()) {
            throw document.errorAt(TOP, "a script needs a \"map\" and a list of \"steps\"");
        }
        Header header = document.bind(root, TOP, Header.class);
        OpenedFile named = root.path("map").isTextual()
                ? mapFile(document, file, root.remove("map").asText(), rules)
                : null;
        BoardFile drawn = document.bind(root, TOP, BoardFile.class);
        Board board = document.check(
                TOP,
                () -> named == null
                        ? drawn.board()
                        : drawn.over(named.encounter().board()));
        picture = named == null ? null : named.picture();
        Settings settings = Settings.FOR_SCRIPTS
                .withPartyLevel(header.partyLevel())
                .withEdition(header.edition())
                .withTime(header.time())
                .withChase(header.chase());
        String table = header.chase() == null ? null : header.chase().complications();
        if (table != null) {
            document.check(TOP.appendProperty("chase"), () -> rules.table(table));
        }
        for (Settings.Part part : header.off()) {
            settings = settings.switched(part, false);
        }
        start = Encounter.on(
                        board,
                        requireNonNullElse(header.name(), "Script"),
                        requireNonNullElse(header.seed(), 1L),
                        settings)
                .withBrief(header.about())
                .withTown(named == null ? null : named.encounter().town())
                .withCity(named == null ? null : named.encounter().city())
                .with(BuildingState.SOUND
                        .withDoors(
                                named == null
                                        ? List.of()
                                        : named.encounter().building().jams(),
                                List.of())
                        .keepingDoors(board));
        for (JsonNode step : root.path("steps")) {
            steps.add(new ScriptStep(
                    document,
                    TOP.appendProperty("steps").appendIndex(steps.size()),
                    step,
                    rules.in(settings.playsBy())));
        }
    }

    private static OpenedFile mapFile(JsonDocument script, Path file, String path, Rules rules) {
        Path map = script.check(TOP.appendProperty("map"), () -> file.resolveSibling(path.strip()));
        return OpenedFile.read(map, rules, 1, Settings.FOR_SCRIPTS);
    }

    public static Script read(Path file, Rules rules) {
        return new Script(JsonDocument.read(file), file, rules);
    }

    /** The picture under its map, if that came from a file that has one. */
    public @Nullable Picture picture() {
        return picture;
    }

    /** Plays every step, telling the listener how each went: it is either done or refused. */
    public Game play(BiConsumer<Game, Outcome> listener) {
        Game game = new Game(rules, start);
        steps.forEach(step -> listener.accept(game, step.play(game)));
        return game;
    }
}
