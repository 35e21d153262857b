package flashover.ui.library;

import java.io.File;
import java.nio.file.Path;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The system's file choosers, behind an interface so that tests can answer them. Each returns null if it is cancelled. */
public interface FileDialogs {
    @Nullable
    Path open();

    @Nullable
    Path save();

    static FileDialogs over(Window window) {
        return new FileDialogs() {
            @Override
            public @Nullable Path open() {
                return path(chooser(
                                "Import a map, a picture or an encounter",
                                "Maps, pictures and encounters",
                                "*.json",
                                "*.dd2vtt",
                                "*.uvtt",
                                "*.df2vtt",
                                "*.png",
                                "*.jpg",
                                "*.jpeg",
                                "*.webp")
                        .showOpenDialog(window));
            }

            @Override
            public @Nullable Path save() {
                FileChooser chooser = chooser("Export the encounter", "Encounters", "*.json");
                chooser.setInitialFileName("flashover-encounter.json");
                return path(chooser.showSaveDialog(window));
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

            private @Nullable Path path(@Nullable File file) {
                return file == null ? null : file.toPath();
            }
        };
    }
}
