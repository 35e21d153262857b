package flashover.ui.kit;

import flashover.common.OperatingSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Shows a folder in the system's file manager. JavaFX's own way opens a web browser on Windows, and AWT's needs AWT's windows. */
public final class FileManager {
    private FileManager() {}

    /** If it can't, {@code tell} gets a sentence that says where the folder is. */
    public static void show(Path folder, Consumer<String> tell) {
        OperatingSystem system = OperatingSystem.current();
        String failed = "No file manager could be opened. The folder is " + folder.toAbsolutePath() + ".";
        try {
            var unused = command(folder, system).start().onExit().thenAccept(ended -> {
                // Explorer exits with 1 even when it has worked.
                if (ended.exitValue() != 0 && system != OperatingSystem.WINDOWS) {
                    Platform.runLater(() -> tell.accept(failed));
                }
            });
        } catch (IOException noProgram) {
            tell.accept(failed);
        }
    }

    private static ProcessBuilder command(Path folder, OperatingSystem system) {
        Path whole = folder.toAbsolutePath();
        ProcessBuilder program = switch (system) {
            // Explorer would split a path at its commas.
            case WINDOWS -> new ProcessBuilder("explorer.exe", ".").directory(whole.toFile());
            case MACOS -> new ProcessBuilder("/usr/bin/open", whole.toString());
            case LINUX -> new ProcessBuilder("xdg-open", whole.toString());
        };
        return program.redirectOutput(ProcessBuilder.Redirect.DISCARD).redirectError(ProcessBuilder.Redirect.DISCARD);
    }
}
