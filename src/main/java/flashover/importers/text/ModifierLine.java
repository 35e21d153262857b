package flashover.importers.text;

import static flashover.importers.text.Patterns.split;

import flashover.common.Names;
import flashover.dice.Advantage;
import flashover.dice.Dice;
import flashover.rules.Ability;
import flashover.rules.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sheet's modifier as text: "on saves; abilities dex, wis; when against-magic; roll advantage". Its words are those of the rules files. */
final class ModifierLine {
    private ModifierLine() {}

    static String print(Modifier modifier) {
        return Stream.of(
                        "on " + ids(modifier.on()),
                        modifier.abilities().isEmpty() ? "" : "abilities " + ids(modifier.abilities()),
                        modifier.when() == null ? "" : "when " + Names.id(modifier.when()),
                        modifier.roll() == null ? "" : "roll " + Names.id(modifier.roll()),
                        modifier.add() == null ? "" : "add " + modifier.add(),
                        modifier.critical() ? "critical" : "",
                        modifier.criticalOn() == null ? "" : "critical-on " + modifier.criticalOn(),
                        modifier.once() ? "once" : "")
                .filter(it -> !it.isEmpty())
                .collect(Collectors.joining("; "));
    }

    /** Throws IllegalArgumentException, saying what is wrong. */
    static Modifier read(String line) {
        Map<String, String> parts = new HashMap<>();
        for (String part : split(";", line)) {
            String[] words = part.split(" ", 2);
            List<String> known = List.of("on", "abilities", "when", "roll", "add", "critical", "critical-on", "once");
            parts.put(Names.pick(words[0], "word", known, it -> it), words.length > 1 ? words[1] : "");
        }
        return new Modifier(
                constants(Modifier.Target.class, parts.getOrDefault("on", "")),
                constants(Ability.class, parts.getOrDefault("abilities", "")),
                parts.get("when") == null ? null : StatBlockLines.constant(Modifier.When.class, parts.get("when")),
                parts.get("roll") == null ? null : StatBlockLines.constant(Advantage.class, parts.get("roll")),
                parts.get("add") == null ? null : Dice.parse(parts.get("add")),
                parts.containsKey("critical"),
                parts.get("critical-on") == null ? null : Integer.valueOf(parts.get("critical-on")),
                parts.containsKey("once"));
    }

    private static <E extends Enum<E>> List<E> constants(Class<E> type, String list) {
        return split(",", list).stream()
                .map(it -> StatBlockLines.constant(type, it))
                .toList();
    }

    private static String ids(List<? extends Enum<?>> constants) {
        return constants.stream().map(Names::id).collect(Collectors.joining(", "));
    }
}
