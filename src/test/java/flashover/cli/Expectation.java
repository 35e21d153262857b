package flashover.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import flashover.common.Names;
import flashover.encounter.RollPurpose;
import flashover.grid.Area;
import flashover.grid.Square;
import flashover.storage.Table;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Compares a step's report with its {@code expect}. A misspelt name is absent from every report, so whatever is expected
 * to be absent must be something that could have been there.
 */
final class Expectation {
    private final List<JsonNode> reports;

    /** The reports of all the steps of one case. */
    Expectation(List<JsonNode> reports) {
        this.reports = reports;
    }

    /** Steps count from 1. */
    void check(int step, JsonNode want) {
        assertThat(want.isObject()).as("step %d expects an object", step).isTrue();
        try {
            compare(want, reports.get(step - 1), "");
        } catch (AssertionError wrong) {
            throw new AssertionError("Step " + step + ": " + wrong.getMessage(), wrong);
        }
    }

    /** {@code path} is a JSON pointer to {@code got}. */
    private void compare(JsonNode want, JsonNode got, String path) {
        if (path.equals("/refused") && want.isBoolean()) {
            assertThat(got.isTextual()).as("refused: %s", got).isEqualTo(want.booleanValue());
        } else if (want.isObject()) {
            assertThat(got.isContainerNode())
                    .as("%s should be a list or an object, but is %s", path, got)
                    .isTrue();
            assertThat(want.size()).as("the number of checks on %s", path).isPositive();
            want.properties().forEach(field -> compareField(field.getKey(), field.getValue(), got, path));
        } else if (want.isArray() && got.isArray() && !path.equals("/order")) {
            assertThat(members(got)).as(path).isEqualTo(members(want));
        } else {
            assertThat((Object) got).as(path).isEqualTo(want);
        }
    }

    private void compareField(String name, JsonNode want, JsonNode parent, String path) {
        switch (name) {
            case "count" -> assertThat(String.valueOf(parent.size())).as(path).isEqualTo(want.toString());
            case "has" -> assertThat(members(parent)).as(path).containsAll(listed(want, path));
            case "lacks" -> listed(want, path).forEach(member -> checkAbsent(member, parent, path));
            case "picture" -> comparePicture(want, parent.path("squares"), path);
            default -> {
                if (want.isNull() && !parent.has(name)) {
                    checkAbsent(name, parent, path);
                } else {
                    assertThat(parent.has(name))
                            .as("%s should have %s, but has only %s", path, name, members(parent))
                            .isTrue();
                    compare(want, parent.get(name), path + "/" + name);
                }
            }
        }
    }

    private void checkAbsent(String member, JsonNode parent, String path) {
        assertThat(members(parent)).as(path).doesNotContain(member);
        assertThat(couldHold(path, member))
                .as("%s could never hold %s. Is it misspelt?", path, member)
                .isTrue();
    }

    private boolean couldHold(String path, String member) {
        if (path.equals("/rolled")) {
            String[] purposeAndRoller = member.split(":", 2);
            return Stream.of(RollPurpose.values()).map(Names::id).anyMatch(purposeAndRoller[0]::equals)
                    && (purposeAndRoller.length == 1 || everHolds("/creatures", purposeAndRoller[1]));
        } else if (path.endsWith("/conditions")) {
            return Table.RULES.conditions().stream().anyMatch(rule -> rule.id().equals(member));
        } else if (path.equals("/order")) {
            return everHolds(path, member) || everHolds("/creatures", member);
        }
        boolean holdsSquares = reports.get(0).at(path).isArray() || path.endsWith("/squares");
        return everHolds(path, member) || (holdsSquares && member.matches("[A-Z]+[1-9]\\d*"));
    }

    private boolean everHolds(String path, String member) {
        return reports.stream().anyMatch(report -> members(report.at(path)).contains(member));
    }

    private static Set<String> listed(JsonNode list, String path) {
        assertThat(list.isArray() && !list.isEmpty())
                .as("%s needs a list of members, but has %s", path, list)
                .isTrue();
        return members(list);
    }

    /** An object's names, or a list's items with each block of squares spelt out. */
    private static Set<String> members(JsonNode container) {
        Set<String> members = new TreeSet<>();
        container.fieldNames().forEachRemaining(members::add);
        for (JsonNode item : container.isArray() ? container : List.<JsonNode>of()) {
            if (item.asText().matches("[A-Z]+\\d+:[A-Z]+\\d+")) {
                Area.parse(item.asText()).forEach(square -> members.add(square.toString()));
            } else {
                members.add(item.isTextual() ? item.asText() : item.toString());
            }
        }
        return members;
    }

    /** Each covered square is drawn as its height in base 36, or as * for any height. */
    private static void comparePicture(JsonNode rows, JsonNode squares, String path) {
        assertThat(squares.isObject()).as("%s should be a hazard", path).isTrue();
        Set<String> drawn = new TreeSet<>();
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y).asText();
            for (int x = 0; x < row.length(); x++) {
                String square = new Square(x, y).toString();
                if ("#.,".indexOf(row.charAt(x)) < 0) {
                    drawn.add(square);
                }
                if (Character.isLetterOrDigit(row.charAt(x))) {
                    assertThat(squares.path(square).asText())
                            .as("%s at %s", path, square)
                            .isEqualTo(String.valueOf(Character.digit(row.charAt(x), 36)));
                }
            }
        }
        assertThat(members(squares)).as(path).isEqualTo(drawn);
    }
}
