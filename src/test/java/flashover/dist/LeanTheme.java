package flashover.dist;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.Stylesheet;

/** Compiles the style sheets, and takes out of the themes the rules that no node of the app can match. Each would be tried against every new label. */
final class LeanTheme {
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/");
    private static final Pattern RULE = Pattern.compile("([^{}]+)(\\{[^{}]*})");
    /** Without any number at its end, which code may count up. */
    private static final Pattern STYLE_CLASS = Pattern.compile("(?<=\\.)[\\w-]*[a-z]");

    /** A short text among a class file's constants: its tag, its length and itself. */
    private static final Pattern CONSTANT = Pattern.compile("(?s)\\x01\\x00.([a-zA-Z_-]+)");

    /** No control that the app could well use is built from these, so it has one only if its code names it. */
    private static final List<String> CONTROLS = List.of(
            "chart",
            "choice-box",
            "color-picker",
            "date-picker",
            "dialog",
            "html-editor",
            "hyperlink",
            "pagination",
            "progress-bar",
            "progress-indicator",
            "radio-button",
            "slider",
            "spinner",
            "split-menu-button",
            "split-pane",
            "tab-pane",
            "table-view",
            "titled-pane",
            "toggle-button",
            "tool-bar",
            "tree-table",
            "tree-view");

    private LeanTheme() {}

    /** The jar must still have JavaFX in it. */
    static void trim(FileSystem app, Path work) throws IOException {
        Set<String> words = words(app);
        for (String theme : List.of("primer-dark", "primer-light")) {
            Path sheet = app.getPath("/atlantafx/base/theme/" + theme + ".css");
            compile(sheet, within(words, Files.readString(sheet)), work);
        }
        for (Path file : Packager.files(app.getPath("/flashover"))) {
            if (file.toString().endsWith(".css")) {
                compile(file, Files.readString(file), work);
            }
        }
    }

    /** Every style class that a node can have is a word in the code of the app or of JavaFX. */
    private static Set<String> words(FileSystem app) throws IOException {
        String ours = Packager.code(app, "/flashover");
        List<String> absent = CONTROLS.stream()
                .filter(name -> !Pattern.compile("javafx/[\\w/]*(?i:" + name.replace("-", "") + ")")
                        .matcher(ours)
                        .find())
                .toList();
        return CONSTANT.matcher(ours + Packager.code(app, "/javafx") + Packager.code(app, "/com/sun/javafx"))
                .results()
                .map(word -> word.group(1).toLowerCase(Locale.ROOT).replace('_', '-'))
                .filter(word -> absent.stream().noneMatch(word::startsWith))
                .collect(Collectors.toSet());
    }

    private static String within(Set<String> words, String css) {
        return RULE.matcher(COMMENT.matcher(css).replaceAll(""))
                .results()
                .map(rule -> {
                    String selectors = Stream.of(rule.group(1).split(",", -1))
                            .filter(selector -> STYLE_CLASS
                                    .matcher(selector)
                                    .results()
                                    .map(MatchResult::group)
                                    .allMatch(words::contains))
                            .collect(Collectors.joining(","));
                    return selectors.isEmpty() ? "" : selectors + rule.group(2);
                })
                .collect(Collectors.joining());
    }

    /** JavaFX prefers the binary form of a sheet, if one lies beside it. */
    private static void compile(Path sheet, String css, Path work) throws IOException {
        String name = sheet.getFileName().toString();
        Path text = Files.writeString(work.resolve(name), css);
        Path binary = work.resolve(name.replace(".css", ".bss"));
        Stylesheet.convertToBinary(text.toFile(), binary.toFile());
        Files.copy(binary, sheet.resolveSibling(binary.getFileName().toString()), StandardCopyOption.REPLACE_EXISTING);
    }
}
