package flashover.storage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flashover.encounter.Answer;
import flashover.encounter.Creature;
import flashover.encounter.Encounter;
import flashover.encounter.Hazard;
import flashover.encounter.Lists;
import flashover.encounter.Purpose;
import flashover.encounter.RollKey;
import flashover.encounter.Settings;
import flashover.play.Command;
import flashover.play.Game;
import flashover.play.HazardCommand;
import flashover.play.HealthCommand;
import flashover.play.Outcome;
import flashover.play.RosterCommand;
import flashover.rules.Condition;
import flashover.rules.ConditionRule;
import flashover.rules.Names;
import flashover.rules.Pace;
import flashover.rules.Rules;
import flashover.rules.Sheet;
import flashover.rules.Spell;
import flashover.rules.Traits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One step of a script: a command, or undo or redo, and the dice typed for it. */
final class ScriptStep {
    private record Typed(Map<String, List<Integer>> dice) {}

    private static final Map<String, Class<? extends Command>> COMMANDS = commands();
    private static final List<String> VERBS =
            Stream.concat(COMMANDS.keySet().stream(), Stream.of("undo", "redo")).toList();

    private final Document document;
    private final JsonPointer at;
    private final ObjectNode fields;
    private final Rules rules;
    private final String verb;
    private final Map<RollKey, Answer> answers = new LinkedHashMap<>();
    private final Map<RollKey, String> typedAs = new HashMap<>();

    ScriptStep(Document document, JsonPointer at, JsonNode node, Rules rules) {
        this.document = document;
        this.at = at;
        this.rules = rules;
        fields = document.object(node, at);
        String typed = fields.properties().stream()
                .filter(field -> field.getKey().strip().equalsIgnoreCase("do"))
                .map(field -> field.getValue().asText())
                .findFirst()
                .orElseThrow(() -> document.mistake(at, "a step needs a \"do\""));
        verb = document.check(at.appendProperty("do"), () -> Names.pick(typed, "step", VERBS, it -> it));
        List<String> allowed = new ArrayList<>(List.of("do", "dice"));
        Class<? extends Command> type = COMMANDS.get(verb);
        for (String field : type == null ? List.<String>of() : Document.fields(type)) {
            allowed.addAll(inlined(field));
        }
        document.respell(fields, at, allowed);
        document.bind(fields, at, Typed.class).dice().forEach(this::addDice);
        if (type != null) {
            // Binding it now finds mistakes before any step is played.
            command(type, null);
        }
    }

