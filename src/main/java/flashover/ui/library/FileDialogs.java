package flashover.ui.library;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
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

    default @Nullable Path openPicture() {
        return open();
    }

    /** Files of any kind that can be imported. Empty if it is cancelled. */
    default List<Path> openSeveral() {
        return Stream.ofNullable(open()).toList();
    }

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
            public @Nullable Path openPicture() {
                return ask(
                        chooser("Choose a portrait", "Pictures", "*.png", "*.jpg", "*.jpeg", "*.webp")::showOpenDialog);
            }

            @Override
            public List<Path> openSeveral() {
                FileChooser chooser = chooser(
                        "Import maps, encounters, monsters or characters",
                        "Everything that Flashover reads",
                        "*.json",
                        "*.dd2vtt",
                        "*.uvtt",
                        "*.df2vtt",
                        "*.png",
                        "*.jpg",
                        "*.jpeg",
                        "*.webp",
                        "*.xml",
                        "*.txt",
                        "*.md");
                List<File> files = keepingMaximised(chooser::showOpenMultipleDialog);
                return files == null
                        ? List.of()
                        : files.stream().map(File::toPath).toList();
            }

            @Override
            public @Nullable Path save(String name) {
                FileChooser chooser = name.endsWith(".png")
                        ? chooser("Save the pages", "Pictures", "*.png")
                        : name.endsWith(".md")
                                ? chooser("Save the recap", "Markdown", "*.md")
                                : name.endsWith(".gif")
                                        ? chooser("Save the animation", "Animations", "*.gif")
                                        : chooser("Export the encounter", "Encounters", "*.json");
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

            private @Nullable Path ask(Function<Window, @Nullable File> dialog) {
                File file = keepingMaximised(dialog);
                return file == null ? null : file.toPath();
            }

            /** On Linux a dialog takes its owner out of the maximised state, and refuses it that until a moment after it closes. */
            private <T> @Nullable T keepingMaximised(Function<Window, @Nullable T> dialog) {
                boolean maximised = window.isMaximized();
                T answer = dialog.apply(window);
                PauseTransition enabling = new PauseTransition(Duration.millis(200));
                enabling.setOnFinished(event -> window.setMaximized(maximised));
                enabling.play();
                return answer;
            }
        };
    }
}
