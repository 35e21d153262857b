package flashover.ui.library;

import java.io.File;
import java.nio.file.Path;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The system's file choosers, behind an interface so that tests can answer them. Each returns null if it is cancelled. */
public interface FileDialogs {
    @Nullable
    Path open();

    /** {@code name} is the name that it suggests. */
    @Nullable
    Path save(String name);

    static FileDialogs over(Stage window) {
        return new FileDialogs() {
            @Override
            public @Nullable Path open() {
                return ask(chooser(
                        "Import a map, a picture or an encounter",
                        "Maps, pictures and encounters",
                        "*.json",
                        "*.dd2vtt",
                        "*.uvtt",
                        "*.df2vtt",
                        "*.png",
                        "*.jpg",
                        "*.jpeg",
                        "*.webp")::showOpenDialog);
            }

            @Override
            public @Nullable Path save(String name) {
                FileChooser chooser = chooser("Export the encounter", "Encounters", "*.json");
                chooser.setInitialFileName(name);
                return ask(chooser::showSaveDialog);
            }

            private FileChooser chooser(String title, String kind, String... patterns) {
                FileChooser chooser = new FileChooser();
                chooser.setTitle(title);
                chooser.getExtensionFilters()
                        .addAll(
                                new FileChooser.ExtensionFilter(kind, patterns),
                                new FileChooser.ExtensionFilter("All files", "*"));
                return chooser;
            }

            /** On Linux a dialog takes its owner out of the maximised state, and refuses it that until a moment after it closes. */
            private @Nullable Path ask(Function<Window, @Nullable File> dialog) {
                boolean maximised = window.isMaximized();
                File file = dialog.apply(window);
                PauseTransition enabling = new PauseTransition(Duration.millis(200));
                enabling.setOnFinished(event -> window.setMaximized(maximised));
                enabling.play();
                return file == null ? null : file.toPath();
            }
        };
    }
}
