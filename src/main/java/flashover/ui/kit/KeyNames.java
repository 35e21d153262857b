package flashover.ui.kit;

import flashover.common.OperatingSystem;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Shortcuts in help and in the manual are written as on Windows and Linux, and shown as the system's menus show them. */
public final class KeyNames {
    private static final Pattern MODIFIERS = Pattern.compile("\\b((?:(?:Ctrl|Alt|Shift)\\+)+)(\\p{Ll})?");

    private KeyNames() {}

    public static String inText(String text) {
        return inText(text, OperatingSystem.current());
    }

    static String inText(String text, OperatingSystem system) {
        return system == OperatingSystem.MACOS ? MODIFIERS.matcher(text).replaceAll(KeyNames::symbols) : text;
    }

    /** In Apple's order, with a hyphen before a word such as "drag". */
    private static String symbols(MatchResult found) {
        String held = found.group(1);
        return (held.contains("Alt") ? "⌥" : "")
                + (held.contains("Shift") ? "⇧" : "")
                + (held.contains("Ctrl") ? "⌘" : "")
                + (found.group(2) == null ? "" : "-" + found.group(2));
    }
}
