package flashover.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;

/** Recaps and pictures that the GM saves. Only the very file that was chosen in the dialog is ever replaced. */
public final class ExportFiles {
    private ExportFiles() {}

    /** {@code extension} has its dot, here and below. */
    public static String name(String title, String extension) {
        return FileNames.json(title).replaceFirst("\\.json$", extension);
    }

    public static Path file(Path chosen, String extension) {
        String name = String.valueOf(chosen.getFileName());
        return name.toLowerCase(Locale.ROOT).endsWith(extension) ? chosen : free(chosen, name, extension);
    }

    /** Makes a new folder, named after the chosen file. Throws BadFile. */
    public static Path folder(Path chosen) {
        Path folder = free(chosen, String.valueOf(chosen.getFileName()).replaceFirst("(?i)(?<=.)\\.png$", ""), "");
        try {
            return Files.createDirectory(folder);
        } catch (IOException failure) {
            throw BadFile.of(folder, failure);
        }
    }

    /** Throws BadFile. */
    public static void write(Path file, byte[] bytes) {
        try {
            SafeWrite.replace(file, bytes);
        } catch (IOException failure) {
            throw BadFile.of(file, failure);
        }
    }

    private static Path free(Path beside, String stem, String extension) {
        Path file = beside.resolveSibling(stem + extension);
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS); number++) {
            file = beside.resolveSibling(stem + " " + number + extension);
        }
        return file;
    }
}
