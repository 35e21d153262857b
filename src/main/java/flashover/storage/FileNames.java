package flashover.storage;

import flashover.common.Graphemes;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** File names made from what the GM typed, which Windows, macOS and Linux all accept. */
public final class FileNames {
    private static final String JSON = ".json";
    /** At three bytes a character, with an extension, this is within every system's 255. */
    private static final int LONGEST = 80;

    private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"/\\\\|?*\\p{Cc}\\p{Cs}\\p{Cf}&&[^\\u200c\\u200d]]");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\\..*)?");

    private FileNames() {}

    /** {@code Inn: cellar?} is {@code Inn cellar.json}. */
    public static String json(String title) {
        String allowed = FORBIDDEN.matcher(title).replaceAll(" ").replaceAll("\\s+", " ");
        String stem = StringUtils.stripEnd(Graphemes.cut(StringUtils.stripStart(allowed, ". "), LONGEST), ". ");
        return (stem.isEmpty() ? "encounter" : WINDOWS_DEVICE.matcher(stem).matches() ? "_" + stem : stem) + JSON;
    }

    /** The file with {@code .json} added if it lacks that. The GM was never asked about the longer name, so it must be a free one. */
    public static Path withJson(Path chosen) {
        String name = String.valueOf(chosen.getFileName());
        if (name.toLowerCase(Locale.ROOT).endsWith(JSON)) {
            return chosen;
        }
        Path file = chosen.resolveSibling(name + JSON);
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = chosen.resolveSibling(name + " " + number + JSON);
        }
        return file;
    }
}