    /** Every command's record, by its step name. */
    private static Map<String, Class<? extends Command>> commands() {
        Map<String, Class<? extends Command>> commands = new TreeMap<>();
        for (Class<?> group : Command.class.getPermittedSubclasses()) {
            for (Class<?> type : group.getPermittedSubclasses()) {
                Command.Named named = type.getAnnotation(Command.Named.class);
                String name = named != null
                        ? named.value()
                        : Names.id(type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "-"));
                commands.put(name, type.asSubclass(Command.class));
            }
        }
        return commands;
    }

    /** The fields of a sheet, a spell or the settings are written straight into the step. Those left out keep their values, or take them {@code from} a table. */
    private static List<String> inlined(String field) {
        return switch (field) {
            case "sheet" -> Lists.plus(Document.fields(Sheet.class), "from");
            case "traits" -> Lists.plus(Document.fields(Traits.class), "kind");
            case "spell" -> Lists.plus(Document.fields(Spell.class), "from");
            case "settings" ->
                Document.fields(Settings.class).stream()
                        .filter(name -> !name.equals("dice"))
                        .toList();
            default -> List.of(field);
        };
    }

    private void addDice(String name, List<Integer> values) {
        String[] parts = name.split(":", 2);
        Purpose purpose = document.check(
                dicePlace(name), () -> Names.pick(parts[0], "roll", List.of(Purpose.values()), Names::id));
        for (int i = 0; i < values.size(); i++) {
            RollKey key = RollKey.inOrder(purpose, parts.length > 1 ? parts[1] : "", i);
            if (answers.put(key, Answer.faces(values.get(i))) != null) {
                throw document.mistake(dicePlace(name), "these dice are given twice");
            }
            typedAs.put(key, name);
        }
    }

    Outcome play(Game game) {
        Class<? extends Command> type = COMMANDS.get(verb);
        Outcome outcome;
        if (type != null) {
            outcome = game.play(command(type, game.encounter()), answers);
        } else {
            outcome = verb.equals("undo") ? game.undo() : game.redo();
        }
        if (outcome instanceof Outcome.Misanswered wrong) {
            throw document.mistake(at.appendProperty("dice"), wrong.reason());
        }
        if (outcome instanceof Outcome.Done done) {
            Map<RollKey, Long> made = done.rolls().stream()
                    .collect(Collectors.groupingBy(
                            roll -> RollKey.inOrder(
                                    roll.key().purpose(), roll.key().roller(), 0),
                            Collectors.counting()));
            answers.forEach((key, answer) -> {
                if (key.occurrence() >= made.getOrDefault(RollKey.inOrder(key.purpose(), key.roller(), 0), 0L)) {
                    throw document.mistake(
                            dicePlace(requireNonNull(typedAs.get(key))),
                            "the " + answer.value() + " is left unused, as the step makes no such roll");
                }
            });
        }
        return outcome;
    }

    private Command command(Class<? extends Command> type, @Nullable Encounter encounter) {
        ObjectNode whole = fields.deepCopy();
        if (Document.fields(type).contains("sheet")) {
            whole.set("sheet", Json.MAPPER.valueToTree(sheet(type, encounter)));
        }
        if (Document.fields(type).contains("spell")) {
            Spell base = fields.has("from")
                    ? named("from", id -> Names.pick(id, "spell", rules.spells(), Spell.Preset::id))
                            .spell()
                    : Spell.BLANK;
            whole.set("spell", Json.MAPPER.valueToTree(changed(base, Document.fields(Spell.class), Spell.class)));
        }
        if (Document.fields(type).contains("traits")) {
            whole.set("traits", Json.MAPPER.valueToTree(traits(type, encounter)));
        }
        if (fields.has("structure")) {
            named("structure", rules::structure);
        }
        if (Document.fields(type).contains("settings")) {
            Settings base = encounter == null ? Settings.FOR_SCRIPTS : encounter.settings();
            if (fields.path("pace").isTextual()) {
                fields.set(
                        "pace",
                        Json.MAPPER.valueToTree(
                                named("pace", id -> Names.pick(id, "pace", rules.paces(), Pace.Preset::id))
                                        .pace()));
            }
            base = fields.has("pace") ? base.with(Pace.PUBLISHED) : base;
            whole.set("settings", Json.MAPPER.valueToTree(changed(base, inlined("settings"), Settings.class)));
        }
        Command command = document.bind(whole, at, type);
        if (command instanceof HealthCommand.SetCondition set) {
            Condition condition = set.add() != null ? set.add() : requireNonNull(set.remove());
            known(
                    set.add() != null ? "add" : "remove",
                    "condition",
                    condition,
                    rules.conditions().stream().map(ConditionRule::condition).toList());
        }
        return command;
    }

    private Sheet sheet(Class<? extends Command> type, @Nullable Encounter encounter) {
        if (type == RosterCommand.Add.class && !fields.has("name") && !fields.has("from")) {
            throw document.mistake(at, "a creature needs a \"name\"");
        }
        Creature edited =
                encounter == null ? null : encounter.find(fields.path("who").asText());
        Sheet base = edited == null ? Sheet.of("Nobody") : edited.sheet();
        Sheet sheet = changed(
                fields.has("from") ? named("from", rules::monster).sheet() : base,
                Document.fields(Sheet.class),
                Sheet.class);
        sheet.immune().forEach(immunity -> known("immune", "damage type or condition", immunity, rules.immunities()));
        return sheet;
    }

    private Traits traits(Class<? extends Command> type, @Nullable Encounter encounter) {
        if (type == HazardCommand.PlaceHazard.class && !fields.has("kind")) {
            throw document.mistake(at, "a hazard needs a \"kind\"");
        }
        Hazard edited = encounter == null
                ? null
                : encounter.hazard(fields.path("hazard").asText());
        Traits base = edited == null ? rules.hazards().get(0).traits() : edited.traits();
        document.respell(
                fields.path("effect"), at.appendProperty("effect"), Json.MAPPER.constructType(Traits.Effect.class));
        document.respell(
                fields.path("ending"), at.appendProperty("ending"), Json.MAPPER.constructType(Traits.Ending.class));
        return changed(
                fields.has("kind") ? named("kind", rules::hazard) : base, Document.fields(Traits.class), Traits.class);
    }

    private <T> T named(String field, Function<String, T> lookUp) {
        return document.check(
                at.appendProperty(field), () -> lookUp.apply(fields.path(field).asText()));
    }

    private <T> T changed(T base, List<String> names, Class<T> type) {
        JsonNode both =
                RulesFiles.over(Json.MAPPER.valueToTree(base), fields.deepCopy().retain(names));
        return document.bind((ObjectNode) both, at, type);
    }

    private <T> void known(String field, String kind, T value, List<T> options) {
        if (!options.contains(value)) {
            List<String> names = options.stream().map(String::valueOf).toList();
            throw document.mistake(at.appendProperty(field), Names.unknown(kind, String.valueOf(value), names));
        }
    }

    private JsonPointer dicePlace(String name) {
        return at.appendProperty("dice").appendProperty(name);
    }
}
