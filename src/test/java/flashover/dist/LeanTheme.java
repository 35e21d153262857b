package flashover.dist;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.Stylesheet;

/** Takes the rules for controls that the app lacks out of its themes. Each would be tried against every new label. */
final class LeanTheme {
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/");
    private static final Pattern RULE = Pattern.compile("([^{}]+)(\\{[^{}]*})");

    /** No control that the app could well use is built from these, so it has one only if its code names it. */
    private static final List<String> CONTROLS = List.of(
            "breadcrumbs",
            "calendar",
            "chart",
            "choice-box",
            "color-picker",
            "date-picker",
            "dialog",
            "html-editor",
            "notification",
            "pagination",
            "slider",
            "spinner",
            "split-menu-button",
            "split-pane",
            "tab-pane",
            "table-view",
            "titled-pane",
            "toggle-switch",
            "tool-bar",
            "tree-table-view",
            "tree-view");

    private LeanTheme() {}

    static void trim(FileSystem app, Path work) throws IOException {
        StringBuilder code = new StringBuilder();
        for (Path file : Packager.files(app.getPath("/flashover"))) {
            code.append(Files.readString(file, ISO_8859_1));
        }
        List<String> absent = CONTROLS.stream()
                .filter(name -> !Pattern.compile("(javafx|atlantafx)/[\\w/]*(?i:" + name.replace("-", "") + ")")
                        .matcher(code)
                        .find())
                .toList();
        for (String theme : List.of("primer-dark", "primer-light")) {
            String place = "/atlantafx/base/theme/" + theme;
            Path text = Files.writeString(
                    work.resolve(theme + ".css"), without(absent, Files.readString(app.getPath(place + ".css"))));
            Path binary = work.resolve(theme + ".bss");
            Stylesheet.convertToBinary(text.toFile(), binary.toFile());
            Files.copy(binary, app.getPath(place + ".bss"), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static String without(List<String> controls, String css) {
        return RULE.matcher(COMMENT.matcher(css).replaceAll(""))
                .results()
                .map(rule -> {
                    String selectors = Stream.of(rule.group(1).split(",", -1))
                            .filter(selector -> controls.stream()
                                    .noneMatch(name -> selector.strip().startsWith("." + name)))
                            .collect(Collectors.joining(","));
                    return selectors.isEmpty() ? "" : selectors + rule.group(2);
                })
                .collect(Collectors.joining());
    }
}
