package flashover.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.RollRequest;
import flashover.encounter.Settings;
import flashover.narration.LogLine;
import flashover.play.Game;
import flashover.play.InitiativeOrder;
import flashover.play.Outcome;
import flashover.rules.Condition;
import flashover.rules.Rules;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game for tests, played in script steps. Single quotes stand for double ones. */
public final class Table {
    public static final Rules RULES = RulesFiles.builtIn();

    private final Game game;
    private Outcome last;

    private Table(Game game) {
        this.game = game;
    }

    /** {@code header} is a script's other top-level fields, such as {@code 'off': ['spread']}. Rounds bring no events unless it speaks of them. */
    public static Table on(String header, String... rows) {
        return on(RULES, header, rows);
    }

    public static Table on(Rules rules, String header, String... rows) {
        String map = Arrays.stream(rows).collect(joining("', '", "['", "']"));
        String script = "{'map': " + map + ", 'steps': [], " + header + "}";
        Game game = scripted(rules, script.replace('\'', '"'));
        boolean eventful = header.contains("events") || header.contains("eventOn");
        return new Table(eventful ? game : new Game(rules, calm(game.encounter())));
    }

    public static Game scripted(Rules rules, String script) {
        return new Script(document(script), Path.of(""), rules).play((played, outcome) -> {});
    }

    /** The built-in rules under one file of house rules, with single quotes for double ones. */
    public static Rules houseRules(Path folder, String file) {
        try {
            Files.writeString(folder.resolve("house.json"), file.replace('\'', '"'));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return RulesFiles.with(folder);
    }

    public static void save(Path file, Encounter encounter) throws IOException {
        SafeWrite.replace(
                file, Json.readable(new SaveFile.Contents(SaveFile.FORMAT, null, encounter, null, null, List.of())));
    }

    static JsonDocument document(String text) {
        return JsonDocument.of("test", text.getBytes(UTF_8));
    }

    /** Without the check for a battlefield event each round. */
    public static Encounter calm(Encounter encounter) {
        return encounter.with(encounter.settings().switched(Settings.Part.EVENTS, false));
    }

    /** Round 1 on an empty floor, with so many creatures who each have a row. */
    public static Encounter idleCrowd(int creatures) {
        return on("", Collections.nCopies(40, ".".repeat(40)).toArray(String[]::new))
                .play("add", "'name': 'Guard', 'side': 'ally', 'hp': 9, 'count': " + creatures)
                .play("start")
                .encounter();
    }

    /** Floor from A1 to G7. */
    public static Table room(String header) {
        return on(header, Collections.nCopies(7, ".......").toArray(String[]::new));
    }

    /** Plays a step that must not be refused. */
    public Table play(String verb, String fields) {
        assertThat(attempt(verb, fields)).isInstanceOf(Outcome.Done.class);
        return this;
    }

    public Table play(String verb) {
        return play(verb, "");
    }

    public Table add(String name, String at, int initiative, String fields) {
        return play("add", "'name': '%s', 'at': '%s', 'initiative': %d, %s".formatted(name, at, initiative, fields));
    }

    public Table rounds(int count) {
        for (int i = 0; i < count; i++) {
            play("next-round");
        }
        return this;
    }

    /** Plays a step that must be refused and change nothing, and returns the reason. */
    public String refusal(String verb, String fields) {
        Encounter before = encounter();
        Outcome outcome = attempt(verb, fields);
        assertThat(outcome).isInstanceOf(Outcome.Refused.class);
        assertThat(encounter()).isSameAs(before);
        return ((Outcome.Refused) outcome).reason();
    }

    private Outcome attempt(String verb, String fields) {
        JsonDocument step = document(("{'do': '" + verb + "', " + fields + "}").replace('\'', '"'));
        last = new ScriptStep(step, JsonPointer.empty(), step.root(), game.rules()).play(game);
        return last;
    }

    public Game game() {
        return game;
    }

    public Encounter encounter() {
        return game.encounter();
    }

    public Creature creature(String name) {
        return encounter().find(name);
    }

    public int hp(String name) {
        return creature(name).health().hp();
    }

    public List<String> conditions(String name) {
        return creature(name).conditions().stream().map(Condition::id).toList();
    }

    public int feetMoved(String name) {
        return encounter().turn().spending(creature(name).id()).feet();
    }

    public String turn() {
        return InitiativeOrder.name(encounter(), encounter().turn().row());
    }

    public List<String> order() {
        return InitiativeOrder.rows(game.rules(), encounter()).stream()
                .map(row -> InitiativeOrder.name(encounter(), row))
                .toList();
    }

    public String fire() {
        return encounter().fire().burning().toString();
    }

    public Hazard hazard() {
        return encounter().hazards().get(0);
    }

    public String smoke() {
        return encounter().smoke().rooms().toString();
    }

    /** The calls of the last step, by their script names. */
    public Map<String, RollRequest> rolled() {
        Map<String, RollRequest> requests = new LinkedHashMap<>();
        ((Outcome.Done) last)
                .rolls()
                .forEach(roll -> requests.put(roll.request().scriptName(), roll.request()));
        return requests;
    }

    /** The last step's log, in words. */
    public String said() {
        return encounter().log().ofStep(encounter().steps()).stream()
                .map(entry -> LogLine.of(entry).plain())
                .collect(joining("\n"));
    }
}
