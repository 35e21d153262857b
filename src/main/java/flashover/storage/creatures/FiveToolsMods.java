package flashover.storage.creatures;

import static flashover.storage.creatures.FiveToolsText.each;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import flashover.common.Graphemes;
import flashover.rules.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Makes the changes in a copy's {@code _mod}. One that can't be made is reported. */
final class FiveToolsMods {
    private static final List<String> TEXT_FIELDS =
            List.of("trait", "action", "bonus", "reaction", "legendary", "mythic", "spellcasting");
    private static final Set<String> PROSE = Set.of("entries", "entry", "items", "headerEntries", "footerEntries");
    private static final Pattern TAG = Pattern.compile("\\{@[^{}]*+}");
    private static final Pattern REFERENCE = Pattern.compile("\\$([&\\d])");
    private static final int MOST_STEPS = 200;
    private static final int MOST_READS = 2_000_000;
    private static final int LONGEST_TEXT = 20_000;

    private final ObjectNode monster;
    private final Consumer<String> doubts;
    private int stepsLeft = MOST_STEPS;
    private int reads;

    FiveToolsMods(ObjectNode monster, Consumer<String> doubts) {
        this.monster = monster;
        this.doubts = doubts;
    }

    /** How many characters its patterns have read. */
    int reads() {
        return reads;
    }

    /** As in 5etools, the changes to all text come after those to single fields. */
    void apply(JsonNode mods) {
        mods.forEachEntry((field, steps) -> {
            if (!field.equals("*")) {
                each(steps).forEach(step -> apply(field, step));
            }
        });
        each(mods.path("*"))
                .forEach(step -> TEXT_FIELDS.stream().filter(monster::has).forEach(field -> apply(field, step)));
    }

    private void apply(String field, JsonNode step) {
        if (--stepsLeft < 0) {
            throw new IllegalArgumentException(
                    "it makes more than the limit of " + MOST_STEPS + " changes to its base");
        }
        String mode = step.isTextual() ? step.textValue() : step.path("mode").asText();
        List<JsonNode> list = new ArrayList<>(each(monster.path(field)));
        List<JsonNode> items = each(changed(step.path("items").deepCopy(), PROSE, this::withVariables));
        switch (mode) {
            case "remove" -> list.clear();
            case "appendArr" -> list.addAll(items);
            case "appendStr" -> list.add(step.path("str"));
            case "appendIfNotExistsArr" ->
                items.stream().filter(it -> !list.contains(it)).forEach(list::add);
            case "prependArr" -> list.addAll(0, items);
            case "insertArr" -> {
                int index = step.path("index").asInt(-1);
                list.addAll(index < 0 || index > list.size() ? list.size() : index, items);
            }
            case "replaceArr", "replaceOrAppendArr" -> {
                int index = remove(list, step.path("replace"), mode.equals("replaceArr"));
                list.addAll(index < 0 ? list.size() : index, items);
            }
            case "removeArr" ->
                each(step.path(step.has("names") ? "names" : "items"))
                        .forEach(it -> remove(list, it, !step.path("force").asBoolean()));
            case "renameArr" ->
                each(step.path("renames")).forEach(change -> {
                    int index = find(list, change.path("rename"), true);
                    if (index >= 0 && list.get(index) instanceof ObjectNode feature) {
                        feature.put("name", change.path("with").asText());
                    }
                });
            case "replaceTxt", "replaceName" -> {
                UnaryOperator<String> change = replacing(step);
                Set<String> fields = mode.equals("replaceName")
                        ? Set.of("name")
                        : step.has("props")
                                ? Set.copyOf(each(step.path("props")).stream()
                                        .map(JsonNode::asText)
                                        .toList())
                                : PROSE;
                list.replaceAll(it -> changed(it, fields, change));
            }
            case "setProp" -> {
                String name = step.path("prop").asText(field);
                if ((field.equals("_") || !step.has("prop")) && !name.contains(".")) {
                    monster.set(name, step.path("value").deepCopy());
                } else {
                    notMade(mode, name);
                }
                return;
            }
            default -> {
                notMade(mode, field);
                return;
            }
        }
        monster.putArray(field).addAll(list);
    }

