package flashover.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.common.Names;
import flashover.encounter.Answer;
import flashover.encounter.RollKey;
import flashover.encounter.RollPurpose;
import flashover.play.CarryOver;
import flashover.play.Command;
import flashover.play.FogCommand;
import flashover.play.Game;
import flashover.play.Outcome;
import flashover.play.Several;
import flashover.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One step of a script: a command, or undo or redo, and the dice typed for it. */
final class ScriptStep {
    private record Typed(Map<String, List<Integer>> dice) {}

    private static final Map<String, Class<? extends Command>> COMMANDS = commands();
    private static final List<String> VERBS =
            Stream.concat(COMMANDS.keySet().stream(), Stream.of("undo", "redo")).toList();

    private final JsonDocument document;
    private final JsonPointer at;
    private final StepFields given;
    private final String verb;
    private final Map<RollKey, Answer> answers = new LinkedHashMap<>();
    private final Map<RollKey, String> typedAs = new HashMap<>();

    ScriptStep(JsonDocument document, JsonPointer at, JsonNode node, Rules rules) {
        this.document = document;
        this.at = at;
        ObjectNode fields = document.object(node, at);
        given = new StepFields(document, at, fields, rules);
        verb = document.tag(fields, at, "do", "step", VERBS);
        List<String> allowed = new ArrayList<>(List.of("do", "dice"));
        Class<? extends Command> type = COMMANDS.get(verb);
        allowed.addAll(type == null ? List.of() : StepFields.names(type));
        document.normalizeFields(fields, at, allowed);
        document.bind(fields, at, Typed.class).dice().forEach(this::addDice);
        if (type != null) {
            // Binding it now finds mistakes before any step is played.
            given.command(type, null);
        }
    }

    /** A script lists the steps of one encounter, so it has no use for a step that holds others, or for another encounter. */
    private static Map<String, Class<? extends Command>> commands() {
        Map<String, Class<? extends Command>> commands = Subtypes.of(Command.class);
        commands.values().removeAll(List.of(Several.class, FogCommand.Explore.class, CarryOver.class));
        return commands;
    }

    private void addDice(String name, List<Integer> values) {
        String[] parts = name.split(":", 2);
        RollPurpose purpose = document.check(
                dicePlace(name), () -> Names.pick(parts[0], "roll", List.of(RollPurpose.values()), Names::id));
        for (int i = 0; i < values.size(); i++) {
            RollKey key = RollKey.inOrder(purpose, parts.length > 1 ? parts[1] : "", i);
            if (answers.put(key, Answer.faces(values.get(i))) != null) {
                throw document.errorAt(dicePlace(name), "these dice are given twice");
            }
            typedAs.put(key, name);
        }
    }

    Outcome play(Game game) {
        Class<? extends Command> type = COMMANDS.get(verb);
        Outcome outcome;
        if (type != null) {
            outcome = game.play(given.command(type, game.encounter()), answers);
        } else {
            outcome = verb.equals("undo") ? game.undo() : game.redo();
        }
        if (outcome instanceof Outcome.Misanswered wrong) {
            throw document.errorAt(at.appendProperty("dice"), wrong.reason());
        }
        if (outcome instanceof Outcome.Done done) {
            Map<RollKey, Long> made = done.rolls().stream()
                    .collect(Collectors.groupingBy(
                            roll -> RollKey.inOrder(
                                    roll.key().purpose(), roll.key().roller(), 0),
                            Collectors.counting()));
            answers.forEach((key, answer) -> {
                if (key.occurrence() >= made.getOrDefault(RollKey.inOrder(key.purpose(), key.roller(), 0), 0L)) {
                    throw document.errorAt(
                            dicePlace(requireNonNull(typedAs.get(key))),
                            "the " + answer.value() + " is left unused, as the step makes no such roll");
                }
            });
        }
        return outcome;
    }

    private JsonPointer dicePlace(String name) {
        return at.appendProperty("dice").appendProperty(name);
    }
}