    /** Added text may call the creature by name, as in {@code <$short_name$>}. */
    private String withVariables(String text) {
        String name = Graphemes.abbreviate(monster.path("name").asText(), Sheet.LONGEST_NAME);
        String called = monster.path("isNamedCreature").asBoolean()
                ? StringUtils.substringBefore(name, " ")
                : "the " + name.toLowerCase(Locale.ROOT);
        String filled = text.replace("<$name$>", name)
                .replace("<$short_name$>", called)
                .replace("<$title_short_name$>", StringUtils.capitalize(called));
        if (filled.contains("<$")) {
            doubts.accept("Its text has a value to be worked out, between <$ and $>. Fill it in by hand.");
        }
        return filled;
    }

    private void notMade(String mode, String field) {
        doubts.accept("The change \"" + mode + '"' + (field.equals("_") ? "" : " to \"" + field + '"')
                + " was not made. Make it by hand.");
    }

    private int remove(List<JsonNode> list, JsonNode wanted, boolean expected) {
        int index = find(list, wanted, expected);
        if (index >= 0) {
            list.remove(index);
        }
        return index;
    }

    /** The SRD may word a name's brackets otherwise, so a second look ignores them. */
    private int find(List<JsonNode> list, JsonNode wanted, boolean expected) {
        List<String> names = list.stream().map(FiveToolsMods::name).toList();
        String name = name(wanted);
        int index = wanted.has("index") ? wanted.path("index").asInt() : names.indexOf(name);
        if (index < 0 && !name.isEmpty()) {
            index = IntStream.range(0, names.size())
                    .filter(i -> StringUtils.substringBefore(names.get(i), " (")
                            .equalsIgnoreCase(StringUtils.substringBefore(name, " (")))
                    .findFirst()
                    .orElse(-1);
        }
        if (index >= 0 && index < list.size()) {
            return index;
        }
        if (expected) {
            doubts.accept("Its base has no " + Graphemes.abbreviate(wanted.toString(), 60) + " to change or remove.");
        }
        return -1;
    }

    private static String name(JsonNode item) {
        return FiveToolsText.entries(item.has("name") ? item.path("name") : item);
    }

    private static JsonNode changed(JsonNode node, Set<String> fields, UnaryOperator<String> change) {
        if (node instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                array.set(i, changed(array.get(i), fields, change));
            }
        } else if (node instanceof ObjectNode object) {
            fields.stream().filter(object::has).forEach(it -> object.set(it, changed(object.path(it), fields, change)));
        }
        return node.isTextual() ? TextNode.valueOf(change.apply(node.textValue())) : node;
    }

    /** Text inside a tag is left alone, unless the step is {@code tagInsensitive}. */
    private UnaryOperator<String> replacing(JsonNode step) {
        Pattern pattern;
        try {
            pattern = Pattern.compile(
                    step.path("replace").asText().replace("{@", "\\{@").replace("\\\\{@", "\\{@"),
                    step.path("flags").asText().contains("i") ? Pattern.CASE_INSENSITIVE : 0);
        } catch (PatternSyntaxException foreign) {
            notMade("replaceTxt", step.path("replace").asText());
            return text -> text;
        }
        String with = step.path("with").asText();
        return text -> {
            StringBuilder result = new StringBuilder();
            int from = 0;
            Matcher tags = TAG.matcher(step.path("tagInsensitive").asBoolean() ? "" : text);
            while (tags.find()) {
                replace(text.substring(from, tags.start()), pattern, with, result);
                result.append(tags.group());
                from = tags.end();
            }
            replace(text.substring(from), pattern, with, result);
            return result.toString();
        };
    }

    private void replace(String text, Pattern pattern, String with, StringBuilder result) {
        Matcher found = pattern.matcher(new CountedText(text));
        try {
            while (found.find()) {
                found.appendReplacement(
                        result, Matcher.quoteReplacement(REFERENCE.matcher(with).replaceAll(reference -> {
                            int group = Math.max(
                                    0, Character.digit(reference.group(1).charAt(0), 10));
                            return Matcher.quoteReplacement(
                                    group > found.groupCount()
                                            ? reference.group()
                                            : StringUtils.defaultString(found.group(group)));
                        })));
                if (result.length() > LONGEST_TEXT) {
                    throw new IllegalArgumentException("a \"replaceTxt\" makes its text too long");
                }
            }
        } catch (StackOverflowError tooDeep) {
            throw new IllegalArgumentException("a \"replaceTxt\" pattern is too intricate", tooDeep);
        }
        found.appendTail(result);
    }

    /** A pattern from a file could take years to fail, so it may read only so many characters. */
    private final class CountedText implements CharSequence {
        private final String text;

        CountedText(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (++reads > MOST_READS) {
                throw new IllegalArgumentException("a \"replaceTxt\" pattern is too intricate");
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
